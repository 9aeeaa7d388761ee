// Asks one question about the draft whenever typing pauses. Only the newest draft's answers are heard.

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

  /** @param {Draft} draft @returns {boolean} Whether it is another than last time. */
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
      // By the timer, since undo and redo can bring the very same draft back.
      if (!this.#draft || timer !== this.#timer) return;
      this.isBusy = !(answer.final || answer.error);
      this.#heard(answer);
    }
  }
}
