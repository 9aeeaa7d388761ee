// The frame around a board: how large its squares are drawn, and which of them are in view.

import { h, iconButton } from "../ui/dom.js";
import { msg } from "../ui/translation.js";
import { watchGestures } from "./gestures.js";

/** @import {Place} from "../api/answers.js" */
/** @import {Point} from "./gestures.js" */
/**
 * @typedef {object} View
 * @property {number} size The side of a square, or 0 for the fit.
 * @property {Place} middle What is in the middle of the frame, to a fraction of a square.
 * @property {boolean} isFitAskedFor
 */

const BORDER = 3;
const [LARGEST_FIT, LARGEST] = [92, 120];
/** A board with no more rows or columns than this, such as a level, never zooms by itself. */
const SMALL_SIDE = 10;
/** With a mouse and a wide window, squares this small can still be read and hit. */
const READABLE_AT_A_DESK = 24;
/** After Fit to screen, the board zooms in by itself only if its squares are smaller than this. */
const READABLE_ON_REQUEST = 30;
const AT_A_DESK = "(pointer: fine) and (min-width: 600px)";
export const ZOOM_STEP = 1.25;

export class Viewport {
  /** The side of a square that was asked for. Anything below the fit means the fit. */
  #wanted = 0;
  #size = 0;
  /** The side of a square as last laid out. A zoom only scales it, to avoid stuttering. */
  #laidOut = 0;
  /** What to keep in view when the frame changes size. @type {Place | null} */
  #followed = null;
  /** The squares that must stay in view with `#followed`. @type {Place[]} */
  #shown = [];
  #room = { width: 0, height: 0 };
  #fraction = { x: 0, y: 0 };
  #isFitAskedFor = false;
  /** What to show once the frame has a size. @type {(() => void) | null} */
  #firstView = null;
  #isLarge;
  #readable;
  #board;
  #shape;
  #sizer;
  #frame;
  #stopGliding;

