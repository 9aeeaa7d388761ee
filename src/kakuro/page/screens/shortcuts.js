// The list of keyboard shortcuts.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { canSelectSeveral, isOn } from "../ui/preferences.js";
import { msg, msgIn } from "../ui/translation.js";

/** @typedef {[string, ...string[]] | false} Shortcut What it does, and then its keys. */

export function showKeys() {
  const { undo, redo } = historyKeys();
  listKeys([
    [msg("Move, jumping over dark squares"), "←", "↑", "↓", "→"],
    [msg("Next empty square"), msgIn("key", "Enter")],
    [msg("Enter a digit"), "1–9"],
    [msg("Erase"), msgIn("key", "Backspace"), msgIn("key", "Delete"), "0"],
    [msg("Notes on or off"), "N"],
    [msg("One note"), msgIn("key", "Shift + 1–9")],
    [msg("Hint"), "H"],
    [msg("Close the Hint"), msgIn("key", "Esc")],
    undo,
    redo,
    [msg("Zoom in, out"), "+", "−"],
    [msg("Fit to screen"), "F"],
    [msg("Go back from a dead end"), "G"],
    isOn("note_tools") && [msg("Fill in notes"), "A"],
    canSelectSeveral() && [msg("Select several"), msgIn("key", "Shift + arrows")],
    isOn("bookmarks") && [msg("Bookmarks"), "B"],
    isOn("colours") && [msg("Next colour"), "C"],
  ]);
}

/** @returns {Record<"undo" | "redo", Shortcut>} */
export function historyKeys() {
  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) {
    return { undo: [msg("Undo"), "⌘ Z"], redo: [msg("Redo"), "⇧ ⌘ Z"] };
  }
  return {
    undo: [msg("Undo"), msgIn("key", "Ctrl + Z")],
    redo: [msg("Redo"), msgIn("key", "Ctrl + Y"), msgIn("key", "Ctrl + Shift + Z")],
  };
}

/** @param {Shortcut[]} shortcuts */
export function listKeys(shortcuts) {
  const rows = [...shortcuts.filter((each) => each !== false), [msg("This list"), "?"]].map(
    ([action, ...keys]) =>
      h("div", {}, h("dt", {}, action), h("dd", {}, ...keys.map((key) => h("kbd", {}, key)))),
  );
  openDialog(msg("Keyboard"), h("dl", { class: "shortcuts" }, ...rows));
}
