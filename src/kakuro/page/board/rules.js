// The board's rulebook, so that a move never waits for the app. Python has the last word, and
// tests/game/test_page_vectors.py checks that the two agree. No function changes its arguments.

import { colourAt, forNotes, withColour } from "./colours.js";

/** @import {BrokenRule, Change, Puzzle} from "../api/answers.js" */
/** @import {Colours} from "./colours.js" */
/**
 * @typedef {Change & {colours?: string}} SquareChange
 * @typedef {{digits: number[], notes: string[], struck: string[], colours?: Colours}} Marks What
 *   each white square holds. `struck` is a sorted list of the combinations that are struck out,
 *   each with its run's index first: "4 179".
 * @typedef {{changes: SquareChange[], strikes: string[]}} UndoStep Applying the step toggles each
 *   of its strikes.
 * @typedef {Marks & {undo: UndoStep[], redo: UndoStep[], entered: number[][]}} Position
 *   `entered` has the square and the digit of each entry, from which mistakes are counted.
 * @typedef {{
 *   action: import("../api/types.js").MoveAction, square?: number, squares?: number[], digit?: number, run?: number,
 *   combination?: string, colour?: number
 * }} Move
 */

const HISTORY = 2000;
const MOVES = ["enter", "note", "colour", "erase", "clear", "strike", "undo", "redo"];

/** @param {Marks} marks Or anything that has them, such as a game. */
export function marksOf({ digits, notes, struck, colours = {} }) {
  return { digits, notes, struck, colours };
}

/** @param {Marks} marks @param {number[][]} entered @returns {Position} One with no history. */
export function positionOf(marks, entered = []) {
  return { ...marksOf(marks), undo: [], redo: [], entered };
}

/** Whether `played` can work out this move without the app. @param {Move} move */
export function isKnown({ action }) {
  return MOVES.includes(action);
}

/** @param {Puzzle} puzzle @param {Position} position @param {Move} move @returns {Position} */
export function played(puzzle, position, move) {
  const { action, square = 0, digit = 0 } = move;
  if (action === "undo") return travelled(position, "undo", "redo");
  if (action === "redo") return travelled(position, "redo", "undo");
  const marks = changed(position, stepOf(puzzle, position, move));
  if (isSame(position, marks)) return position;
  const entered = action === "enter" ? [...position.entered, [square, digit]] : position.entered;
  return { ...stepped(position, marks), entered };
}

/** @param {Position} position @param {Marks} marks @returns {Position} With one more step of Undo. */
export function stepped(position, marks) {
  const undo = [...position.undo, difference(marks, position)].slice(-HISTORY);
  return { ...positionOf(marks, position.entered), undo };
}

/** @param {Marks} from @param {Marks} to @returns {UndoStep} */
export function difference(from, to) {
  const changes = to.digits.flatMap((digit, square) => {
    const [notes, colours] = [to.notes[square], to.colours?.[square] ?? ""];
    const isKept = digit === from.digits[square] && notes === from.notes[square];
    const isSameColour = colours === (from.colours?.[square] ?? "");
    return isKept && isSameColour ? [] : [{ square, digit, notes, colours }];
  });
  return { changes, strikes: toggled(from.struck, to.struck) };
}

/** @param {Marks} one @param {Marks} other */
export function isSame(one, other) {
  const { changes, strikes } = difference(one, other);
  return changes.length + strikes.length === 0;
}

/**
 * A run that merely can no longer reach its clue breaks no rule.
 * @param {Puzzle} puzzle @param {number[]} digits
 */
export function violations({ runs }, digits) {
  /** @type {BrokenRule[]} */
  const found = [];
  for (const [run, { total, squares }] of runs.entries()) {
    const filled = squares.filter((square) => digits[square]);
    const repeats = filled.filter((a) => filled.some((b) => a !== b && digits[a] === digits[b]));
    if (repeats.length) found.push({ kind: "repeat", run, squares: repeats });
    if (total === null) continue;
    const sum = filled.reduce((sum, square) => sum + digits[square], 0);
    const isFull = filled.length === squares.length;
    if (isFull && sum !== total) found.push({ kind: "wrong-total", run, squares: filled });
    if (!isFull && sum > total) found.push({ kind: "too-much", run, squares: filled });
  }
  return found;
}

/** By the rules, never by the solution. @param {Puzzle} puzzle @param {number[]} digits */
export function isWon(puzzle, digits) {
  return digits.every(Boolean) && !violations(puzzle, digits).length;
}

