// The board's More menu.

import { confirm, openMenu } from "../dialog.js";
import { showWalkthrough } from "../learn/walkthrough.js";
import { notify } from "../messages.js";
import { ask, freshName } from "../requests.js";
import { sentence } from "../words.js";
import { isStuck } from "./caption.js";
import { showReplay } from "./replay.js";
import { showShare } from "./share.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {() => void} goBack */
export function showMore(visit, goBack) {
  const { id, results, hint } = visit.game;
  openMenu("More", [
    isStuck(hint) && ["undo", "Go back to the last position that could be completed", goBack],
    !!results && ["play", "Replay", () => showReplay(id)],
    ["walkthrough", "Walkthrough", () => showWalkthrough({ game: id })],
    ["share", "Share", () => showShare({ game: id })],
    ["print", "Print", () => print()],
    ["edit", "Edit a copy", () => editCopy(id)],
    !results && ["restart", "Clear the board", () => clear(visit)],
  ]);
}

/** @param {number} game */
async function editCopy(game) {
  // A draft that holds this puzzle already keeps its own name.
  const { name, error } = await ask({ action: "draft-copy", draft: freshName(), game });
  if (error) notify(sentence(error.message));
  else location.hash = `#/editor/${encodeURIComponent(name)}`;
}

/** @param {Visit} visit */
async function clear(visit) {
  const agreed = await confirm({
    title: "Clear the board?",
    text: "All your digits and notes go. The clock keeps its time, and Undo brings them back.",
    yes: "Clear",
    no: "Cancel",
  });
  if (agreed) visit.move({ action: "clear" });
}
