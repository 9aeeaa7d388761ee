// The puzzle as a link or a file that anyone can open. They hold none of the player's digits.

import { askUnlessOvertaken } from "../api/requests.js";
import { openDialog } from "../ui/dialog.js";
import { h, icon } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { msg, sentence, sentences } from "../ui/translation.js";

/** @typedef {{format: string, label: string, suffix: string}} Download */

/** @param {{key: string} | {source: string}} puzzle */
export async function showShare(puzzle) {
  const answer = await askUnlessOvertaken({ action: "share", ...puzzle });
  if (!answer) return;
  const { link, warnings, grid, downloads, error } = answer;
  if (error) return notify(sentence(error.message));
  const files = downloads.map((/** @type {Download} */ { format, label, suffix }) => {
    const click = () => download(`kakuro${suffix}`, answer[format]);
    return h("button", { class: "button", click }, icon("download"), label);
  });
  const about = msg(
    "This link holds the empty puzzle. It opens on puzz.link, or in “Open a puzzle”.",
  );
  const losses = sentences(...warnings.map(sentence), msg("This grid holds everything."));
  openDialog(
    msg("Share"),
    ...copyable(about, link, msg("Copy link")),
    ...(warnings.length ? copyable(losses, grid, msg("Copy grid")) : []),
    h("fieldset", {}, h("legend", {}, msg("Download")), h("div", { class: "choices" }, ...files)),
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
      () => msg("Copied"),
      () => msg("Selected: now copy it"),
    );
  }
  return [h("label", {}, about, box), h("button", { class: "button primary", click: copy }, said)];
}
