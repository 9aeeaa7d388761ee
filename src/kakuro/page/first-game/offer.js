// Whether a player is still new, and the way into the first game.

import { h, icon } from "../ui/dom.js";
import { remember, remembered } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";

export const FIRST_GAME = "#/first-game";
const FINISHED = "first game";

export function rememberFirstGame() {
  remember(FINISHED, true);
}

/** The first game is offered until it is finished, or a real game has a move.
 * @param {import("../progress/progress.js").Progress} progress */
export function firstGameOffer({ hasBegun }) {
  if (hasBegun || remembered(FINISHED)) return null;
  const words = [h("strong", {}, msg("New to Kakuro?")), " ", invitation()];
  return h("a", { class: "offer", href: FIRST_GAME }, h("span", {}, ...words), icon("next"));
}

export function invitation() {
  return msg("Try a two-minute guided game");
}
