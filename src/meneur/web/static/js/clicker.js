// For a page of slides, of which the address names the one on show. A change of language stays on it.

const WAYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };

export const onShow = (slides) => document.querySelector(`${slides}:target`) ?? document.querySelector(slides);

// The arrow keys, or a presenter's clicker, go through them, unless the page `needs` that key.
export function turnByKeys(slides, needs = () => false) {
  document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
    if (key in WAYS && !altKey && !metaKey && !needs(key)) onShow(slides).querySelector(`a[rel=${WAYS[key]}]`)?.click();
  });
}

document.querySelector("a[hreflang]").addEventListener("click", ({ currentTarget }) => (currentTarget.hash = location.hash));
