import { collections } from "../api/built-in.js";
import { learntNews, lessonAddress } from "../learn/course.js";
import { following, freePlayOf, puzzleOf } from "../progress/collections.js";
import { showReview } from "../review/sheet.js";
import { askForFreePlay } from "../screens/free-play.js";
import { figures } from "../screens/statistics.js";
import { h, icon } from "../ui/dom.js";
import { gradeWord } from "../ui/names.js";
import { duration } from "../ui/times.js";
import { msg, msgIn, worded } from "../ui/translation.js";
import { play } from "./opening.js";

/** @import {Game, Results} from "../api/types.js" */

/** @param {Game} game @param {Results} results */
export function resultsPanel(game, { mistakes, hints, isBestTime }) {
  return h(
    "section",
    { class: "results" },
    h("h2", { tabindex: -1 }, icon("check"), msg("Solved")),
    isBestTime && h("p", { class: "best" }, bestTimeNews(game)),
    learntNews(game.key),
    figures([
      [msg("Time"), duration(game.milliseconds)],
      [msg("Mistakes"), `${mistakes ?? "…"}`],
      [msg("Hints"), `${hints}`],
    ]),
    h(
      "div",
      { class: "choices" },
      h("a", { class: "button", href: "#/" }, msg("Home")),
      wayOn(game),
    ),
    h(
      "button",
      { class: "button plain", click: () => showReview(game.key) },
      msg("Review your game"),
    ),
  );
}

/** @param {Game} game */
function wayOn({ source, rows, cols }) {
  const primary = { class: "button primary" };
  const [puzzle, hardness] = [puzzleOf(collections, source), freePlayOf(source)];
  if (hardness) {
    const click = () => askForFreePlay({ rows, cols, ...hardness });
    return h("button", { ...primary, click }, msgIn("a puzzle", "Another"));
  }
  const { onward, title, address } = puzzle?.collection ?? collections[0];
  const next = puzzle && following(puzzle);
  if (next?.technique && next.technique !== puzzle?.technique) {
    return h("a", { ...primary, href: lessonAddress(next.technique.name) }, msg("Next lesson"));
  }
  if (next) return h("button", { ...primary, click: () => play(next.source) }, worded(onward));
  return h("a", { ...primary, href: `#/${address}` }, worded(puzzle?.date ? onward : title));
}

/** @param {Game} game */
function bestTimeNews({ source, rows, cols }) {
  const [size, among] = [`${rows}×${cols}`, puzzleOf(collections, source)?.collection];
  if (among && !among.is_main) {
    return msg("New best time for {size} in {collection}", {
      size,
      collection: worded(among.title),
    });
  }
  const { grade, difficulty } = freePlayOf(source) ?? {};
  if (grade) return msg("New best time for {size} {grade}", { size, grade: gradeWord(grade) });
  if (!difficulty) return msg("New best time for {size}", { size });
  return msg("New best time for {size} at difficulty {difficulty}", { size, difficulty });
}
