// The editor's values. Rows and columns count from 1, and include the clue border.

/** @import {Direction, Place} from "../api/types.js" */

/**
 * @typedef {number | Partial<Record<Direction, number>>} Square
 *   A white square is its given digit or 0, and a dark one holds its sums.
 * @typedef {Square[][]} Grid
 * @typedef {"pinned" | "hidden" | "outside"} Mark
 * @typedef {{grid: Grid, marks: Record<string, Mark>}} Draft Its marks go by `spotName`. It is never
 *   changed in place, so undo is a list of them.
 * @typedef {Place & {direction?: Direction}} Spot A square, or one half of a clue square.
 * @typedef {Place & {direction: Direction, length: number, total: number | null}} DraftRun
 *   Its place is that of its clue.
 * @typedef {"shape" | "sums"} Mode
 * @typedef {"half-turn" | "mirror" | "none"} Symmetry
 * @typedef {Record<number, [number, number]>} Ranges The lowest and highest sum, by run length.
 * @typedef {Draft & {name: string, version: string, title?: string, author?: string}} Kept
 * @typedef {{
 *   name: string, shape: string[], sums: number, runs: number, title?: string, author?: string,
 *   time?: string
 * }} ListedDraft
 * @typedef {Draft & {title: string, shape: string[]}} ReadyShape
 */

/**
 * @typedef {object} Verdict
 * @property {"shape" | "sum" | "none" | "unique" | "multiple" | "undecided" | "cut-off" | "pins" | "unsettled"} status
 *   The last two say why a Fill failed.
 * @property {string} text
 * @property {string | null} grade
 * @property {number} missing The runs of two or more that have no sum yet.
 * @property {(Spot & {suggested: number | null})[]} clues Those at fault or in conflict, or the
 *   suspects, each with the sum that would leave one solution.
 * @property {Place[]} squares Where two solutions differ.
 * @property {boolean} final
 */

/**
 * @typedef {object} Mapped A square of the solve map.
 * @property {number} square
 * @property {number} round
 * @property {number} shade From 0 to 4, by how late it falls.
 * @property {boolean} bottleneck
 * @property {import("../api/types.js").Technique & {letter: string}} technique
 * @property {import("../api/types.js").Step[]} steps Its proof.
 */

/**
 * @typedef {object} SolveMap
 * @property {import("../api/types.js").Puzzle} puzzle
 * @property {number[]} digits The givens.
 * @property {Mapped[]} squares
 * @property {string | null} stopped Why it does not reach every square.
 * @property {Record<"start" | "bottleneck" | "round" | "unreached", string>} key
 */

export {};
