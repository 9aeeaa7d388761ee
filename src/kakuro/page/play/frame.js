import { h } from "../ui/dom.js";

/** The outermost element of a screen on which a board is played. @param {Element[]} parts */
export function playFrame(...parts) {
  return h("div", { class: "board-screen play" }, ...parts);
}
