import { openDialog } from "../dialog.js";
import { h } from "../dom.js";

export function showKeys() {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const keys = {
    "Move, jumping over dark squares": ["←", "↑", "↓", "→"],
    "Next empty square": ["Enter"],
    "Enter a digit": ["1–9"],
    Erase: ["Backspace", "Delete", "0"],
    "Notes on or off": ["N"],
    "One note": ["Shift + 1–9"],
    Hint: ["H"],
    "Close the Hint": ["Esc"],
    Undo: [isApple ? "⌘ Z" : "Ctrl + Z"],
    Redo: isApple ? ["⇧ ⌘ Z"] : ["Ctrl + Y", "Ctrl + Shift + Z"],
    "This list": ["?"],
  };
  const rows = Object.entries(keys).map(([action, names]) =>
    h("div", {}, h("dt", {}, action), h("dd", {}, ...names.map((name) => h("kbd", {}, name)))),
  );
  openDialog("Keyboard", h("dl", { class: "keys" }, ...rows));
}
