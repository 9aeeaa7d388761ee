// One puzzle, alone in an article's frame.

import { fetchLine } from "../api/built-in.js";
import { puzzleOf } from "../progress/collections.js";
import { solvedIn } from "../screens/cards.js";
import { h } from "../ui/dom.js";
import { gameName } from "../ui/names.js";
import { msg } from "../ui/translation.js";
import { linkToSite } from "./link-to-site.js";
import { openPuzzle } from "./opening.js";
import { playScreen } from "./screen.js";

/** @import {Screen} from "../api/types.js" */

let isPlayingAgain = false;

/** @param {string} source @param {import("../progress/progress.js").Progress} progress @returns {Promise<Screen>} */
export async function embeddedScreen(source, progress) {
  const puzzle = puzzleOf(progress.collections, source);
  const best = puzzle && !progress.pausedGame(puzzle) ? progress.bestTime(puzzle) : null;
  // A solved puzzle shows its time first, since an empty board would look like lost work.
  if (best !== null && !isPlayingAgain) {
    const again = h("button", { class: "button primary", click: playAgain }, msg("Play again"));
    return messageScreen(solvedIn(best), again);
  }
  const isDue = puzzle && (puzzle.date ?? "") <= progress.today;
  // An article may embed an expired Daily or a locked level, so those are opened by their link.
  const link = isDue && !progress.isOpen(puzzle) && (await fetchLine("puzzles", puzzle));
  let refusal = "";
  const refused = (/** @type {string} */ words) => (refusal = words);
  const opened = await openPuzzle(link || source, refused, link ? { title: gameName(puzzle) } : {});
  return opened ? playScreen(opened, progress) : messageScreen(refusal);
}

function playAgain() {
  isPlayingAgain = true;
  dispatchEvent(new Event("hashchange"));
}

/** @param {string} words @param {HTMLElement} [button] @returns {Screen} */
export function messageScreen(words, button) {
  const told = h("section", {}, h("h1", {}, words), button);
  return { element: h("div", { class: "embedded" }, told, linkToSite().element), title: "" };
}
