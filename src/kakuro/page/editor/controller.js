// What each of the editor's taps and keys does to the draft and the selection. It draws nothing.

import { clueBefore, firstAfter, firstToType, settled, stepped } from "./cursor.js";
import { cluesOf, isInside, runAt, squareAt, symmetryOf, toggled, written } from "./grid.js";
import { markAt, marked, missingIn } from "./marks.js";

/** @import {DraftHistory} from "./history.js" */
/** @import {Draft} from "../api/answers.js" */
/** @import {DraftRun, Mode, Ranges, Spot} from "./types.js" */

export class Controller {
  /** The first of a sum's two digits, or 0. Alone it is never a sum, so it is not in the draft. */
  tens = 0;
  /** @type {Mode} */
  mode = "shape";
  /** @type {Spot} */
  spot = { row: 2, col: 2 };

  /** @param {DraftHistory} history @param {Ranges} ranges */
  constructor(history, ranges) {
    this.history = history;
    this.ranges = ranges;
    this.symmetry = symmetryOf(this.grid);
    if (cluesOf(this.grid).some(({ total }) => total)) this.setMode("sums");
  }

  get draft() {
    return this.history.draft;
  }

  get grid() {
    return this.draft.grid;
  }

  /** The mark on the selected spot. */
  get mark() {
    return markAt(this.draft, this.spot);
  }

  get canPin() {
    const number = this.run?.total ?? Number(squareAt(this.grid, this.spot));
    return this.mode === "sums" && number > 0 && this.mark !== "hidden";
  }

  get canHide() {
    return (this.run?.length ?? 0) > 1;
  }

  /** The run whose clue is selected. */
  get run() {
    return runAt(this.grid, this.spot);
  }

  /** @param {DraftRun} run */
  isImpossible(run) {
    const [{ total }, range] = [run, this.ranges[run.length]];
    if (total === null || !range || markAt(this.draft, run) === "hidden") return false;
    return total < range[0] || total > range[1];
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.select(mode === "sums" ? firstToType(this.grid) : this.spot);
  }

  /** @param {Spot | null} [spot] Without one, the selection stays where it can. */
  select(spot) {
    this.tens = 0;
    this.spot = settled(this.grid, this.mode, spot ?? this.spot);
  }

  /** @param {number} rows @param {number} cols */
  step(rows, cols) {
    this.select(stepped(this.grid, this.mode, this.spot, rows, cols));
  }

  toggle() {
    if (!isInside(this.spot)) return;
    const grid = toggled(this.grid, this.spot, this.symmetry);
    this.history.change({ ...this.draft, grid }, this.spot);
  }

  pin() {
    if (this.canPin) this.#toggleMark("pinned");
  }

  hide() {
    if (this.canHide) this.#toggleMark("hidden");
  }

  /** @param {number} digit */
  type(digit) {
    const { run } = this;
    if (!run) return this.#write(digit);
    const total = this.tens * 10 + digit;
    const [lowest, highest] = this.ranges[run.length] ?? this.ranges[9];
    const isWhole = this.tens > 0 || (digit >= lowest && digit * 10 > highest);
    this.tens = isWhole ? 0 : digit;
    if (!isWhole) return;
    this.#write(total);
    if (this.isImpossible({ ...run, total })) return;
    this.select(firstAfter(cluesOf(this.grid), this.spot) ?? missingIn(this.draft)[0]);
  }

  /** Erases the selected sum, or the previous one if the selected clue is empty. */
  backspace() {
    if (this.tens) return this.select();
    if (this.run?.total === null && !this.mark) this.previous();
    this.erase();
  }

  erase() {
    this.tens = 0;
    this.#write(0);
  }

  next() {
    this.select(firstAfter(cluesOf(this.grid), this.spot) ?? firstToType(this.grid));
  }

  previous() {
    this.select(clueBefore(this.grid, this.spot));
  }

  undo() {
    this.select(this.history.undo());
  }

  redo() {
    this.select(this.history.redo());
  }

  /** A change to the whole draft, as one step. @param {Draft} draft */
  replace(draft) {
    this.history.change(draft, null);
    this.select();
  }

  /** Writes a number at the selection, and pins it. 0 erases. @param {number} number */
  #write(number) {
    const draft = { ...this.draft, grid: written(this.grid, this.spot, number) };
    this.history.change(marked(draft, [this.spot], number ? "pinned" : null), this.spot);
  }

  /** @param {import("../api/answers.js").Mark} mark */
  #toggleMark(mark) {
    this.tens = 0;
    this.history.change(
      marked(this.draft, [this.spot], this.mark === mark ? null : mark),
      this.spot,
    );
  }
}
