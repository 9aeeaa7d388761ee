// The answers to `replay` and `review`. An `at` is a number of moves that have been made.

/** @import {Change, Puzzle, Step, Technique} from "../api/types.js" */

/**
 * @typedef {object} Played
 * @property {Puzzle} puzzle
 * @property {number[]} digits The given ones.
 * @property {{milliseconds: number, changes: Change[]}[]} moves
 * @property {{at: number, milliseconds: number}[]} hints
 * @property {{at: number, square: number, milliseconds: number}[]} waits
 *   For each right digit, the time since the one before it.
 */

/**
 * @typedef {object} Finding
 * @property {"stall" | "mistake" | "unaided"} kind
 * @property {number} at When it began.
 * @property {number} until When it was over.
 * @property {number} milliseconds How long it lasted.
 * @property {number | null} square For a stall, the easiest that was open, if any was.
 * @property {number | null} digit
 * @property {Technique | null} technique
 * @property {Step[]} steps From the right digits then on the board.
 */

/** @typedef {{technique: Technique, cause: "stall" | "mistake" | "hint" | "onward"}} Suggestion */

export {};
