import { collections } from "../api/built-in.js";
import { learntNews, lessonAddress } from "../learn/course.js";
import { following, freePlayOf, puzzleOf, SHARED } from "../progress/collections.js";
import { showReview } from "../review/dialog.js";
import { askForFreePlay } from "../screens/free-play.js";
import { figures } from "../screens/statistics.js";
import { h, icon } from "../ui/dom.js";
import { isEmbedded } from "../ui/embedding.js";
import { collectionTitle, gradeWord } from "../ui/names.js";
import { duration } from "../ui/times.js";
import { msg, msgIn, worded } from "../ui/translation.js";
import { play } from "./opening.js";
import { shareResult } from "./share.js";

/** @import {Game, Results} from "../api/types.js" */

/** @param {import("./visit.js").Visit} visit @param {Results} results */
export function resultsPanel(visit, results) {
  const [{ game }, { mistakes, hints, isBestTime }] = [visit, results];
  /** @param {string} words @param {() => void} click */
  const plain = (words, click) => h("button", { class: "button plain", click }, words);
  const home = h("a", { class: "button", href: "#/" }, msg("Home"));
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
    !isEmbedded && h("div", { class: "choices" }, home, wayOn(game)),
    h(
      "div",
      { class: "afterwards" },
      !isEmbedded && plain(msg("Review your game"), () => showReview(game.key)),
      game.source !== SHARED && plain(msg("Share result"), () => shareResult(visit, results)),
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
  const collection = puzzle?.collection ?? collections[0];
  const { onward, address } = collection;
  const next = puzzle && following(puzzle);
  if (next?.technique && next.technique !== puzzle?.technique) {
    return h("a", { ...primary, href: lessonAddress(next.technique.name) }, msg("Next lesson"));
  }
  if (next) return h("button", { ...primary, click: () => play(next.source) }, worded(onward));
  const words = puzzle?.date ? worded(onward) : collectionTitle(collection);
  return h("a", { ...primary, href: `#/${address}` }, words);
}

/** @param {Game} game */
function bestTimeNews({ source, rows, cols }) {
  const [size, among] = [`${rows}×${cols}`, puzzleOf(collections, source)?.collection];
  if (among && !among.is_main) {
    return msg("New best time for {size} in {collection}", {
      size,
      collection: collectionTitle(among),
    });
  }
  const { grade, difficulty } = freePlayOf(source) ?? {};
  if (grade) return msg("New best time for {size} {grade}", { size, grade: gradeWord(grade) });
  if (!difficulty) return msg("New best time for {size}", { size });
  return msg("New best time for {size} at difficulty {difficulty}", { size, difficulty });
}
