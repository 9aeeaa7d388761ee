// The ways into the Course from other screens, and the news of what has been learnt.

import { examineGames } from "../api/learnt.js";
import { lastOverview } from "../api/overview.js";
import { play } from "../play/opening.js";
import { duePuzzle, learntTechniques } from "../progress/course.js";
import { card, puzzleCard } from "../screens/cards.js";
import { h, icon } from "../ui/dom.js";
import { nameParts } from "../ui/names.js";
import { every, msg, msgIn, worded } from "../ui/translation.js";

/** @import {Progress} from "../progress/progress.js" */

/** @param {string} technique */
export function lessonAddress(technique) {
  return `#/learn/${technique}`;
}

/** @param {import("../progress/course.js").CourseStep} step @param {Progress} progress */
export function stepCard(step, progress) {
  if ("puzzle" in step) return puzzleCard(step.puzzle, progress);
  const { name, title } = step.lesson;
  const emblem = icon("learn");
  emblem.classList.add("thumbnail");
  return card(
    { source: "", title: worded(title) },
    {
      emblem,
      detail: msg("The next lesson of the Course"),
      verb: msgIn("a lesson", "Start"),
      click: () => location.assign(lessonAddress(name)),
    },
  );
}

/** A button that leads to the technique's next puzzle, or else to its lesson.
 * @param {Progress} progress @param {string} technique */
export function stepButton(progress, technique) {
  const [primary, puzzle] = [{ class: "button primary" }, duePuzzle(progress, technique)];
  if (!puzzle)
    return h("a", { ...primary, href: lessonAddress(technique) }, msg("Open the lesson"));
  const click = () => play(puzzle.source);
  return h("button", { ...primary, click }, msg("Play {puzzle}", { puzzle: nameParts(puzzle)[0] }));
}

let news = { key: "", element: h("p") };

/**
 * A line that appears if the game has taught anything. The results are redrawn when the app
 * confirms them, so the same game gets the same element again.
 * @param {string} key The key of the game that was won.
 */
export function learntNews(key) {
  if (news.key === key) return news.element;
  const [element, before] = [
    h("p", { class: "best learnt", hidden: true }),
    lastOverview()?.learnt ?? {},
  ];
  news = { key, element };
  examineGames(() => element.isConnected, true).then((progress) => {
    const titles = (progress ? learntTechniques(progress) : [])
      .filter(({ name }) => before[name] !== progress?.learnt[name])
      .map(({ title }) => worded(title));
    if (!titles.length) return;
    element.textContent = msg("Newly learnt: {techniques}", { techniques: every(titles) });
    element.hidden = false;
  });
  return element;
}
