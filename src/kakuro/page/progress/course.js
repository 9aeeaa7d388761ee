// How far the player has come through the Course, and its next step.

import { listedIn } from "./collections.js";

/** @import {ListedPuzzle} from "./collections.js" */
/** @import {Progress} from "./progress.js" */
/**
 * @typedef {{name: string, title: string}} Taught A technique of the Course. Its title is in English.
 * @typedef {{lesson: Taught} | {puzzle: ListedPuzzle}} CourseStep
 */

/** @param {Progress} progress */
export function courseOf({ collections }) {
  return /** @type {import("../api/answers.js").Collection} */ (
    collections.find(({ teaches }) => teaches.length)
  );
}

/** The Course's puzzles for a technique. @param {Progress} progress @param {string} name */
export function puzzlesFor(progress, name) {
  const puzzles = listedIn(courseOf(progress), progress.today);
  return puzzles.filter(({ technique }) => technique?.name === name);
}

/** @param {Progress} progress @param {string} name */
export function isLearnt(progress, name) {
  return (progress.learnt[name] ?? 0) >= courseOf(progress).digits_to_learn;
}

/** @param {Progress} progress */
export function learntTechniques(progress) {
  return courseOf(progress).teaches.filter(({ name }) => isLearnt(progress, name));
}

/** @param {Progress} progress @param {string} name */
export function unsolvedPuzzle(progress, name) {
  return puzzlesFor(progress, name).find((puzzle) => progress.bestTime(puzzle) === null);
}

/**
 * The technique's next puzzle. There is none if the lesson should come first, or all are solved.
 * @param {Progress} progress @param {string} name
 */
export function duePuzzle(progress, name) {
  const sources = puzzlesFor(progress, name).map(({ source }) => source);
  const isKnown =
    isLearnt(progress, name) || progress.games.some((g) => sources.includes(g.source));
  return isKnown ? unsolvedPuzzle(progress, name) : undefined;
}

/**
 * The next step is in the first technique that is not learnt and has a puzzle left. The search
 * starts from the puzzle played last, since a player may have begun anywhere.
 * @param {Progress} progress @returns {CourseStep | null}
 */
export function nextStep(progress) {
  const course = courseOf(progress);
  const last = listedIn(course, progress.today).find(
    ({ source }) => source === progress.lastPlayed(course)?.source,
  );
  const from = last?.technique ? course.teaches.indexOf(last.technique) : 0;
  const lesson = [...course.teaches.slice(from), ...course.teaches].find(
    ({ name }) => !isLearnt(progress, name) && unsolvedPuzzle(progress, name),
  );
  const puzzle = lesson && duePuzzle(progress, lesson.name);
  if (puzzle) return { puzzle };
  return lesson ? { lesson } : null;
}
