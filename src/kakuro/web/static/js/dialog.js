// Modal sheets, and the one question that the game asks.

import { h, iconButton, menuItem } from "./dom.js";

/** @import {Child, IconName} from "./dom.js" */

/** Fired on the document whenever a dialog opens or closes. */
export const DIALOG_EVENT = "dialogchange";

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      pointerdown: (event) => event.target === dialog && close(),
      close: () => {
        dialog.remove();
        document.dispatchEvent(new Event(DIALOG_EVENT));
      },
    },
    h("div", { class: "bar" }, h("h2", {}, title), iconButton("close", "Close", close)),
    h("div", { class: "sheet", tabindex: 0, autofocus: true }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  document.dispatchEvent(new Event(DIALOG_EVENT));
  return dialog;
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
