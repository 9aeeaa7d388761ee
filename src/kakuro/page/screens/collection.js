// A collection's puzzles, by number or on a calendar.

import { isPack, latestIn } from "../progress/collections.js";
import { barUnder, h, topBar } from "../ui/dom.js";
import { collectionTitle, whyEmpty } from "../ui/names.js";
import { msg, worded } from "../ui/translation.js";
import { months } from "./calendar.js";
import { puzzleCard } from "./cards.js";
import { bands } from "./numbered.js";

/** @import {Collection} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** @param {Collection} collection @param {Progress} progress @returns {Screen} */
export function collectionScreen(collection, progress) {
  const { about, count, is_main } = collection;
  const [title, puzzles] = [collectionTitle(collection), progress.shownIn(collection)];
  // Home has today's card only for a main collection.
  const latest = latestIn(collection, progress.today);
  const todays = !count && !is_main && latest && puzzleCard(latest, progress);
  const element = h(
    "div",
    { class: "page collection" },
    isPack(collection) ? barUnder({ href: "#/packs", name: msg("Packs") }, title) : topBar(title),
    about && h("p", { class: "quiet" }, worded(about)),
    !latest && h("p", { class: "quiet" }, whyEmpty(collection, progress.today)),
    todays && h("div", { class: "cards" }, todays),
    ...(count ? bands(puzzles, progress) : months(puzzles, progress)),
  );
  const shown = () => element.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  return { element, title, shown: count ? shown : undefined };
}
