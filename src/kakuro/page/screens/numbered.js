// Numbered puzzles, in a band for each size and difficulty.

import { h, icon } from "../ui/dom.js";
import { gameName, hardnessWords } from "../ui/names.js";
import { msg, series } from "../ui/translation.js";
import { tile } from "./tile.js";

/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */

/** @param {ListedPuzzle[]} puzzles @param {Progress} progress */
export function bands(puzzles, progress) {
  const next = progress.next(puzzles[0].collection);
  const bandName = (/** @type {ListedPuzzle} */ puzzle) =>
    series([puzzle.size, hardnessWords(puzzle)]);
  /** @param {ListedPuzzle} puzzle */
  function numbered(puzzle) {
    const [label, name] = [String(puzzle.number), gameName(puzzle)];
    const isCurrent = puzzle.source === next?.source;
    if (progress.isOpen(puzzle)) return tile(puzzle, progress, { label, name, isCurrent });
    const spoken = msg("{puzzle}, locked", { puzzle: name });
    return h(
      "button",
      { class: "tile", disabled: true, "aria-label": spoken },
      label,
      icon("lock"),
    );
  }
  return [...new Set(puzzles.map(bandName))].map((name) => {
    const band = puzzles.filter((puzzle) => bandName(puzzle) === name);
    const solved = band.filter((puzzle) => progress.bestTime(puzzle) !== null).length;
    const tally = msg("{solved} of {puzzles} solved", { solved, puzzles: band.length });
    return h(
      "section",
      {},
      h("h2", {}, name, " ", h("small", {}, tally)),
      h("div", { class: "tiles" }, ...band.map(numbered)),
    );
  });
}
