// The editor's addresses, and the screen that holds one draft.

import { ask } from "../api/requests.js";
import { offerPrint } from "../board/paper.js";
import { Viewport } from "../board/viewport.js";
import { play } from "../play/opening.js";
import { shareDraft } from "../play/share.js";
import { comparison } from "../scan/comparing.js";
import { playScanned } from "../scan/written.js";
import { isDialogOpen, openDialog, openMenu } from "../ui/dialog.js";
import { h, icon, iconButton } from "../ui/dom.js";
import { byline } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { ignoreSecondTap } from "../ui/taps.js";
import { msg, sentence } from "../ui/translation.js";
import { Checker } from "./checker.js";
import { Controller } from "./controller.js";
import { controls, promptOf } from "./controls.js";
import { firstAfter, spotsIn } from "./cursor.js";
import { creditForm, resizeForm } from "./fields.js";
import { askToFill } from "./filling.js";
import { isSameGrid, resized, runsFrom, sizeOf, squareAt } from "./grid.js";
import { DraftHistory } from "./history.js";
import { intentionOf, showKeys } from "./keyboard.js";
import { listScreen } from "./list.js";
import { DraftMap } from "./map.js";
import {
  asPuzzle,
  blocksRoundShape,
  howPinned,
  marked,
  outsideOf,
  pinsOf,
  puzzleText,
  resizedDraft,
  shownGrid,
  withoutAny,
} from "./marks.js";
import { suggestChanges } from "./suggestions.js";
import { cutOff, failure, verdictCard } from "./verdict.js";
import { DraftView } from "./view.js";

/** @import {Screen} from "../api/types.js" */
/** @import {Draft, SavedDraft} from "../api/answers.js" */
/** @import {Ranges, Verdict} from "./types.js" */

/** Smaller than in play, so that a phone shows a newspaper's 12×12 or 14×14 whole. */
const READABLE = 26;
/** A tap on a square smaller than this was hardly aimed at it, so it only zooms in. */
const HITTABLE = 14;
const UNMARKED = { clues: [], squares: [] };

/** @param {string} hash @returns {Promise<Screen | string>} The screen, or where to go instead. */
export async function editorScreen(hash) {
  const name = new URLSearchParams(`name=${hash.slice("#/editor/".length)}`).get("name");
  if (!name) return listScreen();
  const answer = await ask({ action: "draft", draft: name });
  if (answer.error) notify(sentence(answer.error.message));
  return answer.error ? "#/editor" : new DraftScreen(answer, answer.sums);
}

