// Whatever the player does is stored here at the tap, and goes to the app in order, once.
// The next page sends what a closed one left unsent. See docs/contributors/storage.md.

import { isEmbedded } from "../ui/embedding.js";
import { notify } from "../ui/notices.js";
import { sentence } from "../ui/translation.js";
import { readJournal, writeJournal } from "./journal.js";
import { dated, freshName, insist, insistWhile, inTurn } from "./requests.js";
import { host } from "./transport.js";

/** @import {Action, Answer, Request} from "./types.js" */

const KIND = "outbox ";
const outbox = freshName();
let [serial, lastTime] = [0, 0];
/** The names of this page's entries that the app has yet to answer. @type {string[]} */
const unanswered = [];
/** Entries that other tabs have left, oldest first. They are sent in order of time with ours.
 * @type {[string, Request<Action>][]} */
let others = [];
/** The entries that a closing page would lose. @type {Set<string>} */
const atRisk = new Set();
/** The entries that the app has answered, but could not store. @type {string[]} */
const answered = [];

/**
 * Whether an earlier page left any entries. Wait for this before posting, so that new entries sort
 * after those even if the clock was set back.
 */
export const outboxRead = readJournal(KIND).then(
  (left) => {
    lastTime = Number([...left.keys()].at(-1)?.split(" ")[1] ?? 0);
    return left.size > 0;
  },
  () => false,
);

// A puzzle in an article must not keep the reader from leaving it.
if (!isEmbedded) addEventListener("beforeunload", (event) => atRisk.size && event.preventDefault());

/**
 * @template {Action} A
 * @param {Request<A>} request
 * @param {object} [turn]
 * @param {() => object} [turn.fields] Extra fields, which are read on sending and not stored.
 * @param {() => boolean} [turn.isWanted] For what is of no use unless the player sees the answer,
 *   such as a Hint. It is not stored, and is not sent if it is no longer wanted by its turn.
 * @param {(answer: Answer<A>) => void} [turn.heard] Called before the next request is sent.
 * @returns {{isStored: Promise<boolean>, answered: Promise<void>}}
 */
export function post(request, { fields, isWanted, heard = complain } = {}) {
  const entry = { ...dated(request), outbox, serial: ++serial };
  // Names sort in the order of the taps.
  lastTime = Math.max(Date.now(), lastTime + 1);
  const name = `${KIND}${String(lastTime).padStart(15, "0")} ${outbox}`;
  if (!isWanted) atRisk.add(name);
  unanswered.push(name);
  const isStored = isWanted ? Promise.resolve(false) : writeJournal({ [name]: entry });
  isStored.then((is) => is && atRisk.delete(name));
  const delivering = inTurn(async () => {
    await deliverOthers(name);
    const answer = await insistWhile(isWanted ?? (() => true), { ...entry, ...fields?.() });
    unanswered.shift();
    if (!isWanted) forget(name);
    if (answer) heard(answer);
  });
  return { isStored, answered: delivering };
}

export function isOutboxEmpty() {
  return unanswered.length + others.length === 0;
}

/** Call it before any other request. */
export function sendLeftovers() {
  inTurn(async () => {
    await Promise.all([outboxRead, host.ready()]);
    const left = await readJournal(KIND).catch(() => []);
    others = [...left].filter(([, entry]) => entry.outbox !== outbox);
    await deliverOthers(unanswered[0]);
    inTurn(() => deliverOthers());
  });
}

/** @param {string} [before] The name of the entry at which to stop. */
async function deliverOthers(before) {
  while (others.length && !(before && others[0][0] > before)) {
    const [name, entry] = others[0];
    await insist({ ...entry, keep_both: true });
    forget(name);
    others.shift();
  }
}

/** An entry that the app has answered stays until the save is stored. @param {string} name */
function forget(name) {
  answered.push(name);
  if (!host.isStoring()) return;
  for (const each of answered.splice(0)) {
    atRisk.delete(each);
    writeJournal({ [each]: null });
  }
}

/** @param {{error?: import("./answers.js").Refusal}} answer */
function complain({ error }) {
  if (error) notify(sentence(error.message));
}
