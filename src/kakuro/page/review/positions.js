// The board as it stood during a game that has been won.

/** @import {Candidates, Finding, Replay} from "../api/answers.js" */

/** The board after `at` moves. @param {Replay} played @param {number} at */
export function positionAt(played, at) {
  const digits = [...played.digits];
  /** @type {Candidates[]} */
  const noted = [];
  for (const { changes } of played.moves.slice(0, at)) {
    for (const { square, digit, notes } of changes) {
      digits[square] = digit;
      noted.push({ square, digits: notes });
    }
  }
  return { digits, noted };
}

/** The clock after `at` moves. @param {Replay} played @param {number} at */
export function timeAt({ moves }, at) {
  return moves[at - 1]?.milliseconds ?? 0;
}

/** The digits that a finding's steps start from.
 * @param {Replay} played @param {string} solution @param {Finding} finding */
export function rightDigits(played, solution, { at, square }) {
  const { digits } = positionAt(played, at);
  return digits.map((digit, each) =>
    `${digit}` === solution[each] && each !== square ? digit : 0,
  );
}
