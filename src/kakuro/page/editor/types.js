// The editor's values. Rows and columns count from 1, and include the clue border.

/** @import {Direction, Place} from "../api/types.js" */

/**
 * @typedef {number | Partial<Record<Direction, number>>} Square
 *   A white square is its given digit or 0, and a dark one holds its sums.
 * @typedef {Square[][]} Grid Never changed in place, so undo is a list of them.
 * @typedef {Place & {direction?: Direction}} Spot A square, or one half of a clue square.
 * @typedef {Place & {direction: Direction, length: number, total: number | null}} DraftRun
 *   Its place is that of its clue.
 * @typedef {"shape" | "sums"} Mode
 * @typedef {"half-turn" | "mirror" | "none"} Symmetry
 * @typedef {Record<number, [number, number]>} Ranges The lowest and highest sum, by run length.
 * @typedef {{name: string, version: string, grid: Grid, title?: string}} Kept
 * @typedef {{
 *   name: string, shape: string[], sums: number, runs: number, title?: string, time?: string
 * }} ListedDraft
 */

/**
 * @typedef {object} Verdict
 * @property {"shape" | "sum" | "none" | "unique" | "multiple" | "undecided" | "cut-off"} status
 * @property {string} text
 * @property {string | null} grade
 * @property {number} missing The runs of two or more that have no sum yet.
 * @property {(Spot & {suggested: number | null})[]} clues Those at fault or in conflict, or the
 *   suspects, each with the sum that would leave one solution.
 * @property {Place[]} squares Where two solutions differ.
 * @property {boolean} final
 */

export {};
