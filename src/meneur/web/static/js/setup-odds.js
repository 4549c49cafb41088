// Asks for the deck's odds again and again, until they rest on enough games. Nothing is played for a hidden page.

import { isConnected, refresh } from "./connection.js";
import { parse, replacePart } from "./parts.js";

const AFTER_AN_EDIT = 300;
const AFTER_A_FAILURE = 3000;

const [gauge, fairer, news] = ["gauge", "fairer", "fairer-news"].map((id) => document.getElementById(id));
const deckOnShow = () => document.getElementById("odds-caveat").dataset.deck;
const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

let following = new AbortController();
let followed;
let isNewsAwaitingItsDeck = false;

async function sharpen(signal) {
  await pause(AFTER_AN_EDIT);
  while (!signal.aborted) {
    try {
      const response = await fetch(gauge.dataset.url, { headers: { Accept: "application/json" }, signal });
      if (!response.ok) throw new Error(response.statusText);
      [...parse(await response.text()).children].forEach(replacePart);
      document.body.dataset.odds = "fresh";
      if (gauge.querySelector("[data-final]")) return;
    } catch {
      await pause(AFTER_A_FAILURE);
    }
  }
}

function follow() {
  following.abort();
  following = new AbortController();
  if (followed && !document.hidden) sharpen(following.signal);
}

function noticeEdit() {
  if (deckOnShow() === followed) return;
  followed = deckOnShow();
  document.body.dataset.odds = followed ? "stale" : "none";
  if (!fairer.ariaBusy && !isNewsAwaitingItsDeck) news.textContent = "";
  isNewsAwaitingItsDeck = false;
  follow();
}

fairer.addEventListener("click", async () => {
  if (fairer.ariaBusy) return;
  const before = followed;
  fairer.ariaBusy = "true";
  news.textContent = fairer.dataset.busy;
  try {
    const response = await fetch(fairer.dataset.url, { method: "POST", headers: { Accept: "application/json" } });
    const { message, changed } = await response.json();
    news.textContent = message;
    isNewsAwaitingItsDeck = changed && followed === before;
    if (!isConnected()) await refresh();
  } catch {
    news.textContent = document.getElementById("toast").dataset.unreachable;
  }
  fairer.ariaBusy = null;
});

document.addEventListener("meneur:replaced", noticeEdit);
document.addEventListener("visibilitychange", follow);
noticeEdit();
