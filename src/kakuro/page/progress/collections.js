// What a `source` stands for, and which puzzles a collection lists. Nothing in this folder touches
// the page or the app, and tests/game/test_progress_vectors.py runs it under Node.js.

/** @import {Collection, Grade} from "../api/answers.js" */
/** @import {Hardness} from "../api/types.js" */
/**
 * @typedef {object} ListedPuzzle One of a collection.
 * @property {string} source
 * @property {Collection} collection
 * @property {number} line Its line in the collection's file, from 0.
 * @property {number} [number]
 * @property {string} [date]
 * @property {number} [difficulty]
 * @property {string} size
 * @property {import("./course.js").Taught} [technique] The technique that it teaches.
 */

/** The source of a game that began at someone else's position. */
export const SHARED = "shared:position";
const DAY_MS = 86_400_000;

/** "pack:tough" for "pack:tough:2". It is empty for the player's own puzzle. @param {string} source */
export function collectionName(source) {
  return source.slice(0, Math.max(0, source.lastIndexOf(":")));
}

/** What a puzzle of Free play was asked to be. @param {string} source @returns {Hardness | null} */
export function freePlayOf(source) {
  if (collectionName(source) !== "free") return null;
  const asked = source.slice("free:".length);
  return Number(asked) ? { difficulty: Number(asked) } : { grade: /** @type {Grade} */ (asked) };
}

/** @param {Collection[]} collections @param {string} source @returns {ListedPuzzle | null} */
export function puzzleOf(collections, source) {
  const collection = collections.find(({ name }) => name === collectionName(source));
  if (!collection) return null;
  const key = source.slice(collection.name.length + 1);
  const isKey = collection.count ? /^[1-9]\d*$/.test(key) : isDate(key);
  return isKey ? puzzleIn(collection, key) : null;
}

/** `Date` alone would take 30 February. @param {string} text */
function isDate(text) {
  return /^\d{4}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/**
 * A calendar's file has a line for each day from its first. Our own calendars start again at the
 * top when the file runs out. A publisher's do not.
 * @param {Collection} collection @param {string | number} key A number or a date.
 * @returns {ListedPuzzle}
 */
export function puzzleIn(collection, key) {
  const { name, count, first, lines, difficulties, sizes, teaches } = collection;
  const since = count ? Number(key) - 1 : (Date.parse(`${key}`) - Date.parse(first)) / DAY_MS;
  const line = collection.is_publishers ? since : ((since % lines) + lines) % lines;
  return {
    source: `${name}:${key}`,
    collection,
    line,
    ...(count ? { number: Number(key) } : { date: `${key}` }),
    difficulty: difficulties[line % difficulties.length],
    size: sizes[line % sizes.length],
    technique: teaches[Math.floor((line * teaches.length) / lines)],
  };
}

/** The collection's puzzles in order. A calendar lists only its open days.
 * @param {Collection} collection @param {string} today */
export function listedIn(collection, today) {
  const { count } = collection;
  if (count) return Array.from({ length: count }, (_, line) => puzzleIn(collection, line + 1));
  const [first, last] = [firstDay(collection, today), lastDay(collection, today)];
  const length = Math.max(0, (Date.parse(last) - Date.parse(first)) / DAY_MS + 1);
  return Array.from({ length }, (_, at) => puzzleIn(collection, daysLater(first, at)));
}

/** @param {ListedPuzzle} puzzle @param {string} today */
export function isListed({ collection, source }, today) {
  return listedIn(collection, today).some((each) => each.source === source);
}

/** The calendar's earliest open day. @param {Collection} calendar @param {string} today */
export function firstDay({ is_publishers, first, past_days }, today) {
  return is_publishers ? first : daysLater(today, -(past_days ?? 0));
}

/** @param {Collection} calendar @param {string} today */
function lastDay({ is_publishers, first, lines }, today) {
  const stocked = is_publishers ? daysLater(first, lines - 1) : today;
  return [stocked, today].sort()[0];
}

/**
 * The last number, or today's puzzle. A publisher's calendar may have stopped earlier.
 * @param {Collection} collection @param {string} today @returns {ListedPuzzle | null} Null if it has not begun.
 */
export function latestIn(collection, today) {
  if (collection.count) return puzzleIn(collection, collection.count);
  const last = lastDay(collection, today);
  return last < firstDay(collection, today) ? null : puzzleIn(collection, last);
}

/** The next puzzle of a numbered collection, or null. @param {ListedPuzzle} puzzle */
export function following({ collection, number }) {
  return number && number !== collection.count ? puzzleIn(collection, number + 1) : null;
}

/** @param {Collection} collection */
export function isPack({ address }) {
  return address.startsWith("packs/");
}

/** @param {string} date @param {number} days */
export function daysLater(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
