// The packs, each with the puzzle to play next.

import { isPack } from "../progress/collections.js";
import { h, icon, topBar } from "../ui/dom.js";
import { msg, worded } from "../ui/translation.js";
import { puzzleCard, unfinishedCard } from "./cards.js";

/** @import {Collection} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** @param {Progress} progress @returns {Screen} */
export function packsScreen(progress) {
  const packs = progress.collections.filter(isPack).map((pack) => packSection(pack, progress));
  const element = h("div", { class: "page packs" }, topBar(msg("Packs")), ...packs);
  return { element, title: msg("Packs") };
}

/** @param {Collection} pack @param {Progress} progress */
function packSection(pack, progress) {
  const { title, about, address, count } = pack;
  const [game, next, solved] = [
    progress.lastPaused(pack),
    progress.next(pack),
    progress.solved(pack),
  ];
  const tally = msg("{solved} of {puzzles} solved", { solved, puzzles: count ?? 0 });
  const heading = h("h2", {}, worded(title), " ", h("small", {}, tally));
  const told = h("p", { class: "quiet" }, about && worded(about));
  return h(
    "section",
    {},
    h("a", { href: `#/${address}` }, heading, icon("next"), told),
    game ? unfinishedCard(game) : next && puzzleCard(next, progress),
  );
}
