// A form that starts long work, shows its progress, and can cancel it.

import { h } from "./dom.js";
import { msg, sentence } from "./translation.js";

const LONG_MS = 3000;

/**
 * @param {object} job
 * @param {HTMLFieldSetElement} job.choices
 * @param {string} job.verb On the button.
 * @param {string} job.doing The name of the progress bar.
 * @param {(seed: number) => Promise<any>} job.step Does a slice of the work.
 * @param {string} job.result The field that the last slice answers with.
 * @param {(result: any) => void} job.done
 * @param {(error: any) => void} [job.failed] Told of a refusal, which the form also shows.
 */
export function jobForm({ choices, verb, doing, step, result, done, failed }) {
  const bar = h("progress", { "aria-label": doing, value: 0, hidden: true });
  const patience = h(
    "p",
    { class: "quiet", hidden: true },
    msg("A large or hard puzzle can take a minute or more."),
  );
  const problem = h("p", { class: "problem", role: "alert" });
  const button = h("button", { class: "button primary" }, verb);
  /** @type {HTMLFormElement} */
  const form = h("form", { submit }, choices, bar, patience, problem, button);
  /** @type {object | null} */
  let running = null;

  /** @param {object | null} run */
  function show(run) {
    running = run;
    [choices.disabled, bar.hidden, bar.value, patience.hidden] = [!!run, !run, 0, true];
    button.textContent = run ? msg("Cancel") : verb;
    button.classList.toggle("primary", !run);
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (running) return show(null);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const [run, since] = [{}, Date.now()];
    problem.replaceChildren();
    // The choices are about to be disabled, and would take the focus with them.
    button.focus();
    show(run);
    for (;;) {
      const { progress, error, [result]: made } = await step(seed);
      if (running !== run || !form.closest("dialog[open]")) return;
      if (made || error) show(null);
      if (error) failed?.(error);
      if (error) return problem.replaceChildren(sentence(error.message));
      if (made) return done(made);
      bar.value = Math.max(bar.value, progress);
      patience.hidden = Date.now() - since < LONG_MS;
    }
  }

  return form;
}
