import { edition } from "../api/built-in.js";
import { host } from "../api/transport.js";
import { firstGameOffer } from "../first-game/offer.js";
import { stepCard } from "../learn/course.js";
import { isPack, latestIn } from "../progress/collections.js";
import { courseOf, learntTechniques } from "../progress/course.js";
import { homeOffers } from "../progress/home.js";
import { askToScan } from "../scan/dialog.js";
import { h, menuItem } from "../ui/dom.js";
import { outOf, siteName, whyEmpty } from "../ui/names.js";
import { counted, msg, worded } from "../ui/translation.js";
import { dismissibleCard, lastPlayed } from "./cards.js";
import { askForFreePlay } from "./free-play.js";
import { showHowToPlay } from "./how-to-play.js";
import { askForPuzzle } from "./open-puzzle.js";
import { showSettings } from "./settings.js";

/** @import {Collection} from "../api/answers.js" */
/** @import {Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */

/** @param {Progress} progress @returns {Screen} */
export function homeScreen(progress) {
  const cards = homeOffers(progress).map((offer) => offerCard(offer, progress));
  const course = courseOf(progress);
  const collections = progress.collections.filter((each) => !isPack(each) && each !== course);
  const empty = collections.filter((each) => !latestIn(each, progress.today));
  const learnt = outOf(learntTechniques(progress).length, course.teaches.length);
  const element = h(
    "div",
    { class: "page home" },
    h(
      "header",
      {},
      h("img", { src: edition.has_logo ? "logo.png" : "icon.svg", alt: "" }),
      h("h1", { tabindex: -1 }, siteName()),
      h("p", {}, msg("Cross sums. All logic, never a guess.")),
    ),
    firstGameOffer(progress),
    ...empty.map((each) => h("p", { class: "quiet" }, whyEmpty(each, progress.today))),
    cards.length > 0 && h("div", { class: "cards" }, ...cards),
    h(
      "nav",
      { class: "menu", "aria-label": msg("More") },
      gamesItem(progress),
      ...collections.map((collection) => collectionItem(collection, progress)),
      progress.collections.some(isPack) && menuItem("several", msg("Packs"), "#/packs"),
      menuItem("dice", msg("Free play"), () => askForFreePlay()),
      menuItem("camera", msg("Scan a puzzle"), () => askToScan()),
      menuItem("open", msg("Open a puzzle"), () => askForPuzzle()),
      menuItem("edit", msg("Puzzle editor"), "#/editor"),
      menuItem("learn", msg("Learn"), "#/learn", learnt),
      menuItem("statistics", msg("Statistics"), "#/statistics"),
      menuItem("lab", msg("Solver lab"), "#/lab"),
      menuItem("help", msg("How to play"), showHowToPlay),
      menuItem("settings", msg("Settings"), () => showSettings()),
    ),
    host.note(),
  );
  return { element, title: "" };
}

/** @param {import("../progress/home.js").Offer} offer @param {Progress} progress */
function offerCard(offer, progress) {
  if (!("game" in offer)) return stepCard(offer, progress);
  // The player's own puzzles may all have the same name.
  const { game } = offer;
  return dismissibleCard(game, progress.collectionOf(game) ? "" : lastPlayed(game));
}

/** @param {Progress} progress */
function gamesItem(progress) {
  const { length } = progress.paused;
  if (!length && !Object.values(progress.lists()).some((games) => games.length)) return null;
  const detail = length ? counted("{count} paused", "{count} paused", length) : undefined;
  return menuItem("restart", msg("Your games"), "#/games", detail);
}

/** @param {Collection} collection @param {Progress} progress */
function collectionItem(collection, progress) {
  const { menu_title, address, count, difficulties, values } = collection;
  const [title, to] = [worded(menu_title, values), `#/${address}`];
  if (count) return menuItem("levels", title, to, outOf(progress.solved(collection), count));
  return menuItem(difficulties.length ? "rising" : "calendar", title, to);
}
