import { play } from "../play/opening.js";
import { h, icon } from "../ui/dom.js";
import { duration } from "../ui/times.js";
import { msg, msgIn, series } from "../ui/translation.js";

/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */

/**
 * A puzzle of a collection that can be played.
 * @param {ListedPuzzle} puzzle
 * @param {Progress} progress
 * @param {{label: string, name: string, isCurrent: boolean}} look
 */
export function tile(puzzle, progress, { label, name, isCurrent }) {
  const [best, isPaused] = [progress.bestTime(puzzle), !!progress.pausedGame(puzzle)];
  const states = [
    best !== null && msg("solved in {time}", { time: duration(best) }),
    isPaused && msgIn("a game", "paused"),
  ];
  return h(
    "button",
    {
      class: best === null ? "tile" : "tile solved",
      "aria-label": series([name, ...states]),
      "aria-current": isCurrent,
      click: () => play(puzzle.source),
    },
    label,
    h("span", {}, best !== null && icon("check"), isPaused && icon("pause")),
  );
}
