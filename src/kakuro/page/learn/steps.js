// Going through the steps of a proof, as the walkthrough and the review do.

import { h, icon } from "../ui/dom.js";

/** @param {"back" | "next" | "skip"} name @param {string} label @param {() => void} click */
export function arrowButton(name, label, click) {
  const parts = name === "back" ? [icon(name), label] : [label, icon(name)];
  return h("button", { class: "button", click }, ...parts);
}

/**
 * The digits to draw with the last of the steps.
 * @param {number[]} start @param {import("../api/answers.js").Step[]} steps
 */
export function digitsAfter(start, steps) {
  const last = steps.at(-1);
  // The last step's digit is left out if it would cover candidates that its sentence mentions.
  const isCovering = last?.candidates.some(({ square }) => square === last.squares[0]);
  const digits = [...start];
  for (const { squares, digit } of isCovering ? steps.slice(0, -1) : steps) {
    if (digit) digits[squares[0]] = digit;
  }
  return digits;
}

/**
 * Where an arrow key, Home or End leads. Such a key's default action is prevented.
 * @param {KeyboardEvent} event @param {number} at @param {number} last
 */
export function placeByKey(event, at, last) {
  /** @type {Record<string, number | undefined>} */
  const places = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last };
  const place = event.altKey || event.metaKey ? undefined : places[event.key];
  if (place !== undefined) event.preventDefault();
  return place;
}
