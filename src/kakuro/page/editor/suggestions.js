// The dialog that offers changes of unpinned sums, each of which leaves one solution.

import { openDialog } from "../ui/dialog.js";
import { h, menuItem } from "../ui/dom.js";
import { clueName, placeName } from "../ui/names.js";
import { msg, sentence } from "../ui/translation.js";
import { Checker } from "./checker.js";
import { cluesOf, written } from "./grid.js";
import { markAt } from "./marks.js";

/** @import {Draft, SumChange} from "../api/answers.js" */

/** @param {Draft} draft @param {(changed: Draft) => void} chosen */
export function suggestChanges(draft, chosen) {
  const [said, list] = [h("p", { role: "status" }, msg("Checking…")), h("div", { class: "menu" })];
  const dialog = openDialog(msg("Suggest a change"), said, list);
  const checker = new Checker("draft-suggest", ({ error, changes = [], final, ran_out }) => {
    if (!dialog.open) return checker.stop();
    // New changes are added at the end, so that no button moves as the player reaches for it.
    list.append(...changes.slice(list.children.length).map(item));
    if (error) said.textContent = sentence(error.message);
    else if (changes.length) said.textContent = msg("Each of these leaves exactly one solution.");
    else if (final) said.textContent = whyNone(draft, ran_out);
  });
  checker.watch(draft);

  /** @param {SumChange[]} change */
  function item(change) {
    const grid = change.reduce((next, run) => written(next, run, run.suggested), draft.grid);
    function click() {
      dialog.close();
      chosen({ ...draft, grid });
    }
    const lines = change.map((run) =>
      h("div", {}, `${clueName(run)} → ${run.suggested} `, h("small", {}, placeName(run))),
    );
    const button = menuItem("notes", "", click);
    button.querySelector("span")?.append(...lines);
    return button;
  }
}

/** @param {Draft} draft @param {boolean} ranOut */
function whyNone(draft, ranOut) {
  if (cluesOf(draft.grid).every((run) => markAt(draft, run))) {
    return msg("Every sum is pinned. Unpin those that may change.");
  }
  return ranOut
    ? msg("The search ran out before it found a change. Try Fill, or give a digit.")
    : msg("No small change to unpinned sums leaves one solution. Try Fill, or give a digit.");
}
