// What Home offers, and in which order.

import { isPack, latestIn } from "./collections.js";
import { courseOf, nextStep } from "./course.js";

/** @import {Collection, Facts} from "../api/answers.js" */
/** @import {Progress} from "./progress.js" */
/**
 * @typedef {{game: Facts} | import("./course.js").CourseStep} Offer
 *   A game to continue, a puzzle to play, or a lesson.
 */

/** The first offer is the best thing to play next. @param {Progress} progress @returns {Offer[]} */
export function homeOffers(progress) {
  const publishers = progress.collections.filter(({ is_publishers }) => is_publishers);
  const main = progress.collections.filter(({ is_main }) => is_main);
  const played = progress.collections
    .filter((each) => !each.is_main && !each.is_publishers && progress.lastTurn(each))
    .sort((a, b) => progress.lastTurn(b) - progress.lastTurn(a));
  const course = courseOf(progress);
  const lastPack = played.find(isPack);
  const others = played.map((collection) => {
    const [game, puzzle] = [progress.lastPaused(collection), progress.next(collection)];
    if (game) return [{ game }];
    if (collection === course) return courseOffers(progress);
    return puzzle && (collection === lastPack || !isPack(collection)) ? [{ puzzle }] : [];
  });
  // Whoever has moved on from the levels is not offered them first.
  const levelsTurn = main.length && progress.lastTurn(main[0]);
  const hasMovedOn = played.length > 0 && progress.lastTurn(played[0]) > levelsTurn;
  return [
    ...publishers.flatMap((collection) => mainOffers(progress, collection)),
    ...((hasMovedOn && others.shift()) || []),
    ...main.flatMap((collection) => mainOffers(progress, collection)),
    ...others.flat(),
    ...ownOffers(progress),
    ...(played.includes(course) ? [] : courseOffers(progress)),
  ];
}

/** The Course is offered only once a game has a move, so that a new player starts with level 1.
 * @param {Progress} progress @returns {Offer[]} */
function courseOffers(progress) {
  const step = progress.hasBegun && nextStep(progress);
  return step ? [step] : [];
}

/** @param {Progress} progress @param {Collection} collection @returns {Offer[]} */
function mainOffers(progress, collection) {
  const [game, next] = [progress.lastPaused(collection), progress.next(collection)];
  const puzzle = next ?? latestIn(collection, progress.today);
  if (!puzzle) return game ? [{ game }] : [];
  if (!game) return [{ puzzle }];
  const paused = progress.pausedGame(puzzle);
  // Of two paused games, a numbered collection offers only the later. A calendar adds today's.
  if (paused)
    return paused === game || collection.count ? [{ game }] : [{ game }, { game: paused }];
  if (!collection.count) return [{ puzzle }, { game }];
  return next ? [{ game }, { puzzle }] : [{ game }];
}

/**
 * A puzzle that was scanned or made a moment ago is offered even if it has no move yet.
 * @param {Progress} progress @returns {Offer[]}
 */
function ownOffers(progress) {
  const last = progress.games.findLast((game) => !progress.collectionOf(game));
  const games = [progress.lastPaused(null), last?.stage === "opened" && last];
  return games.flatMap((game) => (game ? [{ game }] : []));
}
