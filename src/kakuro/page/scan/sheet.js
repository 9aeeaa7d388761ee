// Scan a puzzle: from a photo, a file, a drop or a pasted picture to a game, or to the editor.

import { ask, askAside, freshName } from "../api/requests.js";
import { host } from "../api/transport.js";
import { sourceOf } from "../editor/grid.js";
import { play } from "../play/opening.js";
import { card } from "../screens/cards.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { sizeName } from "../ui/names.js";
import { thumbnail } from "../ui/thumbnail.js";
import { counted, msg, sentence } from "../ui/translation.js";
import { keepScan } from "./comparing.js";
import { cornerPicker } from "./corners.js";
import { base64Of, canvasOf, greyOf } from "./pixels.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Scanned} from "./types.js" */

const MOST_PDF_MB = 25;

/** @param {File} file */
export function isPicture({ type }) {
  return type.startsWith("image/") || type === "application/pdf";
}

/** @param {File} [file] */
export function askToScan(file) {
  closeDialogs();
  new ScanSheet().take(file);
}

export function acceptPastedPictures() {
  addEventListener("paste", ({ clipboardData }) => {
    const file = [...(clipboardData?.files ?? [])].find(isPicture);
    // A spreadsheet offers its cells as a picture too.
    if (file && !clipboardData?.getData("text/plain").includes("\t")) askToScan(file);
  });
}

class ScanSheet {
  #body = h("div", { class: "stage" });
  #problem = h("p", { class: "problem", role: "alert" });
  /** Counts the things asked for. Only the last one's answer is shown. */
  #turn = 0;
  /** One for a board, however often it is tapped. @type {Map<Scanned, string>} */
  #drafts = new Map();
  #dialog;

  constructor() {
    const kinds = host.readsPdf ? "image/*,application/pdf" : "image/*";
    const choices = h(
      "div",
      { class: "choices" },
      ...this.#chooser(msg("Choose a file"), { accept: kinds }),
      ...this.#chooser(msg("Take a photo"), { accept: "image/*", capture: "environment" }),
    );
    const sheet = h("div", { class: "scan" }, this.#body, this.#problem, choices);
    this.#dialog = openDialog(msg("Scan a puzzle"), sheet);
  }

  /** @param {File | undefined} file */
  async take(file) {
    const turn = this.#begin();
    if (!file) return this.#greet();
    try {
      if (file.type === "application/pdf") return await this.#takePdf(file, turn);
      const canvas = await canvasOf(file);
      const picture = await greyOf(canvas);
      const answer = await this.#scan(picture, turn);
      if (answer?.boards.length) this.#offer(answer.boards);
      else if (answer) this.#askForCorners(canvas, picture);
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
    if (!this.#isCurrent(turn)) return null;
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
      if (boards.length) return this.#offer(boards, pages > 1 && this.#pager(pdf, page, pages));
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

  /** @param {HTMLCanvasElement} canvas @param {object} picture */
  #askForCorners(canvas, picture) {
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
        msg("No Kakuro found. If there is one, drag the dots to its corners."),
      ),
      picker.element,
      h("button", { class: "button primary", click: read }, msg("Read it")),
    ];
    this.#show(content);
  }

  /** @param {Scanned[]} boards @param {HTMLElement | false} [pager] */
  #offer(boards, pager) {
    const cards = boards.map((board, at) => {
      const { shape, doubts } = board;
      const doubt = counted("{count} square to check", "{count} squares to check", doubts.length);
      return card(
        { source: "", title: msg("Puzzle {number}", { number: at + 1 }) },
        {
          picture: thumbnail(shape),
          detail: sizeName(board),
          note: doubts.length ? doubt : undefined,
          verb: doubts.length ? msg("Check") : msg("Play"),
          click: () => this.#open(board),
        },
      );
    });
    // Shown for one board too, in case it does not open.
    this.#show([pager, h("div", { class: "cards" }, ...cards)]);
    if (boards.length === 1 && !pager) this.#open(boards[0]);
  }

  /** @param {Scanned} board */
  async #open(board) {
    const title = msg("Scanned puzzle");
    const refused = (/** @type {string} */ message) => this.#problem.replaceChildren(message);
    if (!board.doubts.length) return play(sourceOf(board.grid), refused, { title });
    const draft = this.#drafts.get(board) ?? freshName();
    this.#drafts.set(board, draft);
    const { error } = await ask({
      action: "draft-save",
      draft,
      version: draft,
      grid: board.grid,
      title,
    });
    if (error) return refused(sentence(error.message));
    keepScan(draft, board);
    if (this.#dialog.open) location.hash = `#/editor/${draft}`;
  }
}
