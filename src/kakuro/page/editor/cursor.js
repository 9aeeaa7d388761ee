// Where the selection may rest, and where each key takes it.

import { cluesOf, isInside, isSameSpot, isWhite, runsFrom, sizeOf, squareAt } from "./grid.js";

/** @import {Place} from "../api/answers.js" */
/** @import {Grid, Mode, Spot} from "./types.js" */

/** @param {Grid} grid @param {Mode} mode @param {Place} place @returns {Spot[]} From left to right. */
export function spotsIn(grid, mode, { row, col }) {
  const place = { row, col };
  if (squareAt(grid, place) === undefined) return [];
  if (mode === "shape") return isInside(place) ? [place] : [];
  if (isWhite(grid, place)) return [place];
  return runsFrom(grid, place).map(({ direction }) => ({ row, col, direction }));
}

/** The spot itself, or another if it can no longer be selected.
 * @param {Grid} grid @param {Mode} mode @param {Spot} spot @returns {Spot} */
export function settled(grid, mode, spot) {
  const spots = spotsIn(grid, mode, spot);
  const { rows, cols } = sizeOf(grid);
  const inside = {
    row: Math.min(Math.max(spot.row, 2), rows),
    col: Math.min(Math.max(spot.col, 2), cols),
  };
  const found = spots.find((each) => isSameSpot(each, spot)) ?? spots[0];
  return found ?? (mode === "sums" ? firstToType(grid) : null) ?? inside;
}

/** @param {Grid} grid @param {Mode} mode @param {Spot} from @param {number} rows @param {number} cols */
export function stepped(grid, mode, from, rows, cols) {
  const here = spotsIn(grid, mode, from);
  const otherHalf = cols && here[here.findIndex((spot) => isSameSpot(spot, from)) + cols];
  if (otherHalf) return otherHalf;
  for (let steps = 1; ; steps++) {
    const place = { row: from.row + steps * rows, col: from.col + steps * cols };
    if (squareAt(grid, place) === undefined) return from;
    const spots = spotsIn(grid, mode, place);
    if (spots.length) return spots[cols < 0 ? spots.length - 1 : 0];
  }
}

/** Negative if `a` is read before `b`. @param {Spot} a @param {Spot} b */
export function order(a, b) {
  const half = (/** @type {Spot} */ { direction }) => Number(direction === "across");
  return a.row - b.row || a.col - b.col || half(a) - half(b);
}

/** @template {Spot} S @param {S[]} spots @param {Spot} from @returns {S | undefined} */
export function firstAfter(spots, from) {
  return spots.toSorted(order).find((spot) => order(spot, from) > 0);
}

/** @param {Grid} grid @param {Spot} from @returns {Spot | undefined} */
export function clueBefore(grid, from) {
  return cluesOf(grid).findLast((clue) => order(clue, from) < 0);
}

/** @param {Grid} grid @returns {Spot | undefined} */
export function firstToType(grid) {
  const clues = cluesOf(grid);
  return clues.find(({ total }) => !total) ?? clues[0];
}
