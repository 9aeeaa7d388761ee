// The Lab's frame: its four parts, each at an address of its own.

import { askOrThrow } from "../api/requests.js";
import { h, topBar } from "../ui/dom.js";
import { msg } from "../ui/translation.js";
import { checksPart } from "./checks.js";
import { loadPuzzles } from "./choices.js";
import { combinationsPart } from "./combinations.js";
import { comparePart } from "./compare.js";
import { racePart } from "./race.js";

/** @typedef {(lab: import("../api/answers.js").Lab, leaving: AbortSignal) => HTMLElement[]} LabPart */

/** @param {string} hash @returns {Promise<import("../api/types.js").Screen>} */
export async function labScreen(hash) {
  const lab = await askOrThrow({ action: "lab" });
  await loadPuzzles();
  /** @type {Record<string, [string, LabPart]>} */
  const parts = {
    "#/lab": [msg("Compare"), comparePart],
    "#/lab/race": [msg("Race"), racePart],
    "#/lab/combinations": [msg("Combinations"), combinationsPart],
    "#/lab/checks": [msg("Checks"), checksPart],
  };
  const address = hash in parts ? hash : "#/lab";
  const leaving = new AbortController();
  const links = Object.entries(parts).map(([href, [name]]) =>
    h("a", { href, "aria-current": href === address && "page" }, name),
  );
  const element = h(
    "div",
    { class: "page lab" },
    topBar(msg("Solver lab")),
    h("nav", { class: "segments", "aria-label": msg("Parts of the lab") }, ...links),
  );
  return {
    element,
    title: `${parts[address][0]} · ${msg("Solver lab")}`,
    shown: () => element.append(...parts[address][1](lab, leaving.signal)),
    leave: () => leaving.abort(),
  };
}
