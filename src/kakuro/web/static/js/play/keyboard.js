// Keys, turned into the same intentions as taps.

import { boardKeys, chordIntention, isChord } from "./board-keys.js";

/**
 * @typedef {object} Intentions
 * @property {(digit: number, asNote?: boolean) => void} digit
 * @property {() => void} erase
 * @property {() => void} toggleNotes
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} hint
 * @property {() => void} closeHint
 * @property {(rows: number, cols: number, extending: boolean) => void} step
 * @property {() => void} nextEmpty
 * @property {() => void} listKeys
 * @property {(factor: number) => void} zoom
 * @property {() => void} fit
 * @property {() => void} fillNotes
 * @property {() => void} bookmarks
 * @property {() => void} goBack
 */

/**
 * @param {KeyboardEvent} event
 * @param {Intentions} to
 * @returns {(() => void) | undefined} What the key asks for, if it is one of the game's.
 */
export function intentionOf(event, to) {
  const key = event.key.toLowerCase();
  if (isChord(event)) return chordIntention(event, to);
  // By position first: Shift turns 1 into "!", and some layouts need Shift for any digit.
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(key)?.[0];
  if (digit) return () => to.digit(Number(digit), event.shiftKey);
  if (event.code === "Digit0") return to.erase;
  const isOnBoard = event.target instanceof Element && event.target.matches("[data-square]");
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ...boardKeys(event, to),
    enter: isOnBoard ? to.nextEmpty : undefined,
    backspace: to.erase,
    delete: to.erase,
    0: to.erase,
    n: to.toggleNotes,
    h: to.hint,
    escape: to.closeHint,
    "?": to.listKeys,
    a: to.fillNotes,
    b: to.bookmarks,
    g: to.goBack,
  };
  return keys[key];
}
