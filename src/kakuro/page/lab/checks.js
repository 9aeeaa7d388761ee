// The self-checks, and the demonstration of a baseline that breaks the rules.

import { askOrThrow } from "../api/requests.js";
import { stillBoard } from "../board/still.js";
import { fill, h, icon } from "../ui/dom.js";
import { msg } from "../ui/translation.js";

/** @import {CheckResult, SelfCheck} from "../api/answers.js" */

/** @type {import("./screen.js").LabPart} */
export function checksPart(lab, leaving) {
  const checks = lab.checks.map(line);
  const demonstration = line(lab.demonstration);
  const status = h("small", { role: "status" });

  async function run() {
    status.textContent = msg("Running…");
    for (const each of [...checks, demonstration]) each.clear();
    let passed = 0;
    for (const each of checks) {
      if (leaving.aborted) return;
      passed += Number(await each.run());
    }
    await demonstration.run();
    status.textContent = msg("{passed} of {checks} passed", { passed, checks: checks.length });
  }

  run();
  return [
    h(
      "section",
      { class: "panel" },
      h("h2", {}, msg("Self-checks"), " ", status),
      h("p", { class: "quiet" }, msg("Each is computed afresh whenever it runs.")),
      h("ul", { class: "checks" }, ...checks.map(({ element }) => element)),
      h("button", { class: "button", click: run }, msg("Run again")),
    ),
    h(
      "section",
      { class: "panel demonstration" },
      h("h2", {}, msg("Demonstration: a wrong baseline")),
      h(
        "p",
        {},
        msg(
          "This is not one of the five solvers. It drops the no-repeat rule along with its pruning, so it plays another puzzle. Here is what it calls solutions of the smallest cross.",
        ),
      ),
      h("ul", { class: "checks" }, demonstration.element),
    ),
  ];
}

/** @param {SelfCheck} check */
function line({ id, claim }) {
  const element = h("li");
  /** @param {CheckResult} [finding] */
  function draw(finding) {
    element.className = finding ? (finding.passed ? "passed" : "failed") : "";
    const word = finding?.passed ? msg("Passed:") : msg("Failed:");
    fill(
      element,
      h("span", { class: "mark" }, finding && icon(finding.passed ? "check" : "close")),
      h("strong", {}, finding && h("span", { class: "unseen" }, word, " "), claim),
      h("p", { class: "quiet" }, finding?.text),
      finding?.shown.length ? h("div", { class: "choices" }, ...finding.shown.map(filled)) : null,
    );
  }
  async function run() {
    const finding = await askOrThrow({ action: "lab-check", check: id });
    draw(finding);
    return finding.passed;
  }
  return { element, run, clear: () => draw() };
}

/** @param {CheckResult["shown"][number]} board */
function filled({ puzzle, digits, broken }) {
  const caption = broken.length ? msg("Repeats a digit") : msg("Keeps the rules");
  const { element, draw } = stillBoard(puzzle, caption);
  draw(digits, (square) => ({ violation: broken.includes(square) }));
  return h("figure", {}, element, h("figcaption", { class: "quiet" }, caption));
}
