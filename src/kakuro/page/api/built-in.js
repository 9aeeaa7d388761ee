// The collections as the host has published them: a description, and files of links.

import { writeSums } from "../board/link.js";
import { readAnyLink, writeLink } from "../board/site-link.js";
import { daysLater, puzzleOf } from "../progress/collections.js";
import { isoDate } from "../ui/times.js";
import { FILES } from "../ui/translation.js";

/** @import {Collection, Edition} from "./answers.js" */
/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @typedef {"puzzles" | "solutions"} Folder Only the site has solutions. */

/** Empty until the host has described them. @type {Collection[]} */
export let collections = [];
/** The site's name and logo. Shared links lead to `address`, unless that is empty. */
export let edition = { name: "", address: "", has_logo: false };
/** The lines of each file that has come. @type {Map<string, string[]>} */
const files = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetching = new Map();

/** @param {Edition} described */
export function useBuiltIn({ collections: described, at_hand, ...whose }) {
  [collections, edition] = [described, whose];
  for (const [name, text] of Object.entries(at_hand)) files.set(FILES + name, text.split("\n"));
}

/** Takes newer descriptions of a publisher's collections, and forgets their fetched files.
 * @param {Collection[]} later */
export function useDescriptions(later) {
  collections = collections.map((each) => ({
    ...each,
    ...later.find(({ name }) => name === each.name),
  }));
  for (const name of files.keys()) if (!name.startsWith(FILES)) files.delete(name);
}

/** A publisher's files lie outside the release's folder.
 * @param {Folder} folder @param {ListedPuzzle} listed */
function fileName(folder, { collection: { name, lines_a_file, is_publishers }, line }) {
  const file = `${name.replace(":", "-")}-${Math.floor(line / lines_a_file)}.txt`;
  return `${is_publishers ? "" : FILES}${folder}/${file}`;
}

/** What the puzzle's link holds, or null until its file is fetched. @param {ListedPuzzle} listed */
export function linkedAtHand(listed) {
  return readAnyLink(lineAtHand("puzzles", listed) ?? "");
}

/** The puzzle's link or solution, if its file can be fetched.
 * @param {Folder} folder @param {ListedPuzzle} listed */
export async function fetchLine(folder, listed) {
  const name = fileName(folder, listed);
  // A publisher's file grows, so a kept copy may lack the line.
  /** @type {RequestCache[]} */
  const tries = listed.collection.is_publishers ? ["no-cache", "reload"] : ["default"];
  for (const cache of listed.line >= 0 ? tries : []) {
    if (lineAtHand(folder, listed)) break;
    if (!fetching.has(name)) {
      const settled = download(name, cache).catch(() => {});
      fetching.set(
        name,
        settled.then(() => fetching.delete(name)),
      );
    }
    await fetching.get(name);
  }
  return lineAtHand(folder, listed);
}

/**
 * @param {string} text A puzzle's name as typed, or a link that names one.
 * @returns {Promise<string | undefined>} The puzzle's link, if the site's Python lacks its file.
 */
export async function linkToBring(text) {
  const source = readAnyLink(text)?.source ?? text.toLowerCase().replaceAll(/\s/g, "");
  const listed = puzzleOf(collections, source);
  const isToCome = listed?.collection.is_publishers && (listed.date ?? "") > isoDate(new Date());
  return listed?.collection.on_demand && !isToCome ? fetchLine("puzzles", listed) : undefined;
}

/**
 * A printed link does not say where its puzzle stands in a publisher's collections. This adds the
 * likely place, which is checked when the link is opened.
 * @param {string} text
 */
export function withLikelySource(text) {
  const linked = readAnyLink(text);
  if (!linked || linked.source || (linked.notes && !linked.score)) return text;
  const { sums } = writeSums(linked.puzzle);
  for (const { name, count, first, endings } of collections) {
    const line = endings.findIndex((ending) => sums.endsWith(ending));
    if (line < 0) continue;
    const source = `${name}:${count ? line + 1 : daysLater(first, line)}`;
    return writeLink({ ...linked, source }) || text;
  }
  return text;
}

/** @param {Folder} folder @param {ListedPuzzle} listed */
function lineAtHand(folder, listed) {
  return files.get(fileName(folder, listed))?.[listed.line % listed.collection.lines_a_file];
}

/** @param {string} name @param {RequestCache} cache */
async function download(name, cache) {
  const response = await fetch(name, { cache });
  const text = await response.text();
  // Some hosts and networks answer anything with a page of their own.
  if (response.ok && !text.includes("<")) files.set(name, text.split("\n"));
}
