// Free play from a stock, since Python in a browser takes up to a minute to make a puzzle.

import { FILES } from "../ui/translation.js";
import { markAllServed, markServed, nameOf, takeUnserved } from "./stock-store.js";

/** @import {Recipe} from "./stock-store.js" */
/** @import {WorkerClient} from "./worker-client.js" */

/** Larger puzzles are not stocked: a phone takes too long to make one that may not be wanted. */
const MOST_SQUARES = 16 * 16;
/** The wait for a stock file. It is long, as Python's download may be using the connection. */
const PATIENCE_MS = 15_000;
const ADDRESS = "https://puzz.link/p?";

/** The seed of the last request that the stock could not meet, and how often the app has answered
 * it with a puzzle that was already served. */
let job = { seed: -1, repeats: 0 };

/**
 * Answers a `generate` request, never with a puzzle that this browser has served.
 * @param {Recipe & {action: "generate", seed: number}} request
 * @param {import("../api/transport.js").AskForNew} askApp For when the stock has none.
 */
export async function generateFromStock(request, askApp) {
  const { rows, cols, grade, difficulty, seed } = request;
  if (rows * cols > MOST_SQUARES) return askApp(request);
  if (seed !== job.seed) {
    const recipe = /** @type {Recipe} */ ({ rows, cols, grade, difficulty });
    // Without storage a shipped puzzle could come again after a reload, so none is used.
    const link = await takeUnserved(recipe, await shippedLinks(recipe)).catch(() => null);
    if (link) return { progress: 1, link };
    job = { seed, repeats: 0 };
  }
  const answer = await askApp({ ...request, seed: seed + job.repeats });
  if (!answer.link || (await markServed(answer.link).catch(() => true))) return answer;
  job.repeats++;
  return { progress: 0, link: null };
}

/** Call it after an import, as the other device drew on the same stock.
 * @param {WorkerClient} python */
export async function takePlayedOutOfStock(python) {
  const { answer } = await python.ask({ action: "free-play-links" });
  // Without storage no shipped puzzle is served.
  await markAllServed(answer.links ?? []).catch(() => {});
}

/** @param {Recipe} recipe @returns {Promise<string[] | null>} Null if their file cannot be had. */
async function shippedLinks(recipe) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const text = await fetch(`${FILES}stock/${nameOf(recipe)}.txt`, { signal })
    .then((response) => response.text())
    .catch(() => "");
  // Some hosts and networks answer anything with a page of their own.
  return text.match(/^kakuro\/[\w./-]+$/gm)?.map((link) => ADDRESS + link) ?? null;
}
