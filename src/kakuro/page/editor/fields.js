// The editor's form controls.

import { LONGEST_TITLE } from "../board/site-link.js";
import { h, iconButton } from "../ui/dom.js";
import { segments } from "../ui/segments.js";
import { msg } from "../ui/translation.js";

const [SMALLEST, LARGEST] = [2, 60];

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options
 * @param {(value: Value) => void} chosen
 */
export function radioGroup(label, options, chosen) {
  const group = segments(label, options, chosen);
  // The group has no legend, so it needs a label for screen readers.
  Object.assign(group.element, { role: "radiogroup", ariaLabel: label });
  return group;
}

/** @param {number} value @param {string} label @param {string} down @param {string} up */
function stepper(value, label, down, up) {
  const limits = { min: SMALLEST, max: LARGEST, required: true };
  const input = h("input", { type: "number", inputmode: "numeric", value, ...limits });
  input.addEventListener("focus", () => input.select());
  const fewer = iconButton("minus", down, () => input.stepDown());
  const more = iconButton("plus", up, () => input.stepUp());
  for (const button of [fewer, more]) button.type = "button";
  const field = h("label", { class: "field" }, h("small", {}, label), input);
  return { input, element: h("div", { class: "stepper" }, fewer, field, more) };
}

/**
 * @param {{title: string, author: string}} credit
 * @param {(credit: {title: string, author: string}) => void} chosen
 */
export function creditForm(credit, chosen) {
  const [title, author] = [credit.title, credit.author].map((value) =>
    h("input", { type: "text", maxlength: LONGEST_TITLE, value }),
  );
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    chosen({ title: title.value, author: author.value });
  }
  return h(
    "form",
    { submit },
    h("label", { class: "field" }, h("small", {}, msg("Name")), title),
    h("label", { class: "field" }, h("small", {}, msg("Author")), author),
    h("button", { class: "button primary" }, msg("Save")),
  );
}

/**
 * @param {{rows: number, cols: number}} size
 * @param {string} verb
 * @param {(rows: number, cols: number) => void} chosen
 */
export function sizeForm(size, verb, chosen) {
  const rows = stepper(size.rows, msg("Rows"), msg("Fewer rows"), msg("More rows"));
  const cols = stepper(size.cols, msg("Columns"), msg("Fewer columns"), msg("More columns"));
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    chosen(rows.input.valueAsNumber, cols.input.valueAsNumber);
  }
  return h(
    "form",
    { class: "size-form", submit },
    h("div", { class: "steppers" }, rows.element, cols.element),
    h("p", { class: "quiet" }, msg("Include the top row and left column of clues.")),
    h("button", { class: "button primary" }, verb),
  );
}

/**
 * @param {{rows: number, cols: number}} size
 * @param {{top: boolean, left: boolean}} sides Whether rows are added or removed at the top, and
 *   columns at the left. The form writes the choice into this object.
 * @param {(rows: number, cols: number) => void} chosen
 */
export function resizeForm(size, sides, chosen) {
  const form = sizeForm(size, msg("Resize"), chosen);
  /** @param {"top" | "left"} side @param {string} label @param {string} start @param {string} end */
  function choice(side, label, start, end) {
    const group = radioGroup(label, { start, end }, (value) => {
      sides[side] = value === "start";
    });
    group.draw(sides[side] ? "start" : "end");
    return h("div", { class: "field" }, h("small", {}, label), group.element);
  }
  // These choices replace the advice about the clue border, which a draft already has.
  form
    .querySelector("p")
    ?.replaceWith(
      choice("top", msg("Where rows come and go"), msg("At the top"), msg("At the bottom")),
      choice("left", msg("Where columns come and go"), msg("At the left"), msg("At the right")),
    );
  return form;
}
