// Why the first game does not take a square or a digit.

import { clueName } from "../ui/names.js";
import { msg } from "../ui/translation.js";
import { PUZZLE } from "./steps.js";

/** @import {GuideStep} from "./steps.js" */

/** @param {GuideStep} step @param {number[]} digits @param {number} square @returns {string} Or "". */
export function whyNotSquare(step, digits, square) {
  if (square === step.square) return "";
  if (step.elsewhere) {
    const [across, down] = PUZZLE.whites[square].runs.map((run) => clueName(PUZZLE.runs[run]));
    return step.elsewhere({ across, down });
  }
  if (digits[square]) return alreadyRight();
  return step.asks === "finish" ? "" : msg("That square comes later: go back to the marked one.");
}

/** @param {GuideStep} step @param {boolean} isNote @returns {string} The reason, or "" if the step
 *   asks for this kind of move. */
export function whyNotNow({ asks }, isNote) {
  if (asks === "select") return msg("No digit is needed yet: first select the square.");
  if (asks === "switch" || (asks === "note" && !isNote)) return switchOnNotes();
  return asks === "enter" && isNote ? msg("Switch off Notes to enter a digit.") : "";
}

export function alreadyRight() {
  return msg("That square is already right.");
}

export function switchOnNotes() {
  return msg("First switch on Notes, the button with the pencil.");
}

/**
 * On this board every wrong digit fails in one of its own runs. A full run with the wrong total is
 * the plainest reason, so that is tried first.
 * @param {GuideStep} step @param {number[]} digits @param {number} square @param {number} digit
 */
export function whyNotDigit(step, digits, square, digit) {
  const tried = (step.runs.length ? step.runs : PUZZLE.whites[square].runs).map((number) => {
    const run = PUZZLE.runs[number];
    const held = run.squares.map((each) => (each === square ? digit : digits[each]));
    const [total, sum] = [run.total ?? 0, held.reduce((a, b) => a + b)];
    return { run: clueName(run), held, total, sum, isFull: held.every(Boolean) };
  });
  const missed = tried.find(({ isFull, sum, total }) => isFull && sum !== total);
  if (missed) {
    const { held, sum, total } = missed;
    const addition = held.join("+");
    return msg("{addition} makes {sum}, but this run needs {total}.", { addition, sum, total });
  }
  const reasons = tried.map(({ run, held, total, sum, isFull }) => {
    if (!isFull && sum >= total) {
      return msg("{digit} is too large for {run}: its empty square needs at least 1.", {
        digit,
        run,
      });
    }
    const completed = held.map((each) => each || total - sum);
    if (new Set(completed).size === held.length) return "";
    const addition = completed.join("+");
    return msg("Then {run} would be {addition}, which repeats a digit.", { run, addition });
  });
  return reasons.find(Boolean);
}
