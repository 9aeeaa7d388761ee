// A puzzle's shape and sums as a link holds them, for a game that begins before the app has started.
// This reads only plain, sound links. formats/links/ reads the others, and says what is wrong.

/** @import {Clue, Direction, Puzzle, Run, White} from "../api/answers.js" */
/** @typedef {{across: number | null, down: number | null} | null} LinkSquare A white one is null. */

const LINK = /^(?:https?:\/\/[\w./-]*\?)?kakuro\/(.+)$/;
const SUMS = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
const WHITES = "klmnopqrstuvwxyz";
const MAX_SIDE = 200;
const BLOCK = { across: null, down: null };

/** Reads a puzz.link link. @param {string} text @returns {Puzzle | null} */
export function readLink(text) {
  const puzzle = readSums(LINK.exec(text.trim())?.[1] ?? "");
  // The app warns of a run without a sum, and of a sum without a run.
  const isWhole = puzzle?.runs.every(({ total }) => total) && sumsIn(puzzle) === puzzle.runs.length;
  return isWhole ? puzzle : null;
}

/**
 * @param {string} sums As WIDTH/HEIGHT/BODY.
 * @param {boolean} [isFramed] Whether its top row and left column are no part of the puzzle.
 */
export function readSums(sums, isFramed) {
  const [, width, height, body] = /^(\d{1,3})\/(\d{1,3})\/([\w.-]+)\/?$/.exec(sums) ?? [];
  const [rows, cols] = [Number(height) + 1, Number(width) + 1];
  if (!body || Math.min(rows, cols) < 2 || Math.max(rows, cols) > MAX_SIDE) return null;
  const grid = gridOf(rows, cols, [...body].reverse());
  const puzzle = grid && puzzleOfGrid(grid);
  if (!grid || !puzzle?.runs.length || !puzzle.runs.every(isPossible)) return null;
  return isFramed ? puzzleOfGrid(withoutBorder(grid)) : puzzle;
}

/** Writes WIDTH/HEIGHT/BODY. If the puzzle's top row or left column holds something that the format
 * cannot, an extra border is added. @param {Puzzle} puzzle */
export function writeSums(puzzle) {
  const isOnEdge = puzzle.whites.some(({ row, col }) => row === 1 || col === 1);
  const plain = isOnEdge ? "" : sumsOf(puzzle, 0);
  const read = readSums(plain);
  const isFramed = !read || sumsIn(read) !== sumsIn(puzzle);
  return { sums: isFramed ? sumsOf(puzzle, 1) : plain, isFramed };
}

/** @param {Puzzle} puzzle @param {number} frame */
function sumsOf({ rows, cols, clues, whites }, frame) {
  /** @type {LinkSquare[][]} */
  const grid = Array.from({ length: rows + frame }, () => Array(cols + frame).fill({}));
  for (const clue of clues) grid[clue.row + frame - 1][clue.col + frame - 1] = clue;
  for (const { row, col } of whites) grid[row + frame - 1][col + frame - 1] = null;
  const letter = (/** @type {number | null | undefined} */ total) => SUMS[total ?? 0];
  const inner = withoutBorder(grid)
    .flat()
    .map((sums) => (sums ? (letter(sums.down) + letter(sums.across)).replace("--", ".") : " "));
  const body = [
    inner.join("").replace(/ {1,16}/g, ({ length }) => WHITES[length - 1]),
    ...grid[0].map((top, col) => (col && !grid[1][col] ? letter(top?.down) : "")),
    ...grid.map(([left, first], row) => (row && !first ? letter(left?.across) : "")),
  ].join("");
  // Chat programs take a final '.' or '-' for punctuation.
  return `${cols + frame - 1}/${rows + frame - 1}/${body.replace(/[.-]$/, "$&/")}`;
}

/** @param {LinkSquare[][]} grid */
function withoutBorder(grid) {
  return grid.slice(1).map((line) => line.slice(1));
}

/**
 * The body lists the inner squares, then the sums of the top row, then those of the left column.
 * @param {number} rows @param {number} cols @param {string[]} body Reversed, for `pop`.
 * @returns {LinkSquare[][] | null}
 */
function gridOf(rows, cols, body) {
  let isDamaged = false;
  function sum() {
    const total = SUMS.indexOf(body.pop()?.replace("0", "-") ?? "?");
    isDamaged ||= total < 0;
    return total || null;
  }
  /** @type {LinkSquare[]} */
  const inner = [];
  const count = (rows - 1) * (cols - 1);
  while (inner.length < count && !isDamaged) {
    const whites = WHITES.indexOf(body.at(-1) ?? "?") + 1;
    if (whites || body.at(-1) === ".") {
      inner.push(...(whites ? Array(whites).fill(null) : [BLOCK]));
      body.pop();
    } else inner.push({ down: sum(), across: sum() });
  }
  if (inner.length !== count) return null;
  const top = inner.slice(0, cols - 1).map((below) => (below ? BLOCK : { ...BLOCK, down: sum() }));
  const lines = Array.from({ length: rows - 1 }, (_, row) => {
    const line = inner.slice(row * (cols - 1), (row + 1) * (cols - 1));
    return [line[0] ? BLOCK : { ...BLOCK, across: sum() }, ...line];
  });
  return isDamaged || body.length ? null : [[BLOCK, ...top], ...lines];
}

/** Marks the puzzle's missing sums as hidden on purpose. @param {Puzzle} puzzle */
export function markHiddenSums({ runs }) {
  for (const run of runs) if (!run.total && run.squares.length > 1) run.hidden = true;
}

/** @param {LinkSquare[][]} grid @returns {Puzzle} */
export function puzzleOfGrid(grid) {
  const [rows, cols] = [grid.length, grid[0].length];
  const clues = /** @type {Clue[]} */ ([]);
  const whites = /** @type {White[]} */ ([]);
  const runs = /** @type {Run[]} */ ([]);
  const cells = grid.map((line, above) =>
    line.map((sums, left) => {
      const place = { row: above + 1, col: left + 1 };
      if (sums?.across || sums?.down) clues.push({ ...place, ...sums });
      if (!sums) whites.push({ ...place, given: false, runs: [0, 0] });
      return { place, sums, square: whites.length - 1 };
    }),
  );
  /** @param {typeof cells} lines @param {Direction} direction @param {0 | 1} which */
  function findRuns(lines, direction, which) {
    for (const line of lines) {
      for (const [at, { sums, square }] of line.entries()) {
        if (sums) continue;
        const { place: clue, sums: before } = line[at - 1] ?? { place: null, sums: BLOCK };
        if (before) runs.push({ direction, total: before[direction], clue, squares: [] });
        runs[runs.length - 1].squares.push(square);
        whites[square].runs[which] = runs.length - 1;
      }
    }
  }
  findRuns(cells, "across", 0);
  findRuns(
    cells[0].map((_, col) => cells.map((line) => line[col])),
    "down",
    1,
  );
  return { rows, cols, clues, whites, runs };
}

/** @param {Puzzle} puzzle */
function sumsIn({ clues }) {
  return clues.flatMap(({ across, down }) => [across, down]).filter(Boolean).length;
}

/** @param {Run} run */
function isPossible({ total, squares: { length } }) {
  const [least, most] = [(length * (length + 1)) / 2, (length * (19 - length)) / 2];
  return length <= 9 && (total === null || (total >= least && total <= most));
}
