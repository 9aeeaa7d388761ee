// The save's files in IndexedDB, under a stamp that tells when another tab has written.

import { Database, isRefusal, result } from "../api/database.js";

/** @typedef {Record<string, any>} Parts The files in pieces, as app/embedded.py cuts them. */

/** The lock is stolen after this long, since a phone may freeze the tab that holds it. */
const PATIENCE_MS = 3000;

export class SaveStore {
  /** The stamp of the files that this tab holds. @type {string | undefined} */
  #stamp;
  #database;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#database = new Database(name, "save", "strict");
  }

  /**
   * Runs `task` while no other tab is using the save.
   * @template T @param {() => Promise<T>} task @returns {Promise<T>}
   */
  async alone(task) {
    // There are no locks on plain HTTP or with storage refused. `write` is safe without.
    /** @type {Promise<T> | undefined} */
    let running;
    for (const options of [{ signal: AbortSignal.timeout(PATIENCE_MS) }, { steal: true }]) {
      if (running) break;
      await navigator.locks?.request(this.#name, options, () => (running = task())).catch(() => {});
    }
    return running ?? task();
  }

  /** @returns {Promise<Parts | "same" | "none" | "refused" | "unreadable">} */
  async read() {
    try {
      const { stamp, parts } = await this.#database.run("readonly", async (store) => {
        const stamp = await result(store.get("stamp"));
        return { stamp, parts: stamp === this.#stamp ? null : await allParts(store) };
      });
      this.#stamp = stamp;
      return stamp === undefined ? "none" : (parts ?? "same");
    } catch (error) {
      return isRefusal(error) ? "refused" : "unreadable";
    }
  }

  /**
   * @param {Parts} parts The parts changed since the last read or write. An empty part is deleted.
   * @returns {Promise<boolean>} False if it fails, or if what is stored has changed meanwhile.
   */
  async write(parts) {
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const writing = this.#database.run("readwrite", async (store) => {
      const held = await result(store.get("stamp"));
      if (![this.#stamp, stamp].includes(held)) return false;
      for (const [name, part] of Object.entries(parts)) {
        if (part.length === 0) store.delete(name);
        else store.put(part, name);
      }
      store.put(stamp, "stamp");
      return true;
    });
    const isWritten = await writing.catch(() => false);
    if (isWritten) this.#stamp = stamp;
    return isWritten;
  }
}

/** @param {IDBObjectStore} store @returns {Promise<Parts>} */
async function allParts(store) {
  const [names, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  const records = names.map((name, at) => [name, values[at]]);
  return Object.fromEntries(records.filter(([name]) => name !== "stamp"));
}
