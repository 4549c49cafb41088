// The overview's hours, which only the browser can put in the organiser's own time zone, and its two forms.

const MINUTE = 60_000;
const JUST_PAST = 6 * 60 * MINUTE;

function writeHours() {
  for (const element of document.querySelectorAll("time[data-minute]")) {
    const hour = new Date(element.dataset.minute * MINUTE);
    element.textContent = hour.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  }
}

// The next time that the clock shows this hour, which may be after midnight. One just past is a slip, and is refused.
function nextMinute(text) {
  const hour = new Date();
  hour.setHours(...text.split(":").map(Number), 0, 0);
  if (hour < Date.now() - JUST_PAST) hour.setDate(hour.getDate() + 1);
  return hour / MINUTE;
}

document.getElementById("closing-hour").addEventListener("change", ({ target, currentTarget: form }) => {
  form.elements.minute.value = target.value && nextMinute(target.value);
  form.requestSubmit();
});

document.addEventListener("meneur:sent", ({ target }) => "clears" in target.dataset && target.reset());

// Whom the organiser has ticked or unticked stays so when another player dies.
document.addEventListener("change", ({ target }) => target.closest("[data-keeps-ticks]") && (target.dataset.byHand = ""));
document.addEventListener("meneur:replaced", ({ target, detail: { old } }) => {
  const token = (part) => part.querySelector("[name=token]")?.value;
  for (const box of token(target) === token(old) ? old.querySelectorAll("[data-by-hand]") : []) {
    const heir = target.querySelector(`[name=player][value="${box.value}"]`);
    if (heir) Object.assign(heir, { checked: box.checked }).dataset.byHand = "";
  }
  writeHours();
});
writeHours();
