// The shapes of the Lab's answers.

/** @import {Puzzle} from "../api/types.js" */

/**
 * @typedef {{id: string, name: string, about: string}} Solver
 * @typedef {{name: string, about: string, source: string, puzzle: Puzzle}} LabBoard
 * @typedef {{id: string, claim: string}} Check
 * @typedef {{
 *   node: string, budget: number, solvers: Solver[], boards: LabBoard[],
 *   checks: Check[], demonstration: Check
 * }} Lab
 */

/**
 * @typedef {object} Result
 * @property {string} solver
 * @property {boolean} running
 * @property {boolean} finished
 * @property {number} nodes
 * @property {number | null} solutions The count, once it has finished.
 * @property {number | null} found The solutions met so far, while it is running.
 * @property {string | null} shortfall What to say when the budget ran out.
 * @property {number[]} [digits] The board as the solver has it.
 */

/**
 * @typedef {{
 *   running: boolean, results: Result[], disagreement: string | null,
 *   verdict: string | null, gains: string[]
 * }} Progress
 * @typedef {{
 *   passed: boolean, text: string, shown: {puzzle: Puzzle, digits: number[], broken: number[]}[]
 * }} Finding
 * @typedef {{
 *   combinations: number[][], always: number[], never: number[],
 *   sums: {sum: number, ways: number}[]
 * }} Combinations
 * @typedef {(lab: Lab, leaving: AbortSignal) => HTMLElement[]} Part
 */

export {};
