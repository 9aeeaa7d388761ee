// What follows from the player's games: what is solved, paused and open, and what comes next.

import { collectionName, firstDay, latestIn, listedIn, puzzleIn, puzzleOf } from "./collections.js";

/** @import {Collection, Facts} from "../api/answers.js" */
/** @import {ListedPuzzle} from "./collections.js" */

/** @param {Facts} game */
function isStarted({ stage }) {
  return stage !== "opened" && stage !== "closed";
}

export class Progress {
  /** Each collection's best times, by source. @type {Map<string, Map<string, number>>} */
  #best = new Map();
  /** Each collection's game that was played last. @type {Map<string, Facts>} */
  #last = new Map();
  #byName;

  /**
   * @param {Collection[]} collections
   * @param {Facts[]} games The one played last comes last.
   * @param {string} today
   * @param {Record<string, number>} [learnt] For each technique, the unaided digits that needed it.
   */
  constructor(collections, games, today, learnt = {}) {
    this.learnt = learnt;
    this.collections = collections;
    this.#byName = new Map(collections.map((each) => [each.name, each]));
    this.games = games;
    this.today = today;
    /** The one played last comes first. */
    this.paused = this.at("paused");
    for (const game of games) {
      const { source, stage, milliseconds } = game;
      const name = collectionName(source);
      if (stage === "won" || stage === "paused") this.#last.set(name, game);
      if (stage !== "won") continue;
      const best = this.#best.get(name) ?? new Map();
      best.set(source, Math.min(milliseconds, best.get(source) ?? Infinity));
      this.#best.set(name, best);
    }
  }

  /** Whether any game has a move. */
  get hasBegun() {
    return this.games.some(isStarted);
  }

  /** The one played last comes first. @param {Facts["stage"]} stage */
  at(stage) {
    return this.games.filter((game) => game.stage === stage).reverse();
  }

  /** The lists of "Your games". A collection's puzzle that was opened but not begun is left out. */
  lists() {
    const listed = this.games.filter(
      (game) => !game.is_time_only && (isStarted(game) || !this.collectionOf(game)),
    );
    const at = (/** @type {string[]} */ ...stages) =>
      listed.filter(({ stage }) => stages.includes(stage)).reverse();
    return {
      unfinished: this.paused,
      unstarted: at("opened"),
      solved: at("won"),
      dismissed: at("dismissed", "closed"),
    };
  }

  /** @param {ListedPuzzle} puzzle @returns {number | null} Null if it is not solved. */
  bestTime({ collection, source }) {
    return this.#best.get(collection.name)?.get(source) ?? null;
  }

  /** How many of its puzzles are solved. @param {Collection} collection */
  solved({ name }) {
    return this.#best.get(name)?.size ?? 0;
  }

  /** Higher for a collection that was played later, and 0 if never. @param {Collection} collection */
  lastTurn(collection) {
    return this.lastPlayed(collection)?.turn ?? 0;
  }

  /** Its last game that is paused or won. @param {Collection} collection */
  lastPlayed({ name }) {
    return this.#last.get(name);
  }

  /** The game that is resumed when this puzzle is opened. @param {ListedPuzzle} puzzle */
  pausedGame({ source }) {
    return this.paused.find((game) => game.source === source);
  }

  /** The paused game that was played last.
   * @param {Collection | null} collection Null for games outside any collection. */
  lastPaused(collection) {
    return this.paused.find((game) => this.collectionOf(game) === collection);
  }

  /** @param {{source: string}} game */
  collectionOf({ source }) {
    return this.#byName.get(collectionName(source)) ?? null;
  }

  /** The puzzles to show: the listed ones, and any closed day that has a paused game.
   * @param {Collection} collection */
  shownIn(collection) {
    const listed = listedIn(collection, this.today);
    const closed = this.paused
      .filter(({ source }) => !listed.some((puzzle) => puzzle.source === source))
      .flatMap(({ source }) => puzzleOf([collection], source) ?? []);
    return [...closed, ...listed];
  }

  /** A paused game can always be finished. @param {ListedPuzzle} puzzle */
  isOpen(puzzle) {
    const { collection, number = 0, date } = puzzle;
    if (this.pausedGame(puzzle)) return true;
    if (date) return date <= this.today && date >= firstDay(collection, this.today);
    return !collection.is_in_order || number <= this.#furthest(collection) + 1;
  }

  /**
   * The puzzle to play next. On a calendar that is the latest day. Otherwise it is the number after
   * the highest solved or, once the last is solved, the first that was skipped.
   * @param {Collection} collection @returns {ListedPuzzle | null} Null if there is none left to solve.
   */
  next(collection) {
    const isLeft = (/** @type {ListedPuzzle} */ puzzle) => this.bestTime(puzzle) === null;
    if (!collection.count) {
      const latest = latestIn(collection, this.today);
      return latest && isLeft(latest) ? latest : null;
    }
    const furthest = this.#furthest(collection);
    if (furthest < collection.count) return puzzleIn(collection, furthest + 1);
    return listedIn(collection, this.today).find(isLeft) ?? null;
  }

  /** The highest number that is solved. @param {Collection} collection */
  #furthest({ name }) {
    const sources = [...(this.#best.get(name)?.keys() ?? [])];
    return Math.max(0, ...sources.map((source) => Number(source.slice(name.length + 1))));
  }
}
