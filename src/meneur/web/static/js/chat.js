// Empties the field once its message is sent, and marks the tab when the village has said something unseen.

const tab = document.getElementById("tab-chat");
const sending = new WeakMap();
const isChat = (form) => form.matches(".writing, #jot");

document.addEventListener("submit", ({ target: form }) => {
  if (isChat(form) && !form.ariaBusy) sending.set(form, form.elements.text.value);
}, { capture: true });

document.addEventListener("meneur:sent", ({ target: form }) => {
  if (form.matches(".statements")) form.reset();
  if (!isChat(form)) return;
  const [field, sent] = [form.elements.text, sending.get(form)];
  // What was typed while it travelled is the start of the next one.
  if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
});

// The other channels leave no mark: a neighbour would see who is in them.
document.addEventListener("meneur:replaced", ({ target: log, detail: { old } }) => {
  const said = (part) => [...part.querySelectorAll("bdi")].map((line) => line.textContent).join("\n");
  if (log.id === "log-village" && !tab.checked && said(log) && said(log) !== said(old)) {
    tab.parentElement.classList.add("is-unread");
  }
});
tab.addEventListener("change", () => tab.parentElement.classList.remove("is-unread"));

// A log hangs from its bottom, so a new message would push up what a reader has scrolled back to.
document.addEventListener("meneur:replaced", ({ target: log, detail: { old } }) => {
  const scroller = log.closest(".room .screen-body");
  if (!scroller || scroller.scrollTop > -1) return;
  const lastRead = [...old.querySelectorAll(".said")].at(-1)?.textContent;
  const lines = [...log.querySelectorAll(".said")].reverse();
  const same = lines.find((line) => line.textContent === lastRead);
  if (same) scroller.scrollTop -= lines[0].getBoundingClientRect().bottom - same.getBoundingClientRect().bottom;
});
