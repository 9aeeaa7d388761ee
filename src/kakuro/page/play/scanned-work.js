// Digits that came from a picture. Only Hint marks the mistakes among them.

import { remember, remembered, withLatest } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";

/** @import {Game, WorkCheck} from "../api/types.js" */
/** @typedef {{digits: number[], check?: WorkCheck}} ScannedWork When the player changes a scanned
 *   digit, it becomes 0 here and `check` is dropped. */

const MOST_GAMES = 20;
/** By the game's key. @type {Record<string, ScannedWork>} */
let works = remembered("scanned") ?? {};

/** @param {string} key @param {ScannedWork} work */
export function keepWork(key, work) {
  works = withLatest(remembered("scanned") ?? works, key, work, MOST_GAMES);
  remember("scanned", works);
}

/** @param {Game} game */
export function isScanned({ key }) {
  return Object.hasOwn(works, key);
}

/** @param {Game} game @returns {{kind: WorkCheck, text: string} | null} Null once play has gone on. */
export function checkOf(game) {
  const { digits, check } = works[game.key] ?? {};
  if (!check || digits.join() !== game.digits.join()) return null;
  const texts = {
    right: msg("Play on here or on paper. Hint gives the next step."),
    wrong: msg("Hint shows where, and then why."),
    undecided: msg("The search ran out before it could check your digits."),
  };
  return { kind: check, text: texts[check] };
}

/** The game without the mistakes and violations that involve only scanned digits.
 * @param {Game} game @returns {Game} */
export function unmarked(game) {
  if (!isScanned(game)) return game;
  const before = works[game.key].digits;
  const digits = before.map((digit, square) => (digit === game.digits[square] ? digit : 0));
  // An empty board is not recorded, since Undo may bring the scanned digits back.
  if (digits.join() !== before.join() && game.digits.some(Boolean)) keepWork(game.key, { digits });
  const isTyped = (/** @type {number} */ square) => !digits[square];
  const violations = game.violations.filter(({ squares }) => squares.some(isTyped));
  return { ...game, violations, wrong: game.wrong.filter(isTyped) };
}
