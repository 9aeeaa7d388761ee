// A collection's puzzles, by number or on a calendar.

import { isPack, puzzleIn } from "../progress/collections.js";
import { barUnder, h, topBar } from "../ui/dom.js";
import { msg, worded } from "../ui/translation.js";
import { months } from "./calendar.js";
import { puzzleCard } from "./cards.js";
import { bands } from "./numbered.js";

/** @import {Collection, Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** @param {Collection} collection @param {Progress} progress @returns {Screen} */
export function collectionScreen(collection, progress) {
  const { about, count, is_main } = collection;
  const [title, puzzles] = [worded(collection.title), progress.shownIn(collection)];
  // Home has today's card only for a main collection.
  const todays = !count && !is_main && puzzleCard(puzzleIn(collection, progress.today), progress);
  const element = h(
    "div",
    { class: "page collection" },
    isPack(collection) ? barUnder({ href: "#/packs", name: msg("Packs") }, title) : topBar(title),
    about && h("p", { class: "quiet" }, worded(about)),
    todays && h("div", { class: "cards" }, todays),
    ...(count ? bands(puzzles, progress) : months(puzzles, progress)),
  );
  const shown = () => element.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  return { element, title, shown: count ? shown : undefined };
}
