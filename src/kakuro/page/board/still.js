// A board to look at, not to play on.

import { h, withNumbers } from "../ui/dom.js";
import { msg, msgIn } from "../ui/translation.js";
import { backing, darkSquares, drawWhite, squareName } from "./squares.js";

/** @import {Puzzle} from "../api/answers.js" */

/** @param {Puzzle} puzzle @param {string} label What a screen reader hears before the digits. */
export function stillBoard(puzzle, label) {
  const [{ rows, cols, whites }, dark] = [puzzle, darkSquares(puzzle)];
  const cells = new Map(whites.map((white) => [squareName(white), h("div")]));
  const element = h("div", { class: "board still", role: "img" }, backing(puzzle));
  withNumbers(element, { rows, cols });
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) {
      const name = squareName({ row, col });
      element.append(cells.get(name) ?? dark(name));
    }
  }
  const drawn = /** @type {string[]} */ ([]);

  /** @param {number[]} digits @param {(square: number) => Record<string, boolean>} [statesOf] */
  function draw(digits, statesOf = () => ({})) {
    [...cells.values()].forEach((cell, square) => {
      const look = { digit: digits[square] ?? 0, notes: "", faint: "", states: statesOf(square) };
      if (drawn[square] === JSON.stringify(look)) return;
      drawn[square] = JSON.stringify(look);
      drawWhite(cell, look);
    });
    const spelled = digits.map((digit) => digit || msgIn("a square", "empty")).join(" ");
    const spoken = msg("{picture}: {digits}", { picture: label, digits: spelled });
    element.setAttribute("aria-label", digits.some(Boolean) ? spoken : label);
  }
  draw([]);
  return { element, draw };
}
