// The table: every solver counts every board's solutions, with a bar for the nodes that it took.

import { stillBoard } from "../board/still.js";
import { fill, h, iconButton, withNumbers } from "../ui/dom.js";
import { counted, grouped, language, msg, msgIn, sentence, sentences } from "../ui/translation.js";
import { added, addPuzzle, chooseBudget, chosenBudget, removePuzzle } from "./choices.js";
import { choice } from "./fields.js";
import { reportIn, startSearch } from "./search.js";

/** @import {Attempt, Lab, Sample, Search} from "../api/answers.js" */

const BUDGETS = [20_000, 200_000, 2_000_000, 20_000_000];

/** @type {import("./screen.js").LabPart} */
export function comparePart(lab, leaving) {
  const cards = h("div", { class: "cards" });
  const bar = h("progress", { "aria-label": msg("Progress") });
  const status = h("p", { role: "status" });
  const button = h("button", { class: "button" });
  const budgets = BUDGETS.map(
    (n) => /** @type {[number, string]} */ ([n, counted("{count} node", "{count} nodes", n)]),
  );
  const budget = choice(
    msg("Budget for each solver"),
    budgets,
    chosenBudget() ?? lab.budget,
    () => {
      chooseBudget(Number(budget.select.value));
      run();
    },
  );
  let running = new AbortController();
  leaving.addEventListener("abort", () => running.abort());

  async function run() {
    if (leaving.aborted) return;
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const nodes = Number(budget.select.value);
    /** @param {Sample} board */
    const removal = (board) =>
      iconButton("trash", msg("Remove {puzzle}", { puzzle: board.name }), () => {
        removePuzzle(board);
        run();
      });
    const boards = [
      ...added.map((board) => card(board, lab, nodes, removal(board))),
      ...lab.boards.map((board) => card(board, lab, nodes)),
    ];
    fill(cards, ...boards.map(({ element }) => element));
    const end = (/** @type {string} */ text) => {
      running.abort();
      for (const board of boards) board.cancel();
      [status.textContent, button.textContent, button.onclick] = [text, msg("Run again"), run];
      bar.hidden = true;
    };
    [status.textContent, button.textContent, bar.hidden] = [
      msg("Searching…"),
      msg("Cancel"),
      false,
    ];
    button.onclick = () => end(msg("Cancelled."));
    try {
      for (const [done, board] of boards.entries()) {
        await search(board.source, nodes, signal, (progress) => {
          board.draw(progress);
          const furthest = Math.max(...progress.results.map((result) => result.nodes));
          bar.value = (done + furthest / nodes) / boards.length;
        });
        if (signal.aborted) return;
      }
      end(
        counted(
          "Compared {solvers} solvers on {count} board.",
          "Compared {solvers} solvers on {count} boards.",
          boards.length,
          { solvers: lab.solvers.length },
        ),
      );
    } catch (error) {
      if (!signal.aborted) end("");
      reportIn(status)(error);
    }
  }

  run();
  return [
    h(
      "p",
      {},
      msg("How much does inference beat raw arithmetic? Five solvers count every solution."),
    ),
    h("section", { class: "panel runner" }, budget.element, button, h("div", {}, bar, status)),
    cards,
    ownPuzzle(() => {
      run();
      cards.scrollIntoView({ block: "start" });
    }),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, msg("The solvers")),
      h(
        "ol",
        {},
        ...lab.solvers.map((s) => h("li", {}, h("strong", {}, sentence(s.name), " "), s.about)),
      ),
      h("p", {}, lab.node),
    ),
  ];
}

/**
 * @param {string} source
 * @param {number} budget
 * @param {AbortSignal} signal
 * @param {(progress: Search) => void} draw
 */
async function search(source, budget, signal, draw) {
  const { first, advance, stop } = await startSearch({ source, budget });
  for (let progress = /** @type {Search} */ (first); !signal.aborted; progress = await advance()) {
    draw(progress);
    if (!progress.running) break;
  }
  await stop();
}

