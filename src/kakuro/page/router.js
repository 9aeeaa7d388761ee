// Shows the screen that the address names.

import { withLikelySource } from "./api/built-in.js";
import { examineGames } from "./api/learnt.js";
import { sendLeftovers } from "./api/outbox.js";
import { currentOverview, PROGRESS_EVENT } from "./api/overview.js";
import { firstGameScreen } from "./first-game/screen.js";
import { learnScreen } from "./learn/screen.js";
import { embeddedScreen, messageScreen } from "./play/embedded.js";
import { handOver, openPuzzle, resume, takeOpened } from "./play/opening.js";
import { playScreen } from "./play/screen.js";
import { latestIn } from "./progress/collections.js";
import { acceptPastedPictures } from "./scan/dialog.js";
import { collectionScreen } from "./screens/collection.js";
import { gamesScreen } from "./screens/games.js";
import { homeScreen } from "./screens/home.js";
import { acceptDroppedFiles } from "./screens/open-puzzle.js";
import { packsScreen } from "./screens/packs.js";
import { statisticsScreen } from "./screens/statistics.js";
import { letBackCloseDialogs } from "./ui/back.js";
import { closeDialogs, DIALOG_EVENT, isDialogOpen } from "./ui/dialog.js";
import { asksForEmbedding, isEmbedded, mayFocus } from "./ui/embedding.js";
import { nameTab, whyEmpty } from "./ui/names.js";
import { awaiting, notify } from "./ui/notices.js";
import { applySettings } from "./ui/preferences.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";
import { isoDate } from "./ui/times.js";
import {
  LANGUAGE_EVENT,
  language,
  languageChoice,
  languageLoaded,
  msg,
  speak,
} from "./ui/translation.js";

/** @import {Resumed, Screen} from "./api/types.js" */
/** @import {Progress} from "./progress/progress.js" */

/**
 * Keyed by the word after `#/`. Each function returns its screen, or another address to go to.
 * @type {Record<string, (hash: string, progress: Progress) => Screen | Promise<Screen | string>>}
 */
const SCREENS = {
  "first-game": (_, progress) => firstGameScreen(progress),
  games: (_, progress) => gamesScreen(progress),
  statistics: (_, progress) => statisticsScreen(progress),
  editor: (hash) => toolScreen("editor", hash),
  lab: (hash) => toolScreen("lab", hash),
  learn: learnScreen,
};

const LOOK_AT_DATE_MS = 1000;
/** A click comes this soon after the finger lifts. */
const CLICK_MS = 100;

const stage = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Screen | null} */
let current = null;
let journeys = 0;
let [isOutdated, isPressed] = [false, false];
let today = isoDate(new Date());
let screenLanguage = "";
let dismissRefusal = () => {};
/** @type {() => Promise<typeof import("./tools.js")>} */
let fetchTools;

/** @param {Screen | null} [old] The screen, if it is only being brought up to date. */
async function route(old) {
  const journey = ++journeys;
  // A board that was left stays in view until the next screen comes, and must take no moves.
  if (current?.leave) stage.inert = true;
  current?.leave?.();
  current = null;
  isOutdated = false;
  closeDialogs();
  if (location.hash !== "#/") dismissRefusal();
  const next = await awaiting(screenFor(location.hash, takeOpened())).finally(() => {
    if (journey === journeys) stage.inert = false;
  });
  if (journey !== journeys) return;
  if (typeof next === "string") return location.replace(next);
  if ("game" in next) return location.replace(handOver(next));
  // Games are examined only between games, so that no Hint waits behind that work.
  if (!next.leave) examineGames(() => journey === journeys).then((news) => news && refreshSoon());
  current = old?.element.isEqualNode(next.element) ? old : next;
  if (current === old) return;
  show(next);
  if (!old) {
    scrollTo(0, 0);
    next.shown?.();
  }
  // The progress may have changed while the screen was being made.
  if (isOutdated) refreshIfIdle();
}

/** @param {Screen} screen */
function show(screen) {
  nameTab(screen.title);
  stage.replaceChildren(screen.element);
  focusHeading();
}

function focusHeading() {
  if (mayFocus()) stage.querySelector("h1")?.focus({ preventScroll: true });
}

function takeUpLanguage() {
  if (!current?.reworded) return refreshSoon();
  [current, screenLanguage] = [current.reworded(), language];
  show(current);
  current.shown?.();
}

/**
 * @param {string} hash
 * @param {Resumed | null} opened The game at that address, if it has just been opened.
 * @returns {Promise<Screen | Resumed | string>} The screen, or the game or address to go to instead.
 */
