// What the steps of the set-up share, by data attributes:
//   form[data-send]     is sent as soon as one of its fields changes
//   form[data-once]     is emptied, and its sheet closed, once the server has accepted it
//   form[data-refresh]  changes something that no live update brings
//   form[data-done]     says this once it is accepted, since what it changes may be out of sight
//   [data-fill]         opens a sheet whose form gets these values

import { refresh } from "./connection.js";
import { tell } from "./live.js";

const ticked = (form) => form.querySelectorAll("input:checked");

// A choice that was refused or called off must not stay on show. One that was accepted comes back in a new part.
function sendOrRestore(form) {
  let accepted = false;
  form.addEventListener("meneur:sent", () => (accepted = true), { once: true });
  const watcher = new MutationObserver(() => {
    if (form.ariaBusy) return;
    watcher.disconnect();
    if (!accepted) form.reset();
  });
  watcher.observe(form, { attributeFilter: ["aria-busy"] });
  form.requestSubmit();
}

document.addEventListener("change", ({ target: { form } }) => {
  if (!form) return;
  const isSwap = form.getAttribute("id") === "seating" && ticked(form).length === 2;
  if (isSwap || "send" in form.dataset) sendOrRestore(form);
});

document.addEventListener("meneur:sent", ({ target: form }) => {
  if ("refresh" in form.dataset) refresh();
  if (form.dataset.done) tell(form.dataset.done);
  if (!("once" in form.dataset)) return;
  form.reset();
  delete form.dataset.filled;
  form.closest("dialog")?.close();
});

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-fill]");
  if (!opener) return;
  const form = document.getElementById(opener.dataset.open).querySelector("form[data-once]");
  // A sheet that was closed by mistake opens again on what was typed.
  if (form.dataset.filled === opener.dataset.fill) return;
  form.dataset.filled = opener.dataset.fill;
  form.reset();
  for (const [field, value] of Object.entries(JSON.parse(opener.dataset.fill))) form.elements[field].value = value;
});
