// The grid. It is told what to show, and redraws only what changed; it knows no rule.

import { h, withNumbers } from "../ui/dom.js";
import { clueName } from "../ui/names.js";
import { msg, msgIn } from "../ui/translation.js";
import { spokenWhite } from "./spoken.js";
import { backing, darkSquares, drawWhite, squareName } from "./squares.js";

/** @import {Candidates, Puzzle} from "../api/answers.js" */
/** @import {Game, Hint} from "../api/types.js" */
/** @import {Colours} from "./colours.js" */
/** @import {Look} from "./squares.js" */

/**
 * @typedef {object} ToolMarks What a solver's tools add to the board.
 * @property {Colours} [colours]
 * @property {number} [equal] The digit to light up.
 * @property {number[]} [finished] The runs whose clues are dimmed.
 */

/** @param {Candidates[]} [candidates] */
function bySquare(candidates) {
  return new Map(candidates?.map(({ square, digits }) => [square, digits]));
}

export class BoardView {
  /** @type {Map<string, HTMLElement>} */
  #squares = new Map();
  /** What each white square showed last, so that only changed ones are touched. */
  #drawn = /** @type {string[]} */ ([]);
  /** From the last draw: the squares that were marked in any way, and what every square held. */
  #marked = /** @type {number[]} */ ([]);
  #held = /** @type {Pick<Game, "digits" | "notes">} */ ({ digits: [], notes: [] });
  #drawnRuns = "";
  #finished = /** @type {Set<number>} */ (new Set());
  #markedSums = /** @type {Element[]} */ ([]);
  /** @type {Map<string, number>} */
  #whites;
  #outlines = h("div", { class: "outlines" });
  #puzzle;

