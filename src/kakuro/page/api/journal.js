// Named records that the page must not lose. They are in IndexedDB, because localStorage reaches
// the disk seconds late.

import { touched } from "../ui/embedding.js";
import { PREFIX } from "../ui/remembered.js";
import { Database, result } from "./database.js";

// A relaxed write survives a crash of the browser, but not a power cut. The save uses strict ones.
const database = new Database(`${PREFIX} journal`, "records", "relaxed");
/** @type {{records: Record<string, unknown>, written: Promise<boolean>} | null} */
let batch = null;
let isWorking = true;
/** @type {Promise<unknown>} */
let earlier = touched;

/** Whether the last write was stored. */
export function isJournalWorking() {
  return isWorking;
}

/** @param {string} kind @returns {Promise<Map<string, any>>} The records named `kind…`. */
export function readJournal(kind) {
  const range = IDBKeyRange.bound(kind, `${kind}\uffff`);
  return database.run("readonly", async (store) => {
    const [names, values] = await Promise.all([
      result(store.getAllKeys(range)),
      result(store.getAll(range)),
    ]);
    return new Map(names.map((name, at) => [String(name), values[at]]));
  });
}

/**
 * All that is written before the next `await` is stored together, or not at all.
 * @param {Record<string, unknown>} records A record whose value is null is deleted.
 * @returns {Promise<boolean>} Whether they are stored.
 */
export function writeJournal(records) {
  if (!batch) {
    // Batches are written in order, so that a retried batch cannot overwrite a later one.
    batch = { records: {}, written: earlier.then(writeBatch) };
    earlier = batch.written;
  }
  Object.assign(batch.records, records);
  return batch.written;
}

async function writeBatch() {
  const records = Object.entries(batch?.records ?? {});
  batch = null;
  const writing = database.run("readwrite", (store) => {
    for (const [name, value] of records) {
      if (value === null) store.delete(name);
      else store.put(value, name);
    }
    store.transaction.commit();
  });
  isWorking = await writing.then(
    () => true,
    () => false,
  );
  return isWorking;
}
