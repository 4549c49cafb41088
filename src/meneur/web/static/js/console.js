// The console's step: what is chosen on it, and what that allows.

import { drawVote, forgetVote, openPad, restoreVote } from "./console-votes.js";
import { closeStaleSheets, openSheet } from "./console-sheets.js";

const DOUBLE_TAP = 300;
const NEW_VOTER = 700; // time to see that the next tap is somebody else's ballot

const step = () => document.getElementById("step");
const boxes = (form, name) => [...form.querySelectorAll(`input[name=${name}]`)];
const ticked = (form, name) => boxes(form, name).filter((box) => box.checked);

function isComplete(form) {
  const { shape, least } = form.dataset;
  const hasOption = ticked(form, "option").length > 0;
  const hasPlayers = ticked(form, "player").length >= Number(least);
  return { option: hasOption, pair: hasOption && hasPlayers, powers: hasOption && hasPlayers }[shape] ?? hasPlayers;
}

function draw(form) {
  const [option] = ticked(form, "option");
  const isDebating = form.dataset.shape === "powers" && !option;
  const allowed = option?.dataset.players?.split(" ");
  form.dataset.mode = ticked(form, "mode")[0]?.value ?? "result";
  for (const seat of boxes(form, "player")) {
    seat.disabled = !isDebating && !(allowed?.includes(seat.value) ?? "target" in seat.dataset);
    seat.checked &&= !seat.disabled && !isDebating && form.dataset.mode !== "hands";
    seat.parentElement.classList.toggle("is-disabled", seat.disabled);
  }
  const hands = drawVote(form);
  const confirm = form.querySelector("#confirm-choice");
  if (confirm) confirm.disabled = form.dataset.mode === "hands" ? !hands : !isComplete(form);
  if (form.dataset.shape === "powers") {
    confirm.hidden = isDebating;
    form.querySelector("#next").hidden = !isDebating;
    for (const seat of boxes(form, "player")) seat.toggleAttribute("data-discreet", seat.value === option?.dataset.spared);
    form.querySelector("#at-once").hidden = !(option && "atOnce" in option.dataset);
  }
}

// One choice too many takes the place of another.
function keepAtMost(form, latest, most) {
  const others = ticked(form, latest.name).filter((box) => box !== latest);
  for (const box of others.slice(most - 1)) box.checked = false;
}

function choose(form, box) {
  if (box.checked && box.name === "option") keepAtMost(form, box, 1);
  if (box.checked && box.name === "player") keepAtMost(form, box, Number(form.dataset.most));
  if (box.name === "mode") for (const seat of boxes(form, "player")) seat.checked = false;
  draw(form);
  const isBallot = form.dataset.mode === "ballots";
  const atOnce = [form, ...ticked(form, "option")].some((element) => "atOnce" in element.dataset);
  if (!["player", "option"].includes(box.name) || !(isBallot || atOnce) || !isComplete(form)) return;
  form.requestSubmit();
  if (isBallot) for (const cast of [box, ...boxes(form, "player")]) cast.checked = false;
}

// The same step is drawn again when a ballot comes in or something is corrected: what the GM had chosen stays.
function restore(form, old) {
  const kept = [...old.querySelectorAll("input:is([type=checkbox], [type=radio])")];
  const isUntouched = old.dataset.mode === "result" && kept.every((box) => box.checked === box.defaultChecked);
  const turnsToBallots = isUntouched && form.dataset.mode === "ballots";
  for (const box of turnsToBallots ? [] : kept) {
    const heir = boxes(form, box.name).find(({ value }) => value === box.value);
    if (heir) heir.checked = box.checked;
  }
  restoreVote(form, old);
  const isSameVoter = form.querySelector("#voter")?.value === old.querySelector("#voter")?.value;
  if (turnsToBallots || (old.dataset.mode === "ballots" && !isSameVoter)) settle(NEW_VOTER, "is-changing-voter");
}

const settling = {};

function settle(duration, state) {
  document.body.classList.add(state);
  clearTimeout(settling[state]);
  settling[state] = setTimeout(() => document.body.classList.remove(state), duration);
}

// An empty call should last about as long as a real one, and never twice the same.
function startPause(form) {
  const duration = 4000 + Math.random() * 6000;
  form.querySelector("[data-pause]")?.animate({ scale: ["0 1", "1 1"] }, { duration });
}

function begin(old) {
  const form = step();
  // Back in the set-up, a sheet may still show a card of the deal that is gone.
  if (old && document.getElementById("sitters")) document.querySelector("#sheets dialog[open]")?.close();
  if (!form) return;
  if (form.dataset.question && form.dataset.question === old?.dataset.question) restore(form, old);
  else forgetVote();
  if (form.dataset.token !== old?.dataset.token) {
    closeStaleSheets();
    if (old) form.querySelector("[data-focus]").focus({ preventScroll: true });
  }
  draw(form);
  startPause(form);
}

document.addEventListener("click", (event) => {
  const seat = event.target.closest("#step input[name=player]");
  if (!seat) return;
  const { form } = seat;
  if (form.dataset.mode === "hands") openPad(seat, () => draw(step()));
  else if (form.dataset.shape === "powers" && !ticked(form, "option").length) openSheet(seat.dataset.about);
  else return;
  event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.id === "step") choose(target.form, target);
});

// Each step puts the focus on its script, for a screen reader to read. From there, Enter goes on.
document.addEventListener("keydown", ({ target, key, repeat }) => {
  if (key === "Enter" && !repeat && target.matches("#step [data-focus]")) step().querySelector("#next:not([hidden])")?.click();
});

// The next step can be up before the second half of a double tap lands, and would be answered unseen.
document.addEventListener("submit", ({ target }) => {
  if (target.closest("#step, #confirm, #correction, #go-back")) settle(DOUBLE_TAP, "is-settling");
});

// A new step starts at its script. One that is only drawn again stays where the GM had scrolled it.
let scrolled = {};
document.addEventListener("scroll", ({ target }) => {
  if (target.matches?.("#step .screen-body")) scrolled = { question: step().dataset.question, top: target.scrollTop };
}, true);
document.addEventListener("meneur:replaced", () => {
  if (scrolled.question && scrolled.question === step()?.dataset.question) step().querySelector(".screen-body").scrollTop = scrolled.top;
  else scrolled = {};
});

document.addEventListener("meneur:replaced", ({ detail }) => begin(detail.old.querySelector("#step")));
begin();
