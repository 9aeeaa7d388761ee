// The review of a won game. Its board shows the whole game, one move of it, or a finding's proof.

import { currentOverview } from "../api/overview.js";
import { ask, askUnlessOvertaken } from "../api/requests.js";
import { mentioned } from "../board/mentioned.js";
import { wrong } from "../board/rules.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { card } from "../learn/card.js";
import { arrowButton, digitsAfter, placeByKey } from "../learn/steps.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { outOf } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { msg, msgIn, sentence } from "../ui/translation.js";
import { findingsList, told } from "./findings.js";
import { positionAt, rightDigits } from "./positions.js";
import { timeDiscs, timeLine } from "./time-line.js";

/** @import {Finding, Replay} from "../api/answers.js" */

const [WHOLE_MS, SLOWEST_MS, FASTEST_MS] = [20_000, 400, 30];

/** @param {string} key */
export async function showReview(key) {
  const played = await askUnlessOvertaken({ action: "replay", key });
  if (!played) return;
  if (played.error) return notify(played.error.message);
  const review = new Review(played);
  const dialog = openDialog(msg("Review"), ...review.elements);
  dialog.classList.add("steps", "review");
  dialog.addEventListener("keydown", (event) => review.key(event));
  dialog.addEventListener("close", () => review.run(false));
  // The board and the time line are there while the findings are worked out.
  for (let since = 0; dialog.open; ) {
    const { error, findings, suggestion } = await ask({ action: "review", key, since });
    if (error) return review.list.fail(sentence(error.message));
    for (const finding of findings) review.add(finding);
    since += findings.length;
    if (suggestion) return review.list.suggest(suggestion, (await currentOverview()).progress);
  }
}

