// Starting or resuming a puzzle, with a question first if that would drop a paused game.

import { closeDialogs, confirm } from "./dialog.js";
import { awaiting, notify } from "./messages.js";
import { ask } from "./requests.js";
import { progress, puzzleName, sentence } from "./words.js";

/** @typedef {(message: string, refusal: import("./types.js").Refusal) => void} Refused */
/**
 * @typedef {object} Details
 * @property {number} [number] Which puzzle, if the text holds several.
 * @property {string} [grade] For a puzzle made in Free play.
 */

/** Opening can take seconds, and whatever the player asks for meanwhile comes first. */
let wishes = 0;
addEventListener("hashchange", () => wishes++);

/**
 * @param {string} source A level, a Daily, or a puzzle's text.
 * @param {Refused} refused
 * @param {Details} [details]
 * @returns {Promise<string | null>} The address of its board, if it was opened.
 */
export async function openPuzzle(source, refused = (message) => notify(message), details) {
  const wish = ++wishes;
  let answer = await awaiting(ask({ action: "open", source, ...details }));
  while (wish === wishes && answer.error?.code === "replace") {
    const { paused } = answer.error;
    const agreed = await confirm({
      title: "Replace your paused game?",
      text: `${puzzleName(paused.source)} is paused with ${progress(paused)}. Starting this puzzle discards it.`,
      yes: "Replace it",
      no: "Keep it",
    });
    if (!agreed) return null;
    answer = await ask({ action: "open", source, ...details, replace: paused.id });
  }
  if (wish !== wishes) return null;
  if (answer.error) {
    refused(sentence(answer.error.message), answer.error);
    return null;
  }
  for (const warning of answer.warnings) notify(sentence(warning));
  return `#/game/${answer.game.id}`;
}

/** @param {string} source @param {Refused} [refused] @param {Details} [details] */
export async function play(source, refused, details) {
  const address = await openPuzzle(source, refused, details);
  // A file dropped on its own board leads nowhere new, but its dialog must still close.
  if (address === location.hash) closeDialogs();
  else if (address) location.hash = address;
}
