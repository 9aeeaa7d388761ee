// Modal dialogs, menus and questions.

import { h, iconButton, menuItem } from "./dom.js";
import { isEmbedded } from "./embedding.js";
import { wish } from "./overtaking.js";
import { msg } from "./translation.js";

/** @import {Child, IconName} from "./dom.js" */

/** Fired on the document whenever a dialog opens or closes. */
export const DIALOG_EVENT = "dialogchange";

/** The top one comes last. @returns {HTMLDialogElement[]} */
export function openDialogs() {
  return [...document.querySelectorAll("dialog")].filter(({ open }) => open);
}

export function isDialogOpen() {
  return openDialogs().length > 0;
}

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}

/** What must be seen or touched belongs in here: an open dialog puts all else out of reach. */
export function topLayer() {
  return openDialogs().at(-1) ?? document.body;
}

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  let isPressedOutside = false;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      pointerdown(event) {
        isPressedOutside = event.target === dialog;
      },
      // Closing on "pointerdown" would let the click through to what lies beneath.
      click: (event) => isPressedOutside && event.target === dialog && close(),
    },
    bar(title, close),
    h("div", { class: "dialog-body", tabindex: 0, autofocus: !isEmbedded }, ...content),
  );
  wish();
  document.body.append(dialog);
  dialog.showModal();
  // `open` is watched because the "close" event waits for a frame, and a key or tap may come first.
  new MutationObserver(() => {
    dialog.remove();
    document.dispatchEvent(new Event(DIALOG_EVENT));
  }).observe(dialog, { attributeFilter: ["open"] });
  document.dispatchEvent(new Event(DIALOG_EVENT));
  return dialog;
}

/** For a dialog that is open while the language changes.
 * @param {HTMLDialogElement} dialog @param {string} title */
export function retitle(dialog, title) {
  dialog.setAttribute("aria-label", title);
  dialog.querySelector(".bar")?.replaceWith(bar(title, () => dialog.close()));
}

/** @param {string} title @param {() => void} close */
function bar(title, close) {
  return h("div", { class: "bar" }, h("h2", {}, title), iconButton("close", msg("Close"), close));
}

/** @param {string} title @param {([IconName, string, () => void] | false)[]} choices */
export function openMenu(title, choices) {
  const items = choices
    .filter((choice) => choice !== false)
    .map(([name, label, act]) =>
      menuItem(name, label, () => {
        dialog.close();
        act();
      }),
    );
  const dialog = openDialog(title, h("div", { class: "menu" }, ...items));
}

/**
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no }) {
  const buttons = h(
    "form",
    { method: "dialog", class: "choices" },
    h("button", { class: "button" }, no),
    h("button", { class: "button primary", value: "yes" }, yes),
  );
  const dialog = openDialog(title, h("p", {}, text), buttons);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
