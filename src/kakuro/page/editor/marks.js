// What is pinned, hidden or outside in a draft, and how a draft becomes a puzzle.

import { markHiddenSums, puzzleOfGrid } from "../board/link.js";
import {
  cluesOf,
  HALVES,
  placesOf,
  resized,
  runsFrom,
  sizeOf,
  sourceOf,
  squareAt,
  withoutSpareSums,
  written,
} from "./grid.js";

/** @import {Draft, Mark, Place} from "../api/answers.js" */
/** @import {Grid, Spot} from "./types.js" */

/** @param {Spot} spot */
function spotName({ row, col, direction }) {
  return `r${row}c${col} ${direction ?? ""}`.trim();
}

/** @param {Draft} draft @param {Spot} spot @returns {Mark | undefined} */
export function markAt({ marks }, spot) {
  return marks[spotName(spot)];
}

/** @param {Draft} draft @param {Spot[]} spots @param {Mark | null} mark @returns {Draft} */
export function marked({ grid, marks }, spots, mark) {
  const changed = { ...marks };
  for (const name of spots.map(spotName)) {
    if (mark) changed[name] = mark;
    else delete changed[name];
  }
  return { grid, marks: changed };
}

/** @param {Draft} draft @param {Mark} mark @returns {Draft} */
export function withoutAny({ grid, marks }, mark) {
  return { grid, marks: Object.fromEntries(Object.entries(marks).filter(([, it]) => it !== mark)) };
}

/** @param {Draft} a @param {Draft} b */
export function isSameDraft(a, b) {
  const text = (/** @type {Draft} */ it) =>
    JSON.stringify([it.grid, Object.entries(it.marks).sort()]);
  return text(a) === text(b);
}

/** The sums and givens that Fill keeps. @param {Draft} draft @returns {Spot[]} */
export function pinsOf(draft) {
  const givens = placesOf(draft.grid).filter((place) => Number(squareAt(draft.grid, place)) > 0);
  return [...cluesOf(draft.grid), ...givens].filter((spot) => markAt(draft, spot) === "pinned");
}

/** How many of the draft's sums are pinned.
 * @param {Draft} draft @returns {"none" | "some" | "all"} */
export function howPinned(draft) {
  if (!pinsOf(draft).length) return "none";
  return cluesOf(draft.grid).every((run) => !run.total || markAt(draft, run)) ? "all" : "some";
}

/** @param {Draft} draft */
export function hiddenIn(draft) {
  return cluesOf(draft.grid).filter((run) => run.length > 1 && markAt(draft, run) === "hidden");
}

/** The runs whose sums are still to come. @param {Draft} draft */
export function missingIn(draft) {
  return cluesOf(draft.grid).filter((run) => !run.total && markAt(draft, run) !== "hidden");
}

/** @param {Grid} grid @param {Place} place */
function isUnusedBlock(grid, place) {
  return typeof squareAt(grid, place) === "object" && !runsFrom(grid, place).length;
}

/** The squares that are not drawn. A white square or a clue is drawn even if it is marked
 * "outside". @param {Draft} draft */
export function outsideOf(draft) {
  return placesOf(draft.grid).filter(
    (place) => markAt(draft, place) === "outside" && isUnusedBlock(draft.grid, place),
  );
}

/**
 * The unused blocks that reach the edge, and those that form a hole of two by two or more.
 * @param {Grid} grid
 */
export function blocksRoundShape(grid) {
  const { rows, cols } = sizeOf(grid);
  const isBlock = (/** @type {number} */ row, /** @type {number} */ col) =>
    isUnusedBlock(grid, { row, col });
  const starts = placesOf(grid).filter(({ row, col }) => {
    const isOnEdge = row === 1 || col === 1 || row === rows || col === cols;
    const isHole = isBlock(row + 1, col) && isBlock(row, col + 1) && isBlock(row + 1, col + 1);
    return isBlock(row, col) && (isOnEdge || isHole);
  });
  const found = new Map(starts.map((place) => [spotName(place), place]));
  for (const { row, col } of found.values()) {
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]) {
      if (isBlock(r, c)) found.set(spotName({ row: r, col: c }), { row: r, col: c });
    }
  }
  return [...found.values()];
}

/**
 * Marks move with their squares. If the draft has an outline, the new squares are outside.
 * @param {Draft} draft @param {number} rows @param {number} cols
 * @param {{top?: boolean, left?: boolean}} sides @returns {Draft}
 */
export function resizedDraft(draft, rows, cols, sides) {
  const before = sizeOf(draft.grid);
  const [down, right] = [sides.top ? rows - before.rows : 0, sides.left ? cols - before.cols : 0];
  const grid = resized(draft.grid, rows, cols, sides);
  const isOutlined = outsideOf(draft).length > 0;
  /** @type {Draft["marks"]} */
  const marks = {};
  for (const { row, col } of placesOf(grid)) {
    const old = { row: row - down, col: col - right };
    if (isOutlined && squareAt(draft.grid, old) === undefined) {
      [grid[row - 1][col - 1], marks[spotName({ row, col })]] = [{}, "outside"];
    }
    for (const direction of [undefined, ...HALVES]) {
      const mark = markAt(draft, { ...old, direction });
      if (mark) marks[spotName({ row, col, direction })] = mark;
    }
  }
  return { grid, marks };
}

/** The grid as a player sees it, without the hidden sums. @param {Draft} draft */
export function shownGrid(draft) {
  return cluesOf(draft.grid)
    .filter((run) => markAt(draft, run) === "hidden")
    .reduce((grid, run) => written(grid, run, 0), draft.grid);
}

/** @param {Draft} draft @param {{title: string, author: string}} credit @returns {string} As JSON. */
export function puzzleText(draft, { title, author }) {
  return sourceOf(shownGrid(draft), {
    title,
    author,
    hidden_sums: missingIn(draft).length ? 0 : hiddenIn(draft).length,
    outside: outsideOf(draft).map(({ row, col }) => [row, col]),
  });
}

/** @param {Draft} draft @returns {import("../board/site-link.js").Linked} */
export function asPuzzle(draft) {
  const grid = withoutSpareSums(shownGrid(draft));
  const puzzle = puzzleOfGrid(
    grid.map((line) =>
      line.map((it) => (typeof it === "number" ? null : { across: null, down: null, ...it })),
    ),
  );
  const digits = puzzle.whites.map((place) => Number(squareAt(grid, place)));
  for (const [square, white] of puzzle.whites.entries()) white.given = digits[square] > 0;
  if (!missingIn(draft).length) markHiddenSums(puzzle);
  return { puzzle: { ...puzzle, outside: outsideOf(draft) }, digits };
}
