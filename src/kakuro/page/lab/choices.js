// The budget and the puzzles that the user has chosen in the Lab, which the browser remembers.

import { remember, remembered } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";
import { startSearch } from "./search.js";

/** @import {Sample} from "../api/answers.js" */

/** @returns {{budget?: number, puzzles?: {number: number, source: string}[]}} */
const kept = () => remembered("lab") ?? {};

/** Newest first. @type {(Sample & {number: number})[]} */
export const added = [];

export async function loadPuzzles() {
  const puzzles = kept().puzzles ?? [];
  if (added.length) return;
  const read = await Promise.allSettled(puzzles.map(({ number, source }) => board(number, source)));
  const boards = read.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  added.splice(0, added.length, ...boards);
}

/** Rejects if the text is no puzzle. @param {string} source */
export async function addPuzzle(source) {
  const fresh = await board((added[0]?.number ?? 0) + 1, source);
  if (!added.some((each) => each.source === source)) added.unshift(fresh);
  keepPuzzles();
}

/** @param {Sample} board */
export function removePuzzle(board) {
  added.splice(0, added.length, ...added.filter((each) => each !== board));
  keepPuzzles();
}

export function chosenBudget() {
  return kept().budget;
}

/** @param {number} budget */
export function chooseBudget(budget) {
  remember("lab", { ...kept(), budget });
}

function keepPuzzles() {
  remember("lab", { ...kept(), puzzles: added.map(({ number, source }) => ({ number, source })) });
}

/** @param {number} number @param {string} source */
async function board(number, source) {
  const { first, stop } = await startSearch({ source, budget: 0, solvers: ["rules-only"] });
  await stop();
  const { puzzle } = first;
  const about = `${puzzle.rows}×${puzzle.cols}`;
  return { number, name: msg("Your puzzle {number}", { number }), about, source, puzzle };
}
