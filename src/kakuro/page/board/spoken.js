// What a screen reader says of a white square.

import { clueName, placeName } from "../ui/names.js";
import { msg, msgIn, series } from "../ui/translation.js";
import { colourAt } from "./colours.js";

/** @import {BrokenRule, Puzzle} from "../api/answers.js" */

/**
 * @param {Puzzle} puzzle @param {number} square @param {import("./squares.js").Look} look
 * @param {BrokenRule[]} broken The violations that involve this square.
 */
export function spokenWhite({ whites, runs }, square, look, broken) {
  const { faint, struck, states } = look;
  return series([
    placeName(whites[square]),
    content(look),
    ...spokenColours(look),
    ...whites[square].runs.map((run) => clueName(runs[run])),
    ...broken.map(({ run, kind }) => fault(kind, clueName(runs[run]))),
    states.wrong && msgIn("a square", "mistake"),
    (states.target || states.blamed) && msgIn("a square", "marked"),
    states.ringed && msgIn("a square", "ringed"),
    states.shaded && msgIn("a square", "shaded"),
    faint && msg("Hint candidates {digits}", spelled(faint)),
    struck && msg("ruled out {digits}", spelled(struck)),
  ]);
}

/** @param {import("./squares.js").Look} look */
function content({ digit, notes, states }) {
  if (digit) return states.given ? msg("given {digit}", { digit }) : String(digit);
  return notes ? msg("notes {digits}", spelled(notes)) : msgIn("a square", "empty");
}

/** Indexed by the colour's number, where 0 is no colour. */
export function colourNames() {
  return [
    msg("No colour"),
    msgIn("a colour", "Pink"),
    msgIn("a colour", "Green"),
    msgIn("a colour", "Violet"),
    msgIn("a colour", "Orange"),
  ];
}

/** @param {import("./squares.js").Look} look */
function spokenColours({ colours = "" }) {
  return [...colours].map((_, digit) => {
    if (!colourAt(colours, digit)) return false;
    const colour = colourNames()[colourAt(colours, digit)];
    return digit ? msg("note {digit}: {colour}", { digit, colour }) : colour;
  });
}

/** @param {BrokenRule["kind"]} kind @param {string} run */
function fault(kind, run) {
  if (kind === "repeat") return msg("{run} repeats a digit", { run });
  if (kind === "too-much") return msg("{run} is over its clue", { run });
  return msg("{run} has the wrong total", { run });
}

/** @param {string} digits */
function spelled(digits) {
  return { digits: [...digits].join(" ") };
}
