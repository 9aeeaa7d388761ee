// What games, grades, squares and runs are called.

import { collections, edition } from "../api/built-in.js";
import { freePlayOf, puzzleOf, SHARED } from "../progress/collections.js";
import { dateName } from "./times.js";
import { counted, every, msg, msgIn, worded } from "./translation.js";

/** @import {Collection, Direction, Facts, Grade, Place, Tier} from "../api/answers.js" */

/** @returns {Record<Grade, string>} As labels and headings. */
export function gradeTitles() {
  return {
    easy: msgIn("grade", "Easy"),
    medium: msgIn("grade", "Medium"),
    hard: msgIn("grade", "Hard"),
    expert: msgIn("grade", "Expert"),
  };
}

/** As it stands inside a sentence. @param {Tier} tier */
export function gradeWord(tier) {
  return {
    easy: msgIn("grade", "easy"),
    medium: msgIn("grade", "medium"),
    hard: msgIn("grade", "hard"),
    expert: msgIn("grade", "expert"),
    trial: msgIn("grade", "trial"),
  }[tier];
}

/** @param {number} difficulty */
export function difficultyTitle(difficulty) {
  return msg("Difficulty {difficulty}", { difficulty });
}

/** As it stands inside a sentence. @param {{grade?: Grade | "", difficulty?: number}} asked */
export function hardnessWords({ grade, difficulty }) {
  if (difficulty) return msg("difficulty {difficulty}", { difficulty });
  return grade && gradeWord(grade);
}

export function siteName() {
  return edition.name || msg("Kakuro");
}

/** @param {Collection} collection */
export function collectionTitle({ title, values }) {
  return worded(title, values);
}

/** Why a publisher's calendar lists no day. @param {Collection} calendar @param {string} today */
export function whyEmpty(calendar, today) {
  if (calendar.first <= today) return notHereYet();
  const values = { collection: collectionTitle(calendar), date: dateName(calendar.first) };
  return msg("{collection} starts on {date}.", values);
}

/** Why a publisher's puzzle cannot be opened.
 * @param {import("../progress/collections.js").ListedPuzzle} puzzle @param {string} today */
export function whyAbsent({ date, line }, today) {
  if (!date || (line >= 0 && date <= today)) return notHereYet();
  if (line < 0) return msg("There is no puzzle of {date}.", { date });
  return msg("The puzzle of {date} is not open yet.", { date });
}

function notHereYet() {
  return msg("This puzzle is not here yet. Check that you are online, or come back later.");
}

/** @param {string} title The screen's. */
export function nameTab(title) {
  document.title = dotted(title, siteName());
}

/** @typedef {{source: string, title?: string}} Named A puzzle or a game. */

/** @param {Named} named @returns {string[]} One or two parts, such as "Daily" and "25 December". */
export function nameParts({ source, title }) {
  const puzzle = puzzleOf(collections, source);
  if (puzzle) {
    const { puzzle_title, values } = puzzle.collection;
    const name = worded(puzzle_title, { ...values, key: puzzle.number ?? "" });
    if (puzzle.technique) return [name, worded(puzzle.technique.title)];
    return puzzle.date ? [name, dateName(puzzle.date)] : [name];
  }
  if (source === SHARED) return [title || msg("Your puzzle"), msg("Shared position")];
  if (title) return [title];
  const { grade, difficulty } = freePlayOf(source) ?? {};
  if (difficulty) return [msg("Free play"), difficultyTitle(difficulty)];
  return grade ? [msg("Free play"), gradeTitles()[grade]] : [msg("Your puzzle")];
}

/** @param {Named} named */
export function gameName(named) {
  return nameParts(named).join(" · ");
}

/** @param {{shape: string[]}} puzzle */
export function sizeName({ shape }) {
  return `${shape.length}×${shape[0].length}`;
}

/** @param {number} part @param {number | string} whole */
export function outOf(part, whole) {
  return msg("{part} of {whole}", { part, whole });
}

/** @param {number} filled @param {number} squares */
export function howFilled(filled, squares) {
  return msg("{filled} of {squares} filled", { filled, squares });
}

/** All that an unfinished game holds. @param {Facts} game */
export function work({ shape = [], filled = 0, noted, coloured, struck, bookmarks }) {
  return every([
    howFilled(filled, shape.join("").replaceAll("#", "").length),
    noted && counted("notes in {count} square", "notes in {count} squares", noted),
    coloured && counted("colours in {count} square", "colours in {count} squares", coloured),
    struck && counted("{count} combination struck out", "{count} combinations struck out", struck),
    bookmarks && counted("{count} bookmark", "{count} bookmarks", bookmarks),
  ]);
}

/** @param {number} typed @param {number} runs */
export function sumsTyped(typed, runs) {
  return counted("{typed} of {count} sum", "{typed} of {count} sums", runs, { typed });
}

/** @param {Place} place */
export function placeName({ row, col }) {
  return msg("Row {row}, column {col}", { row, col });
}

/** Empty without an author. @param {{author?: string}} [puzzle] */
export function byline({ author } = {}) {
  return author ? msg("by {author}", { author }) : "";
}

/** On one line, leaving out those that are empty. @param {(string | false | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

export function aboutHiddenSums() {
  return msg("A question mark is a hidden sum. The digits of its run must still all differ.");
}

/** @param {{total?: number | null, direction: Direction, hidden?: boolean}} run */
export function clueName({ total, direction, hidden }) {
  if (hidden) return direction === "across" ? msg("hidden sum across") : msg("hidden sum down");
  if (direction === "across")
    return total ? msg("{total} across", { total }) : msg("no sum across");
  return total ? msg("{total} down", { total }) : msg("no sum down");
}