  /**
   * @param {HTMLElement} board
   * @param {{rows: number, cols: number}} shape
   * @param {{
   *   readable?: number, zoomsAnyBoard?: boolean, tapped?: (target: Element, event: MouseEvent) => void
   * }} [options]
   */
  constructor(board, shape, { readable = 36, zoomsAnyBoard = false, tapped = () => {} } = {}) {
    this.#board = board;
    this.#shape = shape;
    this.#readable = readable;
    this.#isLarge = zoomsAnyBoard || Math.max(shape.rows, shape.cols) > SMALL_SIDE;
    this.#sizer = h("div", { class: "sizer" }, board);
    this.#frame = h("div", { class: "table" }, this.#sizer);
    this.buttons = h(
      "div",
      { class: "zoom", mousedown: (event) => event.preventDefault() },
      iconButton("minus", msg("Zoom out"), () => this.zoomBy(1 / ZOOM_STEP)),
      iconButton("plus", msg("Zoom in"), () => this.zoomBy(ZOOM_STEP)),
      iconButton("fit", msg("Fit to screen"), () => this.fit()),
    );
    this.element = h("div", { class: "viewport" }, this.#frame, this.buttons);
    for (const part of [this.element, this.buttons]) part.classList.toggle("large", this.#isLarge);
    this.#stopGliding = watchGestures(this.#frame, {
      tap: tapped,
      pan: (x, y) => this.#scrollBy(-x, -y),
      zoom: (factor, around) => {
        this.#shown = [];
        this.#zoom(this.#size * factor, around);
      },
      rest: () => this.#rest(),
    });
    new ResizeObserver(() => this.#resized()).observe(this.#frame, { box: "border-box" });
  }

  /** Makes a square large enough to read, and brings it into view. @param {Place} place */
  reveal(place) {
    [this.#followed, this.#shown] = [place, []];
    this.#stopGliding();
    if (!this.#size) return;
    if (this.#isTooSmall) {
      this.#zoom(this.#readable, this.#middleOf(place));
      this.#rest();
    }
    this.follow();
  }

  /**
   * Brings several squares into view at once, as large as they can be read. A fit that the player
   * asked for stays.
   * @param {Place[]} places
   */
  revealAll(places) {
    if (!places.length) return;
    [this.#followed, this.#shown] = [places[0], places];
    this.#stopGliding();
    if (this.#size) this.#showAll();
    else this.#firstView = () => this.#showAll();
  }

  /** Reveals a square in the middle of the frame, with all that is around it. @param {Place} place */
  centre(place) {
    this.#followed = place;
    this.#once(() => {
      this.reveal(place);
      this.#putInMiddle(place);
    });
  }

  /** @returns {View | null} Null while the frame is not on the page. */
  get view() {
    const frame = this.#frame.getBoundingClientRect();
    if (!this.#size || !frame.width) return null;
    const corner = this.#middleOf({ row: 0, col: 0 });
    const middle = {
      row: (frame.top + frame.height / 2 - corner.y) / this.#size,
      col: (frame.left + frame.width / 2 - corner.x) / this.#size,
    };
    return { size: this.#wanted, middle, isFitAskedFor: this.#isFitAskedFor };
  }

  /** @param {View} view @param {Place} followed */
  restore({ size, middle, isFitAskedFor }, followed) {
    [this.#wanted, this.#isFitAskedFor, this.#followed] = [size, isFitAskedFor, followed];
    this.#once(() => {
      this.#rest();
      this.#putInMiddle(middle);
    });
  }

  /** Brings the square last revealed back into view, with a square's width around it. */
  follow() {
    if (this.#shown.length) return this.#showAll();
    if (!this.#followed || this.#size <= this.#fitted) return;
    const { x, y } = this.#middleOf(this.#followed);
    const { left, top } = this.#frame.getBoundingClientRect();
    /** @param {number} at @param {number} room */
    const outside = (at, room) => {
      const margin = Math.min(1.5 * this.#size + BORDER, room / 2);
      return at - Math.max(margin, Math.min(at, room - margin));
    };
    const { clientWidth, clientHeight } = this.#frame;
    this.#frame.scrollBy(outside(x - left, clientWidth), outside(y - top, clientHeight));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#shown = [];
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + height / 2 };
    const square = this.#followed && this.#middleOf(this.#followed);
    const isInView =
      square &&
      Math.abs(square.x - middle.x) < width / 2 &&
      Math.abs(square.y - middle.y) < height / 2;
    this.#zoom(this.#size * factor, isInView ? square : middle);
    this.#rest();
    if (isInView) this.follow();
  }

  /** @param {boolean} isAskedFor If the player asked, what is revealed later does not zoom in. */
  fit(isAskedFor = true) {
    if (!isAskedFor) this.#shown = [];
    this.#isFitAskedFor = isAskedFor;
    this.#wanted = 0;
    this.#rest();
  }

  get #fitted() {
    return Math.min(this.#sizeFor(this.#shape), LARGEST_FIT);
  }

  get #isTooSmall() {
    const least = Math.min(
      this.#readable,
      matchMedia(AT_A_DESK).matches ? READABLE_AT_A_DESK : LARGEST,
      this.#isFitAskedFor ? READABLE_ON_REQUEST : LARGEST,
    );
    return this.#isLarge && this.#size < least;
  }

  /** The largest side of a square at which these rows and columns fit the frame.
   * @param {{rows: number, cols: number}} part */
  #sizeFor({ rows, cols }) {
    const { width, height } = this.#room;
    const side = Math.min((width - 2 * BORDER) / cols, (height - 2 * BORDER) / rows);
    return Math.max(1, Math.floor(side));
  }

  #showAll() {
    if (this.#isFitAskedFor && !this.#wanted) return;
    const [rows, cols] = [this.#shown.map(({ row }) => row), this.#shown.map(({ col }) => col)];
    const first = { row: Math.min(...rows), col: Math.min(...cols) };
    const last = { row: Math.max(...rows), col: Math.max(...cols) };
    const most = this.#sizeFor({ rows: last.row - first.row + 1, cols: last.col - first.col + 1 });
    const size = Math.min(this.#isTooSmall ? this.#readable : this.#size, most);
    if (size !== this.#size) {
      this.#zoom(size, this.#middleOf(first));
      this.#rest();
    }
    const frame = this.#frame.getBoundingClientRect();
    const [from, to, margin] = [this.#middleOf(first), this.#middleOf(last), this.#size / 2 + 2];
    const isInView =
      Math.min(from.x - frame.left, from.y - frame.top, frame.right - to.x, frame.bottom - to.y) >=
      margin;
    if (isInView) return;
    this.#putInMiddle({ row: (first.row + last.row) / 2, col: (first.col + last.col) / 2 });
  }

  #resized() {
    const { width, height } = this.#frame.getBoundingClientRect();
    if (!width || !height) return;
    const isFirst = !this.#size;
    this.#room = { width, height };
    this.#rest();
    if (!isFirst) this.follow();
    else if (this.#firstView) this.#firstView();
    else if (this.#followed) this.reveal(this.#followed);
  }

  /** @param {() => void} show Called once the frame has a size. */
  #once(show) {
    if (this.#size) show();
    else this.#firstView = show;
  }

  /** @param {Place} place */
  #putInMiddle(place) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const { x, y } = this.#middleOf(place);
    this.#frame.scrollBy(x - left - width / 2, y - top - height / 2);
  }

  /** @param {number} size @param {Point} around The spot that stays where it is. */
  #zoom(size, around) {
    const before = this.#sizer.getBoundingClientRect();
    const share = {
      x: (around.x - before.left) / before.width,
      y: (around.y - before.top) / before.height,
    };
    this.#wanted = size > this.#fitted ? Math.min(size, LARGEST) : 0;
    this.#show(Math.max(this.#wanted, this.#fitted));
    const after = this.#sizer.getBoundingClientRect();
    this.#scrollBy(
      after.left + share.x * after.width - around.x,
      after.top + share.y * after.height - around.y,
    );
  }

  /** Browsers scroll by whole pixels. The fractions are carried over, or the board would drift.
   * @param {number} x @param {number} y */
  #scrollBy(x, y) {
    const owed = { x: x + this.#fraction.x, y: y + this.#fraction.y };
    const whole = { x: Math.round(owed.x), y: Math.round(owed.y) };
    this.#fraction = { x: owed.x - whole.x, y: owed.y - whole.y };
    this.#frame.scrollBy(whole.x, whole.y);
  }

  /** Lays the board out after a zoom, in whole pixels so that every line has the same width. */
  #rest() {
    const size = Math.max(Math.round(this.#wanted), this.#fitted);
    const change = size / this.#size || 1;
    const { scrollLeft, scrollTop } = this.#frame;
    this.#laidOut = size;
    this.#board.style.setProperty("--square", `${size}px`);
    this.#show(size);
    if (Number.isFinite(change)) this.#frame.scrollTo(scrollLeft * change, scrollTop * change);
  }

  /** @param {number} size */
  #show(size) {
    const scale = size / this.#laidOut;
    const length = (/** @type {number} */ squares) =>
      (squares * this.#laidOut + 2 * BORDER) * scale;
    this.#size = size;
    this.#sizer.style.width = `${length(this.#shape.cols)}px`;
    this.#sizer.style.height = `${length(this.#shape.rows)}px`;
    this.#board.style.scale = scale === 1 ? "" : `${scale}`;
    for (const part of [this.element, this.buttons]) {
      part.classList.toggle("zoomed", size > this.#fitted);
    }
  }

  /** @param {Place} place */
  #middleOf({ row, col }) {
    const { left, top } = this.#sizer.getBoundingClientRect();
    return {
      x: left + BORDER + (col - 0.5) * this.#size,
      y: top + BORDER + (row - 0.5) * this.#size,
    };
  }
}
