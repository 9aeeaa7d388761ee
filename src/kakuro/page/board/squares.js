// How one square looks.

import { drawing, fill, h } from "../ui/dom.js";
import { clueName } from "../ui/names.js";
import { colourAt } from "./colours.js";

/** @import {Direction, Puzzle, Run} from "../api/answers.js" */
/**
 * @typedef {{
 *   digit: number, notes: string, faint: string, struck?: string, states: Record<string, boolean>,
 *   colours?: string, equal?: number
 * }} Look `equal` is the digit that is lit up, as an entry or as a note.
 */

const DIRECTIONS = /** @type {const} */ (["across", "down"]);

/** @param {import("../api/answers.js").Place} place */
export function squareName({ row, col }) {
  return `r${row}c${col}`;
}

/**
 * @param {Partial<Record<Direction, number | null | Run>> | undefined} clue A run in place of a
 *   number has no sum, and is drawn as "?".
 */
export function darkSquare(clue, isSpoken = false) {
  if (!clue?.across && !clue?.down) return h("div", { class: "square block" });
  const halves = DIRECTIONS.map((direction) => {
    const sum = clue[direction];
    if (!sum) return h("span", { class: direction });
    const run = typeof sum === "number" ? { total: sum, direction } : sum;
    const spoken = isSpoken && { role: "img", "aria-label": clueName(run) };
    return h("span", { class: direction, ...spoken }, h("b", {}, `${run.total ?? "?"}`));
  });
  return h("div", { class: "square clue" }, ...halves);
}

/** @param {Puzzle} puzzle @returns {(name: string) => HTMLElement} Makes the dark square that has
 *   this name, such as "r1c2". */
export function darkSquares({ clues, runs, outside = [] }, isSpoken = false) {
  /** @type {Map<string, Parameters<typeof darkSquare>[0]>} */
  const sums = new Map(clues.map((clue) => [squareName(clue), clue]));
  for (const run of runs) {
    const name = !run.total && run.squares.length > 1 && run.clue && squareName(run.clue);
    if (name) sums.set(name, { ...sums.get(name), [run.direction]: run });
  }
  const undrawn = new Set(outside.map(squareName));
  return (name) =>
    undrawn.has(name)
      ? h("div", { class: "square outside" })
      : darkSquare(sums.get(name), isSpoken);
}

/**
 * What lies under the squares of a board that is no rectangle, and gives it its border.
 * @param {Pick<Puzzle, "rows" | "cols" | "outside">} puzzle
 */
export function backing({ rows, cols, outside }) {
  if (!outside?.length) return null;
  const undrawn = new Set(outside.map(squareName));
  const squares = Array.from({ length: rows * cols }, (_, at) => {
    const [row, col] = [Math.floor(at / cols), at % cols];
    return undrawn.has(squareName({ row: row + 1, col: col + 1 })) ? "" : `M${col} ${row}h1v1h-1z`;
  });
  return drawing(`0 0 ${cols} ${rows}`, squares.join(""), "backing");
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
