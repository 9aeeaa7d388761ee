// Scan a puzzle: from a photo, a file, a drop or a pasted picture to a game, or to the editor.

import { ask, askAside, freshName } from "../api/requests.js";
import { host } from "../api/transport.js";
import { card } from "../screens/cards.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { sizeName } from "../ui/names.js";
import { thumbnail } from "../ui/thumbnail.js";
import { isoTime, timeName } from "../ui/times.js";
import { counted, msg, sentence } from "../ui/translation.js";
import { keepScan } from "./comparing.js";
import { cornerPicker } from "./corners.js";
import { base64Of, canvasOf, greyOf } from "./pixels.js";
import { playScanned } from "./written.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Scanned} from "../api/answers.js" */

const MOST_PDF_MB = 25;

/** @param {File} file */
export function isPicture({ type }) {
  return type.startsWith("image/") || type === "application/pdf";
}

/** @param {File} [file] */
export function askToScan(file) {
  closeDialogs();
  new ScanDialog().take(file);
}

export function acceptPastedPictures() {
  addEventListener("paste", ({ clipboardData }) => {
    const file = [...(clipboardData?.files ?? [])].find(isPicture);
    // A spreadsheet offers its cells as a picture too.
    if (file && !clipboardData?.getData("text/plain").includes("\t")) askToScan(file);
  });
}

/** Cameras and clipboards call every picture "image". @param {File} file */
function titleOf({ name }) {
  const own = name.replace(/\.\w+$/, "");
  const time = timeName(isoTime(new Date()));
  return /^(image|\d*)$/i.test(own) ? msg("Scanned on {time}", { time }) : own;
}

class ScanDialog {
  #body = h("div", { class: "stage" });
  #problem = h("p", { class: "problem", role: "alert" });
  /** Counts the scans asked for. Only the last one's answer is shown. */
  #turn = 0;
  #title = "";
  #dialog;

  constructor() {
    const kinds = host.readsPdf ? "image/*,application/pdf" : "image/*";
    const choices = h(
      "div",
      { class: "choices" },
      ...this.#chooser(msg("Choose a file"), { accept: kinds }),
      ...this.#chooser(msg("Take a photo"), { accept: "image/*", capture: "environment" }),
    );
    const content = h("div", { class: "scan" }, this.#body, this.#problem, choices);
    this.#dialog = openDialog(msg("Scan a puzzle"), content);
  }

  /** @param {File | undefined} file */
  async take(file) {
    const turn = this.#begin();
    if (!file) return this.#greet();
    this.#title = titleOf(file);
    try {
      if (file.type === "application/pdf") return await this.#takePdf(file, turn);
      const canvas = await canvasOf(file);
      const picture = await greyOf(canvas);
      const answer = await this.#scan(picture, turn);
      if (answer?.boards.some(({ cause }) => cause !== "unreadable")) this.#offer(answer.boards);
      else if (answer) this.#askForCorners(canvas, picture, answer.boards.length > 0);
    } catch (error) {
      if (this.#isCurrent(turn)) this.#greet(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} label @param {Record<string, string>} attributes */
  #chooser(label, attributes) {
    const input = h("input", { type: "file", hidden: true, ...attributes });
    input.addEventListener("change", () => {
      if (input.files?.length) this.take(input.files[0]);
      input.value = "";
    });
    const look = attributes.capture ? "button camera" : "button";
    return [h("button", { class: look, click: () => input.click() }, label), input];
  }

  #begin() {
    const bar = h("progress", { "aria-label": msg("Reading the picture") });
    this.#show([h("p", { role: "status" }, msg("Reading the picture…")), bar, host.scanNote()]);
    return ++this.#turn;
  }

  /** @param {number} turn */
  #isCurrent(turn) {
    return turn === this.#turn && this.#dialog.open;
  }

  /** @param {Child[]} content */
  #show(content, problem = "") {
    fill(this.#body, ...content);
    this.#problem.textContent = problem;
  }

  /** @param {string} [problem] */
  #greet(problem) {
    const advice = msg(
      "Photograph the whole grid, or choose, drop or paste a picture of it. It is read by the game itself, and sent nowhere else.",
    );
    this.#show([h("p", { class: "greeting" }, advice)], problem);
  }

  /** Throws a refusal's sentence. @param {object} fields @param {number} turn
   * @returns {Promise<{boards: Scanned[], pages: number} | null>} Null if nobody waits for it. */
  async #scan(fields, turn) {
    const answer = this.#isCurrent(turn) && (await askAside({ action: "scan", ...fields }));
    if (!answer || !this.#isCurrent(turn)) return null;
    if (answer.error) throw new Error(sentence(answer.error.message));
    return answer;
  }

