// Sheets are fetched when they are opened, so the live screen stays small.

import { tell } from "./live.js";
import { parse } from "./parts.js";

const PATIENCE = 8000;
const holder = document.getElementById("sheets");

export async function openSheet(path) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  try {
    const response = await fetch(url, { headers: { Accept: "application/json" }, signal: AbortSignal.timeout(PATIENCE) });
    if (response.ok) show(parse(await response.text()).querySelector("dialog"));
    else tell((await response.json()).message);
  } catch {
    tell(document.querySelector("[data-unreachable]").dataset.unreachable);
  }
}

function show(sheet) {
  const old = holder.firstElementChild;
  const scrolled = old?.open && old.id === sheet.id ? old.scrollTop : 0;
  sheet.classList.toggle("is-next", Boolean(old?.open));
  old?.close();
  document.body.append(document.getElementById("toast")); // it may have been told in the old sheet
  holder.replaceChildren(sheet);
  sheet.showModal();
  sheet.scrollTop = scrolled;
}

// Whatever was about to act on the last step goes with it.
export function closeStaleSheets() {
  for (const sheet of document.querySelectorAll("#screen dialog[open], #sheets dialog[open]:has([name=token])")) sheet.close();
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-sheet]");
  if (opener) openSheet(opener.dataset.sheet);
  if (target.closest("[data-close]") || target.matches("dialog.sheet")) target.closest("dialog").close();
});

document.addEventListener("change", ({ target }) => {
  if (target.checked && target.closest(".who")) target.form.elements.text?.focus();
});

document.addEventListener("meneur:sent", ({ target }) => target.dataset.then && openSheet(target.dataset.then));
document.addEventListener("meneur:sent", ({ target }) => "closes" in target.dataset && target.closest("dialog").close());
