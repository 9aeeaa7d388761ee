import { h, topBar } from "../dom.js";
import { duration } from "../words.js";

/** @import {Overview, Screen, SizeStatistics} from "../types.js" */

/** @param {Overview} overview @returns {Screen} */
export function statisticsScreen({ statistics, levels }) {
  const headings = ["Size", "Started", "Solved", "Best time", "Total time"];
  const element = h(
    "div",
    { class: "page" },
    topBar("Statistics"),
    figures({
      "Levels solved": `${statistics.levels} of ${levels.length}`,
      "Dailies solved": String(statistics.dailies),
    }),
    statistics.sizes.length
      ? h(
          "table",
          {},
          h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
          h("tbody", {}, ...statistics.sizes.map(sizeRow)),
        )
      : h("p", { class: "quiet" }, "Your times will appear here once you have started a puzzle."),
  );
  return { element, title: "Statistics" };
}

/** @param {Record<string, string>} values */
export function figures(values) {
  const pairs = Object.entries(values);
  return h(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {SizeStatistics} size */
function sizeRow(size) {
  const best = size.best_milliseconds === null ? "–" : duration(size.best_milliseconds);
  const values = [size.started, size.solved, best, duration(size.total_milliseconds)];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, `${size.rows}×${size.cols}`),
    ...values.map((value) => h("td", {}, String(value))),
  );
}
