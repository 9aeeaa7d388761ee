// Messages that float over any screen, or stand at the top of an open dialog.

import { DIALOG_EVENT, topLayer } from "./dialog.js";
import { h, iconButton, withNumbers } from "./dom.js";
import { inEveryLanguage, msg } from "./translation.js";

const NOTICE_MS = 7000;
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const messages = /** @type {HTMLElement} */ (document.getElementById("messages"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));

/** @type {Promise<unknown> | null} */
let awaited = null;

inEveryLanguage(() => messages.setAttribute("aria-label", msg("Messages")));
// Trouble may last, so the screen makes room for it.
new ResizeObserver(() => withNumbers(document.body, { trouble: trouble.offsetHeight })).observe(
  trouble,
);
// A list makes room at its foot for the notices that stand there.
new ResizeObserver(() => withNumbers(screen, { notices: notices.offsetHeight })).observe(notices);
document.addEventListener(DIALOG_EVENT, () => topLayer().append(messages));
// In a game a tap goes through a brief notice to the square beneath, and still takes it away.
screen.addEventListener("pointerdown", ({ x, y }) => {
  for (const notice of notices.querySelectorAll(".brief")) {
    const { left, right, top, bottom } = notice.getBoundingClientRect();
    if (left <= x && x <= right && top <= y && y <= bottom) notice.remove();
  }
});

/**
 * Marks the page while the screen that was asked for is on its way.
 * @template T
 * @param {Promise<T>} work
 */
export function awaiting(work) {
  awaited = work;
  document.body.classList.add("awaiting");
  // Only the latest work removes the mark, since the player no longer waits for earlier work.
  return work.finally(() => awaited === work && document.body.classList.remove("awaiting"));
}

/** @param {string} text What stops the game from going on, or "" when that has passed. */
export function showTrouble(text) {
  if (trouble.textContent !== text) trouble.textContent = text;
}

/**
 * @param {string} text
 * @param {{stays?: boolean}} [options]
 * @returns {() => void} Takes it away.
 */
export function notify(text, { stays = false } = {}) {
  const dismiss = () => notice.remove();
  // It may lie over a button, so any tap on it takes it away.
  const close = iconButton("close", msg("Dismiss"), dismiss);
  const notice = h("div", stays ? {} : { class: "brief", click: dismiss }, h("p", {}, text), close);
  for (const other of [...notices.children]) if (other.textContent === text) other.remove();
  notices.append(notice);
  if (!stays) setTimeout(dismiss, NOTICE_MS);
  return dismiss;
}