/** @param {Sample} board @param {Lab} lab @param {number} budget @param {Element} [removal] */
function card({ name, about, source, puzzle }, lab, budget, removal) {
  const top = Math.log10(budget);
  const rows = lab.solvers.map((solver) => row(solver.name, top));
  const { format } = new Intl.NumberFormat(language, { notation: "compact" });
  const labels = Array.from({ length: Math.floor(top) + 1 }, (_, power) => format(10 ** power));
  // Where a language has no short form such as 100K, there is room for only some.
  const stride = labels.some(({ length }) => length > 4) ? 2 : 1;
  const ticks = labels.map((label, power) =>
    withNumbers(h("span", {}, power % stride ? "" : label), { share: power / top }),
  );
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const axis = h("div", { class: "axis", "aria-hidden": "true" }, ...ticks);
  const verdict = h("div", { class: "verdict" });
  const table = h(
    "table",
    { "aria-label": name },
    h(
      "thead",
      {},
      h("tr", {}, ...[msg("Solver"), msg("Nodes, log scale"), msg("Solutions")].map(heading)),
    ),
    h("tbody", {}, ...rows.map(({ element }) => element)),
  );
  const element = h(
    "section",
    { class: "panel comparison" },
    stillBoard(puzzle, name).element,
    h(
      "div",
      {},
      h(
        "h2",
        {},
        name,
        " ",
        h(
          "small",
          {},
          counted("{count} white square", "{count} white squares", puzzle.whites.length),
        ),
      ),
      h("p", { class: "quiet" }, about),
      removal,
    ),
    withNumbers(h("div", { class: "chart" }, table, axis), { decade: 1 / top }),
    verdict,
  );

  /** @param {Search} progress */
  function draw(progress) {
    for (const [at, result] of progress.results.entries()) rows[at].draw(result);
    const lead = progress.disagreement
      ? h("p", { class: "failed", role: "alert" }, progress.disagreement)
      : progress.verdict && h("p", {}, h("strong", {}, progress.verdict));
    fill(verdict, lead, progress.gains.length > 0 && h("p", {}, sentences(...progress.gains)));
  }
  function cancel() {
    for (const each of rows) each.cancel();
  }
  return { element, source, draw, cancel };
}

/** @param {string} name @param {number} top The power of ten at the end of the scale. */
function row(name, top) {
  const [bar, nodes, solutions] = [h("i"), h("span", {}, msgIn("a solver", "waiting")), h("td")];
  const element = h(
    "tr",
    { "data-state": "running" },
    h("th", { scope: "row" }, name),
    h("td", { class: "nodes" }, nodes, bar),
    solutions,
  );
  /** @param {Attempt} result */
  function draw(result) {
    element.dataset.state = result.running ? "running" : result.finished ? "finished" : "ran-out";
    withNumbers(bar, { share: Math.log10(Math.max(result.nodes, 1)) / top });
    nodes.textContent = result.shortfall ?? grouped(result.nodes) + (result.running ? "…" : "");
    solutions.textContent = result.solutions === null ? "–" : grouped(result.solutions);
  }
  function cancel() {
    if (element.dataset.state !== "running") return;
    element.dataset.state = "ran-out";
    nodes.textContent = msgIn("a solver", "cancelled");
  }
  return { element, draw, cancel };
}

/** @param {() => void} changed */
function ownPuzzle(changed) {
  const text = h("textarea", { rows: 2, required: true, spellcheck: "false" });
  const problem = h("p", { class: "problem", role: "alert" });
  async function add() {
    await addPuzzle(text.value.trim());
    text.value = problem.textContent = "";
    changed();
  }
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    add().catch(reportIn(problem));
  };
  return h(
    "form",
    { class: "panel", submit },
    h("h2", {}, msg("Your own puzzle")),
    h("label", {}, msg("Paste a link or a grid, or name one such as level:43."), text),
    problem,
    h("button", { class: "button" }, msg("Add it to the table")),
  );
}
