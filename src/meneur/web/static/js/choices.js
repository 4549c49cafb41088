// The players to choose from are the same on every phone. A [data-choice] form says which of them it may name,
// and what has been tapped stays so, through any update, until the question or the saved answer changes.

const pending = new Map();
const ids = (text) => text.split(" ").filter(Boolean);
const boxesOf = (form) => [...form.elements].filter((field) => field.name === "player");

function choiceOf(form) {
  const key = `${form.dataset.choice}/${form.dataset.chosen}`;
  if (pending.get(form.id)?.key !== key) pending.set(form.id, { key, players: ids(form.dataset.chosen) });
  return pending.get(form.id);
}

function paint(form) {
  const { players, option } = choiceOf(form);
  const open = form.dataset.players === undefined ? null : ids(form.dataset.players);
  for (const box of boxesOf(form)) {
    box.type = form.dataset.most === "1" ? "radio" : "checkbox";
    box.disabled = open !== null && !open.includes(box.value);
    box.checked = !box.disabled && players.includes(box.value);
    box.parentElement.classList.toggle("is-dimmed", ids(form.dataset.dimmed ?? "").includes(box.value));
    box.parentElement.classList.toggle("is-me", box.value === form.dataset.me);
  }
  if (option && form.elements.option) form.elements.option.value = option;
}

function paintAll() {
  document.querySelectorAll("form[data-choice]").forEach(paint);
}

document.addEventListener("change", ({ target: field }) => {
  const form = field.form;
  if (form?.dataset.choice === undefined) return;
  const choice = choiceOf(form);
  if (field.name === "option") choice.option = field.value;
  else {
    const others = choice.players.filter((player) => player !== field.value);
    // One too many takes the place of the first.
    choice.players = field.checked ? [...others, field.value].slice(-(form.dataset.most ?? Infinity)) : others;
  }
  paint(form);
});
// A tick that outlasted "Confirm" would tell a neighbour that this phone has a ballot, and not a dream.
document.addEventListener("submit", ({ target: form }) => {
  if (!form.matches(".is-discreet")) return;
  // Once the form has been read, and even if the answer is slow to come.
  setTimeout(() => {
    choiceOf(form).players = [];
    paint(form);
  });
});
document.addEventListener("meneur:replaced", paintAll);
paintAll();
