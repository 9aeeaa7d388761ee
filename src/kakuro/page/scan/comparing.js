// In the editor: the picture that a draft was read from, and a cut-out of each doubtful square.

import { squareName } from "../board/squares.js";
import { placesOf, sizeOf, squareAt } from "../editor/grid.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { placeName } from "../ui/names.js";
import { PREFIX, withLatest } from "../ui/remembered.js";
import { msg } from "../ui/translation.js";
import { penOf, straightened } from "./pixels.js";

/** @import {Doubt, Place, Scanned} from "../api/answers.js" */
/** @import {Grid, Square} from "../editor/types.js" */

const KEY = `${PREFIX} scans`;
/** A browser has room for only a few pictures. */
const MOST_KEPT = 4;
/** By the draft's name. @type {Record<string, Scanned> | undefined} */
let scans;

/** @returns {Record<string, Scanned>} */
function kept() {
  try {
    scans ??= JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {}
  return scans ?? {};
}

/** Keeps a draft's scan until the tab closes. @param {string} draft @param {Scanned} board */
export function keepScan(draft, board) {
  scans = withLatest(kept(), draft, board, MOST_KEPT);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(scans));
  } catch {
    // Without storage, the scan is kept in memory until a reload.
  }
}

/** @param {string} draft @param {(doubt: Doubt) => void} select */
export function comparison(draft, select) {
  return Object.hasOwn(kept(), draft) ? new Comparison(kept()[draft], select) : null;
}

class Comparison {
  #board;
  #picture;
  #cutOuts;
  /** The cut-out for a selected square that is not doubtful. */
  #spare;
  /** The rows and columns that the draft has gained at the top and the left. */
  #shift = { row: 0, col: 0 };
  #size = "";

  /** @param {Scanned} board @param {(doubt: Doubt) => void} select */
  constructor(board, select) {
    this.#board = board;
    this.#picture = straightened(board);
    const cutOut = (/** @type {Doubt} */ place) => {
      const [canvas, reading] = [
        h("canvas", { width: board.side, height: board.side }),
        h("span", { class: "reading" }),
      ];
      const element = h(
        "button",
        { class: "cut-out", click: () => select(made.place) },
        canvas,
        reading,
      );
      const made = { place, canvas, reading, element };
      return made;
    };
    this.#cutOuts = board.doubts.map(cutOut);
    this.#spare = cutOut({ row: 1, col: 1, direction: null });
    this.#spare.element.classList.add("spare");
    const enlarge = () =>
      openDialog(msg("The picture"), h("div", { class: "scan" }, straightened(board)));
    this.element = h(
      "section",
      { class: "scan comparing", "aria-label": msg("The picture") },
      h("p", {}, msg("Check the yellow squares against the picture.")),
      h(
        "button",
        { class: "picture", "aria-label": msg("Show the picture"), click: enlarge },
        this.#picture,
      ),
      h(
        "div",
        { class: "cut-outs" },
        ...[this.#spare, ...this.#cutOuts].map(({ element }) => element),
      ),
    );
  }

  get doubts() {
    return this.#board.doubts.map((doubt) => this.#inDraft(doubt));
  }

  get written() {
    return this.#board.written.map((digit) => this.#inDraft(digit));
  }

  /** The sides whose clues were outside the picture. */
  get cutSides() {
    const { cause, doubts } = this.#board;
    const lost = cause === "cut-off" ? doubts : [];
    return {
      top: lost.some(({ row, direction }) => row === 1 && direction),
      left: lost.some(({ col, direction }) => col === 1 && direction),
    };
  }

  /** Whether a grid that was cut off is still as small, or lacks sums.
   * @param {Grid} grid @param {import("../editor/types.js").Verdict} verdict */
  isCutOff(grid, { status, missing }) {
    const [now, read] = [grid, this.#board.grid].map((each) => JSON.stringify(sizeOf(each)));
    const isUnmended = now === read || (missing > 0 && status !== "multiple");
    return this.#board.cause === "cut-off" && status !== "unique" && isUnmended;
  }

  /** @param {Grid} grid @param {Place} place */
  isAsRead(grid, place) {
    const read = squareAt(this.#board.grid, this.#inPicture(place));
    return JSON.stringify(squareAt(grid, place)) === JSON.stringify(read);
  }

  /** After a resize, finds where the picture lies in the draft by matching their sums.
   * @param {Grid} grid */
  align(grid) {
    const [now, read] = [sizeOf(grid), sizeOf(this.#board.grid)];
    if (this.#size === JSON.stringify(now)) return;
    this.#size = JSON.stringify(now);
    const clues = placesOf(this.#board.grid).filter(
      (place) => Object.keys(squareAt(this.#board.grid, place) ?? {}).length,
    );
    let [best, most] = [{ row: 0, col: 0 }, 0];
    for (const row of upTo(now.rows - read.rows)) {
      for (const col of upTo(now.cols - read.cols)) {
        this.#shift = { row, col };
        const count = clues.filter((clue) => this.isAsRead(grid, this.#inDraft(clue))).length;
        if (count > most) [best, most] = [this.#shift, count];
      }
    }
    this.#shift = best;
  }

  /** @template {Place} T @param {T} place @returns {T} */
  #inDraft(place) {
    return { ...place, row: place.row + this.#shift.row, col: place.col + this.#shift.col };
  }

  /** @param {Place} place */
  #inPicture({ row, col }) {
    return { row: row - this.#shift.row, col: col - this.#shift.col };
  }

  /** @param {Grid} grid @param {Place} selected */
  draw(grid, selected) {
    const { side } = this.#board;
    const isSelected = (/** @type {Place} */ place) => squareName(place) === squareName(selected);
    this.#spare.place = { ...selected, direction: null };
    for (const [at, doubt] of this.doubts.entries()) this.#cutOuts[at].place = doubt;
    this.#spare.element.hidden = this.doubts.some(isSelected);
    for (const { place, canvas, reading, element } of [this.#spare, ...this.#cutOuts]) {
      penOf(canvas).clearRect(0, 0, side, side);
      const { row, col } = this.#inPicture(place);
      penOf(canvas).drawImage(this.#picture, (1 - col) * side, (1 - row) * side);
      drawReading(reading, squareAt(grid, place));
      element.setAttribute("aria-label", placeName(place));
      element.setAttribute("aria-pressed", String(isSelected(place)));
      if (isSelected(place)) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

/** The whole numbers from 0 to `last`, which may be negative. @param {number} last */
function upTo(last) {
  return Array.from({ length: Math.abs(last) + 1 }, (_, at) => at * Math.sign(last));
}

/** @param {HTMLElement} element @param {Square | undefined} square */
function drawReading(element, square = {}) {
  const isWhite = typeof square === "number";
  const numbers = isWhite ? [square] : [square.across, square.down];
  element.dataset.kind = isWhite ? "white" : numbers.some(Boolean) ? "clue" : "block";
  element.replaceChildren(...numbers.map((number) => h("b", {}, number ? String(number) : null)));
}
