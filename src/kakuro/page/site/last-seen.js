// How things stood when the page last knew, so that play can go on before Python has started.
// It may be out of date: the save and the outbox are the truth.

import { readJournal, writeJournal } from "../api/journal.js";
import { outboxRead } from "../api/outbox.js";
import { isSame } from "../board/rules.js";
import { addressOf } from "../play/opening.js";
import { isTouched } from "../ui/embedding.js";
import { PREFIX } from "../ui/remembered.js";
import { shapeOf } from "../ui/thumbnail.js";
import { isoTime } from "../ui/times.js";
import { fromFirstForm } from "./last-seen-1.js";
import { hasPlayedHere } from "./spare-copy.js";

/** @import {Facts, Settings} from "../api/answers.js" */
/** @import {Game, Resumed, WholeOverview} from "../api/types.js" */
/**
 * @typedef {Resumed & {turn: number, time: string}} Seen A game as last seen. `turn` is 0 if the
 *   last overview includes this state of it, and otherwise is higher than any turn there.
 */

/** Raise the number when the records change their form. Records with another number are deleted. */
const KIND = "seen 2 ";
/** Few boards are kept, as every page load reads them all. Any other game waits for Python. */
const MOST_BOARDS = 12;

/** @type {Map<string, any>} */
const records = new Map();

const otherTabs = channel();

/** A browser that refuses storage may refuse a channel too. It then gets an unconnected port. */
function channel() {
  try {
    return new BroadcastChannel(`${PREFIX} ${KIND}`);
  } catch {
    return new MessageChannel().port1;
  }
}

/** @param {(game: Game) => void} movedElsewhere Told when another tab has moved. */
export function followOtherTabs(movedElsewhere) {
  otherTabs.onmessage = ({ data: [name, value, isNewBoard] }) => {
    const before = name.startsWith("game ") && records.get(name);
    const isDifferent = before && value && !isSame(before.game, value.game);
    // The other tab only repeated its board, and had not yet heard of a later move.
    if (isDifferent && !isNewBoard) return;
    note(name, value);
    if (isDifferent) movedElsewhere(value.game);
  };
}

export async function readLastSeen() {
  const read = await readJournal("seen ").catch(() => new Map());
  for (const [name, value] of read) {
    if (name.startsWith(KIND)) records.set(name.slice(KIND.length), value);
    else writeJournal({ [name]: null });
  }
  if (!hasPlayedHere() && !read.has("seen 1 overview")) {
    for (const [name, value] of fromFirstForm(read)) write(name, value);
  }
  // With no save and an empty outbox the player is new, so these records lack nothing.
  if (!(await outboxRead) && !hasPlayedHere()) write("whole", true);
}

/** Whether what was last seen is enough to stand in for the app. */
export function isLastSeenWhole() {
  return records.has("whole") || records.has("overview");
}

/** The last overview, with what was played since. @param {Settings} defaults @returns {WholeOverview} */
export function lastSeenOverview(defaults) {
  const told = toldGames();
  const later = seenGames().filter(({ turn }) => turn);
  const keys = new Set(later.map(({ game }) => game.key));
  const played = later.map((seen) => {
    const earlier = told.findLast(({ key }) => key === seen.game.key);
    return factsOf(seen, earlier?.bookmarks ?? 0);
  });
  return {
    settings: { ...defaults, ...records.get("overview")?.settings, ...records.get("choices") },
    featured: null,
    learnt: records.get("overview")?.learnt ?? {},
    games: told
      .filter(({ key }) => !keys.has(key))
      .concat(played)
      .sort((a, b) => a.turn - b.turn),
  };
}

/** @param {string} key @returns {Seen | null} */
export function seenGame(key) {
  const [seen, puzzle] = [records.get(`game ${key}`), records.get(`board ${key}`)];
  return seen && puzzle ? { ...seen, puzzle, isUnconfirmed: true } : null;
}

/** @param {Resumed} resumed @param {boolean} isMove */
export function seeGame({ puzzle, game, ...rest }, isMove) {
  const before = seenGame(game.key);
  const isChanged = !before || !isSame(before.game, game);
  // Another tab has moved, and this one has yet to show that.
  if (before && isChanged && rest.isUnconfirmed && !isMove) return;
  // A game that was won before is only being looked at.
  if (game.stage === "won" && !before) return;
  if (!before) write(`board ${game.key}`, puzzle);
  const { diagnosis, solution, last_win, entered } = rest;
  const turns = [records.get("overview")?.turn ?? 0, ...seenGames().map(({ turn }) => turn)];
  const seen = {
    game: { ...game, hint: null, can_go_back: false },
    ...{ diagnosis, solution, last_win, entered },
    turn: Math.max(...turns) + 1,
    time: isChanged ? isoTime(new Date()) : before.time,
  };
  write(`game ${game.key}`, seen, isChanged);
}

