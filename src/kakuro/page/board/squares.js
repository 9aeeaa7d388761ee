// How one square looks.

import { fill, h } from "../ui/dom.js";
import { clueName } from "../ui/names.js";
import { colourAt } from "./colours.js";

/**
 * @typedef {{
 *   digit: number, notes: string, faint: string, struck?: string, states: Record<string, boolean>,
 *   colours?: string, equal?: number
 * }} Look `equal` is the digit that is lit up, as an entry or as a note.
 */

const DIRECTIONS = /** @type {const} */ (["across", "down"]);

/** @param {import("../api/types.js").Place} place */
export function squareName({ row, col }) {
  return `r${row}c${col}`;
}

/** @param {{across: number | null, down: number | null} | undefined} clue */
export function darkSquare(clue, isSpoken = false) {
  if (!clue?.across && !clue?.down) return h("div", { class: "square block" });
  const halves = DIRECTIONS.map((direction) => {
    const total = clue[direction];
    if (!total) return h("span", { class: direction });
    const spoken = isSpoken && { role: "img", "aria-label": clueName({ total, direction }) };
    return h("span", { class: direction, ...spoken }, h("b", {}, `${total}`));
  });
  return h("div", { class: "square clue" }, ...halves);
}

/** @param {HTMLElement} element @param {Look} look */
export function drawWhite(element, { digit, notes, faint, struck = "", states, colours, equal }) {
  const on = Object.keys(states).filter((state) => states[state]);
  if (colourAt(colours)) on.push(`colour-${colourAt(colours)}`);
  element.className = ["square white", ...on].join(" ");
  if (digit) {
    return fill(element, h("span", { class: "digit", "data-equal": digit === equal }, `${digit}`));
  }
  const noted = [...notes].map(Number).flatMap((note) => {
    const colour = colourAt(colours, note);
    const look = { class: colour > 0 && `colour-${colour}`, "data-equal": note === equal };
    return [h("span", { "data-digit": note, ...look }, `${note}`), " "];
  });
  // The style sheet draws Hint's candidates, so a square's text is only what the player wrote.
  const hinted = [...new Set(faint + struck)]
    .sort()
    .map((each) => h("span", { "data-digit": each, class: struck.includes(each) && "struck" }));
  fill(
    element,
    notes ? h("span", { class: "notes" }, ...noted) : null,
    faint ? h("span", { class: "faint" }, ...hinted) : null,
  );
}
