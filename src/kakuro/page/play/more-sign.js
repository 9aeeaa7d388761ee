// The sign at the end of a row of combinations that is too long for the screen.

import { fill, h, icon } from "../ui/dom.js";

/**
 * Says how many of a row's buttons are out of view, if any are. A tap on it scrolls on.
 * @param {HTMLElement} row
 */
export function moreSign(row) {
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  // Tab and a screen reader go through the whole row, and have no use for the sign.
  const element = h("span", {
    class: "more-sign",
    "aria-hidden": "true",
    "data-unrepeated": true,
    click: turn,
    mousedown,
  });
  element.hidden = true;
  row.addEventListener("scroll", count, { passive: true });

  /** How far each button starts and ends beyond the row's two edges. */
  function places() {
    const edges = row.getBoundingClientRect();
    return [...row.querySelectorAll("button")].map((button) => {
      const { left, right } = button.getBoundingClientRect();
      return { start: left - edges.left, beyond: right - edges.right };
    });
  }

  function count() {
    const all = places();
    const part = all.filter(({ start, beyond }) => start > -1 && beyond < 1).length;
    element.classList.toggle("at-end", !all.some(({ beyond }) => beyond >= 1));
    fill(element, h("span", {}, `+${all.length - part}`), icon("next"));
  }

  /** Scrolls on to the next button out of view, or from the end back to the start. */
  function turn() {
    const next = places().find(({ beyond }) => beyond >= 1);
    row.scrollLeft = next ? row.scrollLeft + next.start - 4 : 0;
  }

  /** For when the row's buttons or its room have changed. */
  function draw() {
    const { scrollLeft } = row;
    // The sign takes room itself, so the row is measured without it.
    element.hidden = true;
    element.hidden = !places().some(({ start, beyond }) => start <= -1 || beyond >= 1);
    if (element.hidden) return;
    // The first count gives the sign its width, and the second allows for that.
    count();
    row.scrollLeft = scrollLeft;
    count();
  }
  return { element, draw };
}