class DraftScreen {
  title = msg("Editor");
  #leaving = new AbortController();
  /** The last check's verdict. It stays up until the next comes, so that nothing flickers.
   * @type {Verdict | null} */
  #checked = null;
  /** Why Fill failed, until the draft changes. @type {Verdict | null} */
  #unfilled = null;
  #checker = new Checker("draft-check", (answer) => {
    this.#checked = answer.error ? failure(answer.error.message) : answer;
    this.#draw();
  });
  #map = new DraftMap(
    () => this.#draw(),
    () => this.#to.toggleMap(),
  );
  #heading = h("h1", { tabindex: -1 });
  #byline = h("small");
  #spoken = h("div", { class: "unseen", role: "status" });
  #controller;
  #board;
  #viewport;
  #comparison;

  /** @type {import("./keyboard.js").DraftIntentions} */
  #to = {
    toggle: () => this.#act((controller) => controller.toggle()),
    type: (digit) => this.#act((controller) => controller.type(digit)),
    backspace: () => this.#act((controller) => controller.backspace()),
    erase: () => this.#act((controller) => controller.erase()),
    pin: () => this.#act((controller) => controller.pin()),
    hide: () => this.#act((controller) => controller.hide()),
    next: () => this.#act((controller) => controller.next()),
    previous: () => this.#act((controller) => controller.previous()),
    step: (rows, cols) => this.#act((controller) => controller.step(rows, cols)),
    undo: () => this.#act((controller) => controller.undo(), { takesFocus: false }),
    redo: () => this.#act((controller) => controller.redo(), { takesFocus: false }),
    setMode: (mode) => this.#act((controller) => controller.setMode(mode), { takesFocus: false }),
    setSymmetry: (symmetry) => Object.assign(this.#controller, { symmetry }),
    showMarked: () => this.#showMarked(),
    focusBoard: () => this.#board.square(this.#controller.spot).focus({ preventScroll: true }),
    zoom: (factor) => this.#viewport.zoomBy(factor),
    fit: () => this.#viewport.fit(),
    resize: () => this.#askForSize(),
    fill: () => this.#fill(),
    suggest: () => suggestChanges(this.#controller.draft, (draft) => this.#replace(draft)),
    toggleMap: () => this.#toggleMap(),
    prove: () => this.#map.prove(this.#controller.spot),
    play: () => {
      const { draft, history } = this.#controller;
      const [source, { title }] = [puzzleText(draft, history.credit), history.credit];
      if (this.#comparison) playScanned(shownGrid(draft), this.#comparison.written, title, source);
      else play(source, undefined, { title });
    },
  };
  #verdict = verdictCard(this.#to);
  #controls = controls(this.#to);
  #undo = iconButton("undo", msg("Undo"), this.#to.undo);
  #redo = iconButton("redo", msg("Redo"), this.#to.redo);

  /** @param {SavedDraft} kept @param {Ranges} ranges */
  constructor(kept, ranges) {
    this.#controller = new Controller(new DraftHistory(kept, () => this.#draw()), ranges);
    this.#board = new DraftView(kept.grid);
    this.#viewport = this.#framed();
    this.#comparison = comparison(kept.name, (doubt) => this.#goTo(doubt));
    // Mending a square that a scan misread must not change its symmetric twin.
    if (this.#comparison) this.#controller.symmetry = "none";
    this.element = h(
      "div",
      { class: "board-screen editor" },
      h(
        "header",
        { class: "bar" },
        h("a", { class: "round", href: "#/editor", "aria-label": msg("Drafts") }, icon("back")),
        h("div", { class: "credit" }, this.#heading, this.#byline),
        this.#undo,
        this.#redo,
        iconButton("more", msg("More"), () => this.#more()),
      ),
      this.#viewport.element,
      h(
        "div",
        { class: "side" },
        this.#comparison?.element,
        this.#map.element,
        this.#verdict.element,
        this.#controls.element,
      ),
      this.#spoken,
    );
  }

  shown() {
    const { signal } = this.#leaving;
    const { history } = this.#controller;
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || history.refresh(), {
      signal,
    });
    offerPrint(() => ({ ...this.#linked(), title: history.credit.title || msg("Kakuro") }), signal);
    this.#draw();
    const doubts = this.#comparison?.doubts;
    if (doubts) this.#goTo(doubts.find(({ direction }) => direction) ?? doubts[0]);
    this.#to.focusBoard();
    if (this.#controller.mode === "sums") this.#viewport.reveal(this.#controller.spot);
  }

  leave() {
    this.#leaving.abort();
    this.#checker.stop();
    this.#map.turn(false);
    this.#controller.history.isLeft = true;
  }

  #framed() {
    const viewport = new Viewport(this.#board.element, this.#board.size, {
      readable: READABLE,
      zoomsAnyBoard: true,
      tapped: (target, event) => this.#tap(target, event),
    });
    this.#controls.zoom.replaceChildren(viewport.buttons);
    return viewport;
  }

  /** @param {Element} target @param {MouseEvent} event */
  #tap(target, event) {
    const spot = this.#board.spotOf(target, event);
    const { grid, mode } = this.#controller;
    if (!spot || !spotsIn(grid, mode, spot).length) return this.#to.focusBoard();
    const isToggle = mode === "shape" && this.#board.square(spot).offsetWidth >= HITTABLE;
    if (isToggle) ignoreSecondTap(target);
    const action = (/** @type {Controller} */ controller) => {
      controller.select(spot);
      if (isToggle) controller.toggle();
    };
    // The board must not move under a finger that is already on its way to the next square.
    this.#act(action, { reveals: !isToggle });
    if (mode === "sums") this.#to.prove();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isDialogOpen() || event.defaultPrevented) return;
    const intention = intentionOf(event, this.#controller.mode, this.#to);
    if (!intention) return;
    event.preventDefault();
    intention();
  }

  /**
   * @param {(controller: Controller) => void} action
   * @param {{takesFocus?: boolean, reveals?: boolean}} [options]
   *   `takesFocus` is false for a button such as Undo, which may be pressed again and again.
   */
  #act(action, { takesFocus = true, reveals = true } = {}) {
    const hadFocus = this.#board.element.contains(document.activeElement);
    action(this.#controller);
    this.#draw();
    if (takesFocus || hadFocus) this.#to.focusBoard();
    const { spot, mode } = this.#controller;
    if (reveals) this.#viewport.reveal(spot);
    // The focus may not have moved, and then nothing else would be read out.
    this.#spoken.textContent =
      mode === "sums" ? promptOf(this.#controller) : this.#board.spoken(spot);
  }

  /** Selects a square that the scan is unsure of, in the mode that can change it. In a clue square,
   * a missing sum is chosen before the doubtful one.
   * @param {import("../api/answers.js").Doubt} doubt */
  #goTo({ direction, ...place }) {
    this.#act((controller) => {
      const runs = runsFrom(controller.grid, place);
      const run =
        runs.find(({ total, length }) => !total && length > 1) ??
        runs.find((each) => each.direction === direction) ??
        runs[0];
      const isGiven = !run && !!Number(squareAt(controller.grid, place));
      controller.setMode(run || isGiven ? "sums" : "shape");
      controller.select(run ?? place);
    });
  }

  #showMarked() {
    const { clues, squares } = this.#shownVerdict() ?? UNMARKED;
    const marked = [...clues, ...squares];
    this.#act((controller) => {
      const spot = firstAfter(marked, controller.spot) ?? firstAfter(marked, { row: 0, col: 0 });
      if (this.#checked?.status !== "shape") controller.setMode("sums");
      controller.select(spot);
    });
  }

  #askForSize() {
    const sides = this.#comparison?.cutSides ?? { top: false, left: false };
    const form = resizeForm(sizeOf(this.#controller.grid), sides, (rows, cols) => {
      dialog.close();
      this.#replace(resizedDraft(this.#controller.draft, rows, cols, sides));
    });
    const dialog = openDialog(msg("Resize"), form);
  }

  /** As one step of Undo. @param {Draft} draft */
  #replace(draft) {
    this.#act((controller) => controller.replace(draft));
  }

  #fill() {
    /** @param {Verdict} why */
    const stuck = (why) => {
      this.#unfilled = why;
      this.#showMarked();
    };
    askToFill(this.#controller.draft, (draft) => this.#replace(draft), stuck);
  }

  #toggleMap() {
    this.#map.turn(!this.#map.isOn);
    // In Shape a tap would change a square, and not show its proof.
    const isMoving = this.#map.isOn && this.#controller.mode === "shape";
    this.#act((controller) => isMoving && controller.setMode("sums"), { reveals: false });
  }

  #askForCredit() {
    const { history } = this.#controller;
    const form = creditForm(history.credit, (credit) => {
      dialog.close();
      history.rename(credit);
    });
    const dialog = openDialog(msg("Rename"), form);
    form.querySelector("input")?.select();
  }

  #linked() {
    return { ...asPuzzle(this.#controller.draft), ...this.#controller.history.credit };
  }

  #more() {
    const { draft, grid, history } = this.#controller;
    const [round, outside] = [blocksRoundShape(grid), outsideOf(draft)];
    const cut = marked(draft, round, "outside");
    const share = () => shareDraft(this.#linked(), puzzleText(draft, history.credit));
    /** @param {Draft} changed */
    const changingTo = (changed) => () => this.#replace(changed);
    openMenu(msg("More"), [
      ["play", msg("Play"), this.#to.play],
      ["share", msg("Share or download"), share],
      ["print", msg("Print"), () => print()],
      ["dice", msg("Fill this shape"), this.#to.fill],
      !this.#map.isOn && ["map", msg("Solve map"), this.#to.toggleMap],
      pinsOf(draft).length > 0 && [
        "pin",
        msg("Unpin all"),
        changingTo(withoutAny(draft, "pinned")),
      ],
      ["fit", msg("Resize"), this.#to.resize],
      outsideOf(cut).length > outside.length && [
        "outline",
        msg("Cut round the shape"),
        changingTo(cut),
      ],
      outside.length > 0 && [
        "square",
        msg("Draw every square"),
        changingTo(withoutAny(draft, "outside")),
      ],
      ["notes", msg("Rename"), () => this.#askForCredit()],
      matchMedia("(hover: hover)").matches && ["help", msg("Keyboard"), showKeys],
    ]);
  }

  #draw() {
    if (this.#leaving.signal.aborted) return;
    const controller = this.#controller;
    const { grid, draft, history } = controller;
    const { rows, cols } = sizeOf(grid);
    if (this.#checker.watch(draft)) this.#follow();
    this.#map.follow(draft);
    // A blank grid shows no faults, although every run of a large one is too long.
    const isBlank = controller.mode === "shape" && isSameGrid(grid, resized([], rows, cols));
    const { isBusy } = this.#checker;
    const verdict = this.#shownVerdict();
    this.#heading.textContent = history.credit.title || msg("Draft {rows}×{cols}", { rows, cols });
    this.#byline.textContent = byline(history.credit);
    this.#board.draw(controller, (!isBlank && verdict) || UNMARKED, this.#map.looks);
    this.element.classList.toggle("map-behind", this.#map.isBehind);
    this.#comparison?.align(grid);
    for (const place of this.#comparison?.doubts ?? []) {
      this.#board.markDoubtful(place, !!this.#comparison?.isAsRead(grid, place));
    }
    this.#comparison?.draw(grid, controller.spot);
    const [pins, hasMap] = [howPinned(draft), this.#map.isOn];
    this.#verdict.draw(verdict, { isBusy, isBlank, run: controller.run, pins, hasMap });
    this.#controls.draw(controller);
    this.#undo.setAttribute("aria-disabled", String(!history.canUndo));
    this.#redo.setAttribute("aria-disabled", String(!history.canRedo));
    this.element.classList.toggle("unsaved", !history.isSaved);
  }

  /** A cut-off scan gets its own verdict, since the check would blame sums that are right. */
  #shownVerdict() {
    const verdict = this.#unfilled ?? this.#checked;
    const isCutOff = verdict && this.#comparison?.isCutOff(this.#controller.grid, verdict);
    return isCutOff ? cutOff(verdict) : verdict;
  }

  /** Brings what depends on the draft up to date with a new one. */
  #follow() {
    const { grid } = this.#controller;
    this.#unfilled = null;
    // Another tab may have taken the selected square away.
    this.#controller.select();
    const { rows, cols } = sizeOf(grid);
    if (rows !== this.#board.size.rows || cols !== this.#board.size.cols) {
      const old = this.#viewport.element;
      this.#board = new DraftView(grid);
      this.#viewport = this.#framed();
      old.replaceWith(this.#viewport.element);
    }
  }
}
