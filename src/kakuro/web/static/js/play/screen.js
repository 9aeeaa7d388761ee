// The board screen: what is selected, and what each tap and key means.

import { confirm, DIALOG_EVENT, isDialogOpen, openMenu } from "../dialog.js";
import { h, iconButton, topBar } from "../dom.js";
import { showWalkthrough } from "../learn/walkthrough.js";
import { notify } from "../messages.js";
import { ask } from "../requests.js";
import { showHowToPlay } from "../screens/how-to-play.js";
import { showKeys } from "../screens/keys.js";
import { showSettings } from "../screens/settings.js";
import { puzzleName } from "../words.js";
import { Board } from "./board.js";
import { caption } from "./caption.js";
import { controls } from "./controls.js";
import { intentionOf } from "./keyboard.js";
import { resultsPanel } from "./results.js";
import { showShare } from "./share.js";
import { offerSheet } from "./sheet.js";
import { Visit } from "./visit.js";

/** @import {Diagnosis, Game, Layout, Screen} from "../types.js" */

const SAVE_TIME_MS = 5000;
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

/** @param {number} id @returns {Promise<Screen | null>} */
export async function playScreen(id) {
  const { game, layout, diagnosis, error } = await ask({ action: "resume", game: id });
  if (error) notify(error.message);
  return error ? null : new PlayScreen(game, layout, diagnosis);
}

class PlayScreen {
  #isNoting = false;
  /** When Hint chose the square, only the Hint's own runs are highlighted. */
  #isHintsChoice = false;
  #leaving = new AbortController();
  #spoken = h("div", { class: "unseen", role: "status" });
  /** What is wrong with an imported puzzle. It stands in for the Hint until the first move. */
  #diagnosis;
  #openedAt;
  #selected;
  #visit;
  #board;
  #caption;
  #controls;
  #side;

  /** @type {import("./keyboard.js").Intentions} */
  #to = {
    digit: (digit, asNote) => this.#write(asNote || this.#isNoting ? "note" : "enter", digit),
    erase: () => this.#write("erase"),
    toggleNotes: () => {
      this.#isNoting = !this.#isNoting;
      this.#spoken.textContent = `Notes ${this.#isNoting ? "on" : "off"}`;
      this.#draw();
    },
    undo: () => this.#visit.move({ action: "undo" }),
    redo: () => this.#visit.move({ action: "redo" }),
    hint: () => this.#hint(),
    closeHint: () => {
      this.#diagnosis = null;
      if (this.#visit.game.hint) this.#visit.move({ action: "close-hint" });
      else this.#draw();
    },
    step: (rows, cols) => this.#step(rows, cols),
    nextEmpty: () => this.#select(this.#emptyAfter(this.#selected)),
    listKeys: showKeys,
  };

