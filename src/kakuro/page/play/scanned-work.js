// A board that still holds just what was scanned. It marks no mistake until Hint is asked.

import { remember, remembered } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";

/** @import {Check, Game} from "../api/types.js" */

/** @type {{key: string, digits: string, check: Check} | null} */
let last = null;

/** @param {Game} game @param {Check} check */
export function keepCheck({ key, digits }, check) {
  last = { key, digits: digits.join(""), check };
  remember("scanned", last);
}

/** @param {Game} game @returns {{kind: Check, text: string} | null} Null once a digit has changed. */
export function checkOf({ key, digits }) {
  last ??= remembered("scanned");
  if (last?.key !== key || last.digits !== digits.join("")) return null;
  const texts = {
    right: msg("Play on here or on paper. Hint gives the next step."),
    wrong: msg("Hint shows where, and then why."),
    undecided: msg("The search ran out before it could check your digits."),
  };
  return { kind: last.check, text: texts[last.check] };
}
