// The proof of one square of the solve map, step by step, on the board as it then stands.

import { mentioned } from "../board/mentioned.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { card } from "../learn/card.js";
import { arrowButton, digitsAfter, placeByKey } from "../learn/steps.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dotted, gradeWord, outOf, placeName } from "../ui/names.js";
import { msg } from "../ui/translation.js";

/** @param {import("../api/answers.js").SolveMap} map @param {import("../api/answers.js").Mapped} mapped */
export function showProof({ puzzle, digits, squares }, { square, round, steps }) {
  const before = [...digits];
  for (const earlier of squares.filter((each) => each.round < round)) {
    before[earlier.square] = earlier.steps.at(-1)?.digit ?? 0;
  }
  const [board, words] = [new BoardView(puzzle), card()];
  const viewport = new Viewport(board.element, puzzle, { readable: 26 });
  let at = 0;
  const back = arrowButton("back", msg("Back"), () => go(at - 1));
  const next = arrowButton("next", msg("Next"), () => go(at + 1));
  next.classList.add("primary");
  const buttons = steps.length > 1 && h("div", { class: "choices" }, back, next);
  const side = h("div", { class: "side" }, h("div", { class: "caption" }, words.element), buttons);
  const title = dotted(msg("Round {round}", { round }), placeName(puzzle.whites[square]));
  const dialog = openDialog(title, viewport.element, side);
  dialog.classList.add("steps");
  dialog.addEventListener("keydown", (event) => go(placeByKey(event, at, steps.length - 1) ?? at));

  /** @param {number} place */
  function go(place) {
    at = Math.max(0, Math.min(place, steps.length - 1));
    const step = steps[at];
    board.show(digitsAfter(before, steps.slice(0, at + 1)), step);
    const aside = dotted(gradeWord(step.technique.tier), !!buttons && outOf(at + 1, steps.length));
    words.say(step.technique.title, step.text, { aside });
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === steps.length - 1));
    viewport.revealAll(mentioned(puzzle, step));
  }
  go(0);
}
