// The editor's keys, turned into the same intentions as taps.

import { boardKeys, chordIntention, digitOf, isChord, keyName } from "../board/keys.js";
import { historyKeys, listKeys } from "../screens/shortcuts.js";
import { msg, msgIn } from "../ui/translation.js";

/** @import {Mode, Symmetry} from "./types.js" */

/**
 * @typedef {Record<
 *   "toggle" | "backspace" | "erase" | "next" | "previous" | "undo" | "redo" | "resize" | "fill" |
 *   "play" | "showMarked" | "focusBoard" | "fit" | "pin" | "hide" | "suggest" | "toggleMap" |
 *   "prove", () => void
 * > & {
 *   type: (digit: number) => void, step: (rows: number, cols: number) => void,
 *   setMode: (mode: Mode) => void, setSymmetry: (symmetry: Symmetry) => void,
 *   zoom: (factor: number) => void
 * }} DraftIntentions
 */

/**
 * @param {KeyboardEvent} event
 * @param {Mode} mode
 * @param {DraftIntentions} to
 * @returns {(() => void) | undefined} What the key asks for, if it is one of the editor's.
 */
export function intentionOf(event, mode, to) {
  const key = keyName(event);
  if (isChord(event)) return chordIntention(event, to);
  const digit = digitOf(event);
  if (digit !== undefined) return mode === "sums" ? () => to.type(digit) : undefined;
  const target = event.target instanceof Element ? event.target : document.body;
  // A focused button, link or input keeps the keys that operate it.
  if (target.matches("button, a, input") && ["enter", " "].includes(key)) return;
  if (target.matches("input") && key.startsWith("arrow")) return;
  const skip = event.shiftKey ? to.previous : to.next;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ...boardKeys(event, to),
    m: () => to.setMode(mode === "shape" ? "sums" : "shape"),
    s: to.toggleMap,
    "?": showKeys,
    ...(mode === "shape"
      ? { " ": to.toggle, enter: to.toggle }
      : {
          " ": skip,
          enter: skip,
          backspace: to.backspace,
          delete: to.erase,
          p: to.pin,
          h: to.hide,
          e: to.prove,
        }),
  };
  return keys[key];
}

export function showKeys() {
  const { undo, redo } = historyKeys();
  listKeys([
    [msgIn("verb", "Move"), "←", "↑", "↓", "→"],
    [msg("Shape or Sums"), "M"],
    [msg("Make a square dark or white"), msgIn("key", "Space")],
    [msg("Type a sum or a given digit"), "0–9"],
    [msg("Next clue"), msgIn("key", "Enter")],
    [msg("Previous clue"), msgIn("key", "Shift + Enter")],
    [msg("Take back the last sum"), msgIn("key", "Backspace")],
    [msg("Erase"), msgIn("key", "Delete")],
    [msg("Pin or unpin"), "P"],
    [msg("Hide this sum"), "H"],
    [msg("Solve map"), "S"],
    [msg("Show a square’s proof, on the solve map"), "E"],
    [msg("Zoom in, out, or to fit"), "+", "−", "F"],
    undo,
    redo,
  ]);
}
