// One visit to a game: its moves, played here at once and then confirmed by the app, and its clock.

import { post } from "../api/outbox.js";
import { awaited, freshName, insist, inTurn } from "../api/requests.js";
import { host } from "../api/transport.js";
import * as rules from "../board/rules.js";
import { squareName } from "../board/squares.js";
import { notify } from "../ui/notices.js";
import { wish } from "../ui/overtaking.js";
import { settings } from "../ui/preferences.js";
import { msg } from "../ui/translation.js";
import { Clock } from "./clock.js";

/** @import {Refusal} from "../api/answers.js" */
/** @import {Game, MoveAction, Request, Results, Resumed} from "../api/types.js" */
/** @import {Position} from "../board/rules.js" */
/**
 * @typedef {rules.Move & {scope?: string, bookmark?: number, strikes?: boolean}} AnyMove
 * @typedef {object} Waiting A move that the app has not confirmed.
 * @property {AnyMove} move
 * @property {Position} after
 * @property {"unseen" | "unstored" | "stored"} state
 * @typedef {Partial<Resumed> & {changed?: boolean, repeated?: boolean, error?: Refusal}} Told
 */

/** A move is drawn once it is stored. If that takes longer than this, it is drawn faintly. */
const PATIENCE_MS = 100;
const BOOKKEEPING = ["bookmark", "remove-bookmark"];
const WHOLE_BOARD = ["clear", "to-bookmark", "go-back"];

/** @param {AnyMove} move */
function isTravel({ action }) {
  return action === "undo" || action === "redo";
}

/**
 * The squares whose digit a move would replace, if another tab had put one there.
 * @param {AnyMove} move @param {Position} before @param {Position} after
 */
function squaresWritten(move, before, after) {
  const { action, squares, square = 0 } = move;
  if (isTravel(move)) return rules.difference(before, after).changes.map((each) => each.square);
  if (WHOLE_BOARD.includes(action)) return [...before.digits.keys()];
  return action === "enter" || action === "erase" ? (squares ?? [square]) : [];
}

export class Visit {
  /** Undo history belongs to the visit, so a resumed game has none. */
  #name = freshName();
  #isOnScreen = false;
  /** The game as the app last reported it. */
  #told;
  #confirmed;
  /** @type {Waiting[]} */
  #waiting = [];
  /** The mistakes made before those in the position's `entered`, if that is known. */
  #earlierMistakes;
  #isHintClosed = false;
  /** The digits for which a Hint was last asked before the app had started. */
  #earlyHint = "";
  #clock = new Clock();
  #isSavingTime = false;
  #changed = () => {};
  #timeToBeat;
  /** The number of moves and presses of Hint in this visit. */
  movesMade = 0;

  /** @param {Resumed} resumed @param {number} timeToBeat */
  constructor(resumed, timeToBeat) {
    const { game, puzzle, entered } = resumed;
    this.puzzle = puzzle;
    this.lastWin = resumed.last_win;
    this.#told = resumed;
    this.#timeToBeat = timeToBeat;
    this.#confirmed = rules.positionOf(game, entered);
    this.#earlierMistakes = game.mistakes ?? (game.stage === "opened" ? 0 : null);
    this.#clock.catchUp(game.milliseconds);
    /** What the player sees. */
    this.game = this.#gameAt(this.#waiting);
  }

