// The puzzle as a link that anyone can open. It holds none of the player's digits.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { notify } from "../messages.js";
import { ask } from "../requests.js";
import { sentence } from "../words.js";

/** @param {number} game */
export async function showShare(game) {
  const { link, warnings, grid, error } = await ask({ action: "share", game });
  if (error) return notify(error.message);
  const about = "This link holds the empty puzzle. It opens on puzz.link, or in “Open a puzzle”.";
  const losses = `${warnings.map(sentence).join(" ")} This grid holds everything.`;
  openDialog(
    "Share",
    ...copyable(about, link, "Copy link"),
    ...(warnings.length ? copyable(losses, grid, "Copy grid") : []),
  );
}

/** @param {string} about @param {string} content @param {string} verb */
function copyable(about, content, verb) {
  const box = h("textarea", { rows: 4, readonly: true, click: () => box.select() }, content);
  const said = h("span", { "aria-live": "polite" }, verb);
  async function copy() {
    box.select();
    // There is no clipboard on a plain-HTTP address, such as a phone uses with --host.
    const copying = navigator.clipboard?.writeText(content) ?? Promise.reject();
    said.textContent = await copying.then(
      () => "Copied",
      () => "Selected: now copy it",
    );
  }
  return [h("label", {}, about, box), h("button", { class: "button primary", click: copy }, said)];
}
