// The facts of all the player's games. The app is asked only for those that have changed.

import { Progress } from "../progress/progress.js";
import { isoDate } from "../ui/times.js";
import { collections, useBuiltIn } from "./built-in.js";
import { askOrThrow } from "./requests.js";
import { host } from "./transport.js";

/** @import {Facts} from "./answers.js" */
/** @import {WholeOverview} from "./types.js" */

/** Fired on the window when the progress on screen is out of date, as after an import. */
export const PROGRESS_EVENT = "progresschange";

/** The games as the app last reported them, with the one played last at the end. @type {Facts[]} */
let known = [];
/** @type {WholeOverview | null} */
let last = null;

/** The overview that the app last gave, or null before the first. */
export function lastOverview() {
  return last;
}

/** @returns {Promise<WholeOverview & {progress: Progress}>} */
export async function currentOverview() {
  if (!collections.length) useBuiltIn(await askOrThrow({ action: "collections" }));
  const overview = host.earlyOverview() ?? (await askSince(known.at(-1)?.turn ?? 0));
  const progress = new Progress(collections, overview.games, isoDate(new Date()), overview.learnt);
  return { ...overview, progress };
}

/** @param {number} since @returns {Promise<WholeOverview>} With all the games. */
async function askSince(since) {
  const { games, sum_of_turns, ...rest } = await askOrThrow({ action: "overview", since });
  const changed = new Set(games.map(({ key }) => key));
  known = [...known.filter(({ key, turn }) => turn < since && !changed.has(key)), ...games];
  // If the sums differ, the save has been replaced, so every game must be fetched again.
  const isSameSave = known.reduce((sum, { turn }) => sum + turn, 0) === sum_of_turns;
  if (since && !isSameSave) return askSince(0);
  last = { ...rest, games: known };
  host.sawOverview(last);
  return last;
}
