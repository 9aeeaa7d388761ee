// The editor's first screen: a new puzzle, and the drafts to go on with.

import { ask, freshName } from "../api/requests.js";
import { confirm } from "../ui/dialog.js";
import { h, iconButton, topBar } from "../ui/dom.js";
import { byline, sizeName, sumsTyped } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { thumbnail } from "../ui/thumbnail.js";
import { timeName } from "../ui/times.js";
import { msg, sentence } from "../ui/translation.js";
import { sizeForm } from "./fields.js";
import { resized } from "./grid.js";

/** @import {Draft, ListedDraft, ReadyShape} from "../api/answers.js" */

let lastSize = { rows: 12, cols: 12 };

/** @returns {Promise<import("../api/types.js").Screen>} */
export async function listScreen() {
  const { drafts = [], outlines = [], error } = await ask({ action: "drafts" });
  if (error) notify(sentence(error.message));
  const address = location.hash;
  let isStarting = false;

  /** @param {number} rows @param {number} cols */
  function startEmpty(rows, cols) {
    lastSize = { rows, cols };
    start({ grid: resized([], rows, cols), marks: {} });
  }

  /** @param {ReadyShape} ready */
  function shapeButton(ready) {
    return h("button", { click: () => start(ready) }, thumbnail(ready.shape), ready.title);
  }

  /** @param {Draft} first */
  async function start({ grid, marks }) {
    // A double tap must not leave a second, empty draft behind.
    if (isStarting) return;
    isStarting = true;
    const draft = freshName();
    const { error } = await ask({ action: "draft-save", draft, version: freshName(), grid, marks });
    isStarting = !error;
    if (error) notify(sentence(error.message));
    // This screen may have been drawn again meanwhile, and the player is still waiting.
    else if (location.hash === address) location.hash = `#/editor/${draft}`;
  }

  const element = h(
    "div",
    { class: "page drafts" },
    topBar(msg("Editor")),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, msg("New puzzle")),
      h("p", {}, msg("Copy one from the paper, or draw a shape and have it filled.")),
      sizeForm(lastSize, msg("Start"), startEmpty),
      h("p", {}, msg("Or start from a ready shape.")),
      h("div", { class: "ready-shapes" }, ...outlines.map(shapeButton)),
    ),
    drafts.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, msg("Drafts")),
        h("ul", { class: "cards" }, ...drafts.map(card)),
      ),
  );
  return { element, title: msg("Editor") };
}

/** @param {ListedDraft} draft */
function card({ name, shape, sums, runs, title, author, time }) {
  const size = sizeName({ shape });
  const typed = sumsTyped(sums, runs);
  const lines = [
    h("strong", {}, title ?? size),
    h("span", {}, title ? `${size} · ${typed}` : typed),
  ];
  if (author) lines.splice(1, 0, h("span", {}, byline({ author })));
  if (time) lines.push(h("span", {}, timeName(time)));
  const about = h("span", { class: "about" }, ...lines.flatMap((line) => [line, " "]));
  const element = h(
    "li",
    { class: "card" },
    h("a", { href: `#/editor/${encodeURIComponent(name)}` }, thumbnail(shape), about),
    iconButton("trash", msg("Delete the {size} draft with {sums}", { size, sums: typed }), remove),
  );

  async function remove() {
    const agreed = await confirm({
      title: msg("Delete this draft?"),
      text: msg("This {size} draft, with {sums}, cannot be brought back.", { size, sums: typed }),
      yes: msg("Delete"),
      no: msg("Keep it"),
    });
    if (!agreed) return;
    const { error } = await ask({ action: "draft-remove", draft: name });
    if (error) return notify(sentence(error.message));
    const isLast = element.matches(":only-child");
    (isLast ? element.closest("section") : element)?.remove();
    document.querySelector("h1")?.focus();
  }
  return element;
}
