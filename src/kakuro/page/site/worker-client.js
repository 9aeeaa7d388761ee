// The page's end of a worker that runs Python. A failed worker is restarted and asked again.

import { FILES, msg } from "../ui/translation.js";

/**
 * @typedef {{answer: any, ms: number, save?: "unchanged" | "stored" | "unstored"}} WorkerReply
 *   `ms` is the time that Python spent on the request, without the wait in the queue.
 * @typedef {{kind: "progress", share: number} | {kind: "started" | "cached"} |
 *   {kind: "failed", isDownloaded: boolean}} Stage
 * @typedef {{id: number, text: string, isLookForSave?: boolean, isScan?: boolean, language: string}} Question
 * @typedef {"python" | "storage" | "no scanner" | "download"} Fault
 */

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 30_000];
/** A request that has crashed Python this many times is given up. */
const MOST_CRASHES = 3;

export class WorkerClient {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {question: Question, resolve: (reply: WorkerReply) => void, crashes: number}>} */
  #waiting = new Map();
  #lastId = 0;
  #isRunning = false;
  #pause = FIRST_PAUSE_MS;
  #retry = 0;
  #announceStart = () => {};
  /** @type {Promise<void>} */
  started = new Promise((resolve) => {
    this.#announceStart = resolve;
  });
  #name;
  #told;

  /**
   * @param {"game" | "spare"} name Only the game's worker stores anything.
   * @param {(stage: Stage) => void} [told]
   */
  constructor(name, told = () => {}) {
    this.#name = name;
    this.#told = told;
    addEventListener("online", () => this.#retry && this.#launch());
  }

  start() {
    if (!this.#worker && !this.#retry) this.#launch();
  }

  /** @param {Record<string, any>} request @param {{isLookForSave?: boolean}} [options] @returns {Promise<WorkerReply>} */
  ask(request, options) {
    const [isScan, { language = "en" }] = [request.action === "scan", request];
    const question = {
      id: ++this.#lastId,
      text: JSON.stringify(request),
      isScan,
      language,
      ...options,
    };
    this.start();
    this.#worker?.postMessage(question);
    return new Promise((resolve) =>
      this.#waiting.set(question.id, { question, resolve, crashes: 0 }),
    );
  }

  #launch() {
    clearTimeout(this.#retry);
    const worker = new Worker(`${FILES}site/worker.js`, { type: "module", name: this.#name });
    worker.onerror = () => this.#hear(worker, { kind: "failed", isDownloaded: this.#isRunning });
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    [this.#worker, this.#retry] = [worker, 0];
    for (const { question } of this.#waiting.values()) worker.postMessage(question);
  }

  /** @param {Worker} worker @param {any} news */
  #hear(worker, news) {
    if (worker !== this.#worker) return;
    if (news.kind === "reply") return this.#answer(news);
    if (news.kind === "started") {
      [this.#isRunning, this.#pause] = [true, FIRST_PAUSE_MS];
      this.#announceStart();
    }
    if (news.kind === "failed") this.#giveUp(worker, news.isDownloaded);
    this.#told(news);
  }

  /** @param {{id: number, text?: string, ms?: number, save?: WorkerReply["save"], fault?: Fault}} reply */
  #answer({ id, text = "null", ms = 0, save, fault }) {
    const answer = fault ? { error: refusalFor(fault) } : JSON.parse(text);
    this.#waiting.get(id)?.resolve({ answer, ms, save });
    this.#waiting.delete(id);
  }

  /** @param {Worker} worker @param {boolean} isDownloaded */
  #giveUp(worker, isDownloaded) {
    worker.terminate();
    const [first] = this.#waiting.values();
    if (this.#isRunning && first && ++first.crashes === MOST_CRASHES) {
      this.#answer({ id: first.question.id, fault: "python" });
    }
    [this.#worker, this.#isRunning] = [null, false];
    this.#retry = setTimeout(() => this.#launch(), this.#pause);
    // If Python came but cannot run, the pause has no limit, since each try downloads it again.
    this.#pause = isDownloaded ? this.#pause * 4 : Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
  }
}

/** @param {Fault} fault */
function refusalFor(fault) {
  const message = {
    python: msg("The game met a fault."),
    storage: msg("This browser’s storage is not answering."),
    "no scanner": msg(
      "This site was published without its scanner. You can enter the puzzle in the editor.",
    ),
    download: msg("The scanner could not be downloaded. Go online, and try again."),
  }[fault];
  return { code: fault === "storage" ? "storage" : "failed", message };
}