  /** @param {() => void} changed */
  enter(changed) {
    this.#changed = changed;
    this.#isOnScreen = true;
    this.#tellHost();
    if (this.#told.isUnconfirmed) this.refresh();
  }

  /** Moves that are still waiting go to the app even after this. */
  leave() {
    this.setInView(false);
    this.#isOnScreen = false;
  }

  /** Call it between `leave` and `enter`, which then asks for the game in the new language. */
  reword() {
    this.#told = { ...this.#told, isUnconfirmed: true };
  }

  get diagnosis() {
    return this.#told.diagnosis;
  }

  get milliseconds() {
    const { stage, milliseconds } = this.#told.game;
    return stage === "won" ? milliseconds : this.#clock.milliseconds;
  }

  /** The number of mistakes, as far as the page knows it. */
  get mistakes() {
    const made = this.#solution ? rules.mistakes(this.position, this.#solution) : 0;
    return this.game.results?.mistakes ?? (this.#earlierMistakes ?? 0) + made;
  }

  /** The position after every move so far, including those not yet drawn. */
  get position() {
    return this.#waiting.at(-1)?.after ?? this.#confirmed;
  }

  /** The squares that were written in, and are not yet stored anywhere. */
  get unstored() {
    const moves = this.#waiting.filter(({ state }) => state === "unstored");
    return new Set(moves.flatMap(({ move }) => move.squares ?? move.square ?? []));
  }

  /** @param {AnyMove} move @returns {Promise<void>} Settles once its effect is drawn. */
  async move(move) {
    const before = this.position;
    if (rules.isWon(this.puzzle, before.digits)) return;
    /** @type {Waiting} */
    const waiting = { move, after: this.#played(before, move), state: "unseen" };
    // An Undo or Redo with nothing to do here is not sent, as the app's history may be longer.
    if (isTravel(move) && waiting.after === before) return;
    const { isStored, answered } = post(this.#request(move, before, waiting.after), {
      // The step is recomputed on sending, as the app's answer to an earlier move may alter it.
      fields: () => (isTravel(move) ? this.#step(this.#confirmed, waiting.after) : {}),
      heard: (answer) => this.#take(answer, this.#waiting.shift()),
    });
    this.#waiting.push(waiting);
    this.movesMade += 1;
    wish();
    if (rules.isWon(this.puzzle, waiting.after.digits)) this.#clock.run(false);
    this.#tellHost(true);
    if (!rules.isKnown(move)) {
      waiting.state = "stored";
      return awaited(answered, () => this.#waiting.at(-1) === waiting);
    }
    /** @param {boolean} isSafe */
    const show = (isSafe) => {
      waiting.state = isSafe ? "stored" : "unstored";
      if (this.#waiting.includes(waiting)) this.#show();
    };
    const late = setTimeout(show, PATIENCE_MS, false);
    show(await Promise.race([isStored, answered.then(() => true)]));
    clearTimeout(late);
  }

  /** Asks for a Hint. The request is dropped if a digit changes before it can be sent.
   * @param {number} square @param {boolean} staged Whether it says where before it says why. */
  async hint(square, staged) {
    const digits = this.position.digits.join();
    // Each press gives more away, so repeated presses are ignored until the app has started.
    if (!host.isStarted() && this.#earlyHint === digits) return;
    this.#earlyHint = digits;
    const isWanted = () => this.#isOnScreen && this.position.digits.join() === digits;
    this.#isHintClosed = false;
    this.movesMade += 1;
    return awaited(
      this.#send({ action: "hint", square: this.#nameOf(square), staged }, isWanted),
      isWanted,
    );
  }

  closeHint() {
    this.#isHintClosed = true;
    this.#show();
    if (this.#told.game.hint) this.#send({ action: "close-hint" }, () => true);
  }

  /** Takes up what another tab has done, and what the settings now allow. */
  async refresh() {
    const resuming = inTurn(async () =>
      this.#take(await insist({ action: "resume", key: this.game.key, visit: this.#name })),
    );
    if (settings().mistakes === "show") {
      const solution = this.#told.solution ?? (await host.solution(this.game.source));
      if (solution && this.#isSolvedBy(solution)) this.#told = { ...this.#told, solution };
    }
    this.#tellHost();
    this.#show();
    return resuming;
  }

  /** A fetched solution may not fit, since a publisher may have replaced the puzzle.
   * @param {string} solution */
  #isSolvedBy(solution) {
    const [digits, { whites }] = [[...solution].map(Number), this.puzzle];
    const keepsGivens = whites.every(
      ({ given }, at) => !given || digits[at] === this.game.digits[at],
    );
    return digits.length === whites.length && keepsGivens && rules.isWon(this.puzzle, digits);
  }

  /** @param {boolean} isInView */
  setInView(isInView) {
    const wasRunning = this.#clock.isRunning;
    this.#clock.run(isInView && !this.game.results);
    if (!wasRunning || isInView) return;
    post(this.#entry({ action: "clock" }), { heard() {} });
    this.#tellHost();
  }

  /** Saves the time spent thinking, and notices when another tab has moved. */
  async saveTime() {
    if (!this.#clock.isRunning) return;
    this.#tellHost();
    if (this.#isSavingTime) return;
    this.#isSavingTime = true;
    await this.#send({ action: "clock" }, () => this.#isOnScreen);
    this.#isSavingTime = false;
  }

  /** @param {number} square */
  #nameOf(square) {
    return squareName(this.puzzle.whites[square]);
  }

  /** With the fields that every move has. @param {Request<MoveAction>} move */
  #entry(move) {
    return {
      ...move,
      key: this.game.key,
      visit: this.#name,
      milliseconds: this.#clock.milliseconds,
    };
  }

  /** @param {AnyMove} move @param {Position} before @param {Position} after */
  #request(move, before, after) {
    const isSure = this.#waiting.every((each) => rules.isKnown(each.move));
    return this.#entry({
      ...move,
      square: move.square === undefined ? undefined : this.#nameOf(move.square),
      squares: move.squares?.map((square) => this.#nameOf(square)),
      seen: (isSure ? squaresWritten(move, before, after) : []).map((square) => ({
        square: this.#nameOf(square),
        digit: before.digits[square],
      })),
      ...(isTravel(move) ? this.#step(before, after) : {}),
    });
  }

  /** What Undo or Redo does, for an app that has been restarted and has lost its history.
   * @param {Position} before @param {Position} after */
  #step(before, after) {
    const { changes, strikes } = rules.difference(before, after);
    return {
      step: changes.map((each) => ({ ...each, square: this.#nameOf(each.square) })),
      step_strikes: strikes.map((strike) => {
        const [run, combination] = strike.split(" ");
        return { run: Number(run), combination, struck: after.struck.includes(strike) };
      }),
    };
  }

  /** For a Hint or the clock, which need not outlive the page.
   * @param {Request<MoveAction>} move @param {() => boolean} isWanted */
  #send(move, isWanted) {
    return post(this.#entry(move), { isWanted, heard: (answer) => this.#take(answer) }).answered;
  }

  /**
   * The position after a move. The page cannot work out some moves, such as filling in notes. Until
   * the app answers, such a move gets an empty step in the history, so that Undo counts correctly.
   * @param {Position} position @param {AnyMove} move
   */
  #played(position, move) {
    if (rules.isKnown(move)) return rules.played(this.puzzle, position, move);
    return BOOKKEEPING.includes(move.action) ? position : rules.stepped(position, position);
  }

  /** @param {Told} answer @param {Waiting} [waiting] The move that it answers. */
  #take({ error, changed, repeated, ...told }, waiting) {
    if (error) this.#refused(error, waiting);
    // Another tab has already sent this move, and perhaps later ones. The app's board may be ahead,
    // so it is compared only after the last waiting move.
    if (repeated && waiting && rules.isKnown(waiting.move) && this.#waiting.length) {
      this.#confirmed = waiting.after;
      this.#told = { ...this.#told, isUnconfirmed: true };
      return;
    }
    const before = this.#confirmed;
    const game = told.game ?? error?.game ?? { ...this.#told.game, ...rules.marksOf(before) };
    this.#confirm(game, error ? undefined : waiting, changed);
    if (this.#confirmed !== (waiting?.after ?? before)) this.#replay();
    this.#told = { ...this.#told, ...told, game, isUnconfirmed: false };
    this.#clock.catchUp(game.milliseconds);
    if (game.stage === "won") this.#clock.run(false);
    if (!error) this.#tellHost();
    this.#show();
  }

  /** @param {Refusal} error @param {Waiting} [waiting] The move that it refuses. */
  #refused({ code, message }, waiting) {
    // After "Solved" the notice stays up, since the player may have looked away.
    if (waiting || this.#isOnScreen) notify(message, { stays: !!this.game.results });
    if (code === "gone" && this.#isOnScreen) location.replace("#/");
  }

  /**
   * Takes the app's board, and keeps the history unless another tab has changed the board.
   * @param {Game} game @param {Waiting | undefined} made @param {boolean | undefined} isChanged
   */
  #confirm(game, made, isChanged) {
    const isTheApps = made && !rules.isKnown(made.move);
    const expected = made && !isTheApps ? made.after : this.#confirmed;
    if (isTheApps && isChanged) this.#confirmed = rules.stepped(this.#confirmed, game);
    else if (rules.isSame(expected, game)) this.#confirmed = expected;
    else {
      this.#confirmed = rules.positionOf(game);
      this.#earlierMistakes = game.mistakes;
      if (made) notify(msg("This game went on in another tab. The board is now up to date."));
    }
  }

  #replay() {
    let position = this.#confirmed;
    for (const waiting of this.#waiting) {
      position = this.#played(position, waiting.move);
      waiting.after = position;
    }
  }

  #show() {
    this.game = this.#gameAt(this.#waiting.filter(({ state }) => state !== "unseen"));
    if (this.#isOnScreen) this.#changed();
  }

  #tellHost(isMove = false) {
    if (!this.#isOnScreen) return;
    const game = { ...this.#gameAt(this.#waiting), mistakes: this.#earlierMistakes };
    const { entered } = this.position;
    host.saw({ ...this.#told, game, solution: this.#solution, entered }, isMove);
  }

  get #solution() {
    return settings().mistakes === "show" ? this.#told.solution : null;
  }

  /** @param {Waiting[]} moves @returns {Game} */
  #gameAt(moves) {
    const { game } = this.#told;
    const position = moves.at(-1)?.after ?? this.#confirmed;
    const { digits, undo, redo } = position;
    const isWon = rules.isWon(this.puzzle, digits);
    const unwon = undo.length + redo.length ? "paused" : game.stage;
    // A Hint outlasts notes, since writing them down is how a player follows it.
    const isSame = digits.every((digit, square) => digit === game.digits[square]);
    const hint = isSame && !this.#isHintClosed ? game.hint : null;
    return {
      ...game,
      ...rules.marksOf(position),
      stage: isWon ? "won" : unwon,
      milliseconds: this.milliseconds,
      violations: rules.violations(this.puzzle, digits),
      wrong: this.#solution ? rules.wrong(digits, this.#solution) : [],
      can_undo: undo.length > 0,
      can_redo: redo.length > 0,
      can_go_back: !!hint && game.can_go_back,
      hint,
      results: isWon ? this.#results(position) : null,
    };
  }

  /** @param {Position} position @returns {Results} */
  #results(position) {
    const { stage, mistakes, hints, announcement } = this.#told.game;
    const isBestTime = this.milliseconds < this.#timeToBeat;
    if (stage === "won" && !this.#told.isUnconfirmed) return { mistakes, hints, isBestTime };
    // Mistakes count only if the puzzle has exactly one solution, which is then the winning board.
    const made = announcement ? 0 : rules.mistakes(position, position.digits.join(""));
    const earlier = this.#earlierMistakes;
    return { mistakes: earlier === null ? null : earlier + made, hints, isBestTime };
  }
}
