// What this browser knows of Free play: the puzzles that it has served, and those made ahead.
// Each change is one transaction, so two tabs cannot take the same puzzle.

import { Database, result } from "../api/database.js";
import { PREFIX } from "../ui/remembered.js";

/** @typedef {{rows: number, cols: number} & import("../api/types.js").Hardness} Recipe */
/**
 * @typedef {object} Supply What is left for one recipe.
 * @property {Recipe} recipe
 * @property {string[]} made The links that were made in this browser, and are not yet served.
 * @property {number} shipped How many of the release's links are not yet served.
 * @property {number} takenAt When the player last asked for one.
 */

const database = new Database(`${PREFIX} stock`, "stock", "default");

/** Such as "14x14-10" or "6x6-hard", as in site/stock.py. @param {Recipe} recipe */
export function nameOf({ rows, cols, grade, difficulty }) {
  return `${rows}x${cols}-${difficulty ?? grade}`;
}

/**
 * @param {Recipe} recipe @param {string[] | null} shippedLinks Null if they could not be had.
 * @returns {Promise<string | undefined>} A link that was never served, and now counts as served.
 */
export function takeUnserved(recipe, shippedLinks) {
  return database.run("readwrite", async (store) => {
    const before = await result(store.get(supplyKey(recipe)));
    const made = await unserved(store, before?.made ?? []);
    const shipped = await unserved(store, shippedLinks ?? []);
    // At random, so that a player's second device does not begin with the same puzzles.
    const link = shipped.splice(Math.random() * shipped.length, 1)[0] ?? made.shift();
    if (link) store.put(true, servedKey(link));
    // A file that failed to come is no reason to spend the battery on refilling.
    const left = shippedLinks ? shipped.length : (before?.shipped ?? Infinity);
    store.put({ recipe, made, shipped: left, takenAt: Date.now() }, supplyKey(recipe));
    return link;
  });
}

/** @param {string} link @returns {Promise<boolean>} False if it was served before. */
export function markServed(link) {
  return database.run("readwrite", async (store) => {
    const isNew = !(await result(store.count(servedKey(link))));
    store.put(true, servedKey(link));
    return isNew;
  });
}

/** For the puzzles of imported games. @param {string[]} links */
export function markAllServed(links) {
  return database.run("readwrite", async (store) => {
    for (const link of links) store.put(true, servedKey(link));
  });
}

/** @param {Recipe} recipe One that the player has asked for. @param {string} link */
export function addMade(recipe, link) {
  return database.run("readwrite", async (store) => {
    const supply = await result(store.get(supplyKey(recipe)));
    if (supply) store.put({ ...supply, made: [...supply.made, link] }, supplyKey(recipe));
  });
}

/** @returns {Promise<Supply[]>} Of each recipe that the player has asked for. */
export function supplies() {
  const keys = IDBKeyRange.bound("supply ", "supply \uffff");
  return database.run("readonly", (store) => result(store.getAll(keys)));
}

/** @param {IDBObjectStore} store @param {string[]} links */
async function unserved(store, links) {
  const counts = await Promise.all(links.map((link) => result(store.count(servedKey(link)))));
  return links.filter((_, at) => !counts[at]);
}

/** @param {Recipe} recipe */
function supplyKey(recipe) {
  return `supply ${nameOf(recipe)}`;
}

/** The key holds the puzzle itself, since its place in the stock may change between releases.
 * @param {string} link */
function servedKey(link) {
  return `served ${link.split("?").at(-1)}`;
}
