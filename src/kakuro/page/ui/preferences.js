// The player's settings and aids, as the app last told them.

/** @import {Settings} from "../api/answers.js" */
/** @import {Aid} from "../api/types.js" */

/** The router sets them before it shows a screen. @type {Settings} */
let current;

/** @param {Settings} settings */
export function applySettings(settings) {
  current = settings;
  document.documentElement.dataset.theme = settings.theme;
  // The installed site's status bar.
  for (const colour of document.querySelectorAll("meta[name=theme-color]")) {
    const chosen = colour.id === settings.theme ? "all" : "not all";
    const isSystem = settings.theme === "system";
    colour.setAttribute("media", isSystem ? `(prefers-color-scheme: ${colour.id})` : chosen);
  }
}

/** Takes effect at once, ahead of the save. @param {string} name @param {string} value */
export function choose(name, value) {
  applySettings({ ...current, [name]: value });
}

export function settings() {
  return current;
}

export function canSelectSeveral() {
  return isOn("note_tools") || isOn("totals");
}

/** @param {Aid} aid */
export function isOn(aid) {
  return current[aid] === "on";
}
