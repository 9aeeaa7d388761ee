// Limits on what some squares add up to. They follow from the clues, the digits entered and those
// squares' notes, and never from the solution. Runs are taken one at a time, so no filling goes
// beyond a limit, but there may be none that reaches it.

/** @import {Puzzle, Run} from "../api/answers.js" */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * @param {Puzzle} puzzle @param {{digits: number[], notes: string[]}} marks @param {number[]} squares
 * @returns {{least: number, most: number} | null} Null if it is found that nothing fits.
 */
export function limitsOfTotal({ whites, runs }, { digits, notes }, squares) {
  const chosen = new Set(squares);

  /** @param {number} square */
  function candidates(square) {
    if (digits[square]) return [digits[square]];
    const taken = whites[square].runs.flatMap((run) => runs[run].squares.map((at) => digits[at]));
    const noted = notes[square] ? [...notes[square]].map(Number) : DIGITS;
    return noted.filter((digit) => !taken.includes(digit));
  }

  /** All that the chosen squares of a run can add up to. @param {Run} run */
  function totalsIn({ total, squares }) {
    const known = squares.filter((square) => chosen.has(square) || digits[square]);
    // Each set of digits that the known squares can hold is a mask, and is kept with its sum.
    let sets = new Map([[0, 0]]);
    for (const options of known.map(candidates)) {
      const grown = new Map();
      for (const [used, sum] of sets) {
        for (const digit of options) {
          if (!(used & (1 << digit))) grown.set(used | (1 << digit), sum + digit);
        }
      }
      sets = grown;
    }
    const others = known.reduce((sum, at) => sum + (chosen.has(at) ? 0 : digits[at]), 0);
    const open = squares.length - known.length;
    return [...sets]
      .filter(([used, sum]) => total === null || canMake(total - sum, open, used))
      .map(([, sum]) => sum - others);
  }

  // The across runs share the squares out, and so do the down runs. Each way gives limits.
  const [across, down] = [0, 1].map((direction) => {
    let [least, most] = [0, 0];
    for (const run of new Set(squares.map((square) => whites[square].runs[direction]))) {
      const totals = totalsIn(runs[run]);
      least += Math.min(...totals);
      most += Math.max(...totals);
    }
    return { least, most };
  });
  const [least, most] = [Math.max(across.least, down.least), Math.min(across.most, down.most)];
  return least <= most ? { least, most } : null;
}

/**
 * Whether so many different digits, none of them in the mask `used`, can add up to `sum`.
 * @param {number} sum @param {number} count @param {number} used @returns {boolean}
 */
function canMake(sum, count, used, above = 0) {
  if (!count) return sum === 0;
  return DIGITS.slice(above).some(
    (digit) => !(used & (1 << digit)) && canMake(sum - digit, count - 1, used, digit),
  );
}
