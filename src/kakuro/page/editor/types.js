// The editor's values. Rows and columns count from 1, and include the clue border.

/** @import {Direction, Draft, DraftCheck, Place} from "../api/answers.js" */

/**
 * @typedef {Draft["grid"]} Grid A draft is never changed in place, so undo is a list of drafts.
 * @typedef {Grid[number][number]} Square
 *   A white square is its given digit or 0, and a dark one holds its sums.
 * @typedef {Place & {direction?: Direction}} Spot A square, or one half of a clue square.
 * @typedef {Place & {direction: Direction, length: number, total: number | null}} DraftRun
 *   Its place is that of its clue.
 * @typedef {"shape" | "sums"} Mode
 * @typedef {"half-turn" | "mirror" | "none"} Symmetry
 * @typedef {Record<number, [number, number]>} Ranges The lowest and highest sum, by run length.
 * @typedef {Omit<DraftCheck, "status" | "clues" | "difficulty"> & {
 *   status: DraftCheck["status"] | "cut-off" | "pins" | "unsettled",
 *   clues: (Spot & {suggested?: number | null})[]
 * }} Verdict The further statuses are for a scan that lacks a part, and a Fill that failed.
 */

export {};
