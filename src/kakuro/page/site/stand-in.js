// Opens games while Python starts. A null answer leaves the request to Python.

import { collections, fetchLine, linkedAtHand, linkToBring } from "../api/built-in.js";
import { post } from "../api/outbox.js";
import { currentOverview } from "../api/overview.js";
import { freshName } from "../api/requests.js";
import { host } from "../api/transport.js";
import { readAnyLink, writeLink } from "../board/site-link.js";
import { isListed, puzzleOf, SHARED } from "../progress/collections.js";
import { gameName, whyAbsent } from "../ui/names.js";
import { shapeOf } from "../ui/thumbnail.js";
import { msg } from "../ui/translation.js";
import { seeGame, seenGame } from "./last-seen.js";

/** @import {Game, Hardness, Resumed} from "../api/types.js" */
/** @import {Linked} from "../board/site-link.js" */
/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */
/** @typedef {Hardness & {today: string, source: string, title?: string, link?: string}} Opening */

/** @param {Record<string, any>} request @returns {Promise<import("../api/transport.js").EarlyGame | null> | null} */
export function standIn(request) {
  if (request.action === "resume") return Promise.resolve(seenGame(request.key));
  if (request.action !== "open" || request.number) return null;
  const opening = /** @type {Opening} */ (request);
  const listed = puzzleOf(collections, opening.source);
  const isKnown = listed && (listed.collection.is_publishers || isListed(listed, opening.today));
  return isKnown ? openListed(listed, opening) : openLink(opening);
}

/** @param {ListedPuzzle} listed @param {Opening} request */
async function openListed(listed, request) {
  const { source, collection } = listed;
  const linked = await fetched(listed, request.today);
  if (!linked && !collection.is_publishers) return null;
  const link = linked ? await linkToBring(source) : undefined;
  const { progress } = await currentOverview();
  const paused = progress.pausedGame(listed);
  if (paused) return seenGame(paused.key);
  if (!linked) return host.isStarted() ? null : refusal(whyAbsent(listed, request.today));
  if (!progress.isOpen(listed)) {
    return refusal(msg("{puzzle} is still locked.", { puzzle: gameName(listed) }));
  }
  // A publisher may have changed the puzzle since it was looked at.
  const seen = progress
    .at("opened")
    .map((game) => (game.source === source ? seenGame(game.key) : null))
    .find((each) => each && isShowing(each, linked));
  return seen ?? started({ ...request, link }, source, linked);
}

/** @param {Opening} request */
async function openLink(request) {
  const linked = readAnyLink(request.source);
  if (!linked) return null;
  const listed = puzzleOf(collections, linked.source ?? "");
  const published = listed && (await fetched(listed, request.today));
  const link = published ? await linkToBring(listed.source) : undefined;
  const { progress } = await currentOverview();
  // As in Python, a link counts for the collection that it names if that has the same puzzle open.
  const counts = published && progress.isOpen(listed) && emptied(published) === emptied(linked);
  if (linked.notes) {
    const { title, author } = counts ? published : linked;
    const source = linked.score ? (counts && listed.source) || "" : SHARED;
    return openPosition({ ...request, link }, source, { ...linked, title, author }, progress);
  }
  for (const game of unfinishedLike(linked, progress)) {
    if (game.source === SHARED || (counts && game.stage !== "paused")) continue;
    const seen = seenGame(game.key);
    if (!seen || isShowing(seen, linked)) return seen;
  }
  if (counts) return openListed(listed, { ...request, source: listed.source });
  const asked = request.difficulty || request.grade;
  return started(request, asked ? `free:${asked}` : "", linked);
}

/**
 * Opens a link to a position. If the player may already have a different game of this puzzle, the
 * request is left to Python.
 * @param {Opening} request @param {string} source @param {Linked} linked @param {Progress} progress
 */
function openPosition(request, source, linked, progress) {
  const { rows, cols } = linked.puzzle;
  const others = [
    ...unfinishedLike(linked, progress),
    ...progress.at("won").filter((won) => won.source === source && won.rows === rows),
  ].filter((game) => game.cols === cols && (game.source === SHARED) === (source === SHARED));
  if (!others.length) return started(request, source, linked);
  const here = (/** @type {Pick<Linked, "digits" | "notes">} */ { digits, notes }) =>
    `${digits} ${notes}`;
  const seen = others.map(({ key }) => seenGame(key));
  return seen.find((it) => it && isShowing(it, linked) && here(it.game) === here(linked)) ?? null;
}

/** @param {ListedPuzzle} listed @param {string} today */
async function fetched(listed, today) {
  if ((listed.date ?? "") > today) return null;
  // Python has the puzzle too, and may start before a slow host has answered.
  await Promise.race([fetchLine("puzzles", listed), host.ready()]);
  return linkedAtHand(listed);
}

/** @param {string} message */
function refusal(message) {
  return { error: { code: "closed", message } };
}

/** The unfinished games with this puzzle's shape, in the order in which Python searches them.
 * @param {Linked} linked @param {Progress} progress */
function unfinishedLike({ puzzle }, progress) {
  const shape = shapeOf(puzzle).join();
  return [...progress.paused, ...progress.at("opened")].filter((it) => it.shape?.join() === shape);
}

/** A text that identifies the puzzle, whatever has been entered.
 * @param {Pick<Linked, "puzzle" | "digits">} linked */
function emptied({ puzzle, digits }) {
  return writeLink({ puzzle, digits }) || JSON.stringify(puzzle);
}

/** @param {Resumed} seen @param {Linked} linked */
function isShowing({ puzzle, game }, linked) {
  return emptied({ puzzle, digits: game.digits }) === emptied(linked);
}

/** @param {Opening} request @param {string} source @param {Linked} linked */
function started(request, source, { puzzle, digits, title, author, notes, score }) {
  const [key, { rows, cols, whites }] = [freshName(), puzzle];
  post({ ...request, action: "start", key });
  /** @type {Game} */
  const game = {
    ...{ key, source, rows, cols, author, digits, title: request.title || title || "" },
    ...{ stage: notes ? "paused" : "opened", notes: notes ?? whites.map(() => ""), struck: [] },
    ...{ milliseconds: 1000 * (score?.seconds ?? 0), hints: score?.hints ?? 0 },
    mistakes: score?.mistakes ?? 0,
    ...{ violations: [], wrong: [], announcement: null, hint: null },
    ...{ can_undo: false, can_redo: false, can_go_back: false },
  };
  /** @type {Resumed} */
  const resumed = {
    game,
    puzzle,
    diagnosis: null,
    solution: null,
    last_win: null,
    isUnconfirmed: true,
  };
  seeGame(resumed, false);
  return resumed;
}