  /** @param {File} file @param {number} turn */
  async #takePdf(file, turn) {
    if (!host.readsPdf) throw new Error(msg("A PDF cannot be read here. Scan a screenshot of it."));
    if (file.size > MOST_PDF_MB * 1e6) {
      const values = { name: file.name, limit: MOST_PDF_MB };
      throw new Error(msg("The file {name} is larger than the limit of {limit} MB.", values));
    }
    await this.#readFrom(await base64Of(file), 1, turn);
  }

  /** Goes on to the first page that has a board. @param {string} pdf @param {number} first @param {number} turn */
  async #readFrom(pdf, first, turn) {
    for (let page = first; ; page++) {
      const answer = await this.#scan({ pdf, page }, turn);
      if (!answer) return;
      const { boards, pages } = answer;
      if (boards.length)
        return this.#offer(boards, pages > 1 && this.#pager(pdf, page, pages), page);
      if (page === pages)
        return this.#show([pages > 1 && this.#pager(pdf, first, pages)], msg("No Kakuro found."));
      Object.assign(this.#body.querySelector("progress") ?? {}, { value: page / pages });
    }
  }

  /** @param {string} pdf @param {number} page @param {number} pages */
  #pager(pdf, page, pages) {
    const input = h("input", { type: "number", min: 1, max: pages, value: page, required: true });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#readFrom(pdf, input.valueAsNumber, this.#begin()).catch(({ message }) =>
        this.#greet(message),
      );
    };
    const label = h("small", {}, msg("Page, from 1 to {pages}", { pages }));
    const go = h("button", { class: "button" }, msg("Read it"));
    return h("form", { class: "pager", submit }, h("label", { class: "field" }, label, input), go);
  }

  /** @param {HTMLCanvasElement} canvas @param {object} picture @param {boolean} isBlurred */
  #askForCorners(canvas, picture, isBlurred) {
    const picker = cornerPicker(canvas);
    const read = async () => {
      const turn = this.#begin();
      try {
        const answer = await this.#scan({ ...picture, corners: picker.corners() }, turn);
        if (answer?.boards.length) this.#offer(answer.boards);
        else if (answer) this.#show(content, msg("No Kakuro found between those corners."));
      } catch (error) {
        this.#show(content, /** @type {Error} */ (error).message);
      }
    };
    const content = [
      h(
        "p",
        { role: "status" },
        isBlurred
          ? msg("The sums cannot be read. Take a sharper photo, or drag the dots to the corners.")
          : msg("No Kakuro found. If there is one, drag the dots to its corners."),
      ),
      picker.element,
      h("button", { class: "button primary", click: read }, msg("Read it")),
    ];
    this.#show(content);
  }

  /** @param {Scanned[]} boards @param {HTMLElement | false} [pager] @param {number} [page] */
  #offer(boards, pager, page) {
    const isAlone = boards.length === 1 && !pager;
    // A board that lacks sums is not opened at once: another photo is less work than typing them.
    const isLacking = isAlone && ["cut-off", "unreadable"].includes(boards[0].cause ?? "");
    const cards = boards.map((board, at) => {
      const which = [pager && page, boards.length > 1 && at + 1].filter(Boolean).join("-");
      return card(
        { source: "", title: msg("Puzzle {number}", { number: at + 1 }) },
        {
          emblem: thumbnail(board.shape),
          detail: sizeName(board),
          note: isLacking ? "" : noteOn(board),
          verb: board.doubts.length ? msg("Check") : msg("Play"),
          click: () => this.#open(board, `${this.#title} ${which}`.trim()),
        },
      );
    });
    // Shown for one board too, in case it does not open.
    this.#show([pager, h("div", { class: "cards" }, ...cards)], isLacking ? noteOn(boards[0]) : "");
    if (isAlone && !isLacking) this.#open(boards[0], this.#title);
  }

  /** @param {Scanned} board @param {string} title */
  async #open(board, title) {
    const { grid, written, digest } = board;
    if (!board.doubts.length) return playScanned(grid, written, title);
    const draft = `scan-${digest}`;
    const { error } = await ask({ action: "draft-save", draft, version: freshName(), grid, title });
    // "stale" means that this board was scanned before. Its draft is kept, with any corrections.
    if (error && error.code !== "stale")
      return this.#problem.replaceChildren(sentence(error.message));
    keepScan(draft, board);
    if (!this.#dialog.open) return;
    if (location.hash === `#/editor/${draft}`) dispatchEvent(new Event("hashchange"));
    else location.hash = `#/editor/${draft}`;
  }
}

/** @param {Scanned} board */
function noteOn({ cause, doubts: { length } }) {
  if (cause === "cut-off") return msg("Part of the grid may be outside the picture");
  if (cause === "unreadable") return msg("Its sums cannot be read");
  return length ? counted("{count} square to check", "{count} squares to check", length) : "";
}
