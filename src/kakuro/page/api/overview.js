// The facts of all the player's games. The app is asked only for those that have changed.

import { Progress } from "../progress/progress.js";
import { isoDate } from "../ui/times.js";
import { sentence } from "../ui/translation.js";
import { collections, useBuiltIn } from "./built-in.js";
import { ask } from "./requests.js";
import { host } from "./transport.js";

/** @import {Facts, Overview} from "./types.js" */

/** As the app last told them, in the order of their turns. @type {Facts[]} */
let known = [];
/** @type {Overview | null} */
let last = null;

/** As the app last told it. */
export function lastOverview() {
  return last;
}

/** @returns {Promise<Overview & {progress: Progress}>} */
export async function currentOverview() {
  if (!collections.length) useBuiltIn(await answerTo({ action: "collections" }));
  const overview = host.earlyOverview() ?? (await askSince(known.at(-1)?.turn ?? 0));
  const progress = new Progress(collections, overview.games, isoDate(new Date()), overview.learnt);
  return { ...overview, progress };
}

/** @param {number} since @returns {Promise<Overview>} With all the games. */
async function askSince(since) {
  /** @type {Overview & {sum_of_turns: number}} */
  const { games, sum_of_turns, ...rest } = await answerTo({ action: "overview", since });
  const changed = new Set(games.map(({ key }) => key));
  known = [...known.filter(({ key, turn }) => turn < since && !changed.has(key)), ...games];
  // Otherwise the save is another one now, as after a copy was put in its place.
  const isSameSave = known.reduce((sum, { turn }) => sum + turn, 0) === sum_of_turns;
  if (since && !isSameSave) return askSince(0);
  last = { ...rest, games: known };
  host.sawOverview(last);
  return last;
}

/** @param {object} request */
async function answerTo(request) {
  const answer = await ask(request);
  if (answer.error) throw new Error(sentence(answer.error.message));
  return answer;
}
