// A console that falls silent changes nothing in the game, so nothing is pushed: the page asks.

import { tell } from "./live.js";
import { parse, replacePart } from "./parts.js";

const ASK_EVERY = 10000;

async function updateContacts() {
  if (document.hidden || !document.querySelector(".contact")) return;
  const html = await fetch(location.href).then((response) => response.text(), () => "");
  parse(html).querySelectorAll("[data-part][id^=contact-]").forEach(replacePart);
}

setInterval(updateContacts, ASK_EVERY);
document.addEventListener("visibilitychange", updateContacts);
document.addEventListener("meneur:sent", ({ target }) => {
  const done = target.querySelector("[data-done]");
  if (done) tell(done.dataset.done);
});
// The button that stops a game is far below the way to its results.
document.addEventListener("meneur:replaced", ({ target }) => {
  if (target.id === "news" && target.querySelector("a[href$='/results']")) scrollTo(0, 0);
});
// A seat's sheet has done its job; a console's stays open on its new QR code.
document.addEventListener("submit", ({ target }) => target.closest(".chairs dialog")?.close());
