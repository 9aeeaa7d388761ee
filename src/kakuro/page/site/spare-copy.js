// A progress file in localStorage, in case the browser clears its other storage.

import { notify, showTrouble } from "../ui/notices.js";
import { isRemembered, remember, remembered } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";
import { compressed, expanded } from "./compressing.js";
import { takePlayedOutOfStock } from "./stock.js";

/** @import {WorkerClient} from "./worker-client.js" */

const PAUSE_MS = 400;
/** A large save is copied less often: at most this share of the time goes on it. */
const SHARE = 1 / 50;
/** A smaller copy fails only if the storage is full or turned off, which host.js reports. */
const LARGE_BYTES = 1e6;
/** What earlier releases kept here. */
const OLD = ["overview", "game", "board", "address", "next puzzle"];

let [isDue, isToldOfSize, pause] = [false, false, PAUSE_MS];
/** One copy at a time, so that none overtakes a later one. @type {Promise<unknown>} */
let copying = Promise.resolve();

/** Whether Python has stored a save in this browser. */
export function hasPlayedHere() {
  return isRemembered("spare") || isRemembered("overview");
}

/** Call it before any other request. @param {WorkerClient} python @returns {Promise<void>} */
export async function restoreIfCleared(python) {
  if (!hasPlayedHere()) return;
  const found = await python.ask({}, { isLookForSave: true });
  const isUnreadable = found.answer.error?.code === "storage";
  showTrouble(isUnreadable ? found.answer.error.message : "");
  if (isUnreadable) return restoreIfCleared(python);
  if (!found.answer.isGone) return;
  const spare = remembered("spare");
  // Earlier releases did not compress it.
  const text = spare?.text ?? (await expanded(spare).catch(() => ""));
  const { answer } = await python.ask({ action: "import", text });
  await takePlayedOutOfStock(python);
  const news = answer.added
    ? msg(
        "This browser has cleared the game’s storage. Your progress was restored from a spare copy, which may lack your last moves.",
      )
    : msg(
        "This browser has cleared the game’s storage, and your progress with it. If you have exported it, you can import it in Settings.",
      );
  notify(news, { stays: true });
}

/** Call it whenever the save has changed. @param {WorkerClient} python */
export function copySoon(python) {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    copying = copying.then(() => copy(python)).catch(console.error);
  }, pause);
}

/** @param {WorkerClient} python */
async function copy(python) {
  const { answer, ms } = await python.ask({ action: "export", copy: true });
  [isDue, pause] = [false, Math.max(PAUSE_MS, ms / SHARE)];
  if (!answer.text) return;
  const spare = await compressed(answer.text);
  for (const name of OLD) remember(name, null);
  // If the new copy does not fit, the previous one stays.
  if (remember("spare", spare) || spare.bytes < LARGE_BYTES || isToldOfSize) return;
  isToldOfSize = true;
  notify(
    msg(
      "Your progress is stored, but is now too large for this browser’s spare copy. Export it from Settings now and then.",
    ),
  );
}
