// The Progress group in Settings: everything out to a file, and in from one.

import { ask } from "../api/requests.js";
import { h } from "../ui/dom.js";
import { download, textOf } from "../ui/files.js";
import { isoDate } from "../ui/times.js";
import { counted, every, msg, msgIn, sentence, sentences } from "../ui/translation.js";

/** @typedef {import("../api/answers.js").Added & {others: number}} AllAdded */

const MAX_MB = 200;

/** @param {(added: AllAdded) => void} imported Called after a file has been merged. */
export function transferControls(imported) {
  const file = h("input", { type: "file", hidden: true, change: () => take(file.files?.[0]) });
  const status = h(
    "p",
    { class: "quiet", role: "status" },
    msg("Keep a copy, or move to another device. Importing adds to what is here."),
  );
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {string} news @param {string} [trouble] */
  function say(news, trouble) {
    status.replaceChildren(news);
    problem.replaceChildren(...(trouble ? [trouble] : []));
    (trouble ? problem : status).scrollIntoView({ block: "nearest" });
  }

  async function save() {
    const { text, error } = await ask({ action: "export" });
    if (error) return say("", sentence(error.message));
    const name = `kakuro-progress-${isoDate(new Date())}.json`;
    download(name, text);
    say(msg("Exported as {name}.", { name }));
  }

  /** @param {File | undefined} chosen */
  async function take(chosen) {
    if (!chosen) return;
    say(msg("Importing…"));
    const { added, others, error } = await textOf(chosen, MAX_MB).then(
      (text) => ask({ action: "import", text }),
      ({ message }) => ({ error: { message }, added: undefined, others: undefined }),
    );
    // Without this, choosing the same file again would fire no "change".
    file.value = "";
    if (error) return say("", sentences(sentence(error.message), msg("Nothing was changed.")));
    say(report({ ...added, others }));
    imported({ ...added, others });
  }

  const element = h(
    "fieldset",
    {},
    h("legend", {}, msgIn("all that the player has done", "Progress")),
    h(
      "div",
      { class: "choices" },
      h(
        "button",
        { class: "button", type: "button", "data-unrepeated": true, click: save },
        msg("Export"),
      ),
      h("button", { class: "button", type: "button", click: () => file.click() }, msg("Import")),
    ),
    status,
    problem,
    file,
  );
  /** Reports the import again, as a file that changes the language redraws these controls.
   * @param {AllAdded} added */
  const tell = (added) => say(report(added));
  return { element, tell };
}

/** @param {AllAdded} added */
function report({ solved, paused, advanced, others, drafts, settings }) {
  const things = every([
    solved && counted("{count} solved game", "{count} solved games", solved),
    paused && counted("{count} paused game", "{count} paused games", paused),
    advanced && counted("later moves in {count} game", "later moves in {count} games", advanced),
    others && counted("{count} other game", "{count} other games", others),
    drafts && counted("{count} draft", "{count} drafts", drafts),
    settings && counted("{count} setting", "{count} settings", settings),
  ]);
  return things
    ? msg("Added {things}.", { things })
    : msg("Nothing new: every game and draft in that file is already here.");
}
