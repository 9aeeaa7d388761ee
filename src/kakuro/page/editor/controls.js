// Under the board: the choice of mode, and each mode's tools.

import { h, icon } from "../ui/dom.js";
import { sumsTyped } from "../ui/names.js";
import { counted, msg, msgIn } from "../ui/translation.js";
import { radioGroup } from "./fields.js";
import { cluesOf, isWhite } from "./grid.js";
import { missingIn } from "./marks.js";

/** @import {Controller} from "./controller.js" */

/** @param {import("./keyboard.js").DraftIntentions} to */
export function controls(to) {
  const mode = radioGroup(msg("Mode"), { shape: msg("Shape"), sums: msg("Sums") }, to.setMode);
  const symmetries = {
    none: msgIn("symmetry", "None"),
    "half-turn": msgIn("symmetry", "Half-turn"),
    mirror: msgIn("symmetry", "Mirror"),
  };
  const symmetry = radioGroup(msg("Symmetry"), symmetries, to.setSymmetry);
  const shape = h(
    "div",
    { class: "shape-tools" },
    h(
      "div",
      { class: "symmetry" },
      h("small", { "aria-hidden": "true" }, msg("Symmetry")),
      symmetry.element,
    ),
    h(
      "div",
      { class: "choices" },
      h("button", { class: "button", click: to.resize }, icon("fit"), msg("Resize")),
      h("button", { class: "button", click: to.fill }, icon("dice"), msg("Fill this shape")),
    ),
  );
  const [prompt, count] = [h("span"), h("small")];
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) =>
    h("button", { click: () => to.type(digit) }, String(digit)),
  );
  const pin = h(
    "button",
    { class: "pin-key", click: to.pin, ...named(msgIn("verb", "Pin")) },
    icon("pin"),
  );
  const hide = h(
    "button",
    { class: "hide-key", click: to.hide, ...named(msg("Hide this sum")) },
    "?",
  );
  const pad = h(
    "div",
    // The focus stays on the board, so that keys and taps can be mixed.
    {
      class: "pad",
      role: "group",
      "aria-label": msg("Pad"),
      mousedown: (event) => event.preventDefault(),
    },
    ...digits,
    pin,
    hide,
    h(
      "button",
      { class: "back-key", "aria-label": msgIn("key", "Backspace"), click: to.backspace },
      icon("erase"),
    ),
    h("button", { class: "next-key", click: to.next }, msg("Next")),
  );
  const line = h("p", { class: "prompt" }, prompt, count);
  const sums = h("div", { class: "sum-tools" }, line, pad);
  /** Holds the zoom buttons: a row of their own would cost a phone a row of squares. */
  const zoom = h("div");
  const element = h(
    "div",
    { class: "controls" },
    h("div", { class: "mode-row" }, mode.element, zoom),
    h("div", { class: "modes" }, shape, sums),
  );
  // A click returns the focus to the board. An arrow key, whose `detail` is 0, does not.
  for (const choice of [mode, symmetry]) {
    choice.element.addEventListener("click", ({ detail }) => detail && setTimeout(to.focusBoard));
  }

  /** @param {Controller} controller */
  function draw(controller) {
    mode.draw(controller.mode);
    symmetry.draw(controller.symmetry);
    [shape.inert, sums.inert] = [controller.mode !== "shape", controller.mode !== "sums"];
    const clues = cluesOf(controller.grid).length;
    count.textContent = sumsTyped(clues - missingIn(controller.draft).length, clues);
    drawKey(pin, controller.canPin, controller.mark === "pinned");
    drawKey(hide, controller.canHide, controller.mark === "hidden");
    prompt.textContent = promptOf(controller);
    line.classList.toggle(
      "wrong",
      !!controller.run && !controller.tens && controller.isImpossible(controller.run),
    );
  }
  return { element, zoom, draw };
}

/** @param {string} name */
function named(name) {
  return { "aria-label": name, title: name };
}

/** @param {HTMLElement} key @param {boolean} isEnabled @param {boolean} isOn */
function drawKey(key, isEnabled, isOn) {
  key.setAttribute("aria-disabled", String(!isEnabled));
  key.setAttribute("aria-pressed", String(isEnabled && isOn));
}

/** What to type at the selection. @param {Controller} controller */
export function promptOf(controller) {
  const { run } = controller;
  if (controller.mode === "shape") return "";
  if (!run)
    return isWhite(controller.grid, controller.spot) ? msg("A given digit, or 0 for none") : "";
  const isAcross = run.direction === "across";
  if (run.length > 9) {
    return isAcross
      ? counted("Across, {count} square: too long", "Across, {count} squares: too long", run.length)
      : counted("Down, {count} square: too long", "Down, {count} squares: too long", run.length);
  }
  const [lowest, highest] = controller.ranges[run.length];
  const range = lowest === highest ? lowest : msg("{lowest} to {highest}", { lowest, highest });
  if (run.total && !controller.tens && controller.isImpossible(run)) {
    return msg("Not {total}: it must be {range}", { total: run.total, range });
  }
  return isAcross
    ? counted("Across, {count} square: {range}", "Across, {count} squares: {range}", run.length, {
        range,
      })
    : counted("Down, {count} square: {range}", "Down, {count} squares: {range}", run.length, {
        range,
      });
}
