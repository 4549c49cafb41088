// The briefing's slides. The voice reads each, and turns to the next.

import { onShow, turnByKeys } from "./clicker.js";
import { utteranceOf } from "./speech.js";

const TIME_TO_LOOK = 6000; // at a slide of pictures, in milliseconds
const button = document.getElementById("speak");
const noVoice = document.getElementById("no-voice");
const isOn = () => button.getAttribute("aria-pressed") === "true";
let reading; // the slide's reading that is under way

function switchTo(on) {
  button.setAttribute("aria-pressed", on);
  read();
}

// One sentence at a time: some voices give up on a long text.
const say = (text) => new Promise((onend, onerror) => speechSynthesis.speak(Object.assign(utteranceOf(text), { onend, onerror })));

async function read() {
  const mine = (reading = {});
  window.speechSynthesis?.cancel();
  if (!isOn()) return;
  const shown = onShow(".slide");
  const looked = new Promise((done) => setTimeout(done, shown.querySelector(".gallery") ? TIME_TO_LOOK : 0));
  try {
    for (const line of shown.dataset.say.split("\n").filter(Boolean)) if (reading === mine) await say(line);
  } catch {
    if (reading !== mine) return;
    noVoice.hidden = false;
    return switchTo(false);
  }
  await looked;
  if (reading === mine) shown.querySelector("a[rel=next]").click();
}

button.addEventListener("click", () => {
  noVoice.hidden = true;
  switchTo(!isOn());
});
addEventListener("hashchange", read);
addEventListener("pagehide", () => switchTo(false));
turnByKeys(".slide");