  /** @param {Puzzle} puzzle */
  constructor(puzzle, isPlayed = false) {
    const { rows, cols } = puzzle;
    this.#puzzle = puzzle;
    const dark = darkSquares(puzzle, true);
    this.#whites = new Map(puzzle.whites.map((white, square) => [squareName(white), square]));
    const grid = h("div", {
      role: "grid",
      "aria-label": msg("Kakuro, {rows} by {cols}", { rows, cols }),
    });
    grid.setAttribute("aria-multiselectable", String(isPlayed));
    for (let row = 1; row <= rows; row++) {
      const line = grid.appendChild(h("div", { role: "row" }));
      for (let col = 1; col <= cols; col++) {
        const name = squareName({ row, col });
        const element = this.#whites.has(name) ? h("div") : dark(name);
        element.setAttribute("role", "gridcell");
        if (element.matches(".block"))
          element.setAttribute("aria-label", msgIn("a square", "Block"));
        element.dataset.square = name;
        this.#squares.set(name, line.appendChild(element));
      }
    }
    const board = h("div", { class: "board" }, backing(puzzle), grid, this.#outlines);
    this.element = withNumbers(board, { rows, cols });
    this.element.classList.toggle("read-only", !isPlayed);
  }

  /** @param {Element} target @returns {number | undefined} The white square around it. */
  squareAt(target) {
    return this.#whites.get(target.closest("[data-square]")?.getAttribute("data-square") ?? "");
  }

  /**
   * @param {Pick<Game, "digits" | "notes" | "violations" | "wrong"> & {hint: Partial<Hint> | null}} game
   * @param {{selected: number | null, group: number[], litRuns: number[], pending: Set<number>}} play
   *   `group` holds squares selected together; `pending`, those whose last move is not yet stored.
   * @param {ToolMarks} tools
   */
  draw(game, { selected, group, litRuns, pending }, { colours = {}, equal, finished } = {}) {
    const hasEqual = (/** @type {number} */ square) =>
      game.digits[square] === equal || game.notes[square].includes(`${equal}`);
    const { hint, violations } = game;
    const [faint, struck] = [bySquare(hint?.candidates), bySquare(hint?.struck)];
    const [area, wrong] = [new Set(hint?.area), new Set(game.wrong)];
    const marked = [
      [selected ?? 0, ...group, ...pending, ...wrong, ...area, ...faint.keys(), ...struck.keys()],
      [hint?.ringed, hint?.squares, hint?.blamed].flatMap((squares) => squares ?? []),
      violations.flatMap(({ squares }) => squares),
      Object.keys(colours).map(Number),
      equal ? [...game.digits.keys()].filter(hasEqual) : [],
      [litRuns, hint?.runs ?? [], hint?.via ?? []]
        .flat()
        .flatMap((run) => this.#puzzle.runs[run].squares),
    ].flat();
    for (const square of this.#stale(game, marked)) {
      const { runs, given } = this.#puzzle.whites[square];
      /** @param {number[] | undefined} some */
      const isIn = (some) => runs.some((run) => some?.includes(run));
      const broken = violations.filter(({ squares }) => squares.includes(square));
      /** @type {Look} */
      const look = {
        digit: game.digits[square],
        notes: game.notes[square],
        faint: faint.get(square) ?? "",
        struck: struck.get(square) ?? "",
        colours: colours[square],
        equal: equal && hasEqual(square) ? equal : undefined,
        states: {
          given,
          selected: square === selected,
          grouped: group.includes(square),
          lit: isIn(litRuns),
          hinted: !area.size && isIn(hint?.runs),
          shaded: area.has(square),
          ringed: !!hint?.ringed?.includes(square),
          via: isIn(hint?.via),
          target: !!hint?.squares?.includes(square),
          blamed: !!hint?.blamed?.includes(square),
          violation: broken.length > 0,
          wrong: wrong.has(square),
          pending: pending.has(square),
        },
      };
      const signature = JSON.stringify([look, broken]);
      if (signature === this.#drawn[square]) continue;
      this.#drawn[square] = signature;
      const element = this.#white(square);
      drawWhite(element, look);
      element.tabIndex = square === (selected ?? 0) ? 0 : -1;
      element.setAttribute("aria-selected", String(square === selected || group.includes(square)));
      element.setAttribute("aria-label", spokenWhite(this.#puzzle, square, look, broken));
    }
    this.#drawFinished(new Set(finished));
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
  }

  /**
   * Draws a position that nobody is playing.
   * @param {number[]} digits @param {Partial<Hint> | null} hint @param {Candidates[]} [noted]
   */
  show(digits, hint, noted) {
    const masks = bySquare(noted);
    const notes = digits.map((_, square) => masks.get(square) ?? "");
    const idle = { selected: null, group: [], litRuns: [], pending: new Set() };
    this.draw({ digits, notes, hint, violations: [], wrong: [] }, idle);
  }

  /** @param {number} square */
  spoken(square) {
    return this.#white(square).getAttribute("aria-label") ?? "";
  }

  /**
   * The squares that may look different now.
   * @param {Pick<Game, "digits" | "notes">} position @param {number[]} marked
   */
  #stale({ digits, notes }, marked) {
    const stale = new Set([...this.#marked, ...marked]);
    const held = this.#held;
    digits.forEach((digit, square) => {
      if (digit !== held.digits[square] || notes[square] !== held.notes[square]) stale.add(square);
    });
    [this.#marked, this.#held] = [marked, { digits: [...digits], notes: [...notes] }];
    return stale;
  }

  /** @param {Record<string, number[]>} states The runs in each state. */
  #drawRuns(states) {
    if (this.#drawnRuns === JSON.stringify(states)) return;
    this.#drawnRuns = JSON.stringify(states);
    const { runs, whites } = this.#puzzle;
    for (const half of this.#markedSums.splice(0)) half.removeAttribute("data-state");
    this.#outlines.replaceChildren();
    for (const [state, numbers] of Object.entries(states)) {
      for (const run of numbers) {
        const [{ direction, squares }, half] = [runs[run], this.#half(run)];
        half?.setAttribute("data-state", state);
        if (half) this.#markedSums.push(half);
        if (state === "violation" || state === "shaded") continue;
        const [height, width] = direction === "down" ? [squares.length, 1] : [1, squares.length];
        const { row, col } = whites[squares[0]];
        this.#outlines.append(withNumbers(h("div", { class: state }), { row, col, height, width }));
      }
    }
  }

  /** @param {Set<number>} finished */
  #drawFinished(finished) {
    for (const number of [...finished, ...this.#finished]) {
      const [run, isFinished] = [this.#puzzle.runs[number], finished.has(number)];
      if (isFinished === this.#finished.has(number) || !run.total) continue;
      const [half, name] = [this.#half(number), clueName(run)];
      half?.classList.toggle("finished", isFinished);
      half?.setAttribute("aria-label", isFinished ? msg("{run} is finished", { run: name }) : name);
    }
    this.#finished = finished;
  }

  /** The half of a clue square that holds a run's sum. @param {number} run */
  #half(run) {
    const { clue, direction } = this.#puzzle.runs[run];
    return clue && this.#squares.get(squareName(clue))?.querySelector(`.${direction}`);
  }

  /** @param {number} square */
  #white(square) {
    return /** @type {HTMLElement} */ (this.#squares.get(squareName(this.#puzzle.whites[square])));
  }
}
