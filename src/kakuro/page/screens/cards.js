// A puzzle or a game as a card in a list.

import { collections, fetchLine, linkedAtHand } from "../api/built-in.js";
import { PROGRESS_EVENT } from "../api/overview.js";
import { askIf } from "../api/requests.js";
import { addressOf, bringBack, play } from "../play/opening.js";
import { puzzleOf } from "../progress/collections.js";
import { details, drawing, h, iconButton } from "../ui/dom.js";
import { byline, difficultyTitle, dotted, gameName, nameParts, work } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { shapeOf, thumbnail } from "../ui/thumbnail.js";
import { duration, timeName } from "../ui/times.js";
import { msg, sentence } from "../ui/translation.js";

/** @import {Facts} from "../api/answers.js" */
/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */

/** Removes the notice about the last dismissed game, so that only one is on show. */
let takeAwayNews = () => {};

/**
 * @param {import("../ui/names.js").Named} named
 * @param {{emblem: Element, detail: string, verb: string, note?: string, click: () => void}} parts
 */
export function card(named, { emblem, detail, verb, note, click }) {
  const [kind, which] = nameParts(named);
  const about = details([which, detail]);
  const lines = [h("strong", {}, kind), " ", about, !!note && " ", !!note && h("span", {}, note)];
  return h(
    "button",
    { class: "card", click },
    emblem,
    h("span", { class: "about" }, ...lines),
    " ",
    h("span", { class: "verb" }, verb),
  );
}

/** @param {Facts} game One that is not won. @param {string} [note] */
export function unfinishedCard(game, note) {
  // Only a collection's game needs its title added. Any other is already named by its title.
  const title = !!puzzleOf(collections, game.source) && game.title;
  const emblem = thumbnail(game.shape ?? [""]);
  const parts = { emblem, detail: work(game), note: dotted(title, byline(game), note) };
  if (game.stage === "dismissed" || game.stage === "closed") {
    return card(game, { ...parts, verb: msg("Bring back"), click: () => bringBack(game) });
  }
  const verb = game.stage === "opened" ? msg("Play") : msg("Continue");
  return card(game, { ...parts, verb, click: () => location.assign(addressOf(game)) });
}

/** @param {ListedPuzzle} listed @param {Progress} progress */
export function puzzleCard(listed, progress) {
  const [game, best] = [progress.pausedGame(listed), progress.bestTime(listed)];
  if (game) return unfinishedCard(game);
  const { source, size, difficulty } = listed;
  const unsolved = difficulty ? difficultyTitle(difficulty) : size;
  const element = card(listed, {
    emblem: difficulty ? meter(difficulty) : thumbnailOf(listed),
    detail: best === null ? unsolved : solvedIn(best),
    verb: best === null ? msg("Play") : msg("Play again"),
    click: () => play(source),
  });
  function addTitle() {
    const linked = linkedAtHand(listed);
    const title = linked && dotted(linked.title, byline(linked));
    if (title) element.querySelector(".about")?.append(" ", h("span", {}, title));
  }
  if (linkedAtHand(listed)) addTitle();
  else if (listed.collection.is_publishers) fetchLine("puzzles", listed).then(addTitle);
  return element;
}

/** With a button that dismisses it. @param {Facts} game @param {string} [note] */
export function dismissibleCard(game, note) {
  const resume = unfinishedCard(game, note);
  const close = iconButton("close", msg("Dismiss this game"), () => dismiss(game));
  resume.id = `game-${game.key}`;
  close.setAttribute("aria-describedby", resume.id);
  return h("div", { class: "dismissible" }, resume, close);
}

/** Dismisses the game, unless the player leaves the screen before the app can be asked.
 * @param {Facts} game */
async function dismiss(game) {
  let isLeft = false;
  addEventListener("hashchange", () => (isLeft = true), { once: true });
  const answer = await askIf(() => !isLeft, { action: "dismiss", key: game.key });
  if (answer?.error) notify(sentence(answer.error.message));
  else if (answer) {
    const news = msg("{game} was dismissed. You can bring it back from “Your games”.", {
      game: gameName(game),
    });
    takeAwayNews();
    takeAwayNews = notify(news);
    addEventListener("hashchange", takeAwayNews, { once: true });
  }
  dispatchEvent(new Event(PROGRESS_EVENT));
}

/** A blank until the puzzle's file has come. @param {ListedPuzzle} listed @returns {Element} */
function thumbnailOf(listed) {
  const puzzle = linkedAtHand(listed)?.puzzle;
  if (puzzle) return thumbnail(shapeOf(puzzle));
  const blank = thumbnail([""]);
  fetchLine("puzzles", listed).then(
    () => linkedAtHand(listed) && blank.replaceWith(thumbnailOf(listed)),
  );
  return blank;
}

/** Ten bars, of which `difficulty` are lit. @param {number} difficulty */
function meter(difficulty) {
  const bars = Array.from(
    { length: 10 },
    (_, at) => `M${2.5 + at * 1.65} 17h1.15v-${3 + at}h-1.15z`,
  );
  const emblem = drawing("0 0 21 21", bars.slice(0, difficulty).join(""), "thumbnail meter");
  emblem.append(...drawing("0 0 21 21", bars.slice(difficulty).join(""), "").children);
  return emblem;
}

/** @param {number} milliseconds */
export function solvedIn(milliseconds) {
  return msg("Solved in {time}", { time: duration(milliseconds) });
}

/** @param {Facts} game */
export function lastPlayed({ time }) {
  return time && timeName(time);
}
