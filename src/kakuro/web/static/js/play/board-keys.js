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

/** All but undo and redo are left to the browser. @param {KeyboardEvent} event @param {BoardIntentions} to */
export function chordIntention(event, to) {
  const key = event.key.toLowerCase();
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
