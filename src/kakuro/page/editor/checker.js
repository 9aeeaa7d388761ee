// Asks the app about the draft whenever typing pauses. Answers about an older draft are dropped.

import { askAside } from "../api/requests.js";

/** @import {Draft} from "../api/answers.js" */

const PAUSE_MS = 200;

/** @template {"draft-check" | "draft-suggest" | "draft-map"} A */
export class Checker {
  isBusy = false;
  /** @type {Draft | null} */
  #draft = null;
  #timer = 0;
  #action;
  #heard;

  /** @param {A} action @param {(answer: import("../api/types.js").Answer<A>) => void} heard Told of each slice, or a refusal. */
  constructor(action, heard) {
    this.#action = action;
    this.#heard = heard;
  }

  /** @param {Draft} draft @returns {boolean} Whether the draft has changed since the last call. */
  watch(draft) {
    if (draft === this.#draft) return false;
    const pause = this.#draft ? PAUSE_MS : 0;
    this.stop();
    [this.#draft, this.isBusy] = [draft, true];
    this.#timer = setTimeout(() => this.#check(draft), pause);
    return true;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#draft = null;
  }

  /** @param {Draft} draft */
  async #check(draft) {
    const timer = this.#timer;
    while (this.isBusy) {
      const answer = await askAside({ action: this.#action, ...draft });
      // Timers are compared, not drafts, since Undo and Redo can bring the same draft back.
      if (!this.#draft || timer !== this.#timer) return;
      this.isBusy = !(answer.final || answer.error);
      this.#heard(answer);
    }
  }
}
