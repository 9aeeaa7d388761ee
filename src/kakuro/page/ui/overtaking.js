// Opening a puzzle or a dialog can take seconds, and whatever the player asks for meanwhile wins.

let wishes = 0;
addEventListener("hashchange", wish);

/** @returns {() => boolean} Whether this is still the last thing that the player asked for. */
export function wish() {
  const number = ++wishes;
  return () => number === wishes;
}
