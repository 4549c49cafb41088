// The voice stays on for as long as its tab is open: through a reload, and into the next game.

import "./voice.js";

const KEY = "voice";
const [toggle, hint] = ["voice", "voice-asleep"].map((id) => document.getElementById(id));

if (sessionStorage.getItem(KEY) && !toggle.disabled) {
  toggle.checked = true;
  toggle.dispatchEvent(new Event("change"));
  // A browser may keep a page silent until it has been touched. Safari wants it to speak during the touch.
  hint.hidden = navigator.userActivation?.hasBeenActive ?? false;
  const wake = () => {
    hint.hidden = true;
    speechSynthesis.speak(new SpeechSynthesisUtterance(" "));
  };
  addEventListener("click", wake, { once: true });
}

toggle.addEventListener("change", () => sessionStorage.setItem(KEY, toggle.checked ? "on" : ""));
