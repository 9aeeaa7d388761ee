// The game's own puzzles as the host has published them: a description, and files of 100 lines.

import { readLink } from "../board/link.js";
import { puzzleOf } from "../progress/collections.js";
import { FILES } from "../ui/translation.js";

/** @import {BuiltIn, Collection} from "./types.js" */
/** @import {Puzzle} from "../progress/collections.js" */
/** @typedef {"puzzles" | "solutions"} Folder Only the site has solutions. */

/** Empty until the host has described them. @type {Collection[]} */
export let collections = [];
let linesAFile = 0;
/** The lines of each file that has come. @type {Map<string, string[]>} */
const files = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();

/** @param {BuiltIn} described */
export function useBuiltIn(described) {
  [collections, linesAFile] = [described.collections, described.lines_a_file];
  for (const [name, text] of Object.entries(described.at_hand)) files.set(name, text.split("\n"));
}

/** @param {Folder} folder @param {Puzzle} puzzle */
function fileName(folder, { collection, line }) {
  return `${folder}/${collection.name.replace(":", "-")}-${Math.floor(line / linesAFile)}.txt`;
}

/** @param {Puzzle} puzzle @returns {import("./types.js").Layout | null} Null until its file has come. */
export function layoutAtHand(puzzle) {
  const link = lineAtHand("puzzles", puzzle);
  return link ? readLink(link) : null;
}

/** Its link or its solution, if the file can be had. @param {Folder} folder @param {Puzzle} puzzle */
export async function fetchLine(folder, puzzle) {
  const name = fileName(folder, puzzle);
  if (!files.has(name) && !fetching.has(name)) {
    const settled = download(name).catch(() => {});
    fetching.set(
      name,
      settled.then(() => fetching.delete(name)),
    );
  }
  await fetching.get(name);
  return lineAtHand(folder, puzzle);
}

/** @param {string} source As typed. @returns {Promise<string | undefined>} If the site's Python lacks it. */
export async function linkToBring(source) {
  const puzzle = puzzleOf(collections, source.toLowerCase().replaceAll(/\s/g, ""));
  return puzzle?.collection.on_demand ? fetchLine("puzzles", puzzle) : undefined;
}

/** @param {Folder} folder @param {Puzzle} puzzle */
function lineAtHand(folder, puzzle) {
  return files.get(fileName(folder, puzzle))?.[puzzle.line % linesAFile];
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(FILES + name);
  const text = await response.text();
  // Some hosts and networks answer anything with a page of their own.
  if (response.ok && !text.includes("<")) files.set(name, text.split("\n"));
}
