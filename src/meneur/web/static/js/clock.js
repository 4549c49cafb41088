// Counts down in each [data-ends-at] and up in each [data-since], by the server's clock.

let offset = 0;

export function setServerTime(now) {
  offset = now - Date.now() / 1000;
  tick();
}

function write(element, seconds) {
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (element.textContent !== text) element.textContent = text;
}

function tick() {
  const now = Date.now() / 1000 + offset;
  for (const element of document.querySelectorAll("[data-ends-at]")) {
    const left = Math.max(0, Math.ceil(element.dataset.endsAt - now));
    write(element, left);
    element.classList.toggle("is-over", left === 0);
  }
  for (const element of document.querySelectorAll("[data-since]")) {
    write(element, Math.max(0, Math.floor(now - element.dataset.since)));
  }
}

setInterval(tick, 250);
document.addEventListener("meneur:replaced", tick);
tick();
