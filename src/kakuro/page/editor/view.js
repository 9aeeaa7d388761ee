// The draft's grid. It is told what to show, and says which spot a tap fell on.

import { backing, drawWhite, squareName } from "../board/squares.js";
import { fill, h, withNumbers } from "../ui/dom.js";
import { clueName, placeName } from "../ui/names.js";
import { msg, msgIn, series } from "../ui/translation.js";
import { along, HALVES, placesOf, runsFrom, sizeOf, squareAt } from "./grid.js";
import { markAt, outsideOf } from "./marks.js";

/** @import {Direction, Place} from "../api/answers.js" */
/** @import {Controller} from "./controller.js" */
/** @import {DraftRun, Grid, Spot, Verdict} from "./types.js" */
/** @typedef {{direction: Direction, text: string, fault: string, isPinned: boolean, isSelected: boolean, spoken: string}} Half */

export class DraftView {
  /** @type {Map<string, {element: HTMLElement, place: Place, drawn: string}>} */
  #squares = new Map();
  /** The names of the squares outside the outline at the last draw, to tell when they change. */
  #outline = "";

  /** @param {Grid} grid Only its size is kept. */
  constructor(grid) {
    this.size = sizeOf(grid);
    const lines = grid.map(() => h("div", { role: "row" }));
    for (const place of placesOf(grid)) {
      const element = h("div", { role: "gridcell", "data-square": squareName(place) });
      lines[place.row - 1].append(element);
      this.#squares.set(squareName(place), { element, place, drawn: "" });
    }
    const label = msg("Draft, {rows} by {cols}", this.size);
    const table = h("div", { role: "grid", "aria-label": label }, ...lines);
    this.element = withNumbers(h("div", { class: "board" }, table), this.size);
  }

  /** @param {Place} place */
  square(place) {
    return /** @type {HTMLElement} */ (this.#squares.get(squareName(place))?.element);
  }

  /** @param {Place} place */
  spoken(place) {
    const square = this.square(place);
    return (square.querySelector("i") ?? square).getAttribute("aria-label");
  }

  /** @param {Element} target @param {MouseEvent} event @returns {Required<Spot> | null} */
  spotOf(target, { clientX, clientY }) {
    const name = target.closest("[data-square]")?.getAttribute("data-square");
    const square = this.#squares.get(name ?? "");
    if (!square) return null;
    const { left, top } = square.element.getBoundingClientRect();
    return { ...square.place, direction: clientX - left > clientY - top ? "across" : "down" };
  }

  /** Marks a square that a scan is unsure of. @param {Place} place @param {boolean} is */
  markDoubtful(place, is) {
    this.square(place)?.toggleAttribute("data-doubtful", is);
  }

  /**
   * @param {Controller} controller
   * @param {Pick<Verdict, "clues" | "squares"> & {status?: string}} marks
   * @param {Map<string, import("./map.js").MapLook>} map
   */
  draw(controller, marks, map) {
    const { draft, grid, spot, run } = controller;
    const outside = this.#drawOutline(outsideOf(draft));
    const marked = new Set(marks.clues.map((clue) => squareName(clue) + clue.direction));
    const ambiguous = new Set(marks.squares.map(squareName));
    const lit = new Set();
    for (let at = 1; run && at <= run.length; at++)
      lit.add(squareName(along(run, run.direction, at)));
    for (const [name, square] of this.#squares) {
      const { element, place } = square;
      const value = squareAt(grid, place);
      const selected = name === squareName(spot);
      const halves = runsFrom(grid, place).map((each) =>
        halfOf(each, controller, selected, marked.has(name + each.direction), marks.status),
      );
      const mapped = value === 0 ? map.get(name) : undefined;
      const states = {
        selected,
        lit: lit.has(name),
        ambiguous: ambiguous.has(name) && !mapped && marks.status !== "pins",
        violation: ambiguous.has(name) && marks.status === "pins",
        pinned: Number(value) > 0 && markAt(draft, place) === "pinned",
      };
      const mode = selected && controller.mode;
      const signature = JSON.stringify([value, halves, states, mode, mapped, outside.has(name)]);
      if (signature === square.drawn) continue;
      square.drawn = signature;
      const spoken = [placeName(place)];
      if (typeof value === "number") {
        const look = {
          digit: value,
          notes: "",
          faint: "",
          states: { ...states, ...mapped?.states, given: value > 0 },
        };
        drawWhite(element, look);
        // The style sheet draws the round and the letter, so that they do not pass for digits.
        if (mapped)
          fill(element, h("u", { "data-round": mapped.round, "data-letter": mapped.letter }));
        const given = spokenPin(msg("given {digit}", { digit: value }), states.pinned);
        if (!value) spoken.push(mapped?.spoken ?? msgIn("a square", "white"));
        else spoken.push(spokenFault(states.violation ? "in conflict" : "", given));
        if (states.ambiguous) spoken.push(msgIn("a square", "ambiguous"));
        element.setAttribute("aria-label", series(spoken));
      } else {
        const kind = outside.has(name) ? msgIn("a square", "outside") : msgIn("a square", "dark");
        drawDark(element, halves, series([...spoken, kind, ...halves.map((half) => half.spoken)]));
        if (outside.has(name)) element.className = "square outside";
        element.classList.toggle("selected", selected && !spot.direction);
      }
      element.tabIndex = selected ? 0 : -1;
      element.setAttribute("aria-selected", String(selected));
    }
  }

  /** @param {Place[]} outside @returns {Set<string>} Their names. */
  #drawOutline(outside) {
    const names = outside.map(squareName);
    if (this.#outline !== `${names}`) {
      this.#outline = `${names}`;
      this.element.querySelector(".backing")?.remove();
      this.element.prepend(backing({ ...this.size, outside }) ?? "");
    }
    return new Set(names);
  }
}

