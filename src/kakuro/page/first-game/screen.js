// The first game: a tiny board on which the rules are learnt by playing. It asks nothing of the app,
// so it works before Python has started and leaves nothing in the save.

import { violations } from "../board/rules.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { controls } from "../play/controls.js";
import { playFrame } from "../play/frame.js";
import { intentionOf } from "../play/keyboard.js";
import { Selection } from "../play/selection.js";
import { showKeys } from "../screens/shortcuts.js";
import { isDialogOpen } from "../ui/dialog.js";
import { fill, h, topBar } from "../ui/dom.js";
import { gameName, outOf } from "../ui/names.js";
import { msg } from "../ui/translation.js";
import { erase, hint, refused, START, select, toggleNotes, write } from "./moves.js";
import { rememberFirstGame } from "./offer.js";
import { PUZZLE, steps } from "./steps.js";

/** @import {Game, Screen} from "../api/types.js" */
/** @import {Progress} from "../progress/progress.js" */
/** @import {State} from "./moves.js" */

/** @param {Progress} progress @param {State} state @returns {Screen} */
export function firstGameScreen(progress, state = START) {
  const [past, undone] = /** @type {State[][]} */ ([[], []]);
  const selection = new Selection(PUZZLE.whites);
  const board = new BoardView(PUZZLE, true);
  const viewport = new Viewport(board.element, PUZZLE, { tapped });
  const nothing = () => {};
  /** @type {import("../play/keyboard.js").Intentions} */
  const to = {
    digit: (digit, asNote) => move(write(state, digit, asNote || state.isNoting)),
    erase: () => move(erase(state)),
    toggleNotes: () => show(toggleNotes(state)),
    undo: () => travel(past, undone),
    redo: () => travel(undone, past),
    hint: () => goTo(hint(state)),
    closeHint: () => show({ ...state, reply: undefined }),
    step: (rows, cols) => goTo(select(state, selection.towards(rows, cols), false)),
    nextEmpty: () => goTo(select(state, selection.nextEmpty(state.position.digits), false)),
    listKeys: showKeys,
    zoom: (factor) => viewport.zoomBy(factor),
    fit: () => viewport.fit(),
    fillNotes: nothing,
    bookmarks: nothing,
    goBack: nothing,
    startEmpty: nothing,
    nextColour: nothing,
  };
  const pad = controls(to);
  const words = h("div", { id: "step", class: "words scrolling", role: "status", tabindex: 0 });
  const card = h("div", { class: "hint" }, words);
  const side = h("div", { class: "side first-game" }, card, pad.element);
  const title = msg("First game");
  // A live region is silent about its first words, so they are read with the heading.
  const heading = h("h1", { tabindex: -1, "aria-describedby": "step" }, title);
  const element = playFrame(topBar(h("div", { class: "title" }, heading)), viewport.element, side);

  /** @param {Element} target */
  function tapped(target) {
    const square = board.squareAt(target);
    if (!steps()[state.at]) return;
    if (square !== undefined) goTo(select(state, square, true));
    else if (target.closest("[data-square]")) {
      show(refused(state, msg("Only white squares can be selected.")));
    }
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const intention = !isDialogOpen() && steps()[state.at] && intentionOf(event, to);
    if (!intention) return;
    event.preventDefault();
    // A held digit would be taken as the answer to the next step too.
    if (!event.repeat) intention();
  }

  /** Shows a move, and records it for Undo if it changes the board. @param {State} next */
  function move(next) {
    if (next.position !== state.position || next.reply?.digit) {
      past.push(state);
      undone.length = 0;
    }
    show(next);
  }

  /** @param {State[]} from @param {State[]} onto */
  function travel(from, onto) {
    const next = from.pop();
    if (!next) return;
    onto.push(state);
    show(next);
  }

  /** @param {State} next */
  function goTo(next) {
    show(next);
    board.focus(state.square);
  }

  /** @param {State} next */
  function show(next) {
    const isMoved = next.square !== state.square;
    state = next;
    const { at, position, square, isNoting, reply } = state;
    const step = steps()[at];
    selection.only(square);
    const digits = position.digits.map((digit, each) => (each === square && reply?.digit) || digit);
    const isAstray = step?.square !== undefined && step.asks !== "select" && square !== step.square;
    const marked = isAstray ? step.square : reply?.marked;
    const game = {
      digits,
      notes: position.notes,
      violations: violations(PUZZLE, digits),
      wrong: reply?.digit ? [square] : [],
      hint: { runs: step?.runs, squares: marked === undefined ? [] : [marked] },
    };
    const litRuns = step?.runs.length === 0 ? PUZZLE.whites[square].runs : [];
    board.draw(game, { selected: step ? square : null, group: [], litRuns, pending: new Set() });
    if (!step) return finish();
    if (isMoved) board.focus(square);
    const history = { can_undo: past.length > 0, can_redo: undone.length > 0 };
    pad.draw(/** @type {Game} */ (history), isNoting, isNoting);
    // The second tap of a double one would be taken as the answer to the next step.
    for (const key of side.querySelectorAll(".pad button")) key.setAttribute("data-unrepeated", "");
    const headings = { right: msg("Well done"), wrong: msg("Try again"), hint: msg("Hint") };
    const count = h("small", {}, outOf(at + 1, steps().length));
    say(
      reply?.text ? "" : "plain",
      h("div", {}, h("strong", {}, reply ? headings[reply.kind] : msg("Your turn")), " ", count),
      ...(reply?.text ? [h("p", {}, h("b", {}, reply.text))] : []),
      h("p", {}, step.text),
    );
  }

  /** @param {string} mood @param {Element[]} lines */
  function say(mood, ...lines) {
    card.dataset.mood = mood;
    // A live region speaks again whenever it is rewritten.
    if (words.textContent === lines.map((line) => line.textContent).join("")) return;
    fill(words, ...lines);
    words.scrollTop = 0;
  }

  function finish() {
    rememberFirstGame();
    element.classList.add("won");
    const next = progress.collections.map((each) => progress.next(each)).find(Boolean);
    // The puzzle replaces this screen in the history, so that Back does not restart the first game.
    const click = () => location.replace(`#open=${next?.source}`);
    const onward = next && h("button", { class: "button primary", click }, gameName(next));
    const home = h("a", { class: "button", href: "#/" }, msg("Home"));
    pad.element.replaceWith(h("div", { class: "choices" }, home, onward));
    const text = msg("Those are all the rules. If you get stuck, Hint explains the next digit.");
    say("good", h("h2", {}, msg("Solved")), h("p", {}, text));
    (onward ?? home).focus();
  }

  const leave = () => document.removeEventListener("keydown", key);
  show(state);
  return {
    title,
    element,
    shown: () => document.addEventListener("keydown", key),
    leave,
    reworded() {
      leave();
      return firstGameScreen(progress, { ...state, reply: undefined });
    },
  };
}
