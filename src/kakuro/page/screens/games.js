// Every game of the player's: unfinished, solved or dismissed.

import { addressOf } from "../play/opening.js";
import { drawing, h, topBar } from "../ui/dom.js";
import { byline, dotted } from "../ui/names.js";
import { msg, msgIn } from "../ui/translation.js";
import { card, dismissibleCard, lastPlayed, solvedIn, unfinishedCard } from "./cards.js";

/** @import {Facts} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** There may be thousands of wins, so a list starts short and Show more extends it. */
const [AT_FIRST, MORE] = [10, 50];
const TICK = "M6 12.6l1.3-1.3 3 3 6.4-6.4L18 9.2l-7.7 7.7z";

/** @param {Progress} progress @returns {Screen} */
export function gamesScreen(progress) {
  const { unfinished, unstarted, solved, dismissed } = progress.lists();
  const waiting = (/** @type {Facts} */ game) => dismissibleCard(game, lastPlayed(game));
  const element = h(
    "div",
    { class: "page" },
    topBar(msg("Your games")),
    h("p", { class: "quiet" }, msg("Every game is kept, and you can return to it at any time.")),
    section("unfinished", msg("Unfinished"), unfinished, waiting),
    section("unstarted", msgIn("several games", "Not started"), unstarted, waiting),
    section("solved", msgIn("several games", "Solved"), solved, solvedCard),
    section("dismissed", msgIn("several games", "Dismissed"), dismissed, (game) =>
      unfinishedCard(game, lastPlayed(game)),
    ),
  );
  // The scroll position is saved before the card's own listener leaves this address.
  element.addEventListener("click", () => keep({ scrollY }), { capture: true });
  const shown = () => scrollTo(0, history.state?.scrollY ?? 0);
  return { element, title: msg("Your games"), shown };
}

/** Stores values in the browser's history, so that Back returns to the same place.
 * @param {object} values */
function keep(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

/**
 * @param {string} name @param {string} heading @param {Facts[]} games
 * @param {(game: Facts) => HTMLElement} cardOf
 */
function section(name, heading, games, cardOf) {
  const count = name === "unfinished" ? games.length : (history.state?.[name] ?? AT_FIRST);
  const list = h("div", { class: "cards" }, ...games.slice(0, count).map(cardOf));
  const more = h("button", { class: "button more", click: showMore }, msg("Show more"));
  function showMore() {
    const added = games.slice(list.children.length, list.children.length + MORE).map(cardOf);
    list.append(...added);
    keep({ [name]: list.children.length });
    (added[0].querySelector("button") ?? added[0]).focus({ preventScroll: true });
    if (list.children.length === games.length) more.remove();
  }
  const title = h("h2", {}, heading);
  return games.length > 0 && h("section", {}, title, list, games.length > count && more);
}

/** @param {Facts} game */
function solvedCard(game) {
  return card(game, {
    emblem: drawing("0 0 24 24", TICK, "thumbnail"),
    detail: solvedIn(game.milliseconds),
    note: dotted(byline(game), lastPlayed(game)),
    verb: msgIn("verb", "View"),
    click: () => location.assign(addressOf(game)),
  });
}
