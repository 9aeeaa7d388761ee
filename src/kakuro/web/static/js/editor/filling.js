// "Fill this shape": sums of a chosen grade, from the generator.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { askAside } from "../requests.js";
import { sentence } from "../words.js";
import { segments } from "./fields.js";

/** @import {Grid} from "./types.js" */

const GRADES = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
const ABOUT =
  "New sums with one solution replace all sums and given digits. Undo brings them back.";
/** @type {keyof typeof GRADES} */
let grade = "medium";

/** @param {Grid} grid @param {(filled: Grid) => void} done */
export function askToFill(grid, done) {
  const grades = segments("Grade", GRADES, (chosen) => {
    grade = chosen;
  });
  grades.draw(grade);
  const choices = h("fieldset", { class: "recipe" }, h("p", {}, ABOUT), grades.element);
  const bar = h("progress", { "aria-label": "Filling the shape", value: 0, hidden: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const button = h("button", { class: "button primary" }, "Fill");
  /** @type {object | null} */
  let job = null;

  /** @param {object | null} request */
  function work(request) {
    job = request;
    [choices.disabled, bar.hidden, bar.value] = [!!job, !job, 0];
    button.textContent = job ? "Cancel" : "Fill";
    button.classList.toggle("primary", !job);
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (job) return work(null);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { action: "draft-fill", grid, grade, seed };
    problem.replaceChildren();
    button.focus();
    work(request);
    for (;;) {
      const { progress, grid: filled, error } = await askAside(request);
      if (job !== request || !dialog.open) return;
      if (filled || error) work(null);
      if (error) return problem.replaceChildren(sentence(error.message));
      if (filled) {
        dialog.close();
        return done(filled);
      }
      bar.value = Math.max(bar.value, progress);
    }
  }

  const dialog = openDialog(
    "Fill this shape",
    h("form", { submit }, choices, bar, problem, button),
  );
}
