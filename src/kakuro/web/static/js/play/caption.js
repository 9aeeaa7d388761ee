// The space between the board and the pad: the Hint, or else the selected square's clues.

import { fill, h, iconButton } from "../dom.js";
import { clueName, counted } from "../words.js";

/** @import {Game, Hint, Run} from "../types.js" */

const HEADINGS = {
  violation: "A rule is broken",
  "dead-end": "Dead end",
  narrow: "Narrow it down",
  fill: "You can fill this square",
  digit: "The digit",
  nothing: "Nothing left",
  multiple: "This puzzle has more than one solution",
  none: "This puzzle has no solution",
};

/** @param {() => void} closeHint */
export function caption(closeHint) {
  const said = h("div", { role: "status" });
  const hintBox = h("div", { class: "hint" }, said, iconButton("close", "Close Hint", closeHint));
  const clues = h("div", { class: "clues" });
  const element = h("div", { class: "caption" }, hintBox, clues);
  let [spoken, listed] = ["", ""];

  /** @param {Game} game @param {Run[]} runs */
  function draw({ hint, announcement }, runs) {
    element.dataset.kind = hint?.kind ?? "";
    if (listed !== JSON.stringify(runs)) {
      listed = JSON.stringify(runs);
      fill(clues, ...runs.map(chip), announcement ? h("p", { role: "note" }, announcement) : null);
    }
    // A live region speaks again whenever it is rewritten.
    if (spoken === JSON.stringify(hint)) return;
    spoken = JSON.stringify(hint);
    if (!hint) return fill(said);
    const heading = h(
      "div",
      {},
      h("strong", {}, HEADINGS[hint.kind]),
      " ",
      h("small", {}, more(hint)),
    );
    fill(said, heading, h("p", {}, techniqueName(hint), hint.text));
  }
  return { element, draw };
}

/** The harder techniques are named, to be looked up in Learn. @param {Hint} hint */
function techniqueName({ technique }) {
  const isNamed = technique?.tier === "hard" || technique?.tier === "expert";
  return isNamed ? h("b", {}, `${technique.title}. `) : null;
}

/** @param {Run} run */
function chip(run) {
  const length = counted(run.squares.length, "square");
  return h("span", {}, h("strong", {}, clueName(run)), ` in ${length}`);
}

/** @param {Hint} hint */
function more({ kind, more }) {
  if (!more) return "";
  if (kind === "narrow") return "Hint again for the next step";
  return kind === "fill" ? "Hint again for the digit" : "Hint again to find the wrong one";
}
