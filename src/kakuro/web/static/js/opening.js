// Starting or resuming a puzzle, with a question first if that would drop a paused game.

import { confirm, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { notify } from "./messages.js";
import { ask } from "./requests.js";
import { progress, puzzleName, sentence } from "./words.js";

/**
 * @param {string} source A level, a Daily, or a puzzle's text.
 * @param {(message: string) => void} refused
 * @returns {Promise<string | null>} The address of its board, if it was opened.
 */
export async function openPuzzle(source, refused = notify) {
  let answer = await ask({ action: "open", source });
  while (answer.error?.code === "replace") {
    const { paused } = answer.error;
    const agreed = await confirm({
      title: "Replace your paused game?",
      text: `${puzzleName(paused.source)} is paused with ${progress(paused)}. Starting this puzzle discards it.`,
      yes: "Replace it",
      no: "Keep it",
    });
    if (!agreed) return null;
    answer = await ask({ action: "open", source, replace: paused.id });
  }
  if (answer.error) {
    refused(sentence(answer.error.message));
    return null;
  }
  for (const warning of answer.warnings) notify(sentence(warning));
  return `#/game/${answer.game.id}`;
}

/** @param {string} source @param {(message: string) => void} [refused] */
export async function play(source, refused) {
  const address = await openPuzzle(source, refused);
  if (address) location.hash = address;
}

export function askForPuzzle() {
  const text = h("textarea", { rows: 5, required: true, spellcheck: "false", autofocus: true });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    play(text.value, (message) => problem.replaceChildren(message));
  };
  const form = h(
    "form",
    { submit },
    h("label", {}, "Paste a puzz.link link, or a grid with down\\across clues.", text),
    problem,
    h("button", { class: "button primary" }, "Play"),
  );
  openDialog("Open a puzzle", form);
  text.focus();
}
