// One technique: the idea, a worked example, and positions to try.

import { digitOf, isChord } from "../board/keys.js";
import { BoardView } from "../board/view.js";
import { isDialogOpen } from "../ui/dialog.js";
import { fill, h, icon } from "../ui/dom.js";
import { msg, msgIn, sentences } from "../ui/translation.js";
import { card } from "./card.js";

/** @import {Lesson} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */

/** @param {Lesson} lesson @param {{label: string, go: () => void}} wayOn @returns {Screen} */
export function lessonScreen({ title, idea, look_for, positions }, wayOn) {
  const { element: caption, say } = card();
  const table = h("div", { class: "position" });
  const count = h("small");
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) =>
    h("button", { click: () => answer(digit) }, String(digit)),
  );
  const pad = h(
    "div",
    { class: "pad", role: "group", "aria-label": msg("Your answer") },
    ...digits,
  );
  const back = h("button", { class: "button", click: () => at && pose(at - 1) }, msg("Back"));
  const onward = h("button", { class: "button", click: goOn });
  let [at, isShown] = [0, false];
  /** @type {BoardView} */
  let board;

  /** @param {number} place */
  function pose(place) {
    at = place;
    const { puzzle, digits, notes, square, step } = positions[at];
    board = new BoardView(puzzle);
    fill(table, board.element);
    count.textContent = at
      ? msg("Practice {part} of {whole}", { part: at, whole: positions.length - 1 })
      : msg("Example");
    back.setAttribute("aria-disabled", String(!at));
    pad.hidden = !at;
    if (!at) return show(msg("Example"));
    board.show(digits, { squares: [square] }, notes);
    const { row, col } = puzzle.whites[square];
    say(msg("Your turn"), question(step), {
      aside: msg("row {row}, column {col}", { row, col }),
      mood: "plain",
    });
    offer(false);
  }

  /** @param {number} digit */
  function answer(digit) {
    if (isShown) return;
    const { answers, step } = positions[at];
    if (answers.includes(digit)) return show(msgIn("an answer", "Right"), "good");
    const verdict =
      step.kind === "narrow"
        ? msg("This step does not rule out {digit}.", { digit })
        : msg("It is not {digit}.", { digit });
    say(msg("Try again"), sentences(verdict, question(step)), { mood: "bad" });
  }

  /** @param {string} heading @param {"good"} [mood] */
  function show(heading, mood) {
    const { digits, step } = positions[at];
    board.show(digits, step);
    say(heading, step.text, { mood });
    offer(true);
  }

  /** @param {boolean} shown */
  function offer(shown) {
    isShown = shown;
    for (const button of digits) button.setAttribute("aria-disabled", String(shown));
    onward.textContent = shown ? whatFollows() : msg("Show me");
    onward.classList.toggle("primary", shown);
    if (at) table.scrollIntoView({ block: "nearest" });
  }

  function whatFollows() {
    if (positions[at + 1]) return at ? msg("Next") : msg("Try one");
    return wayOn.label;
  }

  function goOn() {
    if (!isShown) show(msg("The step"));
    else if (positions[at + 1]) pose(at + 1);
    else wayOn.go();
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const digit = digitOf(event);
    if (digit && !isChord(event) && !isDialogOpen()) answer(digit);
  }

  const up = h(
    "a",
    { class: "round", href: "#/learn", "aria-label": msg("All lessons") },
    icon("back"),
  );
  const reading = h(
    "div",
    { class: "reading scrolling", tabindex: 0 },
    h("div", { class: "idea" }, h("p", {}, idea), h("p", { class: "quiet" }, look_for)),
    table,
  );
  const element = h(
    "div",
    { class: "page lesson" },
    h("header", { class: "bar" }, up, h("h1", { tabindex: -1 }, title), count),
    reading,
    h("div", { class: "answer" }, caption, pad, h("div", { class: "choices" }, back, onward)),
  );
  pose(0);
  return {
    title,
    element,
    shown: () => addEventListener("keydown", key),
    leave: () => removeEventListener("keydown", key),
  };
}

/** @param {import("../api/types.js").Hint} step */
function question({ kind }) {
  return kind === "narrow"
    ? msg("Which digit does the technique rule out of the marked square?")
    : msg("Which digit goes in the marked square?");
}
