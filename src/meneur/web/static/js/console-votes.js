// Counting a vote on the console: totals of hands, and the badges on the seats.

import { post, tell } from "./live.js";

const byId = (id) => document.getElementById(id);
const handsFor = (seat) => byId(`hands-${seat.value}`);
const counted = () => [...document.getElementsByName("hands")].reduce((sum, { value }) => sum + Number(value), 0);

let counting; // the seat for which the pad is open, and what to do afterwards
let unsaved = false; // the screen has hands that the server may not have
let saving = false;

function votesFor(seat, mode) {
  if (mode === "ballots") return Number(seat.dataset.total);
  const headStart = Number(seat.dataset.headStart);
  if (mode !== "hands") return headStart;
  const captain = byId("captain-hand");
  return headStart + Number(handsFor(seat)?.value ?? 0) + (captain.value === seat.value ? Number(captain.dataset.extra) : 0);
}

// Returns the number of hands counted.
export function drawVote(form) {
  for (const badge of form.querySelectorAll(".seat-count")) {
    badge.textContent = votesFor(badge.parentElement.querySelector("input"), form.dataset.mode) || "";
  }
  const hands = counted();
  if (byId("counted")) {
    byId("counted").textContent = byId("counted").dataset.words.replace("#", hands);
    byId("counted-meter").value = hands;
  }
  return hands;
}

export function openPad(seat, done) {
  if (seat.dataset.immune) return tell(seat.dataset.immune);
  counting = { seat, done };
  drawPad();
  byId("pad").showModal();
}

function drawPad() {
  const { seat } = counting;
  const left = byId("counted-meter").max - counted() + Number(handsFor(seat).value);
  byId("pad-name").textContent = seat.dataset.name;
  if (byId("with-captain")) byId("with-captain").checked = byId("captain-hand").value === seat.value;
  for (const key of document.querySelectorAll("[data-hands]")) key.disabled = Number(key.dataset.hands) > left;
}

function onScreen() {
  const body = new URLSearchParams(new FormData(byId("step")));
  body.set("mode", "hands");
  return body;
}

// The server keeps the count, so that it outlasts a reload, a correction and a change of device.
async function saveHands() {
  unsaved = true;
  if (saving) return;
  saving = true;
  let body;
  let refusal;
  // A refusal may be of a count or a token that the screen has since replaced.
  while (byId("captain-hand") && String(body) !== String(onScreen())) {
    body = onScreen();
    refusal = await post(byId("captain-hand").dataset.url, body);
  }
  saving = false;
  // A count that is refused stays on the screen, and confirming it says why.
  unsaved = Boolean(refusal);
}

export function forgetVote() {
  unsaved = false;
}

export function restoreVote(form, old) {
  if (unsaved) {
    for (const field of old.querySelectorAll("input[type=hidden][id]")) if (byId(field.id)) byId(field.id).value = field.value;
    saveHands();
  }
  if (byId("pad")?.open) drawPad();
  // The voter stays the same until his ballot is in, which changes his line.
  const [voter] = old.querySelector("#voter")?.selectedOptions ?? [];
  const heir = [...form.querySelectorAll("#voter option")].find(({ text }) => text === voter?.text);
  if (heir) heir.selected = true;
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-hands]");
  if (!key) return;
  const { seat, done } = counting;
  const captain = byId("captain-hand");
  handsFor(seat).value = key.dataset.hands;
  if (byId("with-captain")?.checked && key.dataset.hands !== "0") captain.value = seat.value;
  else if (captain.value === seat.value) captain.value = "";
  byId("pad").close();
  done();
  saveHands();
});
