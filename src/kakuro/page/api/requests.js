// Requests go one at a time and in order, and wait out a stopped server or a full disk.
// What the player does goes through the outbox; here are the questions.

import { topLayer } from "../ui/dialog.js";
import { notify, showTrouble } from "../ui/notices.js";
import { wish } from "../ui/overtaking.js";
import { isoDate, isoTime } from "../ui/times.js";
import { language, msg, sentence, sentences } from "../ui/translation.js";
import { isJournalWorking } from "./journal.js";
import { host } from "./transport.js";

/** @import {Refusal} from "./types.js" */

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

/**
 * @param {object} request
 * @param {() => boolean} [isWanted] If it is not by its turn, it is not sent.
 * @returns {Promise<any>} The answer, which may hold an `error`; or null if it was not sent.
 */
export function ask(request, isWanted) {
  const early = host.standIn(dated(request));
  const late = () => askApp(request, isWanted);
  return early ? early.catch(console.error).then((answer) => answer ?? late()) : late();
}

/**
 * @param {object} request
 * @returns {Promise<any>} Null if the player has turned to something else, or closed the dialog.
 */
export async function askUnlessOvertaken(request) {
  const [isLastWish, layer] = [wish(), topLayer()];
  const isWanted = () => isLastWish() && layer.isConnected;
  const answer = await ask(request, isWanted);
  return isWanted() ? answer : null;
}

/** With no stand-in. @param {object} request @param {() => boolean} [isWanted] */
export function askApp(request, isWanted) {
  return awaited(
    inTurn(() => insist(request, { isWanted })),
    isWanted,
  );
}

/**
 * For long work that stores nothing. It has a line of its own, so that nothing waits behind it.
 * @param {object} request
 * @returns {Promise<any>}
 */
export function askAside(request) {
  const turn = aside.then(() => insist(request, { isAside: true }));
  aside = turn.catch(() => {});
  return awaited(turn);
}

/**
 * Lets the host say that the app is on its way, until the player turns to something else.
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
 * Sends until the app either answers or refuses for good. Call it in turn.
 * @param {object} request
 * @param {{isAside?: boolean, isWanted?: () => boolean}} [options]
 * @returns {Promise<any>}
 */
export async function insist(request, { isAside, isWanted = () => true } = {}) {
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
