// The selected square's two clues with what remains of each, and the combinations aid.

import { insist, inTurn } from "../api/requests.js";
import { squareName } from "../board/squares.js";
import { fill, h } from "../ui/dom.js";
import { clueName } from "../ui/names.js";
import { isOn } from "../ui/preferences.js";
import { counted, msg, msgIn } from "../ui/translation.js";
import { moreSign } from "./more-sign.js";

/** @import {Run, Ways} from "../api/answers.js" */
/** @import {Game} from "../api/types.js" */

/** @param {import("./visit.js").Visit} visit */
export function clues(visit) {
  const lines = [0, 1].map(() =>
    line((run, combination) => visit.move({ action: "strike", run, combination })),
  );
  const element = h("div", { class: "clues" }, ...lines.map(({ element }) => element));
  let [square, listed, isAsking] = [0, "", false];

  /** Asks one question at a time, so that a held arrow key builds up no queue. */
  async function list() {
    const { game, puzzle } = visit;
    const wanted = `${square} ${game.digits} ${game.struck}`;
    if (isAsking || wanted === listed) return;
    [isAsking, listed] = [true, wanted];
    const name = squareName(puzzle.whites[square]);
    const request = /** @type {const} */ ({ action: "ways", key: game.key, square: name });
    element.setAttribute("aria-busy", "true");
    const { runs } = await inTurn(() => insist(request));
    element.removeAttribute("aria-busy");
    isAsking = false;
    lines.forEach((each, n) => void (runs && each.list(runs[n])));
    list();
  }

  /** @param {Game} game @param {number} selected */
  function draw({ digits }, selected) {
    const { whites, runs } = visit.puzzle;
    square = selected;
    whites[square].runs.forEach((run, n) => void lines[n].name(run, runs[run], digits));
    element.classList.toggle("listing", isOn("combinations"));
    if (isOn("combinations")) list();
    else listed = "";
  }
  return { element, draw };
}

/** @param {(run: number, combination: string) => void} strike */
function line(strike) {
  const [clue, rest] = [h("strong"), h("span")];
  const needs = h("span", { class: "needs" });
  const choices = h("div", { class: "fitting", role: "group" });
  const count = moreSign(choices);
  const sum = h("p", { class: "sum" }, clue, " ", rest);
  const element = h("div", {}, sum, choices, count.element, needs);
  new ResizeObserver(count.draw).observe(element);
  let [shown, listed, none] = [-1, "", ""];

  /** @param {number} number @param {Run} run @param {number[]} digits */
  function name(number, run, digits) {
    const remains = remainder(run, digits);
    if (rest.textContent !== remains) rest.textContent = remains;
    if (number === shown) return;
    [shown, listed] = [number, ""];
    none = run.total === null ? msg("Any different digits") : msg("No combination fits");
    clue.textContent = clueName(run);
    choices.setAttribute(
      "aria-label",
      msg("Combinations for {clue}: press to strike out", { clue: clueName(run) }),
    );
    fill(choices, h("small", { class: "awaited" }, msg("The combinations are on their way.")));
    fill(needs);
    count.element.hidden = true;
  }

  /** @param {Ways} ways */
  function list({ run, combinations, entered, needed }) {
    if (run !== shown) return;
    // A strike leaves the buttons in place, with the focus and the scrolling.
    const listing = JSON.stringify([combinations.map(({ digits }) => digits), entered]);
    if (listing !== listed) {
      listed = listing;
      const buttons = combinations.map(({ digits }) => button(run, digits, entered));
      fill(choices, ...buttons, !buttons.length && h("small", {}, none));
    }
    combinations.forEach(({ struck }, n) => {
      choices.children[n].setAttribute("aria-pressed", String(struck));
    });
    const label = msgIn("above the digits that a run needs", "needs");
    fill(needs, ...(needed ? [label, " ", h("b", {}, [...needed].join(" "))] : []));
    count.draw();
  }

  /** @param {number} run @param {string} digits @param {string} entered */
  function button(run, digits, entered) {
    return h(
      "button",
      {
        click: () => strike(run, digits),
        mousedown: (event) => event.preventDefault(),
      },
      ...[...digits].flatMap((digit) => [
        h(entered.includes(digit) ? "span" : "b", {}, digit),
        " ",
      ]),
    );
  }
  return { element, name, list };
}

/** @param {Run} run @param {number[]} digits */
function remainder({ total, squares }, digits) {
  const empty = squares.filter((square) => !digits[square]).length;
  if (total === null || empty === squares.length) {
    return counted("in {count} square", "in {count} squares", squares.length);
  }
  const left = squares.reduce((sum, square) => sum - digits[square], total);
  if (left < 0) return msgIn("a run’s total", "{amount} over", { amount: -left });
  if (empty)
    return msgIn("a run’s total", "{amount} left in {squares}", { amount: left, squares: empty });
  if (left) return msgIn("a run’s total", "{amount} short", { amount: left });
  return msgIn("a run’s total", "adds up");
}
