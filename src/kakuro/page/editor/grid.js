// A draft's squares: reading them, and making the next grid from them.

/** @import {Direction, Place} from "../api/answers.js" */
/** @import {DraftRun, Grid, Spot, Square, Symmetry} from "./types.js" */

/** The halves of a clue square in reading order: the lower left half comes first. */
export const HALVES = /** @type {const} */ (["down", "across"]);

/** @param {Grid} grid */
export function sizeOf(grid) {
  return { rows: grid.length, cols: grid[0].length };
}

/** @param {Grid} grid @param {Place} place @returns {Square | undefined} */
export function squareAt(grid, { row, col }) {
  return grid[row - 1]?.[col - 1];
}

/** @param {Grid} grid @param {Place} place */
export function isWhite(grid, place) {
  return typeof squareAt(grid, place) === "number";
}

/** @param {Spot} a @param {Spot} b */
export function isSameSpot(a, b) {
  return a.row === b.row && a.col === b.col && a.direction === b.direction;
}

/** @param {Grid} a @param {Grid} b */
export function isSameGrid(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** @param {Grid} grid @returns {Place[]} In reading order. */
export function placesOf(grid) {
  return grid.flatMap((line, row) => line.map((_, col) => ({ row: row + 1, col: col + 1 })));
}

/** @param {Place} clue @param {Direction} direction @param {number} steps */
export function along({ row, col }, direction, steps) {
  return direction === "down" ? { row: row + steps, col } : { row, col: col + steps };
}

/** @param {Grid} grid @param {Place} place @returns {DraftRun[]} The runs that start here. */
export function runsFrom(grid, { row, col }) {
  const square = squareAt(grid, { row, col });
  if (typeof square !== "object") return [];
  return HALVES.flatMap((direction) => {
    let length = 0;
    while (isWhite(grid, along({ row, col }, direction, length + 1))) length++;
    return length ? [{ row, col, direction, length, total: square[direction] ?? null }] : [];
  });
}

/** @param {Grid} grid @param {Spot} spot */
export function runAt(grid, spot) {
  return runsFrom(grid, spot).find(({ direction }) => direction === spot.direction);
}

/**
 * The runs that typing visits, in reading order. Printed puzzles give a lone square no sum.
 * @param {Grid} grid
 */
export function cluesOf(grid) {
  const runs = placesOf(grid).flatMap((place) => runsFrom(grid, place));
  return runs.filter(({ length, total }) => length > 1 || total);
}

/**
 * @param {Grid} grid @param {number} rows @param {number} cols
 * @param {{top?: boolean, left?: boolean}} [sides] Resize there, not at the bottom or right.
 * @returns {Grid}
 */
export function resized(grid, rows, cols, { top, left } = {}) {
  const [down, right] = [top ? rows - grid.length : 0, left ? cols - grid[0].length : 0];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const square = grid[row - down]?.[col - right] ?? 0;
      return (row && col) || typeof square === "object" ? square : {};
    }),
  );
}

/** @param {Grid} grid @param {Place} place @param {Square} square @returns {Grid} */
function withSquare(grid, { row, col }, square) {
  return grid.with(row - 1, grid[row - 1].with(col - 1, square));
}

/** @param {Grid} grid @param {Spot} spot @param {number} number A sum or a given digit; 0 erases. */
export function written(grid, spot, number) {
  const square = squareAt(grid, spot);
  if (typeof square === "number") return withSquare(grid, spot, number);
  if (!spot.direction) return grid;
  const sums = { ...square, [spot.direction]: number };
  if (!number) delete sums[spot.direction];
  return withSquare(grid, spot, sums);
}

/** @param {Grid} grid @param {Place} place @param {Symmetry} symmetry */
function twinOf(grid, { row, col }, symmetry) {
  const { rows, cols } = sizeOf(grid);
  if (symmetry === "none") return { row, col };
  return { row: symmetry === "mirror" ? row : rows + 2 - row, col: cols + 2 - col };
}

/** @param {Place} place */
export function isInside({ row, col }) {
  return row > 1 && col > 1;
}

/** @param {Grid} grid @param {Place} place @param {Symmetry} symmetry */
export function toggled(grid, place, symmetry) {
  const wasWhite = isWhite(grid, place);
  return [place, twinOf(grid, place, symmetry)]
    .filter((each) => isWhite(grid, each) === wasWhite)
    .reduce((next, each) => withSquare(next, each, wasWhite ? {} : 0), grid);
}

/** @param {Grid} grid @returns {Symmetry} The shape's symmetry. A half-turn wins a tie. */
export function symmetryOf(grid) {
  const inside = placesOf(grid).filter(isInside);
  // A blank grid has every symmetry, and the puzzle about to be copied may have none.
  if (inside.every((place) => isWhite(grid, place))) return "none";
  const fits = (/** @type {Symmetry} */ symmetry) =>
    inside.every((place) => isWhite(grid, place) === isWhite(grid, twinOf(grid, place, symmetry)));
  return /** @type {Symmetry[]} */ (["half-turn", "mirror"]).find(fits) ?? "none";
}

/** The square's sums that have a run. A draft keeps the others too, in case their runs come back.
 * @param {Grid} grid @param {Place} place */
function sumsAt(grid, place) {
  const runs = runsFrom(grid, place).filter(({ total }) => total);
  return Object.fromEntries(runs.map(({ direction, total }) => [direction, total]));
}

/** @param {Grid} grid @returns {Grid} Without the sums that have no run. */
export function withoutSpareSums(grid) {
  return grid.map((line, row) =>
    line.map((square, col) =>
      typeof square === "number" ? square : sumsAt(grid, { row: row + 1, col: col + 1 }),
    ),
  );
}

/** @param {Grid} grid @param {object} [members] Extra JSON members. @returns {string} The puzzle in
 *   the JSON format. */
export function sourceOf(grid, members) {
  return JSON.stringify({ format: "kakuro", version: 1, ...members, grid: withoutSpareSums(grid) });
}
