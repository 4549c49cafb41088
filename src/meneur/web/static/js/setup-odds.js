// Asks for the deck's odds again and again, until they rest on enough games. Nothing is played for a hidden page.

import { parse, replacePart } from "./parts.js";

const AFTER_AN_EDIT = 300;
const AFTER_A_FAILURE = 3000;

const gauge = document.getElementById("gauge");
const deckOnShow = () => document.getElementById("odds-caveat").dataset.deck;
const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

let following = new AbortController();
let followed;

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
  follow();
}

document.addEventListener("meneur:replaced", noticeEdit);
document.addEventListener("visibilitychange", follow);
noticeEdit();
