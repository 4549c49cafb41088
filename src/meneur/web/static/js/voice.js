// Says each [data-line] once, in the page's language, while the switch #voice is on.

import "./awake.js";

const toggle = document.getElementById("voice");
const language = document.documentElement.lang;
const synthesis = window.speechSynthesis;
const lines = () => [...document.querySelectorAll("[data-line]")];
const past = new Set(lines().map((line) => line.dataset.line));
let last = lines().at(-1);

// A venue may have no internet, which a remote voice needs. Safari calls every voice the default, even its joke ones.
function bestVoice() {
  const isNovelty = (voice) => /eloquence|speech\.synthesis/i.test(voice.voiceURI);
  const voices = synthesis.getVoices().filter((voice) => voice.lang.startsWith(language) && voice.localService && !isNovelty(voice));
  return voices.find((voice) => voice.default) ?? voices[0];
}

function say(text) {
  if (!text || !toggle.checked) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language;
  const chosen = bestVoice();
  if (chosen) utterance.voice = chosen;
  utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || showSilence(true);
  synthesis.speak(utterance);
}

function showSilence(isSilent) {
  document.getElementById("no-voice").hidden = !isSilent;
}

document.addEventListener("meneur:replaced", ({ target }) => {
  if (target.id !== "lines") return;
  const now = lines();
  if (last && !now.some((line) => line.dataset.line === last.dataset.line)) say(last.dataset.afterwards);
  for (const line of now.filter((line) => !past.has(line.dataset.line))) {
    past.add(line.dataset.line);
    say(line.textContent);
  }
  last = now.at(-1);
});

// Safari speaks only once a tap has made it speak.
toggle.addEventListener("change", () => {
  showSilence(false);
  if (toggle.checked) say(last?.textContent ?? " ");
  else synthesis.cancel();
});

toggle.disabled = !synthesis;
showSilence(!synthesis);
