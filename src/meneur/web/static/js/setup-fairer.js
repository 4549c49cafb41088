// Asks for the search's next batch until it is over. Asking changes nothing, so to stop asking is to call it off.

import { keep } from "./kept.js";
import { parse } from "./parts.js";

const [fairer, stop, news] = ["fairer", "fairer-stop", "fairer-news"].map((id) => document.getElementById(id));
const deckOnShow = () => document.getElementById("odds-caveat").dataset.deck;
const { unreachable } = document.getElementById("toast").dataset;

let searching; // its AbortController, while it runs
let deck = deckOnShow();
let isTaking = false; // the next deck to come is the one that the news tells of

function showSearching(controller) {
  const hadFocus = [fairer, stop].includes(document.activeElement);
  searching = controller;
  [fairer.hidden, stop.hidden] = [Boolean(controller), !controller];
  news.ariaBusy = controller ? "true" : null; // so that not every batch is read aloud
  if (hadFocus) (controller ? stop : fairer).focus({ preventScroll: true });
}

function end(message) {
  searching.abort();
  showSearching(undefined);
  if (message) news.textContent = message;
}

async function search({ signal }) {
  for (;;) {
    const response = await fetch(fairer.dataset.url, { method: "POST", headers: { Accept: "application/json" }, signal });
    if (!response.ok) return end((await response.json()).message);
    const told = parse(await response.text()).firstElementChild;
    if (told.dataset.deck !== deck) return end(news.dataset.changed);
    news.replaceChildren(told);
    if ("over" in told.dataset) break;
  }
  end();
  news.querySelector("[data-even]")?.requestSubmit();
}

function start() {
  const controller = new AbortController();
  isTaking = false;
  showSearching(controller);
  news.textContent = fairer.dataset.busy;
  search(controller).catch(() => controller.signal.aborted || end(unreachable));
}

fairer.addEventListener("click", start);
stop.addEventListener("click", () => end(news.dataset.stopped));
news.addEventListener("submit", () => (isTaking = true));

news.addEventListener("meneur:sent", () => {
  news.querySelectorAll("[data-offer]").forEach((offer) => offer.remove());
  news.querySelector("[data-taken]").hidden = false;
});

document.addEventListener("meneur:replaced", () => {
  if (deckOnShow() === deck) return;
  deck = deckOnShow();
  if (searching) end(news.dataset.changed);
  else if (!isTaking && news.textContent !== news.dataset.changed) news.textContent = "";
  isTaking = false;
});

// The server remembers how far it had come. A browser may fail the last request as the page is left.
const isUnfinished = () => searching || news.textContent === unreachable || news.querySelector("form[data-offer]");
keep("search", () => (isUnfinished() ? deck : ""), (was) => (was === deck ? start() : (news.textContent = news.dataset.changed)));
