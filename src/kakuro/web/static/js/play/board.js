// The grid. It is told what to show and reports taps; it knows no rule.

import { h, withNumbers } from "../dom.js";
import { clueName } from "../words.js";
import { darkSquare, drawWhite, squareName } from "./squares.js";

/** @import {Candidates, Game, Hint, Layout} from "../types.js" */
/** @import {Look} from "./squares.js" */

const BROKEN = {
  repeat: "repeats a digit",
  "too-much": "is over its clue",
  "wrong-total": "has the wrong total",
};

/** @param {Candidates} [candidates] */
function bySquare(candidates) {
  return new Map(candidates?.map(({ square, digits }) => [square, digits]));
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #squares = new Map();
  /** What each white square showed last, so that only changed ones are touched. */
  #drawn = /** @type {string[]} */ ([]);
  #drawnRuns = "";
  #outlines = h("div", { class: "outlines" });
  #layout;

  /** @param {Layout} layout @param {(square: number) => void} [tapped] Without it, read-only. */
  constructor(layout, tapped) {
    const { rows, cols } = layout;
    this.#layout = layout;
    const clues = new Map(layout.clues.map((clue) => [squareName(clue), clue]));
    const whites = new Map(layout.whites.map((white, square) => [squareName(white), square]));
    const grid = h("div", { role: "grid", "aria-label": `Kakuro, ${rows} by ${cols}` });
    for (let row = 1; row <= rows; row++) {
      const line = grid.appendChild(h("div", { role: "row" }));
      for (let col = 1; col <= cols; col++) {
        const name = squareName({ row, col });
        const square = whites.get(name);
        const element =
          square === undefined
            ? darkSquare(clues.get(name))
            : h("div", { click: () => tapped?.(square) });
        element.setAttribute("role", "gridcell");
        element.dataset.square = name;
        this.#squares.set(name, line.appendChild(element));
      }
    }
    this.element = withNumbers(h("div", { class: "board" }, grid, this.#outlines), { rows, cols });
    this.element.classList.toggle("large", Math.max(rows, cols) > 12);
    this.element.classList.toggle("read-only", !tapped);
  }

  /**
   * @param {Pick<Game, "digits" | "notes" | "violations" | "wrong"> & {hint: Partial<Hint> | null}} game
   * @param {{selected: number | null, litRuns: number[], pending: Map<number, number>}} play
   *   `pending` holds digits that were typed and are not yet saved.
   */
  draw(game, { selected, litRuns, pending }) {
    const { hint, violations } = game;
    const [faint, struck] = [bySquare(hint?.candidates), bySquare(hint?.struck)];
    const area = new Set(hint?.area);
    this.#layout.whites.forEach(({ runs, given }, square) => {
      /** @param {number[] | undefined} some */
      const isIn = (some) => runs.some((run) => some?.includes(run));
      const broken = violations.filter(({ squares }) => squares.includes(square));
      /** @type {Look} */
      const look = {
        digit: pending.get(square) ?? game.digits[square],
        notes: game.notes[square],
        faint: faint.get(square) ?? "",
        struck: struck.get(square) ?? "",
        states: {
          given,
          selected: square === selected,
          lit: isIn(litRuns),
          hinted: !area.size && isIn(hint?.runs),
          shaded: area.has(square),
          ringed: !!hint?.ringed?.includes(square),
          via: isIn(hint?.via),
          target: !!hint?.squares?.includes(square),
          blamed: !!hint?.blamed?.includes(square),
          violation: broken.length > 0,
          wrong: game.wrong.includes(square) && !pending.has(square),
          pending: pending.has(square),
        },
      };
      const faults = broken.map(({ run, kind }) => `${this.#runName(run)} ${BROKEN[kind]}`);
      const signature = JSON.stringify([look, faults]);
      if (signature === this.#drawn[square]) return;
      this.#drawn[square] = signature;
      const element = this.#white(square);
      drawWhite(element, look);
      element.tabIndex = square === (selected ?? 0) ? 0 : -1;
      element.setAttribute("aria-selected", String(square === selected));
      element.setAttribute("aria-label", this.#describe(square, look, faults));
    });
    this.#drawRuns({
      lit: litRuns,
      via: hint?.via ?? [],
      [area.size ? "shaded" : "hinted"]: hint?.runs ?? [],
      violation: violations.map(({ run }) => run),
    });
  }

  /** @param {number} square */
  focus(square) {
    this.#white(square).focus({ preventScroll: true });
    this.reveal(square);
  }

  /** @param {number} square */
  reveal(square) {
    this.#white(square).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Draws a position that nobody is playing.
   * @param {number[]} digits @param {Partial<Hint> | null} hint @param {Candidates} [noted]
   */
  show(digits, hint, noted) {
    const masks = bySquare(noted);
    const notes = digits.map((_, square) => masks.get(square) ?? "");
    const idle = { selected: null, litRuns: [], pending: new Map() };
    this.draw({ digits, notes, hint, violations: [], wrong: [] }, idle);
  }

  /** @param {number} square */
  spoken(square) {
    return this.#white(square).getAttribute("aria-label") ?? "";
  }

  /** @param {Record<string, number[]>} states The runs in each state. */
  #drawRuns(states) {
    if (this.#drawnRuns === JSON.stringify(states)) return;
    this.#drawnRuns = JSON.stringify(states);
    const { runs, whites } = this.#layout;
    for (const half of this.element.querySelectorAll(".clue > [data-state]")) {
      half.removeAttribute("data-state");
    }
    this.#outlines.replaceChildren();
    for (const [state, numbers] of Object.entries(states)) {
      for (const { clue, direction, squares } of numbers.map((number) => runs[number])) {
        const square = clue && this.#squares.get(squareName(clue));
        square?.querySelector(`.${direction}`)?.setAttribute("data-state", state);
        if (state === "violation" || state === "shaded") continue;
        const [height, width] = direction === "down" ? [squares.length, 1] : [1, squares.length];
        const { row, col } = whites[squares[0]];
        this.#outlines.append(withNumbers(h("div", { class: state }), { row, col, height, width }));
      }
    }
  }

  /** @param {number} square @param {Look} look @param {string[]} faults */
  #describe(square, { digit, notes, faint, struck, states }, faults) {
    const { row, col, runs, given } = this.#layout.whites[square];
    const spelled = (/** @type {string} */ digits) => [...digits].join(" ");
    const parts = [
      `Row ${row}, column ${col}`,
      digit ? `${given ? "given " : ""}${digit}` : notes ? `notes ${spelled(notes)}` : "empty",
      ...runs.map((run) => this.#runName(run)),
      ...faults,
      states.wrong && "mistake",
      (states.target || states.blamed) && "marked",
      states.ringed && "ringed",
      states.shaded && "shaded",
      faint && `Hint candidates ${spelled(faint)}`,
      struck && `ruled out ${spelled(struck)}`,
    ];
    return parts.filter(Boolean).join(", ");
  }

  /** @param {number} run */
  #runName(run) {
    return clueName(this.#layout.runs[run]);
  }

  /** @param {number} square */
  #white(square) {
    return /** @type {HTMLElement} */ (this.#squares.get(squareName(this.#layout.whites[square])));
  }
}
