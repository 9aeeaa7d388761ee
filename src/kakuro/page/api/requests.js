// Requests go one at a time and in order, and wait out a stopped server or a full disk.
// The player's moves are sent through outbox.js. Other requests are sent from here.

import { topLayer } from "../ui/dialog.js";
import { notify, showTrouble } from "../ui/notices.js";
import { wish } from "../ui/overtaking.js";
import { isoDate, isoTime } from "../ui/times.js";
import { language, msg, sentence, sentences } from "../ui/translation.js";
import { isJournalWorking } from "./journal.js";
import { host } from "./transport.js";

/** @import {Answers, Refusal} from "./answers.js" */
/** @import {Action, Answer, Request} from "./types.js" */

const RETRY_MS = 1000;

/** @type {Promise<unknown>} */
let line = Promise.resolve();
/** @type {Promise<unknown>} */
let aside = Promise.resolve();

/** A name that no other tab will choose. */
export function freshName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @template {object} T @param {T} request */
export function dated(request) {
  const now = new Date();
  return { today: isoDate(now), now: isoTime(now), ...request };
}

/**
 * Runs `task` once every earlier one has finished.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
export function inTurn(task) {
  const turn = line.then(task);
  line = turn.catch(() => {});
  return turn;
}

/** @template {Action} A @param {Request<A>} request */
export function ask(request) {
  return awaited(inTurn(() => insist(request)));
}

/** For a request that only a fault could make the app refuse.
 * @template {Action} A @param {Request<A>} request */
export async function askOrThrow(request) {
  const answer = await ask(request);
  if (answer.error) throw new Error(sentence(answer.error.message));
  return /** @type {Answers[A]} */ (answer);
}

/**
 * Sends nothing and returns null if `isWanted` is false when the request's turn comes.
 * @template {Action} A @param {() => boolean} isWanted @param {Request<A>} request
 */
export function askIf(isWanted, request) {
  return awaited(
    inTurn(() => insistWhile(isWanted, request)),
    isWanted,
  );
}

/**
 * Returns null if the player has meanwhile asked for something else, or closed the dialog.
 * @template T @param {(isWanted: () => boolean) => Promise<T>} work
 */
export async function unlessOvertaken(work) {
  const [isLastWish, layer] = [wish(), topLayer()];
  const isWanted = () => isLastWish() && layer.isConnected;
  const answer = await work(isWanted);
  return isWanted() ? answer : null;
}

/** @template {Action} A @param {Request<A>} request */
export function askUnlessOvertaken(request) {
  return unlessOvertaken((isWanted) => askIf(isWanted, request));
}

/**
 * For long work that stores nothing. It has its own queue, so that no move waits behind it.
 * @template {Action} A @param {Request<A>} request
 */
export function askAside(request) {
  const turn = aside.then(() => insist(request, { isAside: true }));
  aside = turn.catch(() => {});
  return awaited(turn);
}

/**
 * Lets the host show that the app is still loading, until `work` ends or the player moves on.
 * @template T @param {Promise<T>} work @param {() => boolean} isWanted
 */
export function awaited(work, isWanted = () => true) {
  const [address, layer] = [location.hash, topLayer()];
  let isDone = false;
  host.isAwaited(() => !isDone && isWanted() && location.hash === address && topLayer() === layer);
  return work.finally(() => {
    isDone = true;
  });
}

/**
 * Sends until the app either answers or refuses for good. Call it inside `inTurn`.
 * @template {Action} A @param {Request<A>} request @param {{isAside?: boolean}} [options]
 */
export function insist(request, options) {
  return /** @type {Promise<Answer<A>>} */ (insistWhile(() => true, request, options));
}

/**
 * @template {Action} A
 * @param {() => boolean} isWanted @param {Request<A>} request @param {{isAside?: boolean}} [options]
 * @returns {Promise<Answer<A> | null>} Null if it gave up, as the answer was no longer wanted.
 */
export async function insistWhile(isWanted, request, { isAside } = {}) {
  for (;;) {
    await host.ready();
    if (!isWanted()) return null;
    const answer = await host.send({ ...dated(request), language }, { isAside }).catch(unreachable);
    /** @type {Refusal | undefined} */
    const error = answer.error;
    if (!error || !["unreachable", "storage", "forbidden"].includes(error.code)) {
      showTrouble("");
      if (answer.notice) notify(answer.notice, { stays: true });
      return answer;
    }
    const advice = isJournalWorking()
      ? msg("This browser keeps your moves meanwhile.")
      : msg("Keep this page open, or your last moves will be lost.");
    showTrouble(sentences(sentence(error.message), advice));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function unreachable() {
  const message = msg("The game’s server is not answering. Is “kakuro play” still running?");
  return { error: { code: "unreachable", message } };
}
