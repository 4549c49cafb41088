// Sends pasted names or a file, and sends them again if the server asks which column holds the names.

import { isConnected, refresh } from "./connection.js";

const [form, names, file, unread] = ["paste", "names", "file", "unread"].map((id) => document.getElementById(id));
const leftOut = document.getElementById("left-out");

async function post(field, value, column) {
  const body = new FormData();
  body.set(field, value);
  body.set("column", column);
  try {
    const response = await fetch(form.action, { method: "POST", headers: { Accept: "application/json" }, body });
    return { refused: !response.ok, ...(response.status === 204 ? {} : await response.json()) };
  } catch {
    return { refused: true, message: document.getElementById("toast").dataset.unreachable };
  }
}

function explain({ message, columns = [], labels = [] }, choose) {
  const buttons = columns.map((column, at) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
    button.textContent = labels[at];
    button.addEventListener("click", () => choose(column));
    return button;
  });
  document.getElementById("why-unread").textContent = message;
  document.getElementById("columns").replaceChildren(...buttons);
  unread.scrollIntoView({ block: "nearest" });
}

async function send(field, value, column = "") {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const reply = await post(field, value, column);
  form.ariaBusy = null;
  unread.hidden = !reply.refused;
  leftOut.hidden = !reply.left_out;
  leftOut.querySelector("p").textContent = reply.left_out ?? "";
  if (reply.refused) return explain(reply, (chosen) => send(field, value, chosen));
  if (names.value === value) names.value = "";
  if (!isConnected()) await refresh();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send("names", names.value);
});

file.addEventListener("change", () => {
  const [chosen] = file.files;
  file.value = ""; // so that the same file, once mended, can be chosen again
  if (chosen) send("file", chosen);
});
