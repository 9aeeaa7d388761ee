// The collections as `kakuro site` wrote them, for play before Python has started.

import { readLink } from "../board/link.js";
import { shapeOf } from "../ui/thumbnail.js";
import { isoDate, localDate } from "../ui/times.js";
import { FILES, LANGUAGE_EVENT, worded } from "../ui/translation.js";

/** @import {Collection, Layout, Overview} from "../api/types.js" */
/**
 * @typedef {Collection & {
 *   puzzle_title: string, onward: string, lines: number, first: string, past_days: number,
 *   on_demand: boolean
 * }} Described Its texts are in English, and its difficulties are those of its lines.
 * @typedef {import("../api/types.js").Named & {source: string, slot: string, line: number}} Puzzle
 */

/** @type {Pick<Overview, "settings" | "aids"> & {collections: Described[], lines_a_file: number, at_hand: Record<string, string>}} */
const DATA = JSON.parse(document.getElementById("built-in")?.textContent ?? "");
const DAY_MS = 86_400_000;

export const { settings: SETTINGS, aids: AIDS } = DATA;

/** The lines of each file that has come. */
const files = new Map(Object.entries(DATA.at_hand).map(([name, text]) => [name, text.split("\n")]));
/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();
/** @type {Record<string, Puzzle[]>} */
let numbered = {};
addEventListener(LANGUAGE_EVENT, () => {
  numbered = {};
});

/** @returns {Described[]} In the player's language. */
export function collections() {
  return DATA.collections.map((each) => ({
    ...each,
    title: worded(each.title),
    menu_title: worded(each.menu_title),
    about: each.about && worded(each.about),
    onward: worded(each.onward),
    difficulties: [...new Set(each.difficulties)],
  }));
}

/** On a calendar, today's is the last. @param {string} slot @param {string} today @returns {Puzzle[]} */
export function listedIn(slot, today) {
  const { count, past_days } = described(slot);
  if (count) {
    numbered[slot] ??= Array.from({ length: count }, (_, line) => puzzleAt(slot, `${line + 1}`));
    return numbered[slot];
  }
  return Array.from({ length: past_days + 1 }, (_, at) => {
    const date = localDate(today);
    date.setDate(date.getDate() - past_days + at);
    return puzzleAt(slot, isoDate(date));
  });
}

/** @param {string | null} source @returns {string | undefined} The collection that it names. */
export function slotOf(source) {
  return DATA.collections.find(({ collection }) => source?.startsWith(`${collection}:`))
    ?.collection;
}

/** @param {Puzzle} puzzle */
export function isAtHand(puzzle) {
  return files.has(fileName("puzzles", puzzle));
}

/** @param {Puzzle} puzzle @returns {Layout | null} Null until its file has come. */
function layoutAtHand(puzzle) {
  const link = lineAtHand("puzzles", puzzle);
  return link ? readLink(link) : null;
}

/** A blank until its file has come. @param {Puzzle} puzzle */
export function shapeAtHand(puzzle) {
  const layout = layoutAtHand(puzzle);
  return layout ? shapeOf(layout) : Array(8).fill("########");
}

/** @param {Puzzle} puzzle @returns {Promise<Layout | null>} Null if its file cannot be had. */
export async function fetchLayout(puzzle) {
  await fetchFile("puzzles", puzzle);
  return layoutAtHand(puzzle);
}

/** @param {string} source As typed. @returns {Promise<string | undefined>} If Python lacks it. */
export async function linkToBring(source) {
  const name = source.toLowerCase().replaceAll(/\s/g, "");
  const slot = slotOf(name);
  if (!slot || !described(slot).on_demand) return undefined;
  const puzzle = puzzleAt(slot, name.slice(slot.length + 1));
  await fetchFile("puzzles", puzzle);
  return lineAtHand("puzzles", puzzle);
}

/** @param {string | null} source @returns {Promise<string | null>} */
export async function fetchSolution(source) {
  const slot = slotOf(source);
  if (!source || !slot) return null;
  const puzzle = puzzleAt(slot, source.slice(slot.length + 1));
  await fetchFile("solutions", puzzle);
  return lineAtHand("solutions", puzzle) ?? null;
}

/** @param {string} name */
function described(name) {
  return /** @type {Described} */ (DATA.collections.find(({ collection }) => collection === name));
}

/** A calendar's file has a line for each day from its first, and then goes round again.
 * @param {string} slot @param {string} key @returns {Puzzle} */
function puzzleAt(slot, key) {
  const { count, first, lines, puzzle_title, difficulties } = described(slot);
  const since = count ? Number(key) - 1 : (Date.parse(key) - Date.parse(first)) / DAY_MS;
  const line = ((since % lines) + lines) % lines;
  return {
    ...{ source: `${slot}:${key}`, name: worded(puzzle_title, { key }), slot, line },
    ...(count ? { number: Number(key) } : { date: key }),
    difficulty: difficulties[line % difficulties.length],
  };
}

/** @param {string} folder @param {Puzzle} puzzle */
function fileName(folder, { slot, line }) {
  return `${folder}/${slot.replace(":", "-")}-${Math.floor(line / DATA.lines_a_file)}.txt`;
}

/** @param {string} folder @param {Puzzle} puzzle */
function lineAtHand(folder, puzzle) {
  return files.get(fileName(folder, puzzle))?.[puzzle.line % DATA.lines_a_file];
}

/** @param {string} folder @param {Puzzle} puzzle */
function fetchFile(folder, puzzle) {
  const name = fileName(folder, puzzle);
  async function download() {
    const response = await fetch(FILES + name);
    const text = await response.text();
    // Some hosts and networks answer anything with a page of their own.
    if (response.ok && !text.includes("<")) files.set(name, text.split("\n"));
  }
  if (!files.has(name) && !fetching.has(name)) {
    fetching.set(
      name,
      download()
        .catch(() => {})
        .then(() => fetching.delete(name)),
    );
  }
  return fetching.get(name);
}
