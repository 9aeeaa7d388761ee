// A finished game, move by move.

import { askUnlessOvertaken } from "../api/requests.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { outOf } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { duration } from "../ui/times.js";
import { msg, msgIn } from "../ui/translation.js";

/** @import {Change, Layout} from "../api/types.js" */
/** @typedef {{layout: Layout, digits: number[], moves: {milliseconds: number, changes: Change[]}[]}} Played */

const [WHOLE_MS, SLOWEST_MS, FASTEST_MS] = [20_000, 400, 30];

/** @param {string} key */
export async function showReplay(key) {
  const answer = await askUnlessOvertaken({ action: "replay", key });
  if (!answer) return;
  if (answer.error) return notify(answer.error.message);
  const replay = new Replay(answer);
  const dialog = openDialog(msg("Replay"), ...replay.elements);
  dialog.classList.add("steps");
  dialog.addEventListener("keydown", (event) => replay.key(event));
  dialog.addEventListener("close", () => replay.run(false));
  replay.run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

class Replay {
  /** How many moves have been made. */
  #at = 0;
  #ticking = 0;
  #played;
  #board;
  #count = h("span", { class: "quiet" });
  #slider = h("input", {
    type: "range",
    "aria-label": msgIn("noun", "Move"),
    input: () => this.#stopAt(this.#slider.valueAsNumber),
  });
  #toggle = h("button", { class: "button primary", click: () => this.run(!this.#ticking) });

  /** @param {Played} played */
  constructor(played) {
    this.#played = played;
    this.#board = new BoardView(played.layout);
    this.#slider.max = `${played.moves.length}`;
    /** @param {number} by @param {import("../ui/dom.js").Child[]} label */
    const step = (by, ...label) =>
      h("button", { class: "button", click: () => this.#stopAt(this.#at + by) }, ...label);
    const buttons = [
      step(-1, icon("back"), msg("Back")),
      this.#toggle,
      step(1, msg("Next"), icon("next")),
    ];
    this.elements = [
      new Viewport(this.#board.element, played.layout).element,
      h(
        "div",
        { class: "side" },
        h("div", { class: "track" }, this.#slider, this.#count),
        h("div", { class: "choices" }, ...buttons),
      ),
    ];
    this.#go(0);
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    const last = this.#played.moves.length;
    clearInterval(this.#ticking);
    this.#ticking = 0;
    fill(
      this.#toggle,
      icon(isRunning ? "pause" : "play"),
      isRunning ? msgIn("playback", "Pause") : msgIn("playback", "Play"),
    );
    if (!isRunning) return;
    if (this.#at === last) this.#go(0);
    const tick = () => (this.#at + 1 < last ? this.#go(this.#at + 1) : this.#stopAt(last));
    this.#ticking = setInterval(tick, Math.max(FASTEST_MS, Math.min(WHOLE_MS / last, SLOWEST_MS)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, number | undefined>} */
    const places = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: Infinity };
    const place = places[event.key];
    if (place === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#stopAt(place);
  }

  /** @param {number} place */
  #stopAt(place) {
    this.run(false);
    this.#go(place);
  }

  /** @param {number} place */
  #go(place) {
    const { moves } = this.#played;
    this.#at = Math.max(0, Math.min(place, moves.length));
    const digits = [...this.#played.digits];
    const noted = [];
    for (const { changes } of moves.slice(0, this.#at)) {
      for (const { square, digit, notes } of changes) {
        digits[square] = digit;
        noted.push({ square, digits: notes });
      }
    }
    const { changes = [], milliseconds = 0 } = moves[this.#at - 1] ?? {};
    const entered = changes.filter(({ digit }) => digit);
    const squares = (entered.length ? entered : changes).map(({ square }) => square);
    this.#board.show(digits, { squares }, noted);
    this.#count.textContent = `${outOf(this.#at, moves.length)} · ${duration(milliseconds)}`;
    this.#slider.value = `${this.#at}`;
    this.#slider.setAttribute("aria-valuetext", this.#count.textContent);
  }
}
