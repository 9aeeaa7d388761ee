// The page's end of a worker that runs Python.

/** @typedef {{answer: any, isStored?: boolean}} Reply */

const UNSTARTED = "The game could not be downloaded or started. Are you online?";
const PAUSE_MS = 2000;

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** The worker answers in order. @type {((reply: Reply) => void)[]} */
  #waiting = [];
  #markStarted = () => {};
  #name;
  #progress;
  /** @type {Promise<void>} */
  started = new Promise((resolve) => {
    this.#markStarted = resolve;
  });

  /**
   * @param {"game" | "spare"} name Only the game's worker stores anything.
   * @param {(loaded: number, total: number) => void} [progress]
   */
  constructor(name, progress = () => {}) {
    this.#name = name;
    this.#progress = progress;
  }

  start() {
    if (this.#worker) return this.#worker;
    const address = new URL("worker.js", import.meta.url);
    const worker = new Worker(address, { type: "module", name: this.#name });
    worker.onerror = () => this.#giveUp(worker);
    worker.onmessage = ({ data }) => {
      if (data.kind === "progress") this.#progress(data.loaded, data.total);
      else if (data.kind === "started") this.#markStarted();
      else if (data.kind === "failed") this.#giveUp(worker);
      else this.#waiting.shift()?.({ answer: JSON.parse(data.text), isStored: data.isStored });
    };
    this.#worker = worker;
    return worker;
  }

  /** @param {object} request @returns {Promise<Reply>} */
  ask(request) {
    this.start().postMessage(JSON.stringify(request));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** The page sends again what was not answered, and that starts a new worker. @param {Worker} worker */
  #giveUp(worker) {
    worker.terminate();
    this.#worker = null;
    const answer = { error: { code: "unreachable", message: UNSTARTED } };
    for (const resolve of this.#waiting.splice(0)) setTimeout(resolve, PAUSE_MS, { answer });
  }
}
