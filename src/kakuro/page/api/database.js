// One store of IndexedDB. WebKit drops its connections in the background, so this reconnects.

/** The pauses before trying again. */
const RETRIES_MS = [0, 200, 1000];
/** Some versions of Safari never answer. */
const PATIENCE_MS = 5000;
const SILENCE = new Error("no answer from the browser’s storage");
/** Trying again is of no use after these: the storage is full or turned off. */
const REFUSALS = ["QuotaExceededError", "SecurityError", "ReferenceError", "TypeError"];

/** @param {unknown} error */
export function isRefusal(error) {
  return REFUSALS.includes(/** @type {Error} */ (error)?.name);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;
  #store;
  #durability;

  /** @param {string} name @param {string} store @param {IDBTransactionDurability} durability */
  constructor(name, store, durability) {
    this.#name = name;
    this.#store = store;
    this.#durability = durability;
  }

  /**
   * Runs `work` in a transaction, perhaps more than once, and settles when that has committed.
   * @template T
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  async run(mode, work) {
    for (const pause of RETRIES_MS) {
      try {
        return await this.#attempt(mode, work);
      } catch (error) {
        this.#disconnect();
        if (isRefusal(error) || error === SILENCE) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return this.#attempt(mode, work);
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T | Promise<T>} work
   */
  async #attempt(mode, work) {
    this.#connection ??= this.#connect();
    const options = { durability: this.#durability };
    const transaction = (await this.#connection).transaction(this.#store, mode, options);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [value] = await Promise.all([work(transaction.objectStore(this.#store)), committed]);
    return value;
  }

  async #connect() {
    const opening = indexedDB.open(this.#name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(this.#store);
    /** @type {Promise<never>} */
    const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, SILENCE));
    const connection = await Promise.race([result(opening), silence]);
    // These fire when, for example, the player clears the site's data.
    connection.onclose = connection.onversionchange = () => this.#disconnect();
    return connection;
  }

  #disconnect() {
    this.#connection?.then(
      (connection) => connection.close(),
      () => {},
    );
    this.#connection = null;
  }
}
