// Keeps only the rules that hold every word typed, whatever the accents.

const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

const search = document.getElementById("search");

function filter() {
  const words = bare(search.value).split(/\s+/);
  for (const rule of document.querySelectorAll(".rule")) {
    rule.hidden = !words.every((word) => bare(rule.textContent).includes(word));
  }
  for (const topic of document.querySelectorAll(".topic")) topic.hidden = !topic.querySelector(".rule:not([hidden])");
  document.getElementById("no-match").hidden = Boolean(document.querySelector(".rule:not([hidden])"));
}

search.addEventListener("input", filter);

// A reading leads to its setting, which the search may have hidden.
document.addEventListener("click", ({ target }) => {
  if (!target.closest(".rule a")) return;
  search.value = "";
  filter();
});
