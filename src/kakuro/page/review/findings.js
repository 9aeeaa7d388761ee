// The review's findings: their wording, and the list that shows them.

import { stepButton } from "../learn/course.js";
import { fill, h, icon } from "../ui/dom.js";
import { placeName } from "../ui/names.js";
import { duration } from "../ui/times.js";
import { counted, msg, sentences } from "../ui/translation.js";
import { timeAt } from "./positions.js";

/** @import {Progress} from "../progress/progress.js" */
/** @import {Finding, Replay, Suggestion} from "../api/answers.js" */

/** @param {Replay} played @param {Finding} finding */
export function told(played, { kind, at, until, milliseconds, square, digit, technique, steps }) {
  const [time, length] = [duration(timeAt(played, at)), duration(Math.max(milliseconds, 1000))];
  const place = square === null ? "" : placeName(played.puzzle.whites[square]);
  const values = { time, length, digit: digit ?? "", technique: technique?.title ?? "" };
  if (kind === "stall") {
    const open = technique
      ? msg("The easiest digit was in the marked square, by this technique: {technique}.", values)
      : msg("No technique of Hint’s gave a digit then.");
    return {
      title: msg("A stall of {length}", values),
      detail: technique?.title ?? "",
      time,
      text: sentences(msg("From {time}, the next right digit took {length}.", values), open),
    };
  }
  if (kind === "mistake") {
    const reason = steps.length
      ? msg("This technique ruled it out: {technique}.", values)
      : msg("No short proof ruled it out at that moment.");
    return {
      title: msg("A wrong {digit} that stood for {length}", values),
      detail: place,
      time,
      text: sentences(msg("At {time} you entered {digit} in the marked square.", values), reason),
    };
  }
  const text =
    technique?.tier === "easy"
      ? msg(
          "You placed this {digit} with no Hint. It follows by this technique: {technique}.",
          values,
        )
      : msg("You placed this {digit} with no Hint. It needed this technique: {technique}.", values);
  return { title: values.technique, detail: place, time: duration(timeAt(played, until)), text };
}

/** @param {Suggestion} suggestion */
function advice({ cause, technique: { title: technique } }) {
  return {
    stall: msg("This technique had a digit open while you stalled: {technique}.", { technique }),
    mistake: msg("This technique would have spared you a mistake: {technique}.", { technique }),
    hint: msg("Hint used this technique for you: {technique}.", { technique }),
    onward: msg("You could try this technique next: {technique}.", { technique }),
  }[cause];
}

/**
 * Findings are added below the others, so that none moves under a finger.
 * @param {Replay} played @param {(finding: Finding) => void} chosen
 */
export function findingsList(played, chosen) {
  const headings = {
    stall: msg("Longest stalls"),
    mistake: msg("Mistakes"),
    unaided: msg("Hardest that you worked out"),
  };
  const busy = h("p", { role: "status" }, msg("Going through your moves…"));
  const suggested = h("div", { class: "suggested" }, busy);
  const hints = played.hints.length;
  const legend = h(
    "p",
    { class: "quiet" },
    sentences(
      msg("The larger the disc on a square, the longer its digit took."),
      hints
        ? counted(
            "You took {count} Hint, marked with a dot on the time line.",
            "You took {count} Hints, marked with dots on the time line.",
            hints,
          )
        : "",
    ),
  );
  const element = h("div", { class: "findings scrolling", tabindex: 0 }, suggested, legend);
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();

  /** @param {Finding} finding */
  function add(finding) {
    const { kind } = finding;
    const list = lists.get(kind) ?? h("div", { class: "menu" });
    if (!lists.has(kind)) legend.before(h("section", {}, h("h3", {}, headings[kind]), list));
    lists.set(kind, list);
    const { title, detail, time } = told(played, finding);
    const about = h("span", {}, title, " ", h("small", {}, detail));
    const parts = [h("i", { "data-kind": kind }), about, " ", h("small", {}, time), icon("next")];
    list.append(h("button", { click: () => chosen(finding) }, ...parts));
  }

  /** @param {Suggestion} suggestion @param {Progress} progress */
  function suggest(suggestion, progress) {
    busy.textContent = advice(suggestion);
    fill(suggested, busy, stepButton(progress, suggestion.technique.name));
  }

  /** @param {string} text */
  function fail(text) {
    busy.textContent = text;
  }
  return { element, add, suggest, fail };
}
