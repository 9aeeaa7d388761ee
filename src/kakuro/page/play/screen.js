// The board screen: what is selected, and what each tap and key means.

import { mentioned } from "../board/mentioned.js";
import { offerPrint } from "../board/paper.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { timeToBeat } from "../progress/statistics.js";
import { showKeys } from "../screens/shortcuts.js";
import { DIALOG_EVENT, isDialogOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { isEmbedded, isInUse, isTouched, mayFocus, USE_EVENT } from "../ui/embedding.js";
import { gameName } from "../ui/names.js";
import { canSelectSeveral, isOn } from "../ui/preferences.js";
import { ignoreSecondTap } from "../ui/taps.js";
import { duration } from "../ui/times.js";
import { counted, msg, series } from "../ui/translation.js";
import { aidsBar, offerNotes, showBookmarks } from "./aids.js";
import { playBar } from "./bar.js";
import { caption } from "./caption.js";
import { clues } from "./clues.js";
import { controls } from "./controls.js";
import { playFrame } from "./frame.js";
import { intentionOf } from "./keyboard.js";
import { linkToSite } from "./link-to-site.js";
import { keepPlace, lastPlace } from "./place.js";
import { resultsPanel } from "./results.js";
import { checkOf, isScanned, unmarked } from "./scanned-work.js";
import { Selection } from "./selection.js";
import { solverTools, toolMarks } from "./solver-tools.js";
import { Visit } from "./visit.js";
import { wakeLock } from "./wake-lock.js";

/** @import {Results, Screen} from "../api/types.js" */

const [SAVE_TIME_MS, TIMER_MS] = [5000, 250];
const UNMARKED = {
  technique: null,
  ringed: [],
  area: [],
  blamed: [],
  via: [],
  candidates: [],
  struck: [],
  more: 0,
};

/**
 * @param {import("../api/types.js").Resumed} resumed
 * @param {import("../progress/progress.js").Progress} progress
 * @returns {Screen}
 */
export function playScreen(resumed, progress) {
  return new PlayScreen(new Visit(resumed, timeToBeat(progress, resumed.game)));
}

class PlayScreen {
  #isNoting = false;
  /** When Hint chose the square, only the Hint's own runs are highlighted. */
  #isHintsChoice = false;
  #leaving = new AbortController();
  #spoken = h("div", { class: "unseen", role: "status" });
  /** What stands in for the Hint until the next move, such as an imported puzzle's fault.
   * @type {import("../api/types.js").Hint | null} */
  #remark = null;
  #remarkAt = 0;
  #isDiagnosisTold = false;
  #results = "";
  #bar;
  #frame;
  #linkToSite;
  #selection;
  #visit;
  #board;
  #viewport;
  #clues;
  #aids;
  #tools;
  #keepAwake = wakeLock(this.#leaving.signal);
  #caption;
  #controls;
  #side;

  /** @type {import("./keyboard.js").Intentions} */
  #to = {
    digit: (digit, asNote) =>
      this.#write(
        asNote || this.#writesNotes
          ? { action: "note", digit, colour: this.#tools.pencil() }
          : { action: "enter", digit },
      ),
    erase: () => this.#write({ action: "erase" }),
    toggleNotes: () => {
      this.#isNoting = !this.#isNoting;
      this.#spoken.textContent = this.#isNoting ? msg("Notes on") : msg("Notes off");
      this.#draw();
    },
    undo: () => this.#visit.move({ action: "undo" }),
    redo: () => this.#visit.move({ action: "redo" }),
    hint: () => this.#hint(),
    closeHint: () => {
      this.#remark = null;
      this.#selection.only(this.#selection.square);
      this.#visit.closeHint();
    },
    step: (rows, cols, extending) => {
      const square = this.#selection.towards(rows, cols);
      this.#select(square, this.#isGathering(extending) ? "add" : "only");
    },
    nextEmpty: () => this.#select(this.#selection.nextEmpty(this.#visit.position.digits)),
    listKeys: showKeys,
    zoom: (factor) => this.#viewport.zoomBy(factor),
    fit: () => this.#viewport.fit(),
    fillNotes: () => isOn("note_tools") && offerNotes(this.#visit, this.#selection),
    bookmarks: () => isOn("bookmarks") && showBookmarks(this.#visit),
    goBack: () => this.#goBack(),
    startEmpty: () => this.#visit.move({ action: "clear" }),
    nextColour: () => isOn("colours") && this.#tools.nextColour(),
  };

  /** @param {Visit} visit */
  constructor(visit) {
    const { game, puzzle } = visit;
    this.title = gameName(game);
    this.#visit = visit;
    this.#selection = new Selection(puzzle.whites);
    this.#board = new BoardView(puzzle, true);
    this.#viewport = new Viewport(this.#board.element, puzzle, {
      tapped: (target, event) => this.#tapped(target, event),
    });
    this.#clues = clues(this.#visit);
    this.#tools = solverTools(visit, this.#selection, {
      colour: (colour) => this.#write({ action: "colour", colour }),
      say: (text) => this.#spoken.replaceChildren(text),
      redraw: () => this.#draw(),
    });
    const strip = [this.#clues.element, this.#tools.element, this.#viewport.buttons];
    this.#caption = caption(this.#to, puzzle, ...strip);
    this.#aids = aidsBar({ ...this.#to, several: () => this.#toggleSeveral() });
    this.#controls = controls(this.#to);
    this.#side = h("div", { class: "side" }, ...this.#sideParts);
    this.#bar = playBar(visit, this.#to.goBack);
    this.#frame = playFrame(this.#bar.element, this.#viewport.element, this.#side, this.#spoken);
    this.#linkToSite = isEmbedded ? linkToSite(visit) : null;
    this.element = this.#linkToSite
      ? h("div", { class: "embedded" }, this.#frame, this.#linkToSite.element)
      : this.#frame;
  }

  shown() {
    const { signal } = this.#leaving;
    const watchView = () => this.#watchView();
    const comeBack = () => document.hidden || this.#visit.refresh();
    document.addEventListener("visibilitychange", watchView, { signal });
    document.addEventListener("visibilitychange", comeBack, { signal });
    document.addEventListener(DIALOG_EVENT, watchView, { signal });
    addEventListener(USE_EVENT, watchView, { signal });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    const { puzzle, game } = this.#visit;
    offerPrint(() => ({ ...game, puzzle, title: this.title }), signal);
    document.addEventListener("visibilitychange", () => this.#keepPlace(), { signal });
    addEventListener("pagehide", () => this.#keepPlace(), { signal });
    const saving = setInterval(() => this.#visit.saveTime(), SAVE_TIME_MS);
    const ticking = setInterval(this.#bar.drawTimer, TIMER_MS);
    signal.addEventListener("abort", () => [saving, ticking].forEach(clearInterval));
    watchView();
    this.#takePlace();
    const check = checkOf(game);
    if (check) this.#remark = { ...UNMARKED, runs: [], squares: [], ...check };
    this.#visit.enter(() => this.#draw());
    this.#draw();
    if (!game.results && mayFocus()) this.#board.focus(this.#selection.square);
  }

  #watchView() {
    this.#visit.setInView(isInUse() && !isDialogOpen());
  }

  leave() {
    this.#keepPlace();
    this.#leaving.abort();
    this.#visit.leave();
  }

  /** The visit goes on, with its Undo, whether or not the app can be reached. */
  reworded() {
    this.leave();
    this.#visit.reword();
    const screen = new PlayScreen(this.#visit);
    screen.#isNoting = this.#isNoting;
    return screen;
  }

  /** Shows the diagnosis only before the first move. Later, the line under the clues is enough. */
  #tellDiagnosis() {
    const { diagnosis, game } = this.#visit;
    if (!diagnosis || this.#isDiagnosisTold) return;
    this.#isDiagnosisTold = true;
    if (game.stage !== "opened") return;
    this.#remark = { ...UNMARKED, ...diagnosis };
    this.#takePlace();
  }

  /** Selects what a remark marks, or where the player was, or a square beside the work so far. */
  #takePlace() {
    const { game, puzzle } = this.#visit;
    const last = this.#remark ? undefined : lastPlace(game);
    const marked = this.#remark?.squares[0] ?? puzzle.runs[this.#remark?.runs[0] ?? -1]?.squares[0];
    const written = puzzle.whites.findIndex(
      ({ given }, square) => !given && (game.digits[square] || game.notes[square]),
    );
    const beside = this.#selection.nextEmpty(game.digits, Math.max(written, 0) - 1);
    const square = marked ?? last?.square ?? beside;
    this.#selection.only(square);
    // A board that is zoomed in would take the swipes that scroll an article.
    if (game.results || !isTouched) return;
    if (last?.view) this.#viewport.restore(last.view, puzzle.whites[square]);
    else this.#viewport.centre(puzzle.whites[square]);
  }

  #keepPlace() {
    if (!isTouched) return;
    keepPlace(this.#visit.game, { square: this.#selection.square, view: this.#viewport.view });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const intention = !isDialogOpen() && !this.#visit.game.results && intentionOf(event, this.#to);
    if (!intention) return;
    event.preventDefault();
    // A held H would rush through the Hint to its digit.
    if (!event.repeat || intention !== this.#to.hint) intention();
  }

  get #writesNotes() {
    return this.#isNoting || this.#selection.isGathering || this.#selection.group.length > 0;
  }

  /** @param {boolean} isKeyHeld */
  #isGathering(isKeyHeld) {
    return canSelectSeveral() && (isKeyHeld || this.#selection.isGathering);
  }

  #toggleSeveral() {
    this.#selection.gather(!this.#selection.isGathering);
    this.#draw();
  }

  /** @param {Element} target @param {MouseEvent} event */
  #tapped(target, { shiftKey, ctrlKey, metaKey }) {
    const square = this.#board.squareAt(target);
    if (square === undefined) return;
    const isToggle = this.#isGathering(shiftKey || ctrlKey || metaKey);
    if (isToggle) ignoreSecondTap(target);
    this.#select(square, isToggle ? "toggle" : "only");
  }

  /** @param {number} square @param {"only" | "add" | "toggle"} how */
  #select(square, how = "only", isHintsChoice = false) {
    if (this.#visit.game.results) return;
    const selection = this.#selection;
    selection[how](square);
    this.#isHintsChoice = isHintsChoice;
    const { puzzle, game } = this.#visit;
    const spokenOf = isHintsChoice && game.hint ? mentioned(puzzle, game.hint) : [];
    if (spokenOf.length) this.#viewport.revealAll(spokenOf);
    else this.#viewport.reveal(puzzle.whites[selection.square]);
    this.#draw();
    this.#board.focus(selection.square);
    if (how === "only") return;
    const count = selection.squares.length;
    const selected = counted("{count} square selected", "{count} squares selected", count);
    this.#spoken.textContent = series([selected, this.#tools.spokenTotal()]);
  }

  /** @param {import("./visit.js").AnyMove} move For the selected squares. */
  async #write(move) {
    const { square, target } = this.#selection;
    // The board may have been dragged since, and nobody should write where they cannot see.
    this.#viewport.follow();
    await this.#visit.move({ ...move, ...target });
    this.#spoken.textContent = this.#board.spoken(square);
  }

  async #hint() {
    const { square } = this.#selection;
    await this.#visit.hint(square, isScanned(this.#visit.game));
    const { hint } = this.#visit.game;
    const focus = hint?.squares[0] ?? hint?.blamed[0];
    // The player may have moved on while the answer was on its way.
    if (hint && (this.#selection.square === square || this.#isHintsChoice)) {
      this.#select(hint.blamed.includes(square) ? square : (focus ?? square), "only", true);
    }
  }

  async #goBack() {
    if (!this.#visit.game.can_go_back) return;
    const before = [...this.#visit.game.digits];
    await this.#visit.move({ action: "go-back" });
    const changed = this.#visit.game.digits.filter((digit, at) => digit !== before[at]).length;
    if (!changed) return;
    const text = counted(
      "The puzzle can be completed from here. Undo restores the {count} square that changed.",
      "The puzzle can be completed from here. Undo restores the {count} squares that changed.",
      changed,
    );
    this.#remark = { ...UNMARKED, kind: "back", text, runs: [], squares: [] };
    this.#remarkAt = this.#visit.movesMade;
    this.#spoken.textContent = "";
    this.#select(this.#selection.square);
  }

  #draw() {
    this.#tellDiagnosis();
    const { game: seen, unstored } = this.#visit;
    // In an article there may be no storage at all.
    const pending = isEmbedded ? new Set() : unstored;
    const isFresh = this.#remark && this.#visit.movesMade === this.#remarkAt;
    const game = { ...unmarked(seen), hint: isFresh ? this.#remark : seen.hint };
    const selection = this.#selection;
    if (game.results || !canSelectSeveral()) selection.only(selection.square);
    const { square, group } = selection;
    const isUnlit = game.results || isFresh || group.length || (game.hint && this.#isHintsChoice);
    const litRuns = isUnlit ? [] : this.#visit.puzzle.whites[square].runs;
    const play = { selected: game.results ? null : square, group, litRuns, pending };
    this.#board.draw(game, play, toolMarks(this.#visit, square));
    this.#caption.draw(game);
    this.#clues.draw(game, square);
    this.#aids.draw(selection);
    this.#tools.draw(this.#isNoting);
    this.#keepAwake(isOn("awake") && !game.results);
    this.#controls.draw(game, this.#isNoting, this.#writesNotes);
    this.#bar.drawTimer();
    this.#linkToSite?.draw();
    if (game.results) this.#drawResults(game.results);
    else if (this.#results) this.#takeBackWin();
  }

  get #sideParts() {
    return [this.#caption, this.#aids, this.#controls].map(({ element }) => element);
  }

  /** Undoes a win that the app did not confirm, because another tab had changed the board. */
  #takeBackWin() {
    this.#results = "";
    this.#frame.classList.remove("won");
    this.#side.replaceChildren(...this.#sideParts);
    this.#watchView();
  }

  /** The page's own results are drawn first, and are redrawn if the app's differ.
   * @param {Results} results */
  #drawResults(results) {
    const { game } = this.#visit;
    const shown = [
      results.mistakes,
      results.hints,
      results.isBestTime,
      duration(game.milliseconds),
    ];
    if (this.#results === shown.join()) return;
    if (!this.#results) this.#viewport.fit();
    this.#results = shown.join();
    this.#frame.classList.add("won");
    this.#side.replaceChildren(resultsPanel(this.#visit, results));
    if (isDialogOpen() || !mayFocus()) return;
    this.#side.querySelector("h2")?.focus({ preventScroll: isEmbedded });
  }
}
