// The part of a board that a Hint speaks of.

/** @import {Place, Puzzle} from "../api/answers.js" */
/** @import {Hint} from "../api/types.js" */

/** The squares that the Hint marks, and the squares and clues of its runs.
 * @param {Puzzle} puzzle @param {Hint} hint @returns {Place[]} */
export function mentioned({ runs, whites }, hint) {
  const named = [...hint.runs, ...hint.via].map((run) => runs[run]);
  const squares = [hint.squares, hint.ringed, hint.blamed, ...named.map((run) => run.squares)];
  return [
    ...squares.flat().map((square) => whites[square]),
    ...named.flatMap((run) => run.clue ?? []),
  ];
}