/**
 * @param {DraftRun} run @param {Controller} controller @param {boolean} isInSelected
 * @param {boolean} isMarked @param {string} [status] The verdict's. @returns {Half}
 */
function halfOf(run, controller, isInSelected, isMarked, status) {
  const { direction, length, total } = run;
  const isSelected = isInSelected && controller.spot.direction === direction;
  let fault = "";
  if (length > 9) fault = isMarked ? "too long" : "";
  else if (status !== "cut-off" && controller.isImpossible(run)) fault = "impossible";
  else if (isMarked && total) fault = "in conflict";
  const isTyping = isSelected && controller.tens > 0;
  const mark = markAt(controller.draft, run);
  const [hidden, isPinned] = [mark === "hidden", mark === "pinned" && !!total];
  const sum = hidden ? "?" : String(total ?? (length > 1 ? "" : " "));
  const spoken = spokenFault(fault, clueName({ ...run, hidden }));
  return {
    direction,
    text: isTyping ? `${controller.tens}_` : sum,
    isPinned,
    fault: isTyping ? "" : fault,
    isSelected,
    spoken: spokenPin(isSelected ? msg("{clue} selected", { clue: spoken }) : spoken, isPinned),
  };
}

/** @param {string} clue @param {boolean} isPinned */
function spokenPin(clue, isPinned) {
  return isPinned ? msg("{clue} (pinned)", { clue }) : clue;
}

/** @param {string} fault @param {string} clue */
function spokenFault(fault, clue) {
  if (fault === "too long") return msg("{clue} too long", { clue });
  if (fault === "impossible") return msg("{clue} impossible", { clue });
  return fault ? msg("{clue} in conflict", { clue }) : clue;
}

/** @param {HTMLElement} element @param {Half[]} halves @param {string} spoken */
function drawDark(element, halves, spoken) {
  element.className = halves.length ? "square clue" : "square block";
  const spans = HALVES.map((direction) => {
    const half = halves.find((each) => each.direction === direction);
    if (!half) return null;
    const state = half.isSelected && "lit";
    const kind = half.isPinned ? `${direction} pinned` : direction;
    const attributes = { class: kind, "data-state": state, "data-fault": half.fault || false };
    return h("span", attributes, h("b", { "aria-hidden": true }, half.text || null));
  });
  // A label on the square itself would have to repeat its two sums as they stand.
  element.removeAttribute("aria-label");
  fill(element, h("i", { role: "img", "aria-label": spoken }), ...spans);
}
