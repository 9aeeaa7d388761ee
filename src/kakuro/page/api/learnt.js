// Asks the app to look through the changed games for techniques that the player has learnt.

import { currentOverview, lastOverview } from "./overview.js";
import { insistWhile, inTurn } from "./requests.js";
import { host } from "./transport.js";

/** @import {Progress} from "../progress/progress.js" */

/**
 * The app works in short slices, so that the player's own requests never wait long.
 * @param {() => boolean} isWanted
 * @param {boolean} [hasMoved] Whether a game has changed since the last overview.
 * @returns {Promise<Progress | null>} The new progress, or null if nothing more was learnt.
 */
export async function examineGames(isWanted, hasMoved = false) {
  const before = lastOverview();
  for (let isDue = hasMoved || before?.is_examined === false; isDue && host.isStarted(); ) {
    const answer = await inTurn(() => insistWhile(isWanted, { action: "examine" }));
    if (!answer || answer.error) break;
    isDue = !answer.is_examined;
    if (!isDue && JSON.stringify(answer.learnt) !== JSON.stringify(before?.learnt)) {
      return (await currentOverview()).progress;
    }
  }
  return null;
}
