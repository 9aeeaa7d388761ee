// The pad and the buttons above it.

import { h, icon } from "../ui/dom.js";
import { msg, msgIn } from "../ui/translation.js";

/** @import {Game} from "../api/types.js" */

/** @param {import("./keyboard.js").Intentions} to */
export function controls(to) {
  /** @param {import("../ui/dom.js").IconName} name @param {string} label @param {() => void} click */
  const tool = (name, label, click) =>
    h("button", { class: `tool ${name}-tool`, click }, icon(name), h("span", {}, label));
  const undo = tool("undo", msg("Undo"), to.undo);
  const redo = tool("redo", msg("Redo"), to.redo);
  const notes = tool("notes", msg("Notes"), to.toggleNotes);
  notes.lastElementChild?.setAttribute("data-on", msgIn("after Notes, when switched on", "on"));
  const hint = tool("hint", msg("Hint"), to.hint);
  // A double tap must count once, since a second press gives more away.
  hint.toggleAttribute("data-unrepeated");
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) =>
    h("button", { click: () => to.digit(digit) }, String(digit)),
  );
  const erase = h("button", { "aria-label": msg("Erase"), click: to.erase }, icon("erase"));
  const pad = h("div", { class: "pad", role: "group", "aria-label": msg("Pad") }, ...digits, erase);
  const element = h(
    "div",
    // The focus stays on the board, so that keys and taps can be mixed.
    { class: "controls", mousedown: (event) => event.preventDefault() },
    h("div", { class: "tools" }, undo, redo, notes, hint),
    pad,
  );

  /** @param {Game} game @param {boolean} isNoting @param {boolean} writesNotes */
  function draw(game, isNoting, writesNotes) {
    // Not `disabled`: that would drop the focus, and lose a tap that overtakes the last answer.
    undo.setAttribute("aria-disabled", String(!game.can_undo));
    redo.setAttribute("aria-disabled", String(!game.can_redo));
    notes.setAttribute("aria-pressed", String(isNoting));
    pad.classList.toggle("noting", writesNotes);
    // A double tap must count once, since writing a note twice rubs it out.
    for (const digit of digits) digit.toggleAttribute("data-unrepeated", writesNotes);
  }
  return { element, draw };
}
