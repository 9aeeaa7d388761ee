// A puzzle or a game as a card in a list.

import { drawing, h } from "../ui/dom.js";
import { nameParts } from "../ui/names.js";
import { thumbnail } from "../ui/thumbnail.js";
import { duration, timeName } from "../ui/times.js";
import { msg } from "../ui/translation.js";

/**
 * @param {import("../api/types.js").Named & {shape?: string[]}} puzzle
 *   Without a shape, its difficulty is the picture.
 * @param {{detail: string, verb: string, note?: string, click: () => void}} words
 */
export function card(puzzle, { detail, verb, note, click }) {
  const [kind, which] = nameParts(puzzle);
  const about = h("span", {}, which && `${which} · `, h("span", { class: "whole" }, detail));
  const lines = [h("strong", {}, kind), " ", about, !!note && " ", !!note && h("span", {}, note)];
  return h(
    "button",
    { class: "card", click },
    puzzle.shape ? thumbnail(puzzle.shape) : meter(puzzle.difficulty ?? 0),
    h("span", { class: "about" }, ...lines),
    " ",
    h("span", { class: "verb" }, verb),
  );
}

/** Ten bars, of which so many are lit. @param {number} difficulty */
function meter(difficulty) {
  const bars = Array.from(
    { length: 10 },
    (_, at) => `M${2.5 + at * 1.65} 17h1.15v-${3 + at}h-1.15z`,
  );
  const picture = drawing("0 0 21 21", bars.slice(0, difficulty).join(""), "thumbnail meter");
  picture.append(...drawing("0 0 21 21", bars.slice(difficulty).join(""), "").children);
  return picture;
}

/** @param {number} milliseconds */
export function solvedIn(milliseconds) {
  return msg("Solved in {time}", { time: duration(milliseconds) });
}

/** @param {import("../api/types.js").Card} game */
export function lastPlayed({ time }) {
  return time && timeName(time);
}
