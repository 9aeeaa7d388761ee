// The card that says what the check found, with the natural next step beside it.

import { h, iconButton } from "../ui/dom.js";
import { clueName } from "../ui/names.js";
import { msg, msgIn, sentence } from "../ui/translation.js";
import { order } from "./cursor.js";

/** @import {DraftRun, Verdict} from "./types.js" */

/** With more sums missing, one or two changes hardly ever leave one solution. */
const FEW_MISSING = 3;

const headlines = () => ({
  shape: msg("Not a Kakuro shape yet"),
  sum: msg("A sum is out of range"),
  none: msg("No solution"),
  unique: msg("One solution"),
  multiple: msg("Several solutions"),
  undecided: msg("Undecided"),
  "cut-off": msg("Part of the grid may be outside the picture"),
  pins: msg("The pins conflict"),
  unsettled: msg("The search ran out"),
});

/** The verdict to show instead when a scan lacks part of the grid.
 * @param {Verdict} verdict @returns {Verdict} */
export function cutOff(verdict) {
  const text = msg("Scan the whole grid, or add what is missing with Resize.");
  return { ...verdict, status: "cut-off", text, clues: [], squares: [] };
}

/** @param {string} message Why the check was refused. @returns {Verdict} */
export function failure(message) {
  const nothing = { grade: null, missing: 0, clues: [], squares: [] };
  return { status: "undecided", text: sentence(message), final: true, ...nothing };
}

/** @param {import("./keyboard.js").DraftIntentions} to */
export function verdictCard(to) {
  const [headline, text] = [h("strong", {}, msg("Checking…")), h("p")];
  headline.dataset.checking = msgIn("after a verdict that is out of date", "checking…");
  const play = h("button", { class: "button primary", hidden: true, click: to.play }, msg("Play"));
  const show = h(
    "button",
    {
      class: "button",
      hidden: true,
      title: msg("Go to the next marked square"),
      click: to.showMarked,
    },
    msg("Show"),
  );
  /** @param {string} words @param {() => void} click */
  const button = (words, click) => h("button", { class: "button", hidden: true, click }, words);
  const [resize, fill] = [button(msg("Resize"), to.resize), button(msg("Fill the rest"), to.fill)];
  const map = iconButton("map", msg("Solve map"), to.toggleMap);
  const suggest = iconButton("hint", msg("Suggest a change"), to.suggest);
  const refill = iconButton("dice", msg("Fill the rest"), to.fill);
  map.hidden = suggest.hidden = refill.hidden = true;
  const element = h(
    "div",
    { class: "draft-verdict" },
    h("div", { class: "scrolling", role: "status", tabindex: 0 }, headline, text),
    suggest,
    refill,
    map,
    show,
    resize,
    fill,
    play,
  );

  /** @param {Verdict | null} verdict @param {{isBusy: boolean, isBlank: boolean, run?: DraftRun | null, pins: "none" | "some" | "all", hasMap: boolean}} state */
  function draw(verdict, { isBusy, isBlank, run, pins, hasMap }) {
    element.classList.toggle("checking", isBusy);
    if (!verdict) return;
    const { status, missing, clues, squares } = verdict;
    const isUnfinished = status === "multiple" && missing > 0;
    const words = isBlank
      ? [msg("Start with the shape"), msg("Make dark every square that holds a sum or is blank.")]
      : [
          isUnfinished ? msg("Several solutions so far") : headlines()[status],
          (!isBusy && run && suggestion(verdict, run)) || verdict.text,
        ];
    // Setting the same words again would have a screen reader repeat them after every sum.
    [headline, text].forEach((part, at) => {
      if (part.textContent !== words[at]) part.textContent = words[at];
    });
    element.dataset.status = isBlank || isUnfinished ? "unfinished" : status;
    resize.hidden = status !== "cut-off";
    play.hidden = map.hidden = status !== "unique";
    map.setAttribute("aria-pressed", String(hasMap));
    fill.hidden = !(isUnfinished && pins !== "none");
    // A sum was typed into a filled puzzle.
    refill.hidden = !(status === "none" && pins === "some" && !missing);
    suggest.hidden = status !== "multiple" || missing > FEW_MISSING || isBlank;
    show.hidden = isBlank || clues.length + squares.length === 0;
  }
  return { element, draw };
}

/** What would mend the selected clue, if it is one of several suspects.
 * @param {Verdict} verdict @param {DraftRun} run */
function suggestion({ clues }, run) {
  const suspects = clues.toSorted(order);
  const at = suspects.findIndex((clue) => order(clue, run) === 0);
  const sum = suspects[at]?.suggested;
  if (suspects.length < 2 || !sum) return "";
  return msg("Suspect {part} of {whole}: is {clue} really {sum}? That would leave one solution.", {
    part: at + 1,
    whole: suspects.length,
    clue: clueName(run),
    sum,
  });
}
