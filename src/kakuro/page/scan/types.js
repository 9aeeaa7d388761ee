/**
 * @typedef {object} Scanned A board that was found in a picture.
 * @property {import("../editor/types.js").Grid} grid
 * @property {string[]} shape
 * @property {string} digest Of its grid.
 * @property {Doubt[]} doubts None, if the reading is sure.
 * @property {"misprint" | "cut-off" | "unreadable" | null} cause Of the doubts, if it is known.
 * @property {Written[]} written
 * @property {string} grey The straightened board, a byte for each pixel, in Base64.
 * @property {number} side Of a square there, in pixels.
 */

/**
 * @typedef {import("../api/types.js").Place} Place
 * @typedef {Place & {direction: import("../api/types.js").Direction | null}} Doubt
 * @typedef {Place & {digit: number, grey?: string}} Written A doubtful one has its cut-out.
 * @typedef {{x: number, y: number}} Point
 */

export {};
