// Free play: a new puzzle of a chosen size and difficulty.

import { ask } from "../api/requests.js";
import { host } from "../api/transport.js";
import { play } from "../play/opening.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { hardnessField } from "../ui/hardness.js";
import { jobForm } from "../ui/job-form.js";
import { msg } from "../ui/translation.js";

/** @import {Hardness} from "../api/types.js" */

const SIZES = ["6×6", "8×8", "10×10", "12×12", "14×14", "16×16", "14×22", "20×20", "31×46"];
/** @type {{size: string, hardness: Hardness}} */
const chosen = { size: "10×10", hardness: { difficulty: 3 } };

/** @param {Hardness & {rows: number, cols: number}} [last] A game to make another like. */
export function askForFreePlay(last) {
  if (last) Object.assign(chosen, { size: `${last.rows}×${last.cols}`, hardness: last });
  const size = h(
    "select",
    { change: () => Object.assign(chosen, { size: size.value }) },
    ...SIZES.map((each) => h("option", { selected: each === chosen.size }, each)),
  );
  const hardness = hardnessField(chosen.hardness, (hardness) =>
    Object.assign(chosen, { hardness }),
  );
  const choices = h(
    "fieldset",
    { class: "recipe" },
    h("label", { class: "field" }, h("strong", {}, msg("Size")), size),
    hardness,
  );
  const form = jobForm({
    choices,
    verb: msg("Play"),
    doing: msg("Making your puzzle"),
    step(seed) {
      const [rows, cols] = size.value.split("×").map(Number);
      return host.generate({ action: "generate", rows, cols, ...chosen.hardness, seed }, ask);
    },
    result: "link",
    done: (link) => play(link, undefined, chosen.hardness),
  });
  openDialog(msg("Free play"), form);
}
