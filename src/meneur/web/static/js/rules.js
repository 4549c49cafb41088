// Keeps only the rules that hold every word typed, whatever the accents.

const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

document.getElementById("search").addEventListener("input", ({ target }) => {
  const words = bare(target.value).split(/\s+/);
  for (const rule of document.querySelectorAll(".rule")) {
    rule.hidden = !words.every((word) => bare(rule.textContent).includes(word));
  }
  for (const topic of document.querySelectorAll(".topic")) topic.hidden = !topic.querySelector(".rule:not([hidden])");
  document.getElementById("no-match").hidden = Boolean(document.querySelector(".rule:not([hidden])"));
});
