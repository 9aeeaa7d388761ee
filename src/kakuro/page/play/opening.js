// Starting or resuming a puzzle.

import { askUnlessOvertaken } from "../api/requests.js";
import { closeDialogs } from "../ui/dialog.js";
import { awaiting, notify } from "../ui/notices.js";
import { sentence } from "../ui/translation.js";
import { keepWork } from "./scanned-work.js";

/** @import {Refusal} from "../api/types.js" */
/** @typedef {(message: string, refusal: Refusal) => void} Refused */
/** They must not pass for those of the next puzzle. @type {(() => void)[]} */
let lastWarnings = [];

/**
 * @typedef {object} Details
 * @property {number} [number] Which puzzle, if the text holds several.
 * @property {string} [grade] For a puzzle made in Free play, or else its
 * @property {number} [difficulty]
 * @property {string} [title] That of its file or draft.
 * @property {string} [entries] The player's digits from a picture, with `.` for an empty square.
 */

/**
 * @param {string} source A puzzle of a collection, or a puzzle's text.
 * @param {Refused} [refused]
 * @param {Details} [details]
 */
export function openPuzzle(source, refused, details) {
  return open({ action: "open", source, ...details }, refused);
}

/** @param {string} source @param {Refused} [refused] @param {Details} [details] */
export async function play(source, refused, details) {
  goTo(await openPuzzle(source, refused, details), !!details?.entries);
}

/** @param {{key: string}} game One that was dismissed. */
export async function bringBack({ key }) {
  goTo(await open({ action: "restore", key }));
}

/** @param {{key: string}} game */
export function addressOf({ key }) {
  return `#/game/${key}`;
}

/**
 * @param {object} request
 * @param {Refused} refused
 * @returns {Promise<string | null>} The address of the board, if it was opened.
 */
async function open(request, refused = (message) => notify(message)) {
  const answer = await awaiting(askUnlessOvertaken(request));
  if (!answer) return null;
  if (answer.error) {
    refused(sentence(answer.error.message), answer.error);
    return null;
  }
  for (const dismiss of lastWarnings) dismiss();
  lastWarnings = (answer.warnings ?? [])
    .map(sentence)
    .map((/** @type {string} */ text) => notify(text));
  if (answer.check) keepWork(answer.game.key, { digits: answer.game.digits, check: answer.check });
  return addressOf(answer.game);
}

/** @param {string | null} address */
function goTo(address, hasNewDigits = false) {
  if (!address) return;
  if (address === location.hash && hasNewDigits) dispatchEvent(new Event("hashchange"));
  // A file dropped on its own board leads nowhere new, but its dialog must still close.
  else if (address === location.hash) closeDialogs();
  // From one board to the next, Back leads to where the first was chosen.
  else if (location.hash.startsWith("#/game/")) location.replace(address);
  else location.hash = address;
}
