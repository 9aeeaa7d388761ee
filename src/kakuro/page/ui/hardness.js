// The choice of how hard a new puzzle is to be: a difficulty, or one of the grades.

import { h } from "./dom.js";
import { gradeTitles } from "./names.js";
import { msg } from "./translation.js";

/** @import {Grade} from "../api/answers.js" */
/** @import {Hardness} from "../api/types.js" */

/**
 * @param {Hardness} start @param {(chosen: Hardness) => void} chosen
 * @param {boolean} [mayBeAny] Whether neither need be chosen.
 */
export function hardnessField(start, chosen, mayBeAny) {
  const difficulties = Array.from({ length: 10 }, (_, at) =>
    h("option", { value: at + 1 }, msg("{part} of {whole}", { part: at + 1, whole: 10 })),
  );
  const grades = Object.entries(gradeTitles()).map(([value, title]) =>
    h("option", { value }, title),
  );
  const select = h(
    "select",
    { change },
    ...difficulties,
    h("optgroup", { label: msg("By the hardest technique") }, ...grades),
    mayBeAny && h("option", { value: "" }, msg("Any difficulty")),
  );
  const about = h("p", { class: "quiet", "aria-live": "polite" });

  function change() {
    const difficulty = Number(select.value);
    const grade = /** @type {Grade} */ (select.value);
    about.textContent = difficulty ? aboutDifficulty(difficulty) : aboutGrade(grade);
    chosen(difficulty ? { difficulty } : { grade: grade || undefined });
  }

  select.value = String(start.difficulty ?? start.grade ?? "");
  change();
  const field = h("label", { class: "field" }, h("strong", {}, msg("Difficulty")), select);
  return h("div", {}, field, about);
}

/** @param {number} difficulty */
function aboutDifficulty(difficulty) {
  if (difficulty <= 2) return msg("It flows, with several ways in.");
  if (difficulty <= 4) return msg("Like most magazine puzzles. A few notes help.");
  if (difficulty <= 6) return msg("Needs notes, and some searching for the next step.");
  if (difficulty <= 8) return msg("Few ways in. You will need notes.");
  return msg("Hard from start to finish, but never a guess.");
}

/** @param {Grade} grade */
function aboutGrade(grade) {
  if (!grade) return msg("Whatever fits, but never a guess.");
  return {
    easy: msg("Combinations and crossings are enough."),
    medium: msg("Needs notes, as the later levels do."),
    hard: msg("Needs pairs, triples and close work on one run."),
    expert: msg("Needs reasoning over several runs at once."),
  }[grade];
}
