// The picture with four corners to drag, for when no grid was found.

import { drawing, h, withNumbers } from "../ui/dom.js";
import { msg } from "../ui/translation.js";

/** @import {Point} from "../board/gestures.js" */

const STEP = 0.01;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLCanvasElement} canvas */
export function cornerPicker(canvas) {
  /** As shares of the picture, clockwise. @type {Point[]} */
  const points = [
    { x: 0.15, y: 0.15 },
    { x: 0.85, y: 0.15 },
    { x: 0.85, y: 0.85 },
    { x: 0.15, y: 0.85 },
  ];
  const names = [
    msg("Top left corner"),
    msg("Top right corner"),
    msg("Bottom right corner"),
    msg("Bottom left corner"),
  ];
  const outline = drawing("0 0 1 1", "", "outline");
  outline.setAttribute("preserveAspectRatio", "none");
  /** @type {HTMLButtonElement[]} */
  const handles = names.map((name, at) =>
    h("button", {
      type: "button",
      "aria-label": name,
      pointerdown: (event) => handles[at].setPointerCapture(event.pointerId),
      pointermove(event) {
        if (!handles[at].hasPointerCapture(event.pointerId)) return;
        const { left, top, width, height } = canvas.getBoundingClientRect();
        move(at, (event.clientX - left) / width, (event.clientY - top) / height);
      },
      keydown(event) {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        move(at, points[at].x + STEP * step[0], points[at].y + STEP * step[1]);
      },
    }),
  );

  /** @param {number} at @param {number} x @param {number} y */
  function move(at, x, y) {
    const within = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));
    points[at] = { x: within(x), y: within(y) };
    withNumbers(handles[at], points[at]);
    outline.firstElementChild?.setAttribute("d", `M${points.map(({ x, y }) => `${x} ${y}`)}z`);
  }

  for (const [at, { x, y }] of points.entries()) move(at, x, y);
  const element = h("div", { class: "corners" }, canvas, outline, ...handles);
  return {
    element: withNumbers(element, { ratio: canvas.width / canvas.height }),
    /** In the picture's pixels. */
    corners: () =>
      points.map(({ x, y }) => ({
        x: Math.round(x * canvas.width),
        y: Math.round(y * canvas.height),
      })),
  };
}
