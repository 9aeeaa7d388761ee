// What each move does in the first game. No function changes its arguments.

import { played, positionOf } from "../board/rules.js";
import { msg } from "../ui/translation.js";
import { alreadyRight, switchOnNotes, whyNotDigit, whyNotNow, whyNotSquare } from "./reasons.js";
import { FIRST_DIGITS, PUZZLE, SOLUTION, steps } from "./steps.js";

/**
 * @typedef {object} State
 * @property {number} at How many steps are done.
 * @property {import("../board/rules.js").Position} position It holds only right digits.
 * @property {number} square The selected one.
 * @property {boolean} isNoting
 * @property {Reply} [reply] The reply to the last move. The next move takes it away.
 */
/**
 * @typedef {object} Reply
 * @property {"right" | "wrong" | "hint"} kind
 * @property {string} [text]
 * @property {number} [digit] A wrong one, which is shown in the selected square.
 * @property {number} [marked] The square that the text speaks of.
 */

/** @type {State} */
export const START = {
  at: 0,
  position: positionOf({ digits: FIRST_DIGITS, notes: FIRST_DIGITS.map(() => ""), struck: [] }),
  square: 0,
  isNoting: false,
};

/** @param {State} state @param {number} square @param {boolean} isTapped @returns {State} */
export function select(state, square, isTapped) {
  const step = steps()[state.at];
  const moved = { ...state, square, reply: undefined };
  if (step.asks === "select" && square === step.square) return advanced(moved);
  // The arrow keys must pass over other squares, which is no mistake.
  const reason = isTapped && whyNotSquare(step, state.position.digits, square);
  return reason ? refused(moved, reason) : moved;
}

/** @param {State} state @returns {State} */
export function toggleNotes(state) {
  const toggled = { ...state, isNoting: !state.isNoting, reply: undefined };
  return steps()[state.at].asks === "switch" ? advanced(toggled) : toggled;
}

/** @param {State} state @param {number} digit @param {boolean} isNote @returns {State} */
export function write(state, digit, isNote) {
  const { at, square, position } = state;
  const step = steps()[at];
  const reason = whyNotNow(step, isNote) || whyNotSquare(step, position.digits, square);
  if (reason) return refused(state, reason);
  const isWanted = isNote ? (step.notes?.includes(`${digit}`) ?? true) : digit === SOLUTION[square];
  if (!isWanted) {
    const text = whyNotDigit(step, position.digits, square, digit);
    return { ...state, reply: { kind: "wrong", text, digit: isNote ? 0 : digit } };
  }
  const next = played(PUZZLE, position, { action: isNote ? "note" : "enter", square, digit });
  const isDone = isNote
    ? next.notes[square] === step.notes
    : step.asks === "enter" || next.digits.every(Boolean);
  if (isDone) return advanced({ ...state, position: next });
  return { ...state, position: next, reply: isNote ? undefined : { kind: "right" } };
}

/** A right digit stays, since the later steps rest on it. @param {State} state @returns {State} */
export function erase(state) {
  const { square, position, reply } = state;
  if (position.digits[square]) return refused(state, alreadyRight());
  const erased = reply?.digit ? position : played(PUZZLE, position, { action: "erase", square });
  return { ...state, position: erased, reply: undefined };
}

/** Gives the move away, so that nobody is stuck. @param {State} state @returns {State} */
export function hint(state) {
  const { asks, square, notes = "" } = steps()[state.at];
  const { digits } = state.position;
  const gaps = PUZZLE.runs.map(({ squares }) => squares.filter((each) => !digits[each]));
  const marked = square ?? gaps.find(({ length }) => length === 1)?.[0] ?? 0;
  const enter = msg("Enter {digit} in the marked square.", { digit: SOLUTION[marked] });
  const text = {
    select: msg("Select the marked square."),
    switch: switchOnNotes(),
    note: msg("Note {one} and {other}.", { one: notes[0], other: notes[1] }),
    enter,
    finish: enter,
  }[asks];
  const selected = asks === "select" ? state.square : marked;
  return { ...state, square: selected, reply: { kind: "hint", text, marked } };
}

/** @param {State} state @param {string} text @returns {State} */
export function refused(state, text) {
  return { ...state, reply: { kind: "wrong", text } };
}

/** @param {State} state @returns {State} The state at the next step. The step's square is selected,
 *   unless selecting it is the task. */
function advanced(state) {
  const at = state.at + 1;
  const step = steps()[at];
  const square = step?.asks === "select" ? state.square : (step?.square ?? state.square);
  // A step that asks the player to switch Notes on must begin with Notes off.
  const isNoting = state.isNoting && step?.asks !== "switch";
  return { ...state, at, square, isNoting, reply: { kind: "right" } };
}
