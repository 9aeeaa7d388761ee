// Times and counts, for the games that are compared with each other.

import { GRADES } from "../api/answers.js";
import { collectionName, freePlayOf, SHARED } from "./collections.js";

/** @import {Facts} from "../api/answers.js" */
/** @import {Hardness} from "../api/types.js" */
/** @import {Progress} from "./progress.js" */
/**
 * @typedef {Hardness & {
 *   rows: number, cols: number, started: number, solved: number, best: number | null, total: number
 * }} Figures Of one size. The times are in milliseconds.
 */

/** The best time among the other won games of this size and group (see `groupOf`).
 * @param {Progress} progress @param {Pick<Facts, "key" | "source" | "rows" | "cols">} game */
export function timeToBeat(progress, { key, source, rows, cols }) {
  if (source === SHARED) return 0;
  const group = groupOf(progress, source);
  return progress.games
    .filter((each) => each.rows === rows && each.cols === cols && each.stage === "won")
    .filter((each) => each.key !== key && groupOf(progress, each.source) === group)
    .reduce((best, { milliseconds }) => Math.min(best, milliseconds), Infinity);
}

/** A game counts from its first move. @param {Progress} progress */
export function statistics(progress) {
  /** @type {Map<string, Figures & {group: string}>} */
  const bySize = new Map();
  for (const { source, rows, cols, stage, milliseconds } of progress.games) {
    if (stage === "opened" || stage === "closed") continue;
    const group = groupOf(progress, source);
    const none = { group, rows, cols, started: 0, solved: 0, best: null, total: 0 };
    const figures = bySize.get(`${group} ${rows} ${cols}`) ?? { ...none, ...freePlayOf(source) };
    bySize.set(`${group} ${rows} ${cols}`, figures);
    figures.started += 1;
    figures.total += milliseconds;
    if (stage !== "won") continue;
    figures.solved += 1;
    figures.best = Math.min(milliseconds, figures.best ?? Infinity);
  }
  const all = [...bySize.values()].sort(
    (a, b) =>
      hardnessOrder(a) - hardnessOrder(b) || a.rows * a.cols - b.rows * b.cols || a.rows - b.rows,
  );
  const inGroup = (/** @type {string} */ name) => all.filter(({ group }) => group === name);
  return {
    main: inGroup(""),
    collections: progress.collections
      .map((collection) => ({ collection, sizes: inGroup(collection.name) }))
      .filter(({ sizes }) => sizes.length),
    free: all.filter(({ group }) => freePlayOf(group)),
  };
}

/**
 * Each kind of Free play and each collection is a group, but the main collections and the player's
 * own puzzles share the group "".
 * @param {Progress} progress @param {string} source
 */
function groupOf(progress, source) {
  if (freePlayOf(source)) return source;
  return progress.collectionOf({ source })?.is_main ? "" : collectionName(source);
}

/** The difficulties come first, and then the grades. @param {Hardness} hardness */
function hardnessOrder({ difficulty = 0, grade }) {
  return grade ? 11 + GRADES.indexOf(grade) : difficulty;
}
