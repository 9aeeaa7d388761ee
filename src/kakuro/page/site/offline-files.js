// The files that the page fetches for Python, which lacks them, and keeps for offline use.

import { collections, fetchLine, fileName } from "../api/built-in.js";
import { daysLater, puzzleIn, puzzleOf } from "../progress/collections.js";
import { isoDate } from "../ui/times.js";
import { FILES, language } from "../ui/translation.js";

/** Counted from today. A file has 100 days, so these two name every file between them. */
const DAYS_KEPT = [-30, 60];

/** @param {string} source As typed. @returns {Promise<string | undefined>} If Python lacks it. */
export async function linkToBring(source) {
  const puzzle = puzzleOf(collections, source.toLowerCase().replaceAll(/\s/g, ""));
  return puzzle?.collection.on_demand ? fetchLine("puzzles", puzzle) : undefined;
}

/** Has the service worker keep the language, and the coming months of what Python lacks.
 * Rejects if it cannot. */
export async function keepForOffline() {
  const dates = DAYS_KEPT.map((days) => daysLater(isoDate(new Date()), days));
  const names = collections
    .filter(({ on_demand }) => on_demand)
    .flatMap((collection) => dates.map((date) => fileName("puzzles", puzzleIn(collection, date))));
  if (language !== "en") names.push(`locales/${language}.json`, `locales/${language}.zip`);
  for (const name of new Set(names)) {
    if (!(await fetch(FILES + name)).ok) throw new Error(`${name} did not come`);
  }
}
