// While a Free play puzzle is being solved, another like it is made in the spare worker.

const isFreePlay = (g) => false;
import { remember, remembered } from "../ui/remembered.js";

/** @typedef {{rows: number, cols: number} & import("../api/types.js").Hardness} Recipe */

/** Larger ones take a phone too long, for something that may not be wanted. */
const MOST_SQUARES = 16 * 16;
/** Three seconds of work. Not by the clock, as loading the generator may take a slow phone as long. */
const MOST_SLICES = 60;

export class Prefetch {
  /** @type {object | null} */
  #job = null;
  #spare;

  /** @param {import("./worker-client.js").WorkerClient} spare */
  constructor(spare) {
    this.#spare = spare;
  }

  /** @param {Record<string, any>} request @returns {object | null} Its answer, if that is made. */
  take(request) {
    if (request.action !== "generate") return null;
    // From here on the player's own requests do the work, and stop when they stop.
    this.#job = null;
    const { recipe, link } = remembered("next puzzle") ?? {};
    remember("next puzzle", null);
    return link && recipe === named(/** @type {Recipe} */ (request)) ? { progress: 1, link } : null;
  }

  /** @param {import("../api/types.js").Summary} game One that has been opened. */
  async makeAnother(game) {
    if (!game || !isFreePlay(game) || game.rows * game.cols > MOST_SQUARES) return;
    const { rows, cols, grade, difficulty } = game;
    if (remembered("next puzzle")?.recipe === named(game)) return;
    // Noted first, so that one that runs out of time is not tried again at every visit.
    const job = { recipe: named(game), link: null };
    remember("next puzzle", job);
    this.#job = job;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#spare.start();
    await this.#spare.started;
    for (let slice = 0; slice < MOST_SLICES && this.#job === job; slice++) {
      const { answer } = await this.#spare.ask({
        action: "generate",
        rows,
        cols,
        grade,
        difficulty,
        seed,
      });
      if (answer.link) remember("next puzzle", { ...job, link: answer.link });
      if (answer.link || answer.error) return;
    }
  }
}

/** @param {Recipe} recipe */
function named({ rows, cols, grade, difficulty }) {
  return `${rows}×${cols} ${grade ?? difficulty}`;
}