  /** @param {Game} game @param {Layout} layout @param {Diagnosis | null} diagnosis */
  constructor(game, layout, diagnosis) {
    this.#diagnosis = diagnosis && { ...UNMARKED, ...diagnosis };
    this.#openedAt = game.revision;
    this.title = puzzleName(game.source);
    this.#visit = new Visit(game, layout, () => this.#draw());
    this.#selected = this.#emptyAfter(-1);
    this.#board = new Board(layout, (square) => this.#select(square));
    this.#caption = caption(this.#to.closeHint);
    this.#controls = controls(this.#to);
    this.#side = h("div", { class: "side" }, this.#caption.element, this.#controls.element);
    this.element = h(
      "div",
      { class: "play" },
      topBar(
        this.title,
        iconButton("help", "How to play", showHowToPlay),
        iconButton("settings", "Settings", () => showSettings(() => this.#visit.refresh())),
        iconButton("more", "More", () => this.#more()),
      ),
      h("div", { class: "table" }, this.#board.element),
      this.#side,
      this.#spoken,
    );
  }

  shown() {
    const { signal } = this.#leaving;
    const watchView = () => this.#visit.setInView(!document.hidden && !isDialogOpen());
    const comeBack = () => document.hidden || this.#visit.refresh();
    document.addEventListener("visibilitychange", watchView, { signal });
    document.addEventListener("visibilitychange", comeBack, { signal });
    document.addEventListener(DIALOG_EVENT, watchView, { signal });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    offerSheet(this.title, this.#visit.layout, this.#visit.game.digits, signal);
    const saving = setInterval(() => this.#visit.saveTime(), SAVE_TIME_MS);
    signal.addEventListener("abort", () => clearInterval(saving));
    watchView();
    this.#draw();
    this.#select(this.#selected);
  }

  leave() {
    this.#leaving.abort();
    this.#visit.setInView(false);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const intention = !isDialogOpen() && !this.#visit.game.results && intentionOf(event, this.#to);
    if (!intention) return;
    event.preventDefault();
    // A held H would rush through the Hint to its digit.
    if (!event.repeat || intention !== this.#to.hint) intention();
  }

  /** @param {number} square */
  #select(square, isHintsChoice = false) {
    if (this.#visit.game.results) return;
    [this.#selected, this.#isHintsChoice] = [square, isHintsChoice];
    this.#draw();
    this.#board.focus(square);
  }

  /** Moves to the nearest white square in that direction. @param {number} rows @param {number} cols */
  #step(rows, cols) {
    const { whites } = this.#visit.layout;
    const from = whites[this.#selected];
    const isAhead = (/** @type {import("../types.js").Place} */ { row, col }) =>
      Math.sign(row - from.row) === rows && Math.sign(col - from.col) === cols;
    const square = rows + cols > 0 ? whites.findIndex(isAhead) : whites.findLastIndex(isAhead);
    this.#select(square < 0 ? this.#selected : square);
  }

  /** @param {number} square */
  #emptyAfter(square) {
    const { game, pending } = this.#visit;
    const empty = [...game.digits.keys()].filter((at) => !(pending.get(at) ?? game.digits[at]));
    return empty.find((at) => at > square) ?? empty[0] ?? Math.max(square, 0);
  }

  /** @param {string} action @param {number} [digit] */
  async #write(action, digit) {
    const square = this.#selected;
    await this.#visit.move({ action, square, digit });
    this.#spoken.textContent = this.#board.spoken(square);
  }

  async #hint() {
    const square = this.#selected;
    await this.#visit.move({ action: "hint", square });
    const { hint } = this.#visit.game;
    const focus = hint?.squares[0] ?? hint?.blamed[0];
    // The player may have moved on while the answer was on its way.
    if (hint && (this.#selected === square || this.#isHintsChoice)) {
      this.#select(hint.blamed.includes(square) ? square : (focus ?? square), true);
    }
  }

  #more() {
    const { id, results } = this.#visit.game;
    openMenu("More", [
      ["walkthrough", "Walkthrough", () => showWalkthrough({ game: id })],
      ["share", "Share", () => showShare(id)],
      ["print", "Print", () => print()],
      !results && ["restart", "Clear the board", () => this.#clear()],
    ]);
  }

  async #clear() {
    const agreed = await confirm({
      title: "Clear the board?",
      text: "All your digits and notes go. The clock keeps its time, and Undo brings them back.",
      yes: "Clear",
      no: "Cancel",
    });
    if (agreed) this.#visit.move({ action: "clear" });
  }

  #draw() {
    const { layout, pending } = this.#visit;
    const isFresh = this.#diagnosis && this.#visit.game.revision === this.#openedAt;
    const game = isFresh ? { ...this.#visit.game, hint: this.#diagnosis } : this.#visit.game;
    const selected = game.results ? null : this.#selected;
    const runs = selected === null ? [] : layout.whites[selected].runs;
    const litRuns = isFresh || (game.hint && this.#isHintsChoice) ? [] : runs;
    this.#board.draw(game, { selected, litRuns, pending });
    this.#caption.draw(
      game,
      runs.map((run) => layout.runs[run]),
    );
    this.#controls.draw(game, this.#isNoting);
    if (game.results && !this.element.classList.contains("won")) {
      this.element.classList.add("won");
      this.#side.replaceChildren(resultsPanel(game, game.results));
      this.#side.querySelector("h2")?.focus();
    }
  }
}
