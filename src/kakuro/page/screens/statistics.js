import { statistics } from "../progress/statistics.js";
import { h, topBar } from "../ui/dom.js";
import { collectionTitle, hardnessWords, outOf } from "../ui/names.js";
import { duration } from "../ui/times.js";
import { counted, msg, msgIn } from "../ui/translation.js";

/** @import {Collection} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Figures} from "../progress/statistics.js" */

/** @param {import("../progress/progress.js").Progress} progress @returns {Screen} */
export function statisticsScreen(progress) {
  const { main, collections, free } = statistics(progress);
  const tallies = progress.collections
    .filter(({ is_main }) => is_main)
    .map((collection) => mainTally(collection, progress.solved(collection)));
  const element = h(
    "div",
    { class: "page statistics" },
    topBar(msg("Statistics")),
    tallies.length > 0 && figures(tallies),
    main.length > 0 && table(main),
    ...collections.map(({ collection, sizes }) =>
      collectionSection(collection, progress.solved(collection), sizes),
    ),
    free.length > 0 && h("section", { class: "free" }, h("h2", {}, msg("Free play")), table(free)),
    main.length + collections.length + free.length === 0 &&
      h(
        "p",
        { class: "quiet" },
        msg("Your times will appear here once you have started a puzzle."),
      ),
  );
  return { element, title: msg("Statistics") };
}

/** @param {Collection} collection @param {number} solved @returns {[string, string]} */
function mainTally({ count }, solved) {
  if (count) return [msg("Levels solved"), outOf(solved, count)];
  return [msg("Dailies solved"), String(solved)];
}

/** @param {Collection} collection @param {number} solved @param {Figures[]} sizes */
function collectionSection(collection, solved, sizes) {
  const [title, { count }] = [collectionTitle(collection), collection];
  const tally = count
    ? msg("{solved} of {puzzles} solved", { solved, puzzles: count })
    : counted("{count} solved", "{count} solved", solved);
  return h("section", {}, h("h2", {}, title, " ", h("small", {}, tally)), table(sizes));
}

/** @param {Figures[]} sizes */
function table(sizes) {
  const headings = [
    msg("Size"),
    msgIn("several games", "Started"),
    msgIn("several games", "Solved"),
    msg("Best time"),
    msg("Total time"),
  ];
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...sizes.map(sizeRow)),
  );
}

/** @param {[string, string][]} pairs Each figure after its name. */
export function figures(pairs) {
  return h(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {Figures} size */
function sizeRow(size) {
  const best = size.best === null ? "–" : duration(size.best);
  const values = [size.started, size.solved, best, duration(size.total)];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, `${size.rows}×${size.cols} `, h("small", {}, hardnessWords(size))),
    ...values.map((value) => h("td", {}, String(value))),
  );
}
