// The keys that mean the same in a game and in the editor.

import { ZOOM_STEP } from "./viewport.js";

/**
 * @typedef {object} BoardIntentions
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(rows: number, cols: number, extending: boolean) => void} step
 * @property {(factor: number) => void} zoom
 * @property {() => void} fit
 */

/** @param {KeyboardEvent} event */
export function isChord({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

/** @type {Record<string, string>} */
const SIGNS = { Minus: "-", Equal: "=" };

/**
 * The key's name in lower case. Where a keyboard lacks a letter or a sign (Thai), or has it on a
 * digit's key (French), the key is named by its position on an American keyboard.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, shiftKey }) {
  if (/^[-+=?a-z]$/i.test(key)) return key.toLowerCase();
  const letter = /^[ -~]$/.test(key) ? "" : /^Key([A-Z])$/.exec(code)?.[1];
  return (letter || SIGNS[code] || (shiftKey && code === "Slash" ? "?" : key)).toLowerCase();
}

/** The key's position counts too: Shift turns 1 into "!", and some keyboards need it for digits.
 * @param {KeyboardEvent} event */
export function digitOf(event) {
  const position = isShifted(event) ? /^(?:Digit|Numpad)(\d)$/ : /^Digit(\d)$/;
  const digit = /^\d$/.exec(event.key)?.[0] ?? position.exec(event.code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/**
 * Windows hides Shift from a key of the number pad while Num Lock is on. It shows only in the key's
 * name, which is then "End" or "ArrowLeft" and not the digit.
 * @param {KeyboardEvent} event
 */
export function isShifted(event) {
  const isPadsOtherKey = /^Numpad\d$/.test(event.code) && !/^\d$/.test(event.key);
  return event.shiftKey || (isPadsOtherKey && event.getModifierState("NumLock"));
}

/** Every chord except Undo and Redo is left to the browser.
 * @param {KeyboardEvent} event @param {BoardIntentions} to */
export function chordIntention(event, to) {
  const key = keyName(event);
  if (event.altKey) return;
  if (key === "z") return event.shiftKey ? to.redo : to.undo;
  return key === "y" && event.ctrlKey ? to.redo : undefined;
}

/** @param {KeyboardEvent} event @param {BoardIntentions} to */
export function boardKeys({ shiftKey }, to) {
  return {
    arrowleft: () => to.step(0, -1, shiftKey),
    arrowright: () => to.step(0, 1, shiftKey),
    arrowup: () => to.step(-1, 0, shiftKey),
    arrowdown: () => to.step(1, 0, shiftKey),
    "+": () => to.zoom(ZOOM_STEP),
    "=": () => to.zoom(ZOOM_STEP),
    "-": () => to.zoom(1 / ZOOM_STEP),
    f: to.fit,
  };
}
