// A game from left to right: its right digits as a rising line, with its stalls, mistakes and Hints.

import { h, withNumbers } from "../ui/dom.js";
import { outOf } from "../ui/names.js";
import { duration } from "../ui/times.js";
import { msgIn } from "../ui/translation.js";
import { timeAt } from "./positions.js";

/** @import {Finding, Replay} from "../api/answers.js" */

/** The slider's steps. */
const WIDTH = 10_000;
/** This much of the width is shared among the moves, to separate moves made at one time. */
const BY_MOVE = 0.1;
/** As a share of a square's side. A smaller disc would only blot the digit. */
const SMALLEST_DISC = 0.4;

/** @param {Replay} played @param {(at: number) => void} chosen */
export function timeLine(played, chosen) {
  const last = played.moves.length;
  const total = timeAt(played, last);
  /** From 0 to 1. @param {{at: number, milliseconds: number}} moment */
  const placeOf = ({ at, milliseconds }) =>
    total ? (BY_MOVE * at) / last + ((1 - BY_MOVE) * milliseconds) / total : at / (last || 1);
  const places = Array.from({ length: last + 1 }, (_, at) =>
    placeOf({ at, milliseconds: timeAt(played, at) }),
  );
  const slider = h("input", {
    type: "range",
    max: WIDTH,
    "aria-label": msgIn("noun", "Move"),
    input: () => chosen(places.findLastIndex((place) => place * WIDTH <= slider.valueAsNumber)),
  });
  /** @param {string} kind @param {number} from @param {number} [until] */
  const mark = (kind, from, until = from) =>
    withNumbers(h("i", { "data-kind": kind }), { from, until });
  const filled = h("div", { class: "filled" });
  const corners = played.waits.flatMap(({ at }, count, { length }) =>
    [count, count + 1].map((height) => `${100 * places[at]}% ${100 - (100 * height) / length}%`),
  );
  filled.style.clipPath = `polygon(${["0 100%", ...corners, "100% 0", "100% 100%"].join()})`;
  const hints = played.hints.map((hint) => mark("hint", placeOf(hint)));
  const chart = h("div", { class: "chart" }, filled, ...hints);

  return {
    element: h("div", { class: "time-line" }, chart, slider),
    /** @param {Finding} finding */
    add: ({ kind, at, until }) =>
      chart.append(mark(kind, places[kind === "unaided" ? until : at], places[until])),
    /** @param {number} at @returns {string} Where that is, in words. */
    moveTo(at) {
      const told = `${outOf(at, last)} · ${duration(timeAt(played, at))}`;
      slider.value = `${Math.ceil(places[at] * WIDTH)}`;
      slider.setAttribute("aria-valuetext", told);
      return told;
    },
  };
}

/** To lie over the board: a disc on each square, as large as the wait for its digit.
 * @param {Replay} played */
export function timeDiscs({ puzzle, waits }) {
  const longest = waits.reduce((most, { milliseconds }) => Math.max(most, milliseconds), 1);
  const discs = waits.map(({ square, milliseconds }) => {
    const [{ row, col }, size] = [puzzle.whites[square], Math.sqrt(milliseconds / longest)];
    return size >= SMALLEST_DISC && withNumbers(h("i"), { row, col, size });
  });
  return h("div", { class: "discs" }, ...discs);
}
