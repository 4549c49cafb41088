// A second tap on a slow network would join the game twice.

let sent = false;

document.addEventListener("submit", (event) => {
  if (sent) return event.preventDefault();
  sent = true;
  setTimeout(() => (sent = false), 8000);
});
addEventListener("pageshow", () => (sent = false));
