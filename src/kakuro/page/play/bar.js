// Above the board: the puzzle's name and author, the timer, and the ways to leave.

import { showHowToPlay } from "../screens/how-to-play.js";
import { showSettings } from "../screens/settings.js";
import { details, h, iconButton, topBar } from "../ui/dom.js";
import { isEmbedded } from "../ui/embedding.js";
import { byline, dotted, nameParts } from "../ui/names.js";
import { isOn } from "../ui/preferences.js";
import { duration } from "../ui/times.js";
import { msg } from "../ui/translation.js";
import { showMore } from "./more.js";

/** @param {import("./visit.js").Visit} visit @param {() => void} goBack */
export function playBar(visit, goBack) {
  const { game } = visit;
  const parts = nameParts(game);
  // Only plain text can be cut to two lines, which a long title needs.
  const name = game.title || (parts.length > 1 ? details(parts) : parts[0]);
  // If a title takes the heading, the rest of the name, such as the date, goes underneath.
  const which = game.title && parts.at(-1) !== game.title && parts.at(-1);
  const credit = dotted(byline(game), which);
  const timer = h("span", { class: "timer", role: "timer", "aria-label": msg("Time") });
  const title = h(
    "div",
    { class: "title" },
    h("h1", { tabindex: -1 }, name),
    h("div", { class: "under" }, timer, !!credit && h("span", { title: credit }, credit)),
  );
  const help = iconButton("help", msg("How to play"), showHowToPlay);
  help.classList.toggle("help", !isEmbedded);
  const element = isEmbedded
    ? h("header", { class: "bar" }, title, help)
    : topBar(
        title,
        help,
        iconButton("settings", msg("Settings"), () => showSettings(() => visit.refresh())),
        iconButton("more", msg("More"), () => showMore(visit, goBack, visit.lastWin)),
      );

  function drawTimer() {
    timer.hidden = !isOn("timer");
    const time = duration(visit.milliseconds);
    if (!timer.hidden && timer.textContent !== time) timer.textContent = time;
  }
  return { element, drawTimer };
}
