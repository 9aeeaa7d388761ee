import { h, menuItem } from "../dom.js";
import { askForPuzzle } from "../importing.js";
import { play } from "../opening.js";
import { duration, progress, puzzleName } from "../words.js";
import { askForFreePlay } from "./free-play.js";
import { showHowToPlay } from "./how-to-play.js";
import { showSettings } from "./settings.js";
import { thumbnail } from "./thumbnail.js";

/** @import {Listed, Overview, Paused, Screen} from "../types.js" */

/** @param {Overview} overview @returns {Screen} */
export function homeScreen({ paused, extras, levels, days, statistics }) {
  const [level, daily, other] = ["level", "daily", "other"].map((slot) =>
    paused.find((game) => game.slot === slot),
  );
  const upNext = levels.find(({ best }) => best === null) ?? levels[levels.length - 1];
  const today = days[days.length - 1];
  const element = h(
    "div",
    { class: "page home" },
    h(
      "header",
      {},
      h("img", { src: "icon.svg", alt: "", width: 56, height: 56 }),
      h("h1", { tabindex: -1 }, "Kakuro"),
      h("p", {}, "Cross sums. All logic, never a guess."),
    ),
    h(
      "div",
      { class: "cards" },
      level ? pausedCard(level) : freshCard(upNext),
      level && level.source !== upNext.source && upNext.best === null && freshCard(upNext),
      daily?.source !== today.source && freshCard(today),
      daily && pausedCard(daily),
      other && pausedCard(other),
      ...extras.map(pausedCard),
    ),
    h(
      "nav",
      { class: "menu", "aria-label": "More" },
      menuItem("levels", "Levels", "#/levels", `${statistics.levels} of ${levels.length}`),
      menuItem("calendar", "Daily calendar", "#/daily"),
      menuItem("dice", "Free play", () => askForFreePlay()),
      menuItem("open", "Open a puzzle", () => askForPuzzle()),
      menuItem("edit", "Puzzle editor", "#/editor"),
      menuItem("learn", "Learn", "#/learn"),
      menuItem("statistics", "Statistics", "#/statistics"),
      menuItem("lab", "Solver lab", "#/lab"),
      menuItem("help", "How to play", showHowToPlay),
      menuItem("settings", "Settings", () => showSettings()),
    ),
  );
  return { element, title: "Kakuro" };
}

/** @param {Listed} puzzle */
function freshCard({ source, best, shape }) {
  const size = `${shape.length}×${shape.length}`;
  const [detail, verb] = best === null ? [size, "Play"] : [`Solved in ${duration(best)}`, "Replay"];
  return card(source, shape, detail, verb, () => play(source));
}

/** @param {Paused} game */
function pausedCard(game) {
  return card(game.source, game.shape, progress(game), "Continue", () => {
    location.hash = `#/game/${game.id}`;
  });
}

/**
 * @param {string | null} source
 * @param {string[]} shape
 * @param {string} detail
 * @param {string} verb
 * @param {() => void} click
 */
function card(source, shape, detail, verb, click) {
  const [name, day] = puzzleName(source).split(" · ");
  const about = h("span", {}, day ? `${day} · ` : null, h("span", { class: "whole" }, detail));
  return h(
    "button",
    { class: "card", click },
    thumbnail(shape),
    h("span", { class: "about" }, h("strong", {}, name), " ", about),
    " ",
    h("span", { class: "verb" }, verb),
  );
}
