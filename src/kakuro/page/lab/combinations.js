// The combinations of any sum and length.

import { askOrThrow } from "../api/requests.js";
import { fill, h } from "../ui/dom.js";
import { counted, msg, sentences, series } from "../ui/translation.js";

/** @import {Combinations} from "../api/answers.js" */

const LONGEST_TALLY = 8;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {import("./screen.js").LabPart} */
export function combinationsPart() {
  // Some languages have no word that fits under a sum.
  const isBrief = counted("{count} way", "{count} ways", 12).length <= LONGEST_TALLY;
  const asked = { length: 3, sum: 15 };
  const sums = h("div", { class: "picks" });
  const boxes = { with: digitBoxes("with"), without: digitBoxes("without") };
  let [latest, areSumsDue] = [0, false];
  const shown = h("section", { class: "panel ways", "aria-live": "polite" });

  /** @param {"length" | "sum"} name @param {number} value @param {number} [ways] */
  function pick(name, value, ways) {
    const change = () => {
      asked[name] = value;
      update(name === "length");
    };
    const tally = ways !== undefined && counted("{count} way", "{count} ways", ways);
    const label = series([`${value}`, tally]);
    const checked = asked[name] === value;
    const input = h("input", {
      type: "radio",
      class: "covering",
      name,
      checked,
      change,
      "aria-label": label,
    });
    const note = tally && h("small", {}, isBrief ? tally : `${ways}×`);
    return h(
      "label",
      { class: ways === 1 ? "only" : ways === 0 && "none" },
      input,
      `${value}`,
      note,
    );
  }

  /** @param {"with" | "without"} name @returns {HTMLInputElement[]} */
  function digitBoxes(name) {
    return DIGITS.map((digit) => {
      const change = () => {
        // A digit cannot be both wanted and not.
        boxes[name === "with" ? "without" : "with"][digit - 1].checked = false;
        update(true);
      };
      return h("input", { type: "checkbox", class: "covering", change });
    });
  }

  /** @param {"with" | "without"} name */
  function ticked(name) {
    return DIGITS.filter((digit) => boxes[name][digit - 1].checked);
  }

  /** @param {boolean} hasNewSums */
  async function update(hasNewSums) {
    const [{ length, sum }, number] = [asked, ++latest];
    areSumsDue ||= hasNewSums;
    const answer = await askOrThrow({
      action: "combinations",
      length,
      sum,
      with: ticked("with"),
      without: ticked("without"),
    });
    if (number !== latest) return;
    if (areSumsDue) {
      const [lowest, highest] = [answer.sums[0].sum, answer.sums[answer.sums.length - 1].sum];
      asked.sum = Math.min(Math.max(sum, lowest), highest);
      fill(sums, ...answer.sums.map((each) => pick("sum", each.sum, each.ways)));
      areSumsDue = false;
      if (asked.sum !== sum) return update(false);
    }
    fill(shown, ...listing(sum, length, answer));
  }

  /** @param {string} legend @param {HTMLElement[]} labels */
  const oneToNine = (legend, labels) =>
    h("fieldset", {}, h("legend", {}, legend), h("div", { class: "picks nine" }, ...labels));
  /** @param {HTMLElement} box @param {number} at */
  const labelled = (box, at) => h("label", {}, box, `${DIGITS[at]}`);

  update(true);
  return [
    h(
      "div",
      { class: "combinations" },
      h(
        "section",
        { class: "panel" },
        oneToNine(
          msg("Squares"),
          DIGITS.map((n) => pick("length", n)),
        ),
        h("fieldset", {}, h("legend", {}, msg("Sum")), sums),
        oneToNine(msg("With these digits"), boxes.with.map(labelled)),
        oneToNine(msg("Without these digits"), boxes.without.map(labelled)),
      ),
      shown,
    ),
  ];
}

/** @param {number} sum @param {number} length @param {Combinations} answer */
function listing(sum, length, { combinations, always, never }) {
  // Each digit keeps its own column, so that what the combinations share stands out.
  const lines = combinations.map((way) =>
    h(
      "li",
      {},
      h("span", { class: "unseen" }, way.join("+")),
      ...DIGITS.map((digit) => {
        const kind = always.includes(digit) ? "always" : way.includes(digit) ? "used" : "";
        return h("b", { class: kind, "aria-hidden": "true" }, kind ? `${digit}` : "");
      }),
    ),
  );
  const facts = [
    always.length > 0 && msg("Always needs {digits}.", { digits: series(always.map(String)) }),
    never.length > 0
      ? msg("Never uses {digits}.", { digits: series(never.map(String)) })
      : msg("Any digit may appear."),
  ];
  return [
    h(
      "h2",
      {},
      counted("{sum} in {count} square", "{sum} in {count} squares", length, { sum }),
      " ",
      h("small", {}, counted("{count} combination", "{count} combinations", combinations.length)),
    ),
    h("ul", {}, ...lines),
    h("p", {}, lines.length ? sentences(...facts) : msg("No combination fits these digits.")),
  ];
}
