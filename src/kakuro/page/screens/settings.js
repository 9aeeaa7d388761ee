import { post } from "../api/outbox.js";
import { currentOverview, PROGRESS_EVENT } from "../api/overview.js";
import { host } from "../api/transport.js";
import { LANGUAGES } from "../locales/languages.js";
import { openDialog, retitle } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { applySettings, choose, isOn, settings } from "../ui/preferences.js";
import { segments } from "../ui/segments.js";
import { LANGUAGE_EVENT, languageChoice, msg, msgIn, speak } from "../ui/translation.js";
import { showKeys } from "./shortcuts.js";
import { transferControls } from "./transfer.js";

/** @import {AllAdded} from "./transfer.js" */

/** @param {() => void} [changed] */
export function showSettings(changed) {
  /** @param {string} name @param {string} value */
  function set(name, value) {
    choose(name, value);
    save(name, value);
    changed?.();
  }
  /** @param {AllAdded} added */
  async function imported(added) {
    applySettings((await currentOverview()).settings);
    await speak(settings().language);
    fill(choices, ...controls(set));
    transfer.tell(added);
    changed?.();
    dispatchEvent(new Event(PROGRESS_EVENT));
  }
  /** @param {string} choice */
  async function setLanguage(choice) {
    const before = languageChoice;
    dismiss();
    save("language", choice);
    if (await speak(choice)) return;
    dismiss = notify(msg("That language could not be downloaded. Go online, and try again."));
    save("language", before);
    speak(before);
    redraw();
  }
  function redraw() {
    retitle(dialog, msg("Settings"));
    fill(body, ...content());
    body.querySelector("select")?.focus();
  }
  let dismiss = () => {};
  /** @type {ReturnType<typeof transferControls>} */
  let transfer;
  function content() {
    transfer = transferControls(imported);
    fill(choices, ...controls(set));
    return [
      languageField(setLanguage),
      choices,
      transfer.element,
      h("button", { class: "button with-keyboard", click: showKeys }, msg("Keyboard shortcuts")),
    ];
  }
  const choices = h("div", { class: "recipe" });
  const dialog = openDialog(msg("Settings"), ...content());
  const body = /** @type {HTMLElement} */ (choices.parentElement);
  dialog.classList.add("settings");
  addEventListener(LANGUAGE_EVENT, redraw);
  dialog.addEventListener("close", () => removeEventListener(LANGUAGE_EVENT, redraw));
}

/** @param {string} name @param {string} value */
function save(name, value) {
  post({ action: "set", name, value });
  host.chose(name, value);
}

/** This field comes first in Settings, for someone who cannot read the rest.
 * @param {(choice: string) => void} chosen */
function languageField(chosen) {
  const select = h(
    "select",
    { change: () => chosen(select.value) },
    h("option", { value: "system" }, msg("Automatic")),
    ...Object.entries(LANGUAGES).map(([value, { name }]) =>
      h("option", { value, lang: value }, name),
    ),
  );
  select.value = languageChoice;
  return h("label", { class: "field language" }, h("strong", {}, msg("Language")), select);
}

/** @param {(name: string, value: string) => void} set */
function controls(set) {
  const names = {
    system: msg("Automatic"),
    light: msgIn("theme", "Light"),
    dark: msgIn("theme", "Dark"),
  };
  const themes = segments("theme", names, (theme) => set("theme", theme));
  themes.draw(settings().theme);
  /** @param {import("../api/types.js").Aid} aid @param {string} name @param {string} about */
  const aid = (aid, name, about) =>
    toggle(name, about, isOn(aid), (on) => set(aid, on ? "on" : "off"));
  const aids = [
    aid(
      "combinations",
      msg("Combinations"),
      msg("List the ways to make the selected square’s two sums."),
    ),
    aid(
      "note_tools",
      msg("Note tools"),
      msg("Fill in notes from the clues, and note in several squares."),
    ),
    aid(
      "bookmarks",
      msg("Bookmarks"),
      msg("Keep positions to return to, and go back from a dead end."),
    ),
    aid("timer", msg("Timer"), msg("Show the clock while you play.")),
  ];
  const tools = [
    aid(
      "colours",
      msg("Colours"),
      msg("Colour squares. With Notes on, choose a colour to write notes in."),
    ),
    aid(
      "totals",
      msg("Total of the selection"),
      msg("Show the least and the most that several squares can add up to."),
    ),
    aid(
      "dimming",
      msg("Dim finished clues"),
      msg("Dim the clue of a full run that breaks no rule."),
    ),
    aid(
      "equal_digits",
      msg("Light up equal digits"),
      msg("Underline the selected digit everywhere, in notes too."),
    ),
    "wakeLock" in navigator &&
      aid("awake", msg("Keep the screen awake"), msg("The screen stays on while you play.")),
  ];
  return [
    toggle(
      msg("Show mistakes"),
      msg("Strike through a digit that is not the answer. Broken rules always show."),
      settings().mistakes === "show",
      (on) => set("mistakes", on ? "show" : "hide"),
    ),
    h("fieldset", {}, h("legend", {}, msg("Theme")), themes.element),
    h("fieldset", { class: "switches" }, h("legend", {}, msg("Solving aids")), ...aids),
    h("details", { class: "switches" }, h("summary", {}, msg("More tools")), ...tools),
  ];
}

/** @param {string} name @param {string} about @param {boolean} checked @param {(on: boolean) => void} set */
function toggle(name, about, checked, set) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  return h(
    "label",
    { class: "setting" },
    h("span", {}, h("strong", {}, name), " ", h("small", {}, about)),
    h("input", { type: "checkbox", role: "switch", checked, change }),
  );
}
