// Has the app search the games that have changed, for the techniques that they show to be learnt.

import { currentOverview, lastOverview } from "./overview.js";
import { insistWhile, inTurn } from "./requests.js";
import { host } from "./transport.js";

/** @import {Progress} from "../progress/progress.js" */

/**
 * A slice at a time, so that nothing the player asks for waits long.
 * @param {() => boolean} isWanted
 * @param {boolean} [hasMoved] Whether a game has changed since the last overview.
 * @returns {Promise<Progress | null>} How things now stand, if any digit was added.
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
