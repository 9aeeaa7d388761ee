// One tap does one thing. When something new comes under the finger, such as a dialog's button or
// the next screen, that spot is covered for a moment, so the rest of a double tap lands on nothing.
// A control is covered too if a second tap would switch it back, or go a step too far.

import { topLayer } from "./dialog.js";
import { h, withNumbers } from "./dom.js";

/** Longer than a double tap, and shorter than anyone takes to read what is new. */
const COVER_MS = 400;
/** How long after a tap its effect may come. */
const WATCH_MS = 5000;
/** A pointer that moves further has dragged. */
const SLOP = 10;
const CONTROLS = "button, a, label, input, select, textarea, [data-square], dialog";
/** Every toggle, and any other control that asks for it. */
const UNREPEATED = '[aria-pressed], label:has([type="checkbox"]), [data-unrepeated]';
/** The side of the cover over a spot. */
const FINGER = 60;

const swallow = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
// A touch that began on the cover must not click on what is there once it has gone.
const cover = h("div", { id: "tap-cover", mousedown: swallow, touchend: swallow });
const watcher = new MutationObserver(look);
/** @type {Animation | undefined} */
let covering;
const press = { x: 0, y: 0 };
let tap = { x: 0, y: 0, at: 0 };
/** @type {{control?: Element | null, words?: string | null}} */
let tapped = {};

export function guardAgainstDoubleTaps() {
  const first = { capture: true, passive: true };
  addEventListener("pointerdown", ({ x, y }) => Object.assign(press, { x, y }), first);
  addEventListener("pointerup", lifted, first);
  addEventListener("click", clicked, first);
  for (const name of ["keydown", "wheel"]) addEventListener(name, stop, first);
}

/** For a square that a tap has just toggled. A board's taps are not clicks. @param {Element} target */
export function ignoreSecondTap(target) {
  const square = target.closest("[data-square]");
  if (square) putCover(square.getBoundingClientRect());
}

/** A click that a key made has no `detail`. @param {MouseEvent} event */
function clicked({ target, detail }) {
  const control = detail > 0 && target instanceof Element && target.closest(UNREPEATED);
  // The cover has the control's own shape, so a quick tap on its neighbour counts.
  if (control) putCover(control.getBoundingClientRect());
}

/** @param {PointerEvent} event */
function lifted({ x, y, target }) {
  if (target === cover) return;
  stop();
  if (Math.hypot(x - press.x, y - press.y) > SLOP) return;
  tap = { x, y, at: performance.now() };
  tapped = underFinger();
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** The player has gone on to something else, so the next tap is not half of a double one. */
function stop() {
  watcher.disconnect();
  cover.remove();
}

function look() {
  if (performance.now() - tap.at > WATCH_MS) return watcher.disconnect();
  const now = underFinger();
  if (now.control === tapped.control && now.words === tapped.words) return;
  tapped = now;
  putCover({ x: tap.x - FINGER / 2, y: tap.y - FINGER / 2, width: FINGER, height: FINGER });
}

/** @param {{x: number, y: number, width: number, height: number}} box */
function putCover({ x, y, width, height }) {
  topLayer().append(withNumbers(cover, { x, y, width, height }));
  covering?.cancel();
  covering = cover.animate(null, COVER_MS);
  covering.onfinish = () => cover.remove();
}

/** A button with new words, such as Play that has become Cancel, is a new button. */
function underFinger() {
  const top = document.elementsFromPoint(tap.x, tap.y).find((element) => element !== cover);
  const control = top?.closest(CONTROLS) ?? null;
  return { control, words: control?.matches("button") ? control.textContent : null };
}