class Review {
  /** The finding whose steps are being shown. @type {Finding | null} */
  #finding = null;
  /** The number of the finding's steps shown so far or, with no finding, of the game's moves. */
  #at = 0;
  #ticking = 0;
  /** Where the focus returns to in the list. @type {Element | null} */
  #opener = null;
  #played;
  #solution;
  #board;
  #viewport;
  #discs;
  #timeLine;
  #card = card();
  #toggle = h("button", { class: "round", click: () => this.run(!this.#ticking) });
  #back = arrowButton("back", msg("Back"), () => this.#stopAt(this.#at - 1));
  #next = arrowButton("next", msg("Next"), () => this.#stopAt(this.#at + 1));
  #overview = h("button", { class: "button", click: () => this.#showOverview() }, msg("Overview"));
  #detail = h(
    "div",
    { class: "detail" },
    h("div", { class: "caption" }, this.#card.element),
    h("div", { class: "choices" }, this.#overview, this.#back, this.#next),
  );

  /** @param {Replay} played */
  constructor(played) {
    this.#played = played;
    this.#solution = positionAt(played, played.moves.length).digits.join("");
    this.#board = new BoardView(played.puzzle);
    this.#discs = this.#board.element.appendChild(timeDiscs(played));
    this.#viewport = new Viewport(this.#board.element, played.puzzle);
    this.#timeLine = timeLine(played, (at) => {
      this.#finding = null;
      this.#stopAt(at);
    });
    this.list = findingsList(played, (finding) => {
      [this.#finding, this.#opener] = [finding, document.activeElement];
      this.#stopAt(0);
      this.#next.focus();
    });
    const track = h("div", { class: "track" }, this.#toggle, this.#timeLine.element);
    this.elements = [
      this.#viewport.element,
      h("div", { class: "side" }, track, this.list.element, this.#detail),
    ];
    this.#showOverview();
  }

  /** @param {Finding} finding */
  add(finding) {
    this.list.add(finding);
    this.#timeLine.add(finding);
  }

  /** Plays the game's moves, or stops that. @param {boolean} isRunning */
  run(isRunning) {
    const last = this.#played.moves.length;
    clearInterval(this.#ticking);
    this.#ticking = 0;
    fill(this.#toggle, icon(isRunning ? "pause" : "play"));
    this.#toggle.ariaLabel = isRunning ? msgIn("playback", "Pause") : msgIn("playback", "Play");
    this.#toggle.title = this.#toggle.ariaLabel;
    // A screen reader could not keep up with the moves.
    this.#card.element.ariaBusy = isRunning ? "true" : null;
    if (!isRunning) return;
    const from = this.#finding?.at ?? this.#at;
    this.#finding = null;
    this.#go(from === last ? 0 : from);
    const tick = () => (this.#at + 1 < last ? this.#go(this.#at + 1) : this.#stopAt(last));
    this.#ticking = setInterval(tick, Math.max(FASTEST_MS, Math.min(WHOLE_MS / last, SLOWEST_MS)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.list.element.contains(/** @type {Node} */ (event.target))) return;
    // The time line's keys go through the game's moves, even while a finding is shown.
    const left = event.target instanceof HTMLInputElement ? this.#finding : null;
    const last = left ? this.#played.moves.length : this.#last;
    const place = placeByKey(event, left?.at ?? this.#at, last);
    if (place === undefined) return;
    if (left) this.#finding = null;
    this.#stopAt(place);
  }

  get #last() {
    return (this.#finding?.steps ?? this.#played.moves).length;
  }

  #showOverview() {
    this.#finding = null;
    this.#stopAt(this.#last);
    this.#board.show(positionAt(this.#played, this.#at).digits, null);
    this.#showDetail(false);
    this.#viewport.fit(false);
    /** @type {HTMLElement} */ (this.#opener ?? this.list.element).focus();
  }

  /** @param {boolean} isShown */
  #showDetail(isShown) {
    this.#detail.hidden = !isShown;
    this.#discs.hidden = isShown;
    this.list.element.classList.toggle("covered", isShown);
  }

  /** @param {number} place */
  #stopAt(place) {
    this.run(false);
    this.#go(place);
  }

  /** @param {number} place */
  #go(place) {
    this.#at = Math.max(0, Math.min(place, this.#last));
    const isEnd = this.#at === this.#last;
    this.#showDetail(true);
    this.#back.setAttribute("aria-disabled", String(this.#at === 0));
    this.#next.setAttribute("aria-disabled", String(isEnd));
    this.#next.classList.toggle("primary", !isEnd);
    this.#overview.classList.toggle("primary", isEnd);
    if (!this.#finding) this.#drawMove();
    else if (this.#at) this.#drawStep(this.#finding);
    else this.#drawFinding(this.#finding);
  }

  #drawMove() {
    const { digits, noted } = positionAt(this.#played, this.#at);
    const changes = this.#played.moves[this.#at - 1]?.changes ?? [];
    const entered = changes.filter(({ digit }) => digit);
    const squares = (entered.length ? entered : changes).map(({ square }) => square);
    this.#board.show(digits, { squares, blamed: wrong(digits, this.#solution) }, noted);
    this.#card.say(msg("Replay"), this.#timeLine.moveTo(this.#at), { mood: "plain" });
  }

  /** The board as the player had it. @param {Finding} finding */
  #drawFinding(finding) {
    const { kind, square } = finding;
    const at = kind === "unaided" ? finding.until : finding.at;
    const { digits, noted } = positionAt(this.#played, at);
    const marked = square === null ? [] : [square];
    this.#board.show(digits, kind === "mistake" ? { blamed: marked } : { squares: marked }, noted);
    this.#timeLine.moveTo(at);
    const { title, text } = told(this.#played, finding);
    const moods = /** @type {const} */ ({ stall: "plain", mistake: "bad", unaided: "good" });
    this.#card.say(title, text, { mood: moods[kind] });
    if (square !== null) this.#viewport.revealAll([this.#played.puzzle.whites[square]]);
  }

  /** @param {Finding} finding */
  #drawStep(finding) {
    const { steps } = finding;
    const step = steps[this.#at - 1];
    const start = rightDigits(this.#played, this.#solution, finding);
    this.#board.show(digitsAfter(start, steps.slice(0, this.#at)), step);
    this.#card.say(step.technique.title, step.text, { aside: outOf(this.#at, steps.length) });
    this.#viewport.revealAll(mentioned(this.#played.puzzle, step));
  }
}
