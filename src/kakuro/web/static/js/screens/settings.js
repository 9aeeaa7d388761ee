import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { ask } from "../requests.js";
import { showKeys } from "./keys.js";

/** @import {Settings} from "../types.js" */

/** @type {Settings} */
let current = { mistakes: "show", theme: "system" };

/** @param {Settings} settings */
export function applySettings(settings) {
  current = settings;
  document.documentElement.dataset.theme = settings.theme;
}

/** @param {() => void} [changed] */
export function showSettings(changed) {
  /** @param {keyof Settings} name @param {string} value */
  const set = async (name, value) => {
    applySettings((await ask({ action: "set", name, value })).settings);
    changed?.();
  };
  const themes = Object.entries({ system: "Automatic", light: "Light", dark: "Dark" }).map(
    ([value, label]) => {
      const checked = current.theme === value;
      const change = () => set("theme", value);
      return h("label", {}, h("input", { type: "radio", name: "theme", checked, change }), label);
    },
  );
  openDialog(
    "Settings",
    h(
      "label",
      { class: "setting" },
      h(
        "span",
        {},
        h("strong", {}, "Show mistakes"),
        " ",
        h("small", {}, "Strike through a digit that is not the answer. Broken rules always show."),
      ),
      h("input", {
        type: "checkbox",
        role: "switch",
        checked: current.mistakes === "show",
        change: ({ target }) => set("mistakes", target.checked ? "show" : "hide"),
      }),
    ),
    h("fieldset", {}, h("legend", {}, "Theme"), h("div", { class: "segments" }, ...themes)),
    h("button", { class: "button with-keyboard", click: showKeys }, "Keyboard shortcuts"),
  );
}
