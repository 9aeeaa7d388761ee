// A link to a site of ours, which holds a whole puzzle and perhaps a position.
// See docs/programmers/formats.md.
// This reads only sound links. formats/links/site_link.py says what is wrong with the others.

import { markHiddenSums, readLink, readSums, writeSums } from "./link.js";

/** @import {Place, Puzzle} from "../api/answers.js" */
/**
 * @typedef {{digits: number[], notes: string[]}} LinkMarks
 * @typedef {object} Linked What a link holds.
 * @property {Puzzle} puzzle
 * @property {number[]} digits The givens are among them.
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [source] Where the puzzle stands in a collection.
 * @property {string[]} [notes] Only in a link to a position. `digits` then has the entries too.
 * @property {{seconds: number, hints: number, mistakes: number}} [score] Only in a link that
 *   carries a player's own game from an embedded puzzle to the site.
 */

const LINK = /^(?:\S*#(?:open|embed)=)?Kakuro1\/((?:[a-z][\w.-]*\/)*)(\d+\/\d+\/[\w.-]+\/?)$/;
const MARK = /[a-z]|[1-9]|N[1-9]{1,9}N/g;
const LONGEST = 32_000;
export const LONGEST_TITLE = 120;
const BEFORE_A = 96;

/** Reads a link of ours or of puzz.link. @param {string} text @returns {Linked | null} */
export function readAnyLink(text) {
  const plain = readLink(text);
  if (plain) return { puzzle: plain, digits: plain.whites.map(() => 0) };
  const [, listed, sums] = (text.length <= LONGEST && LINK.exec(text.trim())) || [];
  if (!sums) return null;
  const parts = listed.split("/").slice(0, -1);
  const fields = Object.fromEntries(parts.map((part) => [part[0], part.slice(1)]));
  const isKnown = Object.keys(fields).filter((letter) => "tasgohpcx".includes(letter));
  const puzzle = isKnown.length === parts.length && readSums(sums, "x" in fields);
  try {
    return puzzle ? withFields(puzzle, fields) : null;
  } catch {
    return null;
  }
}

/** Throws if a field is damaged.
 * @param {Puzzle} puzzle @param {Record<string, string>} fields @returns {Linked} */
function withFields(puzzle, { t = "", a = "", s = "", g = "", o, h, p, c }) {
  const [givens, position] = [g, p ?? ""].map((field) => readMarks(field, puzzle.whites.length));
  if (givens.digits.every(Boolean) || (c !== undefined && !/^\d{1,8}(\.\d{1,5}){2}$/.test(c))) {
    throw new Error("only the app can read it");
  }
  for (const [square, white] of puzzle.whites.entries()) white.given = givens.digits[square] > 0;
  if (o) puzzle.outside = readOutside(o, puzzle);
  if (h !== undefined) markHiddenSums(puzzle);
  const [title, author, source] = [t, a, s].map(readText);
  const digits = givens.digits.map((given, square) => given || position.digits[square]);
  if (p === undefined) return { puzzle, digits, title, author, source };
  const notes = position.notes.map((text, square) => (digits[square] ? "" : text));
  const [seconds, hints, mistakes] = c?.split(".").map(Number) ?? [];
  return {
    puzzle,
    digits,
    title,
    author,
    source,
    notes,
    score: c ? { seconds, hints, mistakes } : undefined,
  };
}

/** @param {string} field */
function readText(field) {
  const bytes = atob(field.replaceAll("-", "+").replaceAll("_", "/"));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const text = decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return [...text].slice(0, LONGEST_TITLE).join("");
}

/** @param {string} field @param {Puzzle} puzzle */
function readOutside(field, puzzle) {
  const { digits } = readMarks(field, puzzle.rows * puzzle.cols);
  const drawn = [
    ...puzzle.clues,
    ...puzzle.whites,
    ...puzzle.runs.flatMap(({ clue }) => clue ?? []),
  ];
  for (const place of drawn) digits[inOrder(place, puzzle)] = 0;
  const { cols } = puzzle;
  return digits.flatMap((is, at) =>
    is ? { row: Math.floor(at / cols) + 1, col: (at % cols) + 1 } : [],
  );
}

/** A square's index in reading order, dark ones included.
 * @param {Place} place @param {Puzzle} puzzle */
function inOrder({ row, col }, { cols }) {
  return (row - 1) * cols + col - 1;
}

/** @param {string} field @param {number} length The number of squares. @returns {LinkMarks} */
function readMarks(field, length) {
  const signs = (field.match(MARK) ?? []).flatMap((sign) =>
    /[a-z]/.test(sign) ? Array(sign.charCodeAt(0) - BEFORE_A).fill("") : sign,
  );
  if (field.replace(MARK, "") || signs.length > length) throw new Error("damaged");
  const noted = (sign = "") => [..."123456789"].filter((d) => sign[1] && sign.includes(d));
  return {
    digits: Array.from({ length }, (_, square) => Number(signs[square]) || 0),
    notes: Array.from({ length }, (_, square) => noted(signs[square]).join("")),
  };
}

/** @param {Linked} linked @returns {string} What follows `#open=`; empty if it is too long. */
export function writeLink({ puzzle, digits, title, author, source, notes, score }) {
  const { whites } = puzzle;
  const givens = spelt(whites.map(({ given }, square) => given && `${digits[square]}`));
  const written = whites.map(
    ({ given }, at) => !given && (digits[at] ? `${digits[at]}` : notes?.[at] && `N${notes[at]}N`),
  );
  const outside = Array(puzzle.rows * puzzle.cols).fill("");
  for (const place of puzzle.outside ?? []) outside[inOrder(place, puzzle)] = "1";
  const { sums, isFramed } = writeSums(puzzle);
  const fields = [
    ...Object.entries({ t: title, a: author, s: source }).map(
      ([letter, text]) => text && letter + encoded(text),
    ),
    givens && `g${givens}`,
    puzzle.outside?.length && `o${spelt(outside)}`,
    puzzle.runs.some((run) => run.hidden) && "h",
    notes && `p${spelt(written)}`,
    notes && score && `c${score.seconds}.${score.hints}.${score.mistakes}`,
    isFramed && "x",
  ];
  const link = ["Kakuro1", ...fields.filter(Boolean), sums].join("/");
  return link.length > LONGEST ? "" : link;
}

/** Empty if there is no address, or it would be too long. @param {string} address @param {Linked} linked */
export function linkAt(address, linked) {
  const link = address && writeLink(linked);
  return link && `${address}#open=${link}`;
}

/** @param {string} text */
function encoded(text) {
  const plain = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {(string | false | undefined)[]} signs One per square, falsy if it is empty. A stretch of
 *   empty squares is written as one letter. */
function spelt(signs) {
  const text = signs.map((sign) => sign || " ").join("");
  return text.trimEnd().replace(/ {1,26}/g, ({ length }) => String.fromCharCode(BEFORE_A + length));
}
