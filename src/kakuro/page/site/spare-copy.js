// A progress file in localStorage, in case the browser clears its other storage.

import { notify, showTrouble } from "../ui/notices.js";
import { remember, remembered } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";

/** @import {WorkerClient} from "./worker-client.js" */

const PAUSE_MS = 400;
/** A large save is copied less often: at most this share of Python's time goes on it. */
const SHARE = 1 / 20;
/** What earlier releases kept here. */
const OLD = ["overview", "game", "board", "address", "next puzzle"];

let [isDue, pause] = [false, PAUSE_MS];

/** Whether Python has stored a save in this browser. */
export function hasPlayedHere() {
  return !!(remembered("spare") ?? remembered("overview"));
}

/** Call it before any other request. @param {WorkerClient} python @returns {Promise<boolean>} Whether the save had gone. */
export async function restoreIfCleared(python) {
  if (!hasPlayedHere()) return false;
  const text = remembered("spare")?.text;
  const request = text ? { action: "import", text } : { action: "recent" };
  const { answer } = await python.ask(request, { onlyWithNoSave: true });
  const isUnreadable = answer?.error?.code === "storage";
  showTrouble(isUnreadable ? answer.error.message : "");
  if (isUnreadable) return restoreIfCleared(python);
  if (!answer) return false;
  const news = answer.added
    ? msg(
        "This browser has cleared the game’s storage. Your progress was restored from a spare copy, which may lack your last moves.",
      )
    : msg(
        "This browser has cleared the game’s storage, and your progress with it. If you have exported it, you can import it in Settings.",
      );
  notify(news, { stays: true });
  return true;
}

/** Call it whenever the save has changed. @param {WorkerClient} python */
export function copySoon(python) {
  if (isDue) return;
  isDue = true;
  setTimeout(async () => {
    const { answer, ms } = await python.ask({ action: "export" });
    [isDue, pause] = [false, Math.max(PAUSE_MS, ms / SHARE)];
    for (const name of OLD) remember(name, null);
    // One that does not fit leaves the last that did.
    if (answer.text) remember("spare", { text: answer.text });
  }, pause);
}
