// Whether the page shows one puzzle in another site's article, and whether the reader is at it.

export const isEmbedded = asksForEmbedding();
/** Fired on the window when `isInUse` changes. */
export const USE_EVENT = "kakuro-use";

/** Until the reader touches it, an embedded puzzle stores nothing and its clock stands still. */
export let isTouched = !isEmbedded;
let isOnScreen = true;

/** @type {Promise<void>} */
export const touched = new Promise((resolve) => {
  if (isTouched) return resolve();
  function touch() {
    isTouched = true;
    resolve();
    dispatchEvent(new Event(USE_EVENT));
  }
  // Not "pointerdown", which a finger that only scrolls the article causes too.
  for (const name of ["pointerup", "click", "keydown"]) {
    addEventListener(name, touch, { capture: true, once: true });
  }
  new IntersectionObserver((changes) => {
    isOnScreen = changes[changes.length - 1].isIntersecting;
    dispatchEvent(new Event(USE_EVENT));
  }).observe(document.documentElement);
});

export function asksForEmbedding() {
  return location.hash.startsWith("#embed=");
}

export function isInUse() {
  return isTouched && isOnScreen && !document.hidden;
}

/** The focus is never taken from the article. */
export function mayFocus() {
  return !isEmbedded || document.hasFocus();
}