async function screenFor(hash, opened) {
  await languageLoaded;
  const choice = languageChoice;
  screenLanguage = language;
  const { settings, featured, progress } = await currentOverview();
  applySettings(settings);
  // The save may have another language than this browser knew of.
  if (choice === languageChoice && settings.language !== choice) speak(settings.language);
  // URLSearchParams decodes leniently, but would end the link at an & and drop its + signs.
  const escaped = hash.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26");
  const asked = hash ? new URLSearchParams(escaped).get(isEmbedded ? "embed" : "open") : featured;
  if (asked || isEmbedded) return askedFor(asked ?? "", progress);
  const [, word, key = ""] = hash.split("/");
  if (word === "game") {
    const resumed = opened ?? (await resume(key));
    return resumed ? playScreen(resumed, progress) : "#/";
  }
  if (Object.hasOwn(SCREENS, word)) return SCREENS[word](hash, progress);
  const collection = progress.collections.find(({ address }) =>
    `${hash}/`.startsWith(`#/${address}/`),
  );
  if (collection) return collectionScreen(collection, progress);
  return word === "packs" ? packsScreen(progress) : homeScreen(progress);
}

/** @param {"editor" | "lab"} name @param {string} hash */
async function toolScreen(name, hash) {
  const tools = await fetchTools().catch(() => null);
  if (!tools)
    refuse(msg("This part could not be downloaded. Check the connection, and try again."));
  return tools ? tools[name](hash) : "#/";
}

/**
 * A collection's name alone stands for its puzzle of the day, or for its next number.
 * @param {string} asked @param {Progress} progress @returns {Promise<Screen | Resumed | string>}
 */
async function askedFor(asked, progress) {
  const { collections, today } = progress;
  const typed = asked.toLowerCase();
  const collection = collections.find(({ name }) => name === typed);
  const puzzle = collection && (progress.next(collection) ?? latestIn(collection, today));
  const isUnknown =
    /^[\w:-]*$/.test(typed) && !collections.some(({ name }) => `${typed}:`.startsWith(`${name}:`));
  const refusal = isUnknown
    ? msg("This site has no such puzzle.")
    : collection && !puzzle && whyEmpty(collection, today);
  const source = puzzle?.source ?? withLikelySource(asked);
  if (isEmbedded) return refusal ? messageScreen(refusal) : embeddedScreen(source, progress);
  if (refusal) refuse(refusal);
  return (!refusal && (await openPuzzle(source, refuse))) || "#/";
}

/** @param {string} text Why the address's puzzle did not open. It stays up on Home. */
function refuse(text) {
  dismissRefusal = notify(text, { stays: true });
}

function refreshIfIdle() {
  if (document.hidden || !current || isDialogOpen() || isPressed) return;
  // A screen with `leave` keeps itself up to date, in all but its language.
  if (!current.leave) route(current);
  else if (language !== screenLanguage) route();
}

/** A button that is replaced between the press and the click would miss the tap. */
function holdStillWhilePressed() {
  addEventListener("pointerdown", () => {
    isPressed = true;
  });
  function release() {
    isPressed = false;
    if (isOutdated) refreshIfIdle();
  }
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => setTimeout(release, CLICK_MS));
  }
}

function refreshSoon() {
  isOutdated = true;
  refreshIfIdle();
}

/** @param {typeof fetchTools} tools */
export function startPage(tools) {
  fetchTools = tools;
  sendLeftovers();
  addEventListener("hashchange", () =>
    isEmbedded === asksForEmbedding() ? route() : location.reload(),
  );
  addEventListener("unhandledrejection", ({ reason }) => notify(String(reason), { stays: true }));
  document.addEventListener("visibilitychange", refreshIfIdle);
  addEventListener(PROGRESS_EVENT, refreshSoon);
  addEventListener(LANGUAGE_EVENT, takeUpLanguage);
  document.addEventListener(DIALOG_EVENT, () => {
    // The button that opened a dialog may have been drawn anew, as in another language.
    if (document.activeElement === document.body) focusHeading();
    if (isOutdated) refreshIfIdle();
  });
  // Not one timer for midnight: a device sleeps, and its clock or time zone may change.
  setInterval(() => {
    if (today === isoDate(new Date())) return;
    today = isoDate(new Date());
    refreshSoon();
  }, LOOK_AT_DATE_MS);
  holdStillWhilePressed();
  guardAgainstDoubleTaps();
  // An embedded page shares its history with the article, and never opens another puzzle.
  if (!isEmbedded) {
    letBackCloseDialogs();
    acceptDroppedFiles();
    acceptPastedPictures();
  }
  route();
}
