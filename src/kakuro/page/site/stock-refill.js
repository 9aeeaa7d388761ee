// Makes Free play puzzles ahead in the spare worker, for the recipes whose stock is running low.
//
// To spare the battery, it makes only what the player has been using up, and never more than the
// reserve. After that it makes one puzzle for each that is served, which would be made anyway.

import { DIALOG_EVENT, isDialogOpen } from "../ui/dialog.js";
import { addMade, nameOf, supplies } from "./stock-store.js";

/** @import {Recipe} from "./stock-store.js" */
/** @import {WorkerClient} from "./worker-client.js" */

/** How many puzzles of a recipe should be waiting. */
const RESERVE = 10;
/** After this many searches that found nothing, refilling stops until the page is reloaded. */
const MOST_FAILURES = 5;
const LOW_BATTERY = 0.2;

let [isRefilling, failures] = [false, 0];
/** The seed of each unfinished search, by recipe. Python goes on from where it paused.
 * @type {Map<string, number>} */
const seeds = new Map();

/** Call it once Python's files have come. @param {WorkerClient} spare */
export function keepStockFilled(spare) {
  async function refill() {
    if (isRefilling) return;
    isRefilling = true;
    // Without storage there is nowhere to keep a puzzle.
    await makeWhatIsLacking(spare).catch(() => {});
    isRefilling = false;
  }
  // A puzzle is taken in a dialog, so the closing of a dialog is the time to look.
  document.addEventListener(DIALOG_EVENT, refill);
  document.addEventListener("visibilitychange", refill);
  refill();
}

/** @param {WorkerClient} spare */
async function makeWhatIsLacking(spare) {
  while (failures < MOST_FAILURES && (await mayWork())) {
    const low = (await supplies()).filter(({ made, shipped }) => made.length + shipped < RESERVE);
    const [latest] = low.sort((one, other) => other.takenAt - one.takenAt);
    if (!latest) return;
    await makeOne(spare, latest.recipe);
  }
}

/** It returns early when the work must pause. @param {WorkerClient} spare @param {Recipe} recipe */
async function makeOne(spare, recipe) {
  const name = nameOf(recipe);
  const seed = seeds.get(name) ?? crypto.getRandomValues(new Uint32Array(1))[0];
  seeds.set(name, seed);
  while (await mayWork()) {
    const { answer } = await spare.ask({ action: "generate", ...recipe, seed });
    if (answer.link) await addMade(recipe, answer.link);
    if (answer.error) failures++;
    if (answer.link || answer.error) {
      seeds.delete(name);
      return;
    }
  }
}

/** An open dialog pauses refilling, as the player may be waiting there for a scan or a puzzle. */
async function mayWork() {
  return !(await isBatteryLow()) && !document.hidden && !isDialogOpen();
}

/** Only browsers based on Chromium report the battery. */
async function isBatteryLow() {
  const battery = await /** @type {any} */ (navigator).getBattery?.().catch(() => null);
  return !!battery && !battery.charging && battery.level <= LOW_BATTERY;
}
