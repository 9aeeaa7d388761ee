import { drawing } from "./dom.js";

/** @param {import("../api/answers.js").Puzzle} puzzle @returns {string[]} Rows of "." for white and
 *   "#" for dark, as the app writes a shape. */
export function shapeOf({ rows, cols, whites }) {
  const lines = Array.from({ length: rows }, () => Array(cols).fill("#"));
  for (const { row, col } of whites) lines[row - 1][col - 1] = ".";
  return lines.map((line) => line.join(""));
}

/** @param {string[]} shape */
export function thumbnail(shape) {
  const whites = shape.flatMap((line, row) =>
    [...line].map((square, col) => (square === "." ? `M${col} ${row}h.86v.86h-.86z` : "")),
  );
  return drawing(
    `0 0 ${shape[0].length + 0.9} ${shape.length + 0.9}`,
    whites.join(""),
    "thumbnail",
  );
}
