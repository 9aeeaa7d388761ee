// A puzzle's solution, step by step. It lies over the game, which is left as it was.

import { TIERS } from "../api/answers.js";
import { ask, askUnlessOvertaken } from "../api/requests.js";
import { mentioned } from "../board/mentioned.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { gradeWord, outOf } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { counted, msg, msgIn, sentence, sentences } from "../ui/translation.js";
import { card } from "./card.js";
import { arrowButton, digitsAfter, placeByKey } from "./steps.js";

/** @import {Puzzle, Step} from "../api/answers.js" */

/**
 * @param {{key: string} | {source: string, number?: number}} subject
 * @param {import("../play/opening.js").Refused} refused
 */
export async function showWalkthrough(subject, refused = (message) => notify(message)) {
  let answer = await askUnlessOvertaken({ action: "walkthrough", ...subject });
  if (!answer) return;
  if (answer.error) return refused(sentence(answer.error.message), answer.error);
  const walk = new Walkthrough(/** @type {Puzzle} */ (answer.puzzle), answer.digits);
  const dialog = openDialog(msg("Walkthrough"), ...walk.elements);
  dialog.classList.add("steps");
  dialog.addEventListener("keydown", (event) => walk.key(event));
  // The first steps can be read while the rest are worked out.
  while (dialog.open) {
    if (answer.error) return walk.add([], true, sentence(answer.error.message));
    walk.add(answer.steps, !answer.next, answer.stopped);
    if (!answer.next) return;
    answer = await ask({ action: "walkthrough", ...subject, ...answer.next });
  }
}

class Walkthrough {
  /** @type {Step[]} */
  #steps = [];
  /** 0 is the untouched board, then come the steps, and one more is the end. */
  #at = 0;
  #isComplete = false;
  /** Whether Skip easy is waiting for the app to work out more steps. */
  #isSkipping = false;
  /** @type {string | null} */
  #stopped = null;
  #said = "";
  #givens;
  #puzzle;
  #board;
  #viewport;
  #card = card();
  #count = h("span", { class: "quiet" });
  #slider = h("input", {
    type: "range",
    value: 0,
    "aria-label": msgIn("noun", "Step"),
    input: () => this.#go(this.#slider.valueAsNumber),
  });
  #back = arrowButton("back", msg("Back"), () => this.#go(this.#at - 1));
  #next = arrowButton("next", msg("Next"), () => this.#go(this.#at + 1));
  #skip = arrowButton("skip", msg("Skip easy"), () => this.#skipEasy());

  /** @param {Puzzle} puzzle @param {number[]} givens */
  constructor(puzzle, givens) {
    this.#givens = givens;
    this.#puzzle = puzzle;
    this.#board = new BoardView(puzzle);
    this.#viewport = new Viewport(this.#board.element, puzzle);
    this.#next.classList.add("primary");
    const track = h("div", { class: "track" }, this.#slider, this.#count);
    const buttons = h("div", { class: "choices" }, this.#back, this.#next, this.#skip);
    this.elements = [
      this.#viewport.element,
      h(
        "div",
        { class: "side" },
        h("div", { class: "caption" }, this.#card.element),
        track,
        buttons,
      ),
    ];
  }

  /** @param {Step[]} steps @param {boolean} isComplete @param {string | null} stopped */
  add(steps, isComplete, stopped) {
    this.#steps.push(...steps);
    [this.#isComplete, this.#stopped] = [isComplete, stopped];
    if (this.#isSkipping) this.#skipEasy();
    else this.#draw();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const place = placeByKey(event, this.#at, this.#last);
    if (place !== undefined) this.#go(place);
  }

  get #last() {
    return this.#steps.length ? this.#steps.length + Number(this.#isComplete) : 0;
  }

  /** To the next step that is not easy, or the end. */
  #skipEasy() {
    const found = this.#steps.findIndex(
      (step, n) => n >= this.#at && step.technique.tier !== "easy",
    );
    this.#go(found < 0 ? this.#last : found + 1);
    this.#isSkipping = found < 0 && !this.#isComplete;
  }

  /** @param {number} place */
  #go(place) {
    this.#isSkipping = false;
    this.#at = Math.max(0, Math.min(place, this.#last));
    this.#draw();
    const step = this.#steps[this.#at - 1];
    if (step) this.#viewport.revealAll(mentioned(this.#puzzle, step));
  }

  #draw() {
    const [at, steps] = [this.#at, this.#steps];
    /** @type {Step | undefined} */
    const step = steps[at - 1];
    this.#board.show(digitsAfter(this.#givens, steps.slice(0, at)), step ?? null);
    const total = `${steps.length}${this.#isComplete ? "" : "+"}`;
    this.#count.textContent = outOf(Math.min(at, steps.length), total);
    [this.#slider.max, this.#slider.value] = [`${this.#last}`, `${at}`];
    this.#slider.setAttribute("aria-valuetext", this.#count.textContent);
    this.#back.setAttribute("aria-disabled", String(at === 0));
    for (const button of [this.#next, this.#skip]) {
      button.setAttribute("aria-disabled", String(at === this.#last));
    }
    // A live region speaks again whenever it is rewritten.
    const saying = step ? `${at}` : `${at} ${this.#isComplete}`;
    if (this.#said !== saying) this.#say(step);
    this.#said = saying;
  }

  /** @param {Step | undefined} step */
  #say(step) {
    const { say } = this.#card;
    if (step)
      return say(step.technique.title, step.text, { aside: gradeWord(step.technique.tier) });
    if (this.#at < this.#last || !this.#isComplete) {
      const text = msg(
        "Step through the solution as Hint would reason it. Your own game stays as it is.",
      );
      return say(msg("From the start"), sentences(text, this.#summary()), { mood: "plain" });
    }
    if (this.#stopped) return say(msg("The steps end here"), this.#stopped, { mood: "bad" });
    say(msg("Solved"), this.#summary(), { mood: "good" });
  }

  #summary() {
    if (!this.#isComplete || this.#stopped) return "";
    const used = new Set(this.#steps.map(({ technique }) => technique.tier));
    const [tier, steps] = [TIERS.findLast((each) => used.has(each)) ?? "easy", this.#steps.length];
    if (tier === "trial") {
      return counted(
        "This puzzle needs a trial and takes {count} step.",
        "This puzzle needs a trial and takes {count} steps.",
        steps,
      );
    }
    return counted(
      "This puzzle is graded {grade} and takes {count} step.",
      "This puzzle is graded {grade} and takes {count} steps.",
      steps,
      { grade: gradeWord(tier) },
    );
  }
}
