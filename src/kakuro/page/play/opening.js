// Getting the game to show: opening a puzzle, or resuming a game. The router then shows it.

import { askIf, dated, unlessOvertaken } from "../api/requests.js";
import { host } from "../api/transport.js";
import { closeDialogs } from "../ui/dialog.js";
import { awaiting, notify } from "../ui/notices.js";
import { sentence } from "../ui/translation.js";
import { keepWork } from "./scanned-work.js";

/** @import {Opened, Refusal} from "../api/answers.js" */
/** @import {Request, Resumed} from "../api/types.js" */
/** @typedef {(message: string, refusal: Refusal) => void} Refused */
/**
 * @typedef {object} Details
 * @property {number} [number] Which puzzle, if the text holds several.
 * @property {string} [grade] The grade that a Free play puzzle was made to.
 * @property {number} [difficulty] Or the difficulty that it was made to.
 * @property {string} [title] The title of the puzzle's file or draft.
 * @property {string} [entries] The player's digits from a picture, with `.` for an empty square.
 */

/** These dismiss the last puzzle's warnings, which must not seem to be about the next puzzle.
 * @type {(() => void)[]} */
let lastWarnings = [];
/** The game whose address has just been set. @type {Resumed | null} */
let justOpened = null;

/** @param {string} source @param {Refused} [refused] @param {Details} [details] */
export async function play(source, refused, details) {
  goTo(await openPuzzle(source, refused, details), !!details?.entries);
}

/** @param {{key: string}} game A dismissed game. */
export async function bringBack({ key }) {
  goTo(await open({ action: "restore", key }));
}

/**
 * @param {string} source A puzzle of a collection, or a puzzle's text.
 * @param {Refused} [refused]
 * @param {Details} [details]
 */
export function openPuzzle(source, refused, details) {
  return open({ action: "open", source, ...details }, refused);
}

/** @param {string} key @returns {Promise<Resumed | null>} Null if there is no such game. */
export async function resume(key) {
  if (!/^[\w-]{1,64}$/.test(key)) return null;
  const answer = await askForGame({ action: "resume", key }, () => true);
  if (answer?.error) notify(answer.error.message);
  return answer?.error ? null : answer;
}

/** @param {{key: string}} game */
export function addressOf({ key }) {
  return `#/game/${key}`;
}

/** Keeps the game for the router, and gives its address. Go there at once. @param {Resumed} opened */
export function handOver(opened) {
  justOpened = opened;
  return addressOf(opened.game);
}

/** The game that was handed over, if the address is still its own. It is given only once. */
export function takeOpened() {
  const opened = justOpened;
  justOpened = null;
  return opened && addressOf(opened.game) === location.hash ? opened : null;
}

/**
 * @param {Request<"open" | "restore">} request
 * @param {Refused} refused
 * @returns {Promise<Resumed | null>} Null if it was refused, or is no longer wanted.
 */
async function open(request, refused = (message) => notify(message)) {
  const answer = await awaiting(unlessOvertaken((isWanted) => askForGame(request, isWanted)));
  if (!answer) return null;
  if (answer.error) {
    refused(sentence(answer.error.message), answer.error);
    return null;
  }
  /** @type {Resumed & Partial<Pick<Opened, "warnings" | "check">>} */
  const { warnings = [], check, ...opened } = answer;
  for (const dismiss of lastWarnings) dismiss();
  lastWarnings = warnings.map((warning) => notify(sentence(warning)));
  if (check) keepWork(opened.game.key, { digits: opened.game.digits, check });
  return opened;
}

/**
 * While the site's Python is starting, its stand-in can often answer.
 * @param {Request<"open" | "resume" | "restore">} request @param {() => boolean} isWanted
 */
async function askForGame(request, isWanted) {
  const early = host.standIn(dated(request));
  return (early && (await early.catch(console.error))) || askIf(isWanted, request);
}

/** @param {Resumed | null} opened */
function goTo(opened, hasNewDigits = false) {
  if (!opened) return;
  const isShown = addressOf(opened.game) === location.hash;
  // A file dropped on its own board leads nowhere new, but its dialog must still close.
  if (isShown && !hasNewDigits) return closeDialogs();
  const address = handOver(opened);
  if (isShown) dispatchEvent(new Event("hashchange"));
  // From one board to the next, Back leads to where the first was chosen.
  else if (location.hash.startsWith("#/game/")) location.replace(address);
  else location.hash = address;
}
