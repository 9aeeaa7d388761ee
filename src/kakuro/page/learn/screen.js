// Learn: the Course, with how far each technique is learnt; or one technique's lesson.

import { askOrThrow } from "../api/requests.js";
import { FIRST_GAME, invitation } from "../first-game/offer.js";
import { play } from "../play/opening.js";
import {
  courseOf,
  isLearnt,
  learntTechniques,
  nextStep,
  puzzlesFor,
  unsolvedPuzzle,
} from "../progress/course.js";
import { tile } from "../screens/tile.js";
import { h, icon, topBar } from "../ui/dom.js";
import { gameName, gradeTitles, nameParts, outOf } from "../ui/names.js";
import { msg, msgIn } from "../ui/translation.js";
import { lessonAddress, stepCard } from "./course.js";
import { lessonScreen } from "./lesson.js";

/** @import {Gist} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** The lesson address of the technique that was last clicked in the list. */
let lastOpened = "";

/** @param {string} hash @param {Progress} progress @returns {Promise<Screen | string>} */
export async function learnScreen(hash, progress) {
  const { lessons } = await askOrThrow({ action: "lessons" });
  const at = lessons.findIndex(({ name }) => hash === lessonAddress(name));
  if (at >= 0) {
    const lesson = await askOrThrow({ action: "lesson", technique: lessons[at].name });
    return lessonScreen(lesson, wayOn(progress, lessons[at], lessons[at + 1]));
  }
  if (hash !== "#/learn") return "#/learn";
  const { easy, medium, hard, expert } = gradeTitles();
  const tiers = {
    easy: [easy, msg("Levels 1 to 20")],
    medium: [medium, msg("Every level and Daily")],
    hard: [hard, msg("All that one run can tell")],
    expert: [expert, msg("Several runs at once")],
    trial: [msg("Beyond the ladder"), ""],
  };
  const sections = Object.entries(tiers).map(([tier, [heading, aside]]) =>
    h(
      "section",
      {},
      h("h2", {}, heading, " ", h("small", {}, aside)),
      ...lessons.filter((each) => each.tier === tier).map((each) => technique(each, progress)),
    ),
  );
  const [step, { teaches }] = [nextStep(progress), courseOf(progress)];
  const tally = msg("{learnt} of {techniques} learnt", {
    learnt: learntTechniques(progress).length,
    techniques: teaches.length,
  });
  const intro = msg(
    "The Course has a lesson and puzzles for each technique, in any order. A technique is learnt once you have placed two digits that needed it with no Hint, in any game.",
  );
  const element = h(
    "div",
    { class: "page learn" },
    topBar(msg("Learn"), h("small", {}, tally)),
    h("p", { class: "quiet" }, intro),
    step && h("div", { class: "cards" }, stepCard(step, progress)),
    h("div", { class: "technique" }, link(FIRST_GAME, msg("First game"), invitation())),
    ...sections,
  );
  return { title: msg("Learn"), element, shown: () => returnTo(element) };
}

/** Scrolls the long list back to the technique that was opened last. @param {HTMLElement} list */
function returnTo(list) {
  list.querySelector(`.technique > a[href="${lastOpened}"]`)?.scrollIntoView({ block: "center" });
  lastOpened = "";
}

/** The button at the end of a lesson: its label, and where it leads.
 * @param {Progress} progress @param {Gist} lesson @param {Gist | undefined} following */
function wayOn(progress, { name }, following) {
  const puzzle = unsolvedPuzzle(progress, name);
  if (puzzle) {
    const label = msg("Play {puzzle}", { puzzle: nameParts(puzzle)[0] });
    return { label, go: () => play(puzzle.source) };
  }
  const label = following ? msg("Next lesson") : msg("All lessons");
  return {
    label,
    go: () => location.assign(following ? lessonAddress(following.name) : "#/learn"),
  };
}

/** @param {Gist} lesson @param {Progress} progress */
function technique({ name, title, gist }, progress) {
  const tiles = puzzlesFor(progress, name).map((puzzle) =>
    tile(puzzle, progress, { label: `${puzzle.number}`, name: gameName(puzzle), isCurrent: false }),
  );
  const click = () => {
    lastOpened = lessonAddress(name);
  };
  return h(
    "div",
    { class: "technique", click },
    link(lessonAddress(name), title, gist),
    tiles.length > 0 && h("div", { class: "tiles" }, standing(progress, name), ...tiles),
  );
}

/** @param {string} href @param {string} title @param {string} gist */
function link(href, title, gist) {
  const about = h("span", {}, h("strong", {}, title), " ", h("small", {}, gist));
  return h("a", { href }, about, icon("next"));
}

/** @param {Progress} progress @param {string} name */
function standing(progress, name) {
  if (isLearnt(progress, name)) {
    return h("p", { class: "learnt" }, icon("check"), msgIn("a technique", "Learnt"));
  }
  const digits = outOf(progress.learnt[name] ?? 0, courseOf(progress).digits_to_learn);
  return h("p", { class: "quiet" }, msg("Digits with no Hint: {digits}", { digits }));
}
