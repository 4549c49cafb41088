// A player's page: telling him when the village calls, and what is shown while a button is held.

import "./chat.js";
import "./choices.js";
import "./voice.js";

const village = document.getElementById("tab-village");
const task = () => document.getElementById("answer");
const isWriting = () => document.activeElement.name === "text" && document.activeElement.value !== "";
let summons = task()?.dataset.summons;

document.addEventListener("meneur:replaced", ({ target }) => {
  const tab = document.querySelector(".tabs :checked");
  if (!tab.offsetParent) village.click(); // its tab is gone
  if (target.id !== "task") return;
  const [announcer, headline] = [document.getElementById("announcer"), target.querySelector("h2").textContent];
  if (announcer.textContent !== headline) announcer.textContent = headline;
  const fresh = task()?.dataset.summons;
  if (fresh === summons) return;
  summons = fresh;
  // "Are you sure?" would cover the next question, about one that is gone.
  document.getElementById("confirm").close();
  // A reader keeps his tab, unless the phone has to go dark.
  if (task()?.matches(".is-face-down") && !isWriting()) village.checked = true;
  village.parentElement.classList.toggle("is-unread", Boolean(fresh) && !village.checked);
});
village.addEventListener("change", () => village.parentElement.classList.remove("is-unread"));
document.getElementById("summons").addEventListener("click", () => village.click());

for (const button of document.querySelectorAll("[data-hold]")) {
  const hand = document.getElementById(`hand-${button.dataset.hold}`);
  for (const press of ["pointerdown", "keydown"]) {
    button.addEventListener(press, () => (document.body.dataset.held = button.dataset.hold));
  }
  // The finger that holds is the only one there is to scroll with.
  button.addEventListener("pointermove", ({ clientY }) => {
    hand.scrollTop = 2 * (button.getBoundingClientRect().top - clientY);
  });
}
