// Fill this shape: the generator makes new sums, and keeps the pinned ones.

import { askAside } from "../api/requests.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { hardnessField } from "../ui/hardness.js";
import { jobForm } from "../ui/job-form.js";
import { counted, msg, sentences } from "../ui/translation.js";
import { hiddenIn, pinsOf, withoutAny } from "./marks.js";

/** @import {Draft} from "../api/answers.js" */
/** @import {Verdict} from "./types.js" */

/** @type {import("../api/types.js").Hardness} */
let hardness = {};

/**
 * @param {Draft} draft
 * @param {(filled: Draft) => void} done
 * @param {(why: Verdict) => void} stuck Told of a failure that the board can show.
 */
export function askToFill(draft, done, stuck) {
  const pins = pinsOf(draft).length;
  const about = sentences(
    msg("New sums with one solution replace all that is not pinned. Undo brings it back."),
    !pins && msg("A sum or a digit that you type first is pinned, and stays."),
  );
  const keep = h("input", { type: "checkbox", checked: true });
  const keeping = counted(
    "Keep the {count} pinned number",
    "Keep the {count} pinned numbers",
    pins,
  );
  const limits = { min: 0, max: 9999, value: hiddenIn(draft).length };
  const hidden = h("input", { type: "number", inputmode: "numeric", ...limits });
  hidden.addEventListener("focus", () => hidden.select());
  /** @param {typeof hardness} chosen */
  function choose(chosen) {
    hardness = chosen;
  }
  const choices = h(
    "fieldset",
    { class: "recipe" },
    h("p", {}, about),
    pins > 0 && h("label", { class: "ticked" }, keep, keeping),
    h("label", { class: "field" }, h("strong", {}, msg("Sums to hide")), hidden),
    hardnessField(hardness, choose, true),
  );
  const form = jobForm({
    choices,
    verb: msg("Fill"),
    doing: msg("Filling the shape"),
    step(seed) {
      const kept = keep.checked ? draft : withoutAny(draft, "pinned");
      const hide_sums = hidden.valueAsNumber || 0;
      return askAside({ action: "draft-fill", ...kept, ...hardness, hide_sums, seed });
    },
    result: "filled",
    done(filled) {
      dialog.close();
      done(filled);
    },
    failed({ code, message, clues, squares }) {
      if (!squares?.length && !clues?.length) return;
      dialog.close();
      stuck({ status: code, text: message, clues, squares, grade: null, missing: 0, final: true });
    },
  });
  const dialog = openDialog(msg("Fill this shape"), form);
}
