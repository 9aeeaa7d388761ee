// Keys, turned into the same intentions as taps.

import { boardKeys, chordIntention, digitOf, isChord, isShifted, keyName } from "../board/keys.js";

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
 * @property {() => void} startEmpty
 * @property {() => void} nextColour
 */

/**
 * @param {KeyboardEvent} event
 * @param {Intentions} to
 * @returns {(() => void) | undefined} What the key asks for, if it is one of the game's.
 */
export function intentionOf(event, to) {
  const key = keyName(event);
  if (isChord(event)) return chordIntention(event, to);
  const digit = digitOf(event);
  if (digit !== undefined) return digit ? () => to.digit(digit, isShifted(event)) : to.erase;
  const isOnBoard = event.target instanceof Element && event.target.matches("[data-square]");
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ...boardKeys(event, to),
    enter: isOnBoard ? to.nextEmpty : undefined,
    backspace: to.erase,
    delete: to.erase,
    n: to.toggleNotes,
    h: to.hint,
    escape: to.closeHint,
    "?": to.listKeys,
    a: to.fillNotes,
    b: to.bookmarks,
    c: to.nextColour,
    g: to.goBack,
  };
  return keys[key];
}
