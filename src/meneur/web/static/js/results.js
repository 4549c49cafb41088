// The results, one stage at a time. Paper gets the whole story.

import { turnByKeys } from "./clicker.js";

const scrolls = (key) => key.startsWith("Page") && document.documentElement.scrollHeight > innerHeight;
turnByKeys(".stage", (key) => scrolls(key) || document.querySelector("dialog[open]"));

const stages = document.getElementById("stages");
stages.addEventListener("click", ({ target }) => target.closest("a") && stages.close());

addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll(".tale details")) fold.open = true;
});
