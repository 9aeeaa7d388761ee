// Sharing a puzzle, a position or a result.

import { collections, edition } from "../api/built-in.js";
import { askUnlessOvertaken } from "../api/requests.js";
import { linkAt } from "../board/site-link.js";
import { puzzleOf } from "../progress/collections.js";
import { openDialog } from "../ui/dialog.js";
import { h, icon } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { byline, dotted, gameName, siteName } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { duration } from "../ui/times.js";
import { msg, sentence, sentences } from "../ui/translation.js";

/** @import {Linked} from "../board/site-link.js" */
/** @import {Visit} from "./visit.js" */
/**
 * @typedef {{key: string} | {source: string}} Shared A game, or a puzzle's text.
 */

/** @param {Visit} visit */
export function shareGame(visit) {
  sharePuzzle(linkedPuzzle(visit), { key: visit.game.key });
}

/** @param {Linked} draft @param {string} source Its text, which the app checks first. */
export async function shareDraft(draft, source) {
  if (!edition.address || (await inFormats({ source }, "share"))) sharePuzzle(draft, { source });
}

/** Only where there is a site for the link to lead to. @param {Visit} visit */
export function sharePosition(visit) {
  const { digits, notes } = visit.position;
  const link = linkAt(edition.address, { ...linkedPuzzle(visit), digits, notes, source: "" });
  if (!link) return notify(msg("This position is too large for a link."));
  const about = msg(
    "This link holds your digits and notes. Whoever opens it keeps their own game of the puzzle.",
  );
  openDialog(msg("Share this position"), ...offered(about, link, msg("Copy link"), { url: link }));
}

/** @param {Visit} visit @param {import("../api/types.js").Results} results */
export async function shareResult(visit, { mistakes, hints }) {
  const { key, rows, cols, milliseconds } = visit.game;
  const linked = linkedPuzzle(visit);
  let link = linkAt(edition.address, linked);
  if (!link) {
    const answer = await inFormats({ key }, "share");
    if (!answer) return;
    link = answer.warnings.length ? "" : answer.link;
  }
  const name = linked.source ? gameName(visit.game) : linked.title;
  const lines = [
    dotted(siteName(), name, byline(linked), `${rows}×${cols}`),
    msg("I solved it in {time}.", { time: duration(milliseconds) }),
    sentences(
      msg("Hints: {hints}.", { hints }),
      mistakes !== null && msg("Mistakes: {mistakes}.", { mistakes }),
    ),
    link,
  ];
  const text = lines.filter(Boolean).join("\n");
  const about = msg("It gives away no digit.");
  openDialog(msg("Share result"), ...offered(about, text, msg("Copy"), { text }));
}

/** The empty puzzle. @param {Visit} visit @returns {Linked} */
export function linkedPuzzle({ puzzle, game }) {
  const { digits, author } = game;
  if (!puzzleOf(collections, game.source)) return { puzzle, digits, author, title: game.title };
  return { puzzle, digits, author, title: game.title || gameName(game), source: game.source };
}

/** Whether any digit or note is the player's. @param {Visit} visit */
export function hasWork({ puzzle, position: { digits, notes } }) {
  return puzzle.whites.some(({ given }, square) => !given && (digits[square] || notes[square]));
}

/** @param {Linked} linked @param {Shared} named */
function sharePuzzle(linked, named) {
  const link = linkAt(edition.address, linked);
  if (!link) return showFormats(named);
  const about = msg("This link holds the empty puzzle, and opens it on this site.");
  const click = () => showFormats(named);
  openDialog(
    msg("Share"),
    ...offered(about, link, msg("Copy link"), { title: linked.title || siteName(), url: link }),
    h("button", { class: "button plain", click }, msg("Share on puzz.link, or as a file")),
    penpaButton(named),
  );
}

/** A Penpa+ link holds the solution, so it is fetched only on a click. @param {Shared} named */
function penpaButton(named) {
  async function click() {
    const answer = await inFormats(named, "share-penpa");
    if (!answer) return;
    const about = sentences(
      msg("This link opens the puzzle in Penpa+, with its title and author."),
      ...answer.warnings.map(sentence),
      !answer.warnings.length && msg("Penpa+ says when it is solved."),
    );
    const { link } = answer;
    openDialog(msg("Share on Penpa+"), ...offered(about, link, msg("Copy link"), { url: link }));
  }
  return h("button", { class: "button plain", click }, msg("Share on Penpa+"));
}

/**
 * Asks the app for the puzzle's links. Returns null if that is refused, or no longer wanted.
 * @template {"share" | "share-penpa"} A @param {Shared} named @param {A} action
 */
async function inFormats(named, action) {
  const answer = await askUnlessOvertaken({ action, ...named });
  if (answer?.error) notify(sentence(answer.error.message));
  return answer?.error
    ? null
    : /** @type {import("../api/answers.js").Answers[A] | null} */ (answer);
}

/** @param {Shared} named */
async function showFormats(named) {
  const answer = await inFormats(named, "share");
  if (!answer) return;
  const { link, warnings, grid, is_grid_whole, downloads } = answer;
  const files = downloads.map(({ label, suffix, text }) => {
    const click = () => download(`kakuro${suffix}`, text);
    return h("button", { class: "button", click }, icon("download"), label);
  });
  const about = msg(
    "This link holds the empty puzzle. It opens on puzz.link, or in “Open a puzzle”.",
  );
  const whole = is_grid_whole
    ? msg("This grid holds everything.")
    : msg("The JSON file and the Penpa+ link hold everything.");
  const losses = sentences(...warnings.map(sentence), whole);
  const advice = is_grid_whole ? offered(losses, grid, msg("Copy grid")) : [h("p", {}, losses)];
  openDialog(
    msg("Share"),
    ...offered(about, link, msg("Copy link")),
    ...(warnings.length ? advice : []),
    !edition.address && penpaButton(named),
    h("fieldset", {}, h("legend", {}, msg("Download")), h("div", { class: "choices" }, ...files)),
  );
}

/**
 * @param {string} about @param {string} content @param {string} verb On the button that copies it.
 * @param {ShareData} [shared] For the system's share sheet, where there is one.
 */
function offered(about, content, verb, shared) {
  const box = h("textarea", { rows: 4, readonly: true, click: () => box.select() }, content);
  const said = h("span", { "aria-live": "polite" }, verb);
  async function copy() {
    box.select();
    // There is no clipboard on a plain-HTTP address, such as a phone uses with --host.
    const copying = navigator.clipboard?.writeText(content) ?? Promise.reject();
    said.textContent = await copying.then(
      () => msg("Copied"),
      () => msg("Selected: now copy it"),
    );
  }
  // The player has closed the system's sheet, or has tapped again while it opens.
  const isNoFault = (/** @type {Error} */ { name }) => /^(Abort|InvalidState)Error$/.test(name);
  const send = () =>
    navigator.share(shared).catch((error) => (isNoFault(error) ? undefined : copy()));
  const hasSheet = !!shared && "share" in navigator;
  const buttons = [
    h("button", { class: hasSheet ? "button" : "button primary", click: copy }, said),
    hasSheet && h("button", { class: "button primary", click: send }, icon("share"), msg("Send")),
  ];
  return [h("label", {}, about, box), h("div", { class: "choices" }, ...buttons)];
}
