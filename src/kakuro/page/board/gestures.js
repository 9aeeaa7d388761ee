// Fingers, the mouse and its wheel, turned into taps, pans and zooms.

import { isEmbedded } from "../ui/embedding.js";

/** How far a finger and a mouse may stray, in pixels, and still have tapped. */
const SLOP = { finger: 10, mouse: 5 };
const GLIDE_MS = 250;
const WHEEL_PAUSE_MS = 150;
/** A wheel's notch scrolls at least this far; a touchpad starts more gently. */
const NOTCH = 40;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Gestures
 * @property {(target: Element, event: MouseEvent) => void} tap
 * @property {(x: number, y: number) => void} pan By how much the board should move.
 * @property {(factor: number, around: Point) => void} zoom
 * @property {() => void} rest A zoom has ended.
 */

/** @param {HTMLElement} frame @param {Gestures} on @returns {() => void} Stops a glide. */
export function watchGestures(frame, on) {
  const pointers = /** @type {Map<number, Point>} */ (new Map());
  /** Where the pointer went down, for as long as this may be a tap. @type {PointerEvent | null} */
  let press = null;
  let speed = { x: 0, y: 0, at: 0 };
  let [glide, liftedAt] = [0, Number.NEGATIVE_INFINITY];

  function stop() {
    cancelAnimationFrame(glide);
    glide = 0;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const isOnScrollbar = event.target === frame && event.pointerType === "mouse";
    if (event.button !== 0 || isOnScrollbar) return;
    // A finger that stops the board has not chosen a square.
    const isStopping = glide !== 0;
    stop();
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    press = pointers.size === 1 && !isStopping ? event : null;
    speed = { x: 0, y: 0, at: event.timeStamp };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    // The button was let go outside the frame.
    if (!event.buttons) return pointers.clear();
    const to = { x: event.clientX, y: event.clientY };
    if (press && distance(from, to) <= SLOP[event.pointerType === "mouse" ? "mouse" : "finger"]) {
      return;
    }
    press = null;
    frame.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      on.zoom(distance(to, other) / distance(from, other) || 1, middle);
      return on.pan(x / 2, y / 2);
    }
    const taken = Math.max(event.timeStamp - speed.at, 8);
    speed = { x: (speed.x + x / taken) / 2, y: (speed.y + y / taken) / 2, at: event.timeStamp };
    on.pan(x, y);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pointers.delete(event.pointerId)) return;
    liftedAt = event.timeStamp;
    const target = event.type === "pointerup" && press?.target;
    press = null;
    if (target instanceof Element) return on.tap(target, event);
    on.rest();
    const isFlung = event.pointerType === "touch" && event.timeStamp - speed.at < 50;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isFlung && !pointers.size && !isCalm) coast(performance.now());
  }

  /** @param {number} since */
  function coast(since) {
    if (Math.hypot(speed.x, speed.y) < 0.1) return stop();
    glide = requestAnimationFrame(() => {
      const now = performance.now();
      const kept = Math.exp((since - now) / GLIDE_MS);
      const [x, y] = [speed.x * GLIDE_MS * (1 - kept), speed.y * GLIDE_MS * (1 - kept)];
      const { scrollLeft, scrollTop } = frame;
      on.pan(x, y);
      const isStill = frame.scrollLeft === scrollLeft && frame.scrollTop === scrollTop;
      if (isStill && Math.hypot(x, y) > 2) return stop(); // It has reached an edge.
      speed = { ...speed, x: speed.x * kept, y: speed.y * kept };
      coast(now);
    });
  }

  frame.addEventListener("pointerdown", down);
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", up);
  frame.addEventListener("pointercancel", up);
  // A tap may zoom, and the browser's own click would then land on whatever moved under it.
  // Swipes are cancelled too, or the browser would swallow the next tap on the pad.
  const claim = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  const scrollsArticle = () => isEmbedded && !frame.closest(".zoomed");
  frame.addEventListener("touchend", claim);
  frame.addEventListener("touchmove", (event) => scrollsArticle() || claim(event));
  frame.addEventListener("mousedown", (event) => event.target !== frame && event.preventDefault());
  // A screen reader clicks with no pointer.
  frame.addEventListener("click", (event) => {
    const isNew = event.timeStamp - liftedAt > 100;
    if (isNew && event.target instanceof Element) on.tap(event.target, event);
  });
  watchWheel(frame, on);
  return stop;
}

/** A wheel zooms and a touchpad scrolls; with Ctrl, as in a touchpad's pinch, both zoom.
 * In an article the wheel scrolls too.
 * @param {HTMLElement} frame @param {Gestures} on */
function watchWheel(frame, on) {
  let [isZooming, pause] = [false, 0];
  /** @param {WheelEvent} event */
  function turn(event) {
    const pixels = event.deltaMode ? event.deltaY * NOTCH : event.deltaY;
    if (!pause) isZooming = !event.shiftKey && !event.deltaX && Math.abs(pixels) >= NOTCH;
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = 0;
      on.rest();
    }, WHEEL_PAUSE_MS);
    if (!event.ctrlKey && (isEmbedded || !isZooming)) return;
    event.preventDefault();
    const step = Math.max(-20, Math.min(pixels, 20));
    on.zoom(Math.exp(-step / 100), { x: event.clientX, y: event.clientY });
  }
  frame.addEventListener("wheel", turn, { passive: false });
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
