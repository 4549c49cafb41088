// On a live page, forms are sent without leaving it, unless they have [data-navigate].

import { isConnected, refresh } from "./connection.js";

const WOULD_END = "error.would_end";
const WOULD_DISCARD = "door.ask.";
const RETRIES = 3;
const PATIENCE = 8000;
const SLOW = 600;

const toast = document.getElementById("toast");
let toastTimer;

export function tell(message) {
  show(message);
  if (!saysUnreachable()) toastTimer = setTimeout(() => (toast.textContent = ""), 6000);
}

// This one stays until the next tap: the sender may have looked away, and think the thing done.
const saysUnreachable = () => toast.textContent === toast.dataset.unreachable;
document.addEventListener("pointerdown", () => saysUnreachable() && (toast.textContent = ""));

// A browser cuts what is typed or pasted past a field's limit, and says nothing.
document.addEventListener("input", ({ target: { value, maxLength } }) => {
  if (maxLength > 0 && value.length >= maxLength) tell(toast.dataset.full.replace("#", maxLength));
});

function show(message) {
  clearTimeout(toastTimer);
  toast.textContent = message;
  // An open sheet would cover it.
  (document.querySelector("dialog:modal") ?? document.body).append(toast);
}

// The button that asks may word the two answers itself, with [data-yes] and [data-no].
function confirmed(message, words = {}) {
  const dialog = document.getElementById("confirm");
  for (const button of dialog.querySelectorAll(".row button")) {
    button.dataset.usual ??= button.textContent;
    button.textContent = words[button.value || "no"] ?? button.dataset.usual;
  }
  document.getElementById("confirm-message").textContent = message;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

// Resolves to the refusal, or to null if all went well. It shows that it is busy if the answer is slow.
export async function post(url, body) {
  const slow = setTimeout(() => show(toast.dataset.sending), SLOW);
  try {
    return await postUntilAnswered(url, body);
  } finally {
    clearTimeout(slow);
    if (toast.textContent === toast.dataset.sending) toast.textContent = "";
  }
}

// Every try has the same key, by which the server knows one that it has carried out from one that came too late.
async function postUntilAnswered(url, body) {
  const headers = { Accept: "application/json", "Idempotency-Key": crypto.getRandomValues(new Uint32Array(3)).join("-") };
  for (let attempt = 0; attempt <= RETRIES; attempt++) {
    if (attempt) await new Promise((resolve) => setTimeout(resolve, 700));
    try {
      const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE) });
      return response.ok ? null : await response.json();
    } catch {
      continue;
    }
  }
  return { message: toast.dataset.unreachable, unreachable: true };
}

async function send(form, submitter) {
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.append(submitter.name, submitter.value);
  if (question && !(await confirmed(question, submitter?.dataset))) return;
  if (question) body.set("sure", "1");
  let refusal = await post(url, body);
  if (refusal?.error === WOULD_END || refusal?.error?.startsWith(WOULD_DISCARD)) {
    if (!(await confirmed(refusal.message))) return;
    body.set(refusal.error === WOULD_END ? "confirmed" : "sure", "1");
    refusal = await post(url, body);
  }
  if (refusal) tell(refusal.message);
  else {
    toast.textContent = "";
    form.dispatchEvent(new CustomEvent("meneur:sent", { bubbles: true }));
  }
  if (!isConnected() && !refusal?.unreachable) await refresh();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post" || "navigate" in form.dataset) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await send(form, event.submitter);
  } finally {
    form.ariaBusy = null;
  }
});
