// One draft's history, with every change saved.

import { post } from "../api/outbox.js";
import { freshName, insist, inTurn } from "../api/requests.js";
import { notify } from "../ui/notices.js";
import { msg, sentence } from "../ui/translation.js";
import { isSameDraft } from "./marks.js";

/** @import {Draft, SavedDraft} from "../api/answers.js" */
/** @import {Spot} from "./types.js" */
/** @typedef {{draft: Draft, spot: Spot | null}} DraftStep A draft to return to, and where it differs. */

export class DraftHistory {
  #past = /** @type {DraftStep[]} */ ([]);
  #future = /** @type {DraftStep[]} */ ([]);
  /** What the app holds, or will once the saves on their way have arrived.
   * @type {Pick<SavedDraft, "name" | "version">} */
  #kept;
  /** The versions on their way. @type {Set<string>} */
  #saves = new Set();
  #changed;
  /** Once the editor is closed there is no Undo, so a clash with another tab keeps both drafts. */
  isLeft = false;

  /** @param {SavedDraft} kept @param {() => void} changed Called on a rename, and when an answer from the
   *   app changes anything. */
  constructor(kept, changed) {
    /** @type {Draft} */
    this.draft = { grid: kept.grid, marks: kept.marks };
    this.credit = { title: kept.title ?? "", author: kept.author ?? "" };
    this.#kept = kept;
    this.#changed = changed;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isSaved() {
    return this.#saves.size === 0;
  }

  /** @param {Draft} draft @param {Spot | null} spot */
  change(draft, spot) {
    if (this.#record(draft, spot)) this.#save();
  }

  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  /** @param {{title: string, author: string}} wanted */
  rename(wanted) {
    /** @param {{title?: string, author?: string, error?: import("../api/answers.js").Refusal}} answer */
    const heard = ({ title = wanted.title, author = wanted.author, error }) => {
      if (error) return notify(sentence(error.message));
      this.credit = { title, author };
      this.#changed();
    };
    post({ action: "draft-rename", draft: this.#kept.name, ...wanted }, { heard });
    heard({});
  }

  /** Takes up what another tab has done meanwhile. */
  refresh() {
    return inTurn(async () => {
      const held = await insist({ action: "draft", draft: this.#kept.name });
      if (!held.error && this.isSaved && held.version !== this.#kept.version) this.#adopt(held);
    });
  }

  /** @param {Draft} draft @param {Spot | null} spot */
  #record({ grid, marks }, spot) {
    if (isSameDraft({ grid, marks }, this.draft)) return false;
    this.#past.push({ draft: this.draft, spot });
    [this.draft, this.#future] = [{ grid, marks }, []];
    return true;
  }

  /** @param {DraftStep[]} from @param {DraftStep[]} to @returns {Spot | null} Where the change was. */
  #travel(from, to) {
    const step = from.pop();
    if (!step) return null;
    to.push({ draft: this.draft, spot: step.spot });
    this.draft = step.draft;
    this.#save();
    return step.spot;
  }

  #save() {
    const [{ name, version: after }, version] = [this.#kept, freshName()];
    this.#kept = { name, version };
    this.#saves.add(version);
    /** @param {{error?: import("../api/answers.js").Refusal}} answer */
    const heard = ({ error }) => {
      // `#adopt` has dropped this save: it followed a stale one, so its refusal is no news.
      if (!this.#saves.delete(version)) return;
      if (error?.draft) this.#adopt(error.draft);
      else if (error) notify(sentence(error.message), { stays: true });
      if (this.isSaved) this.#changed();
    };
    post(
      { action: "draft-save", draft: name, after, version, ...this.draft },
      { heard, fields: () => ({ keep_both: this.isLeft }) },
    );
  }

  /** The other tab's work becomes a step of this history, so neither is lost. @param {SavedDraft} held */
  #adopt(held) {
    if (this.#record(held, null)) {
      notify(
        msg("This draft was changed in another tab, and now shows that. Undo brings yours back."),
      );
    }
    this.#saves.clear();
    this.#kept = held;
    this.#changed();
  }
}
