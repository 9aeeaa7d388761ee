// Two solvers step through the same board side by side.

import { stillBoard } from "../board/still.js";
import { fill, h, icon } from "../ui/dom.js";
import { counted, grouped, msg, msgIn, sentences } from "../ui/translation.js";
import { added } from "./choices.js";
import { choice } from "./fields.js";
import { reportIn, startSearch } from "./search.js";

/** @import {Attempt, Puzzle, Search, Solver} from "../api/answers.js" */

const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];
const TICK_MS = 33;

/** @type {import("./screen.js").LabPart} */
export function racePart(lab, leaving) {
  const boards = [...added, ...lab.boards];
  /** @param {{name: string}[]} things @returns {[number, string][]} */
  const numbered = (things) => things.map(({ name }, at) => [at, name]);
  const board = choice(msg("Board"), numbered(boards), added.length ? 0 : 2, restart);
  const lanes = [msg("Left solver"), msg("Right solver")].map((side, at) =>
    lane(choice(side, numbered(lab.solvers), at + 1, restart), lab.solvers),
  );
  const verdict = h("p", { class: "verdict", role: "status" });
  const toggle = h("button", { class: "button primary", click: () => setPlaying(!isPlaying) });
  const pace = h("small");
  const speed = h("input", { type: "range", max: SPEEDS.length - 1, value: 2, input: showSpeed });
  let isPlaying = false;
  /** Counts plays and pauses, so that a loop knows when it is no longer wanted. */
  let plays = 0;
  /** @type {ReturnType<typeof startSearch> | undefined} */
  let race;
  let isOver = false;

  function showSpeed() {
    const nodes = SPEEDS[speed.valueAsNumber];
    pace.textContent = counted(
      "Speed: {count} node a second",
      "Speed: {count} nodes a second",
      nodes,
    );
    speed.setAttribute("aria-valuetext", pace.textContent);
  }

  function drop() {
    setPlaying(false);
    race?.then(({ stop }) => stop()).catch(() => {});
  }

  function restart() {
    drop();
    const { source, puzzle } = boards[Number(board.select.value)];
    for (const each of lanes) each.reset(puzzle);
    const started = startSearch({ source, solvers: lanes.map((l) => l.solver().id), digits: true });
    [race, isOver, verdict.textContent] = [started, false, ""];
    started.then(({ first }) => race === started && draw(first), reportIn(verdict));
  }

  /** @param {Search} progress */
  function draw(progress) {
    for (const [at, result] of progress.results.entries()) lanes[at].draw(result);
    verdict.textContent = sentences(progress.verdict, ...progress.gains);
    verdict.classList.toggle("failed", progress.disagreement !== null);
    isOver = !progress.running;
    if (isOver) setPlaying(false);
  }

  /** @param {number} nodes */
  async function step(nodes) {
    const stepped = race;
    try {
      const progress = await (await stepped)?.advance(nodes);
      if (progress && race === stepped) draw(progress);
    } catch (error) {
      if (race !== stepped) return;
      isOver = true;
      setPlaying(false);
      reportIn(verdict)(error);
    }
  }

  /** @param {boolean} playing */
  async function setPlaying(playing) {
    if (playing && isOver) restart();
    isPlaying = playing;
    fill(
      toggle,
      icon(playing ? "pause" : "play"),
      playing ? msgIn("playback", "Pause") : msgIn("playback", "Play"),
    );
    const play = ++plays;
    let [owed, last] = [1, performance.now()];
    while (playing && play === plays) {
      if (owed >= 1) await step(Math.floor(owed));
      await new Promise((resolve) => setTimeout(resolve, last + TICK_MS - performance.now()));
      const now = performance.now();
      owed = (owed % 1) + (SPEEDS[speed.valueAsNumber] * (now - last)) / 1000;
      last = now;
    }
  }

  function stepOnce() {
    setPlaying(false);
    step(1);
  }

  leaving.addEventListener("abort", drop);
  showSpeed();
  restart();
  return [
    h(
      "section",
      { class: "panel race" },
      board.element,
      h("div", { class: "lanes" }, ...lanes.map(({ element }) => element)),
      h(
        "div",
        { class: "choices" },
        toggle,
        h("button", { class: "button", click: stepOnce }, icon("next"), msgIn("verb", "Step")),
        h("button", { class: "button", click: restart }, icon("restart"), msg("Restart")),
      ),
      h("label", { class: "field" }, pace, speed),
      verdict,
    ),
    h(
      "p",
      { class: "quiet" },
      sentences(lab.node, msg("Blue squares are the latest; green is a solution.")),
    ),
  ];
}

/** @param {ReturnType<typeof choice>} chooser @param {Solver[]} solvers */
function lane(chooser, solvers) {
  const [frame, about] = [h("div", { class: "frame" }), h("p", { class: "quiet" })];
  const [nodes, found] = [h("strong"), h("span")];
  const tally = h("p", { class: "tally" }, nodes, " ", found);
  const solver = () => solvers[Number(chooser.select.value)];
  /** @type {ReturnType<typeof stillBoard>} */
  let board;
  /** @type {Attempt | undefined} */
  let last;

  /** @param {Puzzle} puzzle */
  function reset(puzzle) {
    [board, last, about.textContent] = [
      stillBoard(puzzle, solver().name),
      undefined,
      solver().about,
    ];
    fill(frame, board.element);
  }

  /** @param {Attempt} result */
  function draw(result) {
    const digits = result.digits ?? [];
    const isSolution = (result.found ?? 0) > (last?.found ?? 0) && digits.every(Boolean);
    // After several nodes at once, the board on show may not be the solution that was found.
    board.element.classList.toggle("won", isSolution && result.nodes <= (last?.nodes ?? 0) + 1);
    board.draw(result.running ? digits : [], (square) => ({
      lit: result.running && digits[square] > 0 && digits[square] !== last?.digits?.[square],
    }));
    nodes.textContent = result.shortfall ?? counted("{count} node", "{count} nodes", result.nodes);
    found.textContent =
      result.found === null
        ? ""
        : msg("{solutions} found so far", { solutions: grouped(result.found) });
    if (result.solutions !== null) {
      found.textContent = counted(
        "Finished: {count} solution",
        "Finished: {count} solutions",
        result.solutions,
      );
    }
    last = result;
  }
  const element = h("div", { class: "lane" }, chooser.element, frame, tally, about);
  return { element, solver, reset, draw };
}
