// What the browser prints of a game: the empty puzzle, under its name.

import { h, withNumbers } from "../ui/dom.js";
import { aboutHiddenSums, byline, dotted } from "../ui/names.js";
import { msg, sentences } from "../ui/translation.js";
import { stillBoard } from "./still.js";

/** A wide board with more columns than this is printed sideways, for larger squares. */
const MOST_UPRIGHT = 22;

/**
 * @param {() => import("./site-link.js").Linked & {title: string}} current Asked on printing.
 * @param {AbortSignal} signal Ends the offer.
 */
export function offerPrint(current, signal) {
  const remove = () => document.querySelector(".paper")?.remove();
  function lay() {
    const { puzzle, digits, title, author } = current();
    const { element, draw } = stillBoard(puzzle, title);
    draw(puzzle.whites.map(({ given }, square) => (given ? digits[square] : 0)));
    const rules = msg(
      "Write a digit from 1 to 9 in every white square. The digits of a run add up to its clue, and all differ.",
    );
    const { rows, cols } = puzzle;
    const isTurned = cols > Math.max(rows, MOST_UPRIGHT);
    const [across, down] = isTurned ? [rows, cols] : [cols, rows];
    const holder = h("div", { class: isTurned ? "holder turned" : "holder" }, element);
    remove();
    document.body.append(
      h(
        "div",
        { class: "paper" },
        h("h1", {}, dotted(title, byline({ author }))),
        h("p", {}, sentences(rules, puzzle.runs.some((run) => run.hidden) && aboutHiddenSums())),
        withNumbers(holder, { across, down }),
      ),
    );
  }
  // The printout is not removed on "afterprint", which a phone fires before it captures the page.
  addEventListener("beforeprint", lay, { signal });
  signal.addEventListener("abort", remove);
}