/**
 * The runs that are full and break no rule, whether or not their digits are the solution's.
 * @param {Puzzle} puzzle @param {{digits: number[], violations: BrokenRule[]}} game
 */
export function finishedRuns({ runs }, { digits, violations }) {
  const broken = new Set(violations.map(({ run }) => run));
  return runs.flatMap(({ squares }, run) =>
    squares.every((square) => digits[square]) && !broken.has(run) ? run : [],
  );
}

/** The squares with a mistake. @param {number[]} digits @param {string} solution */
export function wrong(digits, solution) {
  return digits.flatMap((digit, square) =>
    digit && `${digit}` !== solution[square] ? square : [],
  );
}

/** How many wrong digits were entered. @param {Position} position @param {string} solution */
export function mistakes({ entered }, solution) {
  return entered.filter(([square, digit]) => `${digit}` !== solution[square]).length;
}

/** @param {Marks} marks @param {UndoStep} step @returns {Marks} */
function changed(marks, { changes, strikes }) {
  const [digits, notes, colours] = [[...marks.digits], [...marks.notes], { ...marks.colours }];
  for (const { square, ...change } of changes) {
    digits[square] = change.digit;
    notes[square] = change.notes;
    // A note's colour goes when the note does.
    colours[square] = forNotes(change.colours ?? colours[square], change.notes);
    if (!colours[square]) delete colours[square];
  }
  return { digits, notes, colours, struck: toggled(marks.struck, strikes) };
}

/** @param {Position} position @param {"undo" | "redo"} from @param {"undo" | "redo"} to */
function travelled(position, from, to) {
  const step = position[from].at(-1);
  if (!step) return position;
  const marks = changed(position, step);
  const back = difference(marks, position);
  return {
    ...position,
    ...marks,
    [from]: position[from].slice(0, -1),
    [to]: [...position[to], back],
  };
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Move} move @returns {UndoStep} */
function stepOf(puzzle, marks, move) {
  const { action, run, combination } = move;
  if (action === "strike") return { changes: [], strikes: [`${run} ${combination}`] };
  return {
    changes: changesOf(puzzle, marks, move),
    strikes: action === "clear" ? marks.struck : [],
  };
}

/** @param {string[]} some @param {string[]} others Each is added to `some`, or removed from it. */
function toggled(some, others) {
  return [...some, ...others]
    .filter((each) => some.includes(each) !== others.includes(each))
    .sort();
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Move} move @returns {SquareChange[]} */
function changesOf({ whites, runs }, { digits, notes, colours = {} }, move) {
  const { action, square = 0, digit = 0, colour = 0 } = move;
  const squares = action === "clear" ? [...whites.keys()] : (move.squares ?? [square]);
  const open = squares.filter((each) => !whites[each].given);
  const without = (/** @type {number} */ each) => notes[each].replace(`${digit}`, "");
  if (action === "colour") {
    const given = squares.every((each) => colourAt(colours[each]) === colour) ? 0 : colour;
    return squares.map((each) => ({
      square: each,
      digit: digits[each],
      notes: notes[each],
      colours: withColour(colours[each], 0, given),
    }));
  }
  if (action === "enter") {
    if (!open.length || digits[square] === digit) return [];
    const others = whites[square].runs.flatMap((run) => runs[run].squares);
    const cleared = others.map((each) => ({
      square: each,
      digit: digits[each],
      notes: without(each),
    }));
    return [...cleared, { square, digit, notes: "" }];
  }
  if (action === "note") {
    const empty = open.filter((each) => !digits[each]);
    const has = (/** @type {number} */ each) =>
      colour ? colourAt(colours[each], digit) === colour : notes[each].includes(`${digit}`);
    const added = empty.every(has) ? "" : `${digit}`;
    const noted = (/** @type {number} */ each) => [...without(each), added].sort().join("");
    return empty.map((each) => ({
      square: each,
      digit: 0,
      notes: noted(each),
      colours: colour ? withColour(colours[each], digit, colour) : colours[each],
    }));
  }
  if (action === "clear") {
    const givenIn = (/** @type {number} */ each) => (whites[each].given ? digits[each] : 0);
    return squares.map((each) => ({ square: each, digit: givenIn(each), notes: "", colours: "" }));
  }
  return open.map((each) => ({ square: each, digit: 0, notes: "" }));
}
