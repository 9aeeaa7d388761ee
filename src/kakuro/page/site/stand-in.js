// Opens what games it can while Python starts. Null means that only Python can be sure.

import { collections, fetchLine, layoutAtHand, linkToBring } from "../api/built-in.js";
import { post } from "../api/outbox.js";
import { currentOverview } from "../api/overview.js";
import { freshName } from "../api/requests.js";
import { host } from "../api/transport.js";
import { readLink } from "../board/link.js";
import { listedIn, puzzleOf } from "../progress/collections.js";
import { gameName } from "../ui/names.js";
import { shapeOf } from "../ui/thumbnail.js";
import { msg } from "../ui/translation.js";
import { seeGame, seenGame } from "./last-seen.js";

/** @import {Facts, Game, Hardness, Layout, Resumed} from "../api/types.js" */
/** @import {Puzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */
/** @typedef {Hardness & {today: string, source: string, title?: string}} Opening */

/** @param {Record<string, any>} request @returns {Promise<object | null> | null} */
export function standIn(request) {
  if (request.action === "resume") return Promise.resolve(seenGame(request.key));
  if (request.action !== "open" || request.number) return null;
  const opening = /** @type {Opening} */ (request);
  const { source, today } = opening;
  const collection = puzzleOf(collections, source)?.collection;
  const puzzle = collection && listedIn(collection, today).find((each) => each.source === source);
  return puzzle ? openOurs(puzzle, opening) : openLink(opening);
}

/** @param {Puzzle} puzzle @param {Opening} request */
async function openOurs(puzzle, request) {
  // Python has the puzzle too, and may start before a slow host has answered.
  await Promise.race([fetchLine("puzzles", puzzle), host.ready()]);
  const layout = layoutAtHand(puzzle);
  if (!layout) return null;
  const link = await linkToBring(puzzle.source);
  const { progress } = await currentOverview();
  if (!progress.isOpen(puzzle)) {
    const message = msg("{puzzle} is still locked.", { puzzle: gameName(puzzle) });
    return { error: { code: "closed", message } };
  }
  const game = unfinished(progress).find(({ source }) => source === puzzle.source);
  return game ? resumed(game, layout) : started({ ...request, link }, puzzle.source, layout);
}

/** @param {Opening} request */
async function openLink(request) {
  const layout = readLink(request.source);
  if (!layout) return null;
  const { progress } = await currentOverview();
  const [shape, asked] = [shapeOf(layout).join(), request.difficulty || request.grade];
  for (const game of unfinished(progress).filter((each) => each.shape?.join() === shape)) {
    const seen = seenGame(game.key);
    if (!seen || isSamePuzzle(seen.layout, layout)) return seen;
  }
  return started(request, asked ? `free:${asked}` : "", layout);
}

/** In the order in which Python looks for a game to go on with. @param {Progress} progress */
function unfinished(progress) {
  return [...progress.paused, ...progress.at("opened")];
}

/** @param {Facts} game @param {Layout} layout */
function resumed(game, layout) {
  return seenGame(game.key) ?? (game.stage === "opened" ? untouched(game, layout) : null);
}

/** @param {Opening & {link?: string}} request @param {string} source @param {Layout} layout */
function started(request, source, layout) {
  const key = freshName();
  post({ ...request, action: "start", key });
  return untouched({ key, source, title: request.title ?? "", milliseconds: 0 }, layout);
}

/** @param {Layout} a @param {Layout} b */
function isSamePuzzle(a, b) {
  const told = (/** @type {Layout} */ { whites, runs }) =>
    JSON.stringify([whites.map(({ given }) => given), runs.map(({ total }) => total)]);
  return told(a) === told(b);
}

/** @param {Pick<Facts, "key" | "source" | "title" | "milliseconds">} facts @param {Layout} layout */
function untouched({ key, source, title, milliseconds }, layout) {
  const { rows, cols, whites } = layout;
  /** @type {Game} */
  const game = {
    ...{ key, source, title, milliseconds, rows, cols, stage: "opened" },
    ...{ digits: whites.map(() => 0), notes: whites.map(() => ""), struck: [] },
    ...{ hints: 0, mistakes: 0, violations: [], wrong: [], announcement: null, hint: null },
    ...{ can_undo: false, can_redo: false, can_go_back: false },
  };
  /** @type {Resumed} */
  const resumed = {
    game,
    layout,
    diagnosis: null,
    solution: null,
    last_win: null,
    isPicture: true,
  };
  seeGame(resumed, false);
  return resumed;
}
