// From a scanned board to a game that holds the player's digits, asking about the doubtful ones.

import { squareName } from "../board/squares.js";
import { isWhite, placesOf, sourceOf, squareAt } from "../editor/grid.js";
import { play } from "../play/opening.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { placeName } from "../ui/names.js";
import { msg, msgIn } from "../ui/translation.js";
import { canvasOfGrey } from "./pixels.js";

/** @import {Grid} from "../editor/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Written} from "../api/answers.js" */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/** The player's answers, keyed by the cut-out's pixels, so that a reopened dialog goes on where it
 * was. @type {Map<unknown, number>} */
const answers = new Map();

/** @param {Grid} grid @param {Written[]} all @param {string} title */
export function playScanned(grid, all, title, source = sourceOf(grid)) {
  const written = all.filter((each) => squareAt(grid, each) === 0);
  const doubtful = written.filter(({ grey }) => grey);
  const digits = new Map(
    written.map((each) => [squareName(each), answers.get(each.grey) ?? each.digit]),
  );
  const stage = h("div", { class: "stage" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  /** The doubtful digit that is being asked about. */
  let at = 0;
  const before = h("button", { class: "button", click: () => askAbout(at - 1) }, msg("Previous"));
  const empty = h(
    "button",
    { class: "button", click: () => open(new Map()) },
    msg("Start from empty"),
  );
  const ways = h("div", { class: "choices" }, before, empty);

  /** @param {Child[]} content */
  function show(...content) {
    fill(stage, ...content);
    before.hidden = !at;
    dialog ??= openDialog(msg("Your digits"), h("div", { class: "scan" }, stage, ways));
    dialog.onkeydown = ({ key, repeat }) => {
      if (/^\d$/.test(key) && !repeat) answer(Number(key));
    };
    // The button that had the focus may have gone.
    stage.querySelector("p")?.focus();
  }

  /** @param {Map<string, number>} chosen */
  function open(chosen) {
    const whites = placesOf(grid).filter((place) => isWhite(grid, place));
    const row = whites.map((place) => chosen.get(squareName(place)) || ".").join("");
    // A picture with no written digits sends no entries, so the puzzle's game is resumed as usual.
    const entries = written.length ? row : "";
    /** @type {import("../play/opening.js").Refused} */
    const refused = (message, { code }) =>
      show(h("p", { class: code === "solved" ? "solved" : "problem", tabindex: -1 }, message));
    play(source, refused, { title, entries });
  }

  /** @param {number} digit */
  function answer(digit) {
    if (!doubtful[at]) return;
    digits.set(squareName(doubtful[at]), digit);
    answers.set(doubtful[at].grey, digit);
    askAbout(at + 1);
  }

  /** @param {number} next */
  function askAbout(next) {
    at = next;
    const doubt = doubtful[at];
    if (!doubt) return open(digits);
    const keys = DIGITS.map((digit) =>
      h(
        "button",
        {
          // The guess is what the handwriting looks like, and says nothing of the solution.
          class: digit === digits.get(squareName(doubt)) ? "guess" : "",
          click: () => answer(digit),
        },
        digit ? String(digit) : msgIn("no digit is written", "None"),
      ),
    );
    // A double tap must not answer the next question too, whose keys are in the same place.
    for (const key of keys) key.toggleAttribute("data-unrepeated");
    const values = { part: at + 1, whole: doubtful.length };
    show(
      h(
        "div",
        { class: "question" },
        canvasOfGrey(doubt.grey ?? ""),
        h(
          "p",
          { tabindex: -1 },
          h("strong", {}, msg("Which digit is this?")),
          " ",
          h("span", {}, placeName(doubt)),
          " ",
          h("small", {}, msg("Question {part} of {whole}", values)),
        ),
      ),
      h("div", { class: "keys", role: "group", "aria-label": msg("Pad") }, ...keys),
    );
  }

  askAbout(
    Math.max(
      0,
      doubtful.findIndex(({ grey }) => !answers.has(grey)),
    ),
  );
}
