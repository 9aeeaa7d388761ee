// Open a puzzle: pasted text, a chosen file, or a file dropped anywhere on the page.

import { showWalkthrough } from "../learn/walkthrough.js";
import { play } from "../play/opening.js";
import { askToScan, isPicture } from "../scan/dialog.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/files.js";
import { msg, sentences } from "../ui/translation.js";

const MAX_MB = 1.5;

/** @param {File} [dropped] */
export function askForPuzzle(dropped) {
  const text = h("textarea", { rows: 5, required: true, spellcheck: "false", input: edited });
  const file = h("input", { type: "file", hidden: true, change: () => take(file.files?.[0]) });
  const number = h("input", { type: "number", min: 1, value: 1, disabled: true });
  const question = h("span");
  const which = h("label", { class: "field", hidden: true }, question, number);
  const problem = h("div", { class: "problem", role: "alert" });
  const start = h("button", { class: "button primary", click: () => choose(start) }, msg("Play"));
  const walk = h(
    "button",
    { class: "button plain", click: () => choose(walk) },
    msg("See a walkthrough instead"),
  );
  let title = "";

  /** Makes this the form's only submit button, so that Enter repeats the last choice.
   * @param {HTMLButtonElement} asked */
  function choose(asked) {
    for (const button of [start, walk]) button.type = button === asked ? "submit" : "button";
  }

  function edited() {
    title = "";
    forget();
  }

  function forget() {
    [which.hidden, number.disabled] = [true, true];
    problem.replaceChildren();
  }

  /** @param {string} message @param {import("../api/answers.js").Refusal} refusal */
  function refused(message, { count, unread = [] }) {
    if (!count) return problem.replaceChildren(message);
    question.textContent = sentences(message, msg("Which one?"));
    [which.hidden, number.disabled, number.max, number.value] = [false, false, `${count}`, "1"];
    problem.replaceChildren(...unread.map((words) => h("p", {}, words)));
    number.select();
  }

  /** @param {Event} [event] */
  function submit(event) {
    event?.preventDefault();
    problem.replaceChildren();
    const chosen = which.hidden ? undefined : number.valueAsNumber || 1;
    if (walk.type === "submit") showWalkthrough({ source: text.value, number: chosen }, refused);
    else
      play(text.value, refused, {
        number: chosen,
        title: title && chosen ? `${title} ${chosen}` : title,
      });
  }

  /** @param {File | undefined} chosen */
  async function take(chosen) {
    if (!chosen) return;
    if (isPicture(chosen)) return askToScan(chosen);
    forget();
    try {
      const advice = msg(
        "A spreadsheet, document or zip file cannot be opened here. Open it in its own program, copy the grid, and paste it above.",
      );
      text.value = await textOf(chosen, MAX_MB, advice);
      title = chosen.name.replace(/\.\w+$/, "");
      choose(start);
      submit();
    } catch (error) {
      problem.replaceChildren(/** @type {Error} */ (error).message);
    }
    // Without this, choosing the same file again after mending it would fire no "change".
    file.value = "";
  }

  const form = h(
    "form",
    { submit },
    h("label", {}, msg("Paste a puzz.link link or a grid, or drop a puzzle file here."), text),
    which,
    problem,
    h(
      "div",
      { class: "choices" },
      h(
        "button",
        { class: "button", type: "button", click: () => file.click() },
        msg("Choose a file"),
      ),
      start,
    ),
    walk,
    file,
  );
  choose(start);
  openDialog(msg("Open a puzzle"), form);
  text.focus();
  take(dropped);
}

export function acceptDroppedFiles() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (isPicture(file)) return askToScan(file);
    closeDialogs();
    askForPuzzle(file);
  });
}
