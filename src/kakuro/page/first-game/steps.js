// The first game's board, and what the player is asked to do on it.
//
//   \    \    8\  9\      The white squares are numbered in reading order, and the runs
//   \    4\7  0   1       across (0 to 2) come before those down (3 to 5).
//   \11  2    3   4
//   \3   5    6   \

import { readLink } from "../board/link.js";
import { msg } from "../ui/translation.js";

export const PUZZLE = /** @type {import("../api/answers.js").Puzzle} */ (
  readLink("kakuro/3/3/47q.89b3")
);
export const SOLUTION = [5, 2, 3, 1, 7, 1, 2];
/** One digit is there from the start, so that the first move needs only a subtraction. */
export const FIRST_DIGITS = [5, 0, 0, 0, 0, 0, 0];

/**
 * @typedef {object} GuideStep
 * @property {"select" | "enter" | "switch" | "note" | "finish"} asks "switch" is to switch Notes on.
 * @property {string} text
 * @property {number[]} runs The runs to highlight. The move follows from them alone.
 * @property {number} [square] Where the move is made, unless the player may choose.
 * @property {string} [notes] The digits to note.
 * @property {(runs: {across: string, down: string}) => string} [elsewhere] What to say if the
 *   player selects another square, given the names of that square's runs.
 */

/** @returns {GuideStep[]} */
export const steps = () => [
  {
    asks: "select",
    text: msg(
      "A line of white squares, across or down, is a run: select the square that ends this run, beside the 5.",
    ),
    runs: [0],
    square: 1,
    elsewhere: () => msg("This run goes across, and ends to the right of the 5."),
  },
  {
    asks: "enter",
    text: msg("A run across adds up to the sum on its left: enter the digit that makes it 7."),
    runs: [0],
    square: 1,
  },
  {
    asks: "enter",
    text: msg("A run down adds up to the sum above it: enter the digit that makes it 9."),
    runs: [5],
    square: 4,
  },
  {
    asks: "select",
    text: msg(
      "A sum below the diagonal is for the run down: select the bottom square of the run that makes 4.",
    ),
    runs: [],
    square: 5,
    elsewhere: (runs) =>
      msg("That square is in {across} and {down}: go all the way down from the 4.", runs),
  },
  {
    asks: "switch",
    text: msg("When you cannot be sure of a digit yet, note what might fit: switch on Notes."),
    runs: [3],
    square: 5,
  },
  {
    asks: "note",
    text: msg("No digit may repeat in a run: note the two digits that add up to 4."),
    runs: [3],
    square: 5,
    notes: "13",
  },
  {
    asks: "enter",
    text: msg(
      "Two runs cross here: switch off Notes, and enter the digit that fits both 4 down and 3 across.",
    ),
    runs: [3, 2],
    square: 5,
  },
  {
    asks: "finish",
    text: msg("Now finish the board: look for a run with only one empty square."),
    runs: [],
  },
];
