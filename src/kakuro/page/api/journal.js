// What the page must not lose, by name. Not in localStorage, which reaches the disk seconds late.

import { touched } from "../ui/embedding.js";
import { PREFIX } from "../ui/remembered.js";
import { Database, result } from "./database.js";

// Relaxed writes outlive the browser, though not a power cut. The save's own are strict.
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

/** @param {string} kind @returns {Promise<Map<string, any>>} Those whose names start with it. */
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
 * @param {Record<string, unknown>} records One that is null is deleted.
 * @returns {Promise<boolean>} Whether they are stored.
 */
export function writeJournal(records) {
  if (!batch) {
    // One after another, so that a write that is tried again overtakes none.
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
