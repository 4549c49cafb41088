// Replaces the parts of a page that have changed, keeping what the user had opened and where the focus was.

export function replacePart(fresh) {
  const old = document.getElementById(fresh.id);
  if (!old || old.dataset.part === fresh.dataset.part) return;
  const open = [...old.querySelectorAll("details[id][open], dialog[id][open]")].map((element) => element.id);
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = [...old.querySelectorAll("[data-keep-scroll]")].map(({ id, scrollTop }) => [id, scrollTop]);
  old.replaceWith(fresh);
  for (const element of open.map((id) => document.getElementById(id))) {
    if (element?.showModal) element.showModal();
    else if (element) element.open = true;
  }
  for (const [id, top] of scrolled) document.getElementById(id)?.scrollTo({ top, behavior: "instant" });
  if (focused) {
    const heir = (focused.id && document.getElementById(focused.id)) || fresh.querySelector("[data-focus]");
    heir?.focus({ preventScroll: true });
  }
  fresh.dispatchEvent(new CustomEvent("meneur:replaced", { bubbles: true, detail: { old } }));
  const onward = fresh.querySelector("a[data-goto]");
  if (onward) location.replace(onward.href);
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}
