// Which square is selected, and which others with it.

/** @import {Place} from "../api/answers.js" */

export class Selection {
  square = 0;
  /** The squares selected together, `square` among them; empty while there is only one. */
  group = /** @type {number[]} */ ([]);
  /** Whether a plain tap adds to the group, as there is no Shift on a phone. */
  isGathering = false;
  #whites;

  /** @param {Place[]} whites */
  constructor(whites) {
    this.#whites = whites;
  }

  get squares() {
    return this.group.length ? this.group : [this.square];
  }

  /** What a move applies to. */
  get target() {
    return this.group.length ? { squares: this.group } : { square: this.square };
  }

  /** @param {number} square */
  only(square) {
    [this.square, this.group, this.isGathering] = [square, [], false];
  }

  /** Starts gathering by taps, or goes back to one square. @param {boolean} isWanted */
  gather(isWanted) {
    if (isWanted) this.isGathering = true;
    else this.only(this.square);
  }

  /** @param {number} square */
  add(square) {
    this.#setGroup([...new Set([...this.group, this.square]).add(square)], square);
  }

  /** @param {number} square */
  toggle(square) {
    if (!this.group.includes(square)) return this.add(square);
    const rest = this.group.filter((each) => each !== square);
    this.#setGroup(rest, rest[rest.length - 1]);
  }

  /** The nearest white square in that direction. @param {number} rows @param {number} cols */
  towards(rows, cols) {
    const whites = this.#whites;
    const from = whites[this.square];
    const isAhead = (/** @type {Place} */ { row, col }) =>
      Math.sign(row - from.row) === rows && Math.sign(col - from.col) === cols;
    const square = rows + cols > 0 ? whites.findIndex(isAhead) : whites.findLastIndex(isAhead);
    return square < 0 ? this.square : square;
  }

  /** @param {number[]} digits @param {number} [after] */
  nextEmpty(digits, after = this.square) {
    const found = [digits.indexOf(0, after + 1), digits.indexOf(0)];
    return found.find((square) => square >= 0) ?? this.square;
  }

  /** @param {number[]} squares @param {number} square */
  #setGroup(squares, square) {
    [this.square, this.group] = [square, squares.length > 1 ? squares : []];
  }
}
