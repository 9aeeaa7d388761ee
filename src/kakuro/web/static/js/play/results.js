import { h, icon } from "../dom.js";
import { play } from "../opening.js";
import { figures } from "../screens/statistics.js";
import { duration } from "../words.js";

/** @import {Game, Results} from "../types.js" */

/** @param {Game} game @param {Results} results */
export function resultsPanel(game, { mistakes, hints, best_time, next }) {
  const [label, href] =
    game.slot === "daily" ? ["More Dailies", "#/daily"] : ["Levels", "#/levels"];
  const primary = { class: "button primary" };
  return h(
    "section",
    { class: "results" },
    h("h2", { tabindex: -1 }, icon("check"), "Solved"),
    best_time && h("p", { class: "best" }, `New best time for ${game.rows}×${game.cols}`),
    figures({ Time: duration(game.milliseconds), Mistakes: `${mistakes}`, Hints: `${hints}` }),
    h(
      "div",
      { class: "choices" },
      h("a", { class: "button", href: "#/" }, "Home"),
      next
        ? h("button", { ...primary, click: () => play(next) }, "Next level")
        : h("a", { ...primary, href }, label),
    ),
  );
}
