// The space between the board and the pad: the Hint, and the selected square's clues.

import { fill, h, icon, iconButton } from "../ui/dom.js";
import { aboutHiddenSums } from "../ui/names.js";
import { isOn } from "../ui/preferences.js";
import { msg, sentence } from "../ui/translation.js";

/** @import {Game, Hint} from "../api/types.js" */

const headings = () => ({
  violation: msg("A rule is broken"),
  "dead-end": msg("Dead end"),
  look: msg("Where to look"),
  narrow: msg("Narrow it down"),
  fill: msg("You can fill this square"),
  digit: msg("The digit"),
  nothing: msg("Nothing left"),
  multiple: msg("This puzzle has more than one solution"),
  back: msg("Went back"),
  none: msg("This puzzle has no solution"),
  right: msg("Right so far"),
  wrong: msg("Something is wrong"),
  undecided: msg("Undecided"),
});

/**
 * @param {import("./keyboard.js").Intentions} to @param {import("../api/answers.js").Puzzle} puzzle
 * @param {HTMLElement[]} underneath
 */
export function caption(to, puzzle, ...underneath) {
  const extraRule = puzzle.runs.some((run) => run.hidden) ? aboutHiddenSums() : "";
  const said = h("div", { role: "status" });
  const back = h("button", { class: "go-back", click: to.goBack }, icon("undo"), msg("Go back"));
  back.title = msg("Go back to the last position that could be completed");
  const empty = h("button", { class: "go-back", click: to.startEmpty }, msg("Start from empty"));
  const close = iconButton("close", msg("Close Hint"), to.closeHint);
  const announced = h("p", { role: "note" });
  const words = h("div", { class: "words scrolling" }, said, back, empty);
  const element = h(
    "div",
    { class: "caption" },
    h("div", { class: "hint" }, words, close),
    h("div", { class: "strip" }, ...underneath, announced),
  );
  let spoken = "";

  /** @param {Game} game */
  function draw({ hint, announcement, can_go_back }) {
    element.dataset.kind = hint?.kind ?? "";
    back.hidden = !(can_go_back && isOn("bookmarks"));
    empty.hidden = !["right", "wrong", "undecided"].includes(element.dataset.kind);
    const note = announcement ?? extraRule;
    if (announced.textContent !== note) announced.textContent = note;
    // A live region speaks again whenever it is rewritten.
    if (spoken === JSON.stringify(hint)) return;
    spoken = JSON.stringify(hint);
    // A long Hint scrolls, by the keys too.
    [words.tabIndex, words.scrollTop] = [hint ? 0 : -1, 0];
    if (!hint) return fill(said);
    const heading = h(
      "div",
      {},
      h("strong", {}, headings()[hint.kind]),
      " ",
      h("small", {}, more(hint)),
    );
    fill(said, heading, h("p", {}, techniqueName(hint), hint.text));
  }
  return { element, draw };
}

/** The harder techniques are named, to be looked up in Learn. @param {Hint} hint */
function techniqueName({ kind, technique }) {
  const isNamed = technique?.tier === "hard" || technique?.tier === "expert";
  return isNamed && kind !== "look" ? h("b", {}, sentence(technique.title), " ") : null;
}

/** @param {Hint} hint */
function more({ kind, more }) {
  if (!more) return "";
  if (kind === "look") return msg("Hint again for the reason");
  if (kind === "narrow") return msg("Hint again for the next step");
  return kind === "fill"
    ? msg("Hint again for the digit")
    : msg("Hint again to find the wrong one");
}
