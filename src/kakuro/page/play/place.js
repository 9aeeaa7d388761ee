// Where the player was on a board: the selected square, and the part that was in view.

import { remember, remembered, withLatest } from "../ui/remembered.js";

/** @import {Game} from "../api/types.js" */
/** @typedef {{square: number, view: import("../board/viewport.js").View | null}} Whereabouts */

const MOST_GAMES = 20;

/** @param {Game} game @returns {Whereabouts | undefined} */
export function lastPlace({ key }) {
  return remembered("places")?.[key];
}

/** @param {Game} game @param {Whereabouts} place */
export function keepPlace({ key }, place) {
  remember("places", withLatest(remembered("places") ?? {}, key, place, MOST_GAMES));
}
