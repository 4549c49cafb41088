// The arrow keys, or a presenter's clicker, go through the stages. Paper gets the whole story.

const WAYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };

document.addEventListener("keydown", (event) => {
  if (!(event.key in WAYS) || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const stage = document.querySelector(".stage:target") ?? document.querySelector(".stage");
  const scrolls = event.key.startsWith("Page") && document.documentElement.scrollHeight > innerHeight;
  if (!scrolls) stage.querySelector(`a[rel=${WAYS[event.key]}]`)?.click();
});

const stages = document.getElementById("stages");
stages.addEventListener("click", ({ target }) => target.closest("a") && stages.close());

document.querySelector("a[hreflang]").addEventListener("click", ({ currentTarget }) => (currentTarget.hash = location.hash));

addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll(".tale details")) fold.open = true;
});