/** @param {string} name @param {string} value */
export function seeChoice(name, value) {
  write("choices", { ...records.get("choices"), [name]: value });
  if (name !== "mistakes" || value !== "hide") return;
  for (const [each, seen] of records) if (seen.solution) write(each, { ...seen, solution: null });
}

/** @param {WholeOverview} overview It must include all that the player has done. */
export function seeOverview({ settings, games, learnt }) {
  const unfinished = games.filter(({ stage }) => stage === "paused" || stage === "opened");
  const withBoards = unfinished.filter(({ key }) => records.has(`game ${key}`)).slice(-MOST_BOARDS);
  for (const { game, turn } of seenGames()) {
    const [name, filled] = [`game ${game.key}`, game.digits.filter(Boolean).length];
    if (!withBoards.some((each) => each.key === game.key && each.filled === filled)) {
      forgetGame(game.key);
    } else if (turn) write(name, { ...records.get(name), turn: 0 });
  }
  write("choices", null);
  // There may be thousands of wins, so they are written apart, and only when they have changed.
  const wins = games.filter(({ stage }) => stage === "won");
  const winsTurns = wins.reduce((sum, { turn }) => sum + turn, 0);
  if (winsTurns !== records.get("overview")?.winsTurns) write("wins", winsAsText(wins));
  const others = games.filter(({ stage }) => stage !== "won");
  write("overview", { settings, learnt, games: others, turn: games.at(-1)?.turn ?? 0, winsTurns });
}

/** Call it after an import, which may have put any record out of date. */
export function forgetLastSeen() {
  for (const name of ["whole", "overview", "wins"]) write(name, null);
  for (const { game } of seenGames()) forgetGame(game.key);
}

/** The installed game opens on the board that was left open. */
export function restoreAddress() {
  const address = records.get("address");
  const left = seenGames().find(({ game }) => addressOf(game) === address);
  if (!location.hash && left && left.game.stage !== "won") {
    // Home goes into the history first, or Back would close the installed game.
    history.replaceState(null, "", "#/");
    history.pushState(null, "", address);
  }
  const keep = () => write("address", location.hash);
  addEventListener("hashchange", keep);
  keep();
}

/** @returns {Facts[]} */
function toldGames() {
  const wins = winsFromText(records.get("wins") ?? "[]");
  return wins.concat(records.get("overview")?.games ?? []);
}

/** The wins are one text, since IndexedDB is several times slower with thousands of objects.
 * @param {Facts[]} wins */
function winsAsText(wins) {
  const lists = wins.map((win) => {
    const { key, source, title, rows, cols, milliseconds, time, turn, is_time_only } = win;
    return [key, source, title, rows, cols, milliseconds, time, turn, is_time_only];
  });
  return JSON.stringify(lists);
}

/** @param {string} text @returns {Facts[]} */
function winsFromText(text) {
  return JSON.parse(text).map((/** @type {any[]} */ fields) => {
    const [key, source, title, rows, cols, milliseconds, time, turn, is_time_only] = fields;
    return { key, source, title, stage: "won", rows, cols, milliseconds, time, turn, is_time_only };
  });
}

function seenGames() {
  const names = [...records.keys()].filter((name) => name.startsWith("game "));
  return names.flatMap((name) => seenGame(name.slice("game ".length)) ?? []);
}

/** @param {Seen} seen @param {number} bookmarks @returns {Facts} */
function factsOf({ game, puzzle, time, turn }, bookmarks) {
  const { key, source, title, stage, rows, cols, milliseconds, digits, notes, struck } = game;
  return {
    ...{ key, source, title, stage, rows, cols, milliseconds, time, turn, bookmarks },
    shape: shapeOf(puzzle),
    filled: digits.filter(Boolean).length,
    noted: notes.filter(Boolean).length,
    struck: struck.length,
    coloured: Object.keys(game.colours ?? {}).length,
  };
}

/** @param {string} key */
function forgetGame(key) {
  write(`game ${key}`, null);
  write(`board ${key}`, null);
}

/** @param {string} name @param {unknown} value */
function write(name, value, isNewBoard = false) {
  note(name, value);
  writeJournal({ [KIND + name]: value });
  if (isTouched) otherTabs.postMessage([name, value, isNewBoard]);
}

/** @param {string} name @param {unknown} value */
function note(name, value) {
  if (value === null) records.delete(name);
  else records.set(name, value);
}
