// What the browser prints of a game: the empty puzzle, under its name.

import { h, withNumbers } from "../ui/dom.js";
import { aboutHiddenSums, byline, dotted } from "../ui/names.js";
import { msg, sentences } from "../ui/translation.js";
import { picture } from "./picture.js";

/** A wide board with more columns gets larger squares sideways. */
const MOST_UPRIGHT = 22;

/**
 * @param {() => import("./site-link.js").Linked & {title: string}} puzzle Asked on printing.
 * @param {AbortSignal} signal Ends the offer.
 */
export function offerPrint(puzzle, signal) {
  const remove = () => document.querySelector(".paper")?.remove();
  function lay() {
    const { layout, digits, title, author } = puzzle();
    const { element, draw } = picture(layout, title);
    draw(layout.whites.map(({ given }, square) => (given ? digits[square] : 0)));
    const rules = msg(
      "Write a digit from 1 to 9 in every white square. The digits of a run add up to its clue, and all differ.",
    );
    const { rows, cols } = layout;
    const isTurned = cols > Math.max(rows, MOST_UPRIGHT);
    const [across, down] = isTurned ? [rows, cols] : [cols, rows];
    const holder = h("div", { class: isTurned ? "holder turned" : "holder" }, element);
    remove();
    document.body.append(
      h(
        "div",
        { class: "paper" },
        h("h1", {}, dotted(title, byline({ author }))),
        h("p", {}, sentences(rules, layout.runs.some((run) => run.hidden) && aboutHiddenSums())),
        withNumbers(holder, { across, down }),
      ),
    );
  }
  // Not removed after printing: on a phone that event comes before the page is captured.
  addEventListener("beforeprint", lay, { signal });
  signal.addEventListener("abort", remove);
}
