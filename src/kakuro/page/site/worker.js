// The worker: each request goes to Python, and is answered once what it changed is stored.

import { startPython } from "./python.js";
import {
  downloadLanguage,
  downloadPython,
  downloadScanner,
  forgetMemory,
  keepFiles,
  keepMemory,
} from "./python-files.js";
import { SaveStore } from "./save-store.js";

/** @import {Python} from "./python.js" */

const KEEP_AFTER_MS = 2000;

const site = new URL("../..", import.meta.url).pathname;
const store = self.name === "game" ? new SaveStore(`kakuro ${site}`) : null;
let [isDownloaded, hasScanner] = [false, false];
const languages = new Set(["en"]);
const starting = start();
/** @type {Promise<unknown>} */
let line = starting;

line.catch(fail);
addEventListener("message", ({ data }) => {
  line = line.then(async () => {
    postMessage({ kind: "reply", id: data.id, ...(await reply(await starting, data)) });
  });
  line.catch(fail);
});

async function start() {
  const files = await downloadPython((share) => postMessage({ kind: "progress", share }));
  isDownloaded = true;
  const python = await startPython(files).catch(async (error) => {
    if (files.memory) await forgetMemory();
    throw error;
  });
  postMessage({ kind: "started" });
  if (store) keepForNextStart(files, python);
  return python;
}

/** Caches Python's files and memory. A failure only makes the next start slower.
 * @param {import("./python-files.js").PythonFiles} files @param {Python} python */
async function keepForNextStart(files, python) {
  await keepFiles(files.machine, files.library).catch(() => {});
  postMessage({ kind: "cached" });
  // The memory is stored after the first requests, which the player is waiting for.
  await new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
  if (python.memory) await keepMemory(python.memory).catch(() => {});
  python.memory = null;
}

/** @param {Python} python @returns {Promise<string | null>} What went wrong. */
async function addScanner(python) {
  if (!python.addScanner) return "no scanner";
  try {
    const file = await downloadScanner();
    python.addScanner(await file.blob.arrayBuffer());
    hasScanner = true;
    await keepFiles(file).catch(() => {});
    return null;
  } catch {
    return "download";
  }
}

/** Python answers in English until the language is downloaded.
 * @param {Python} python @param {string} tag */
async function addLanguage(python, tag) {
  python.addLanguage(tag, await (await downloadLanguage(tag)).blob.arrayBuffer());
  languages.add(tag);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ kind: "failed", isDownloaded });
}

/** @param {Python} python @param {import("./worker-client.js").Question} question */
async function reply(python, { text, isLookForSave, isScan, language }) {
  if (!languages.has(language)) await addLanguage(python, language).catch(() => {});
  const fault = isScan && !hasScanner && (await addScanner(python));
  if (fault) return { fault };
  if (!store) return python.handle(text);
  return store.alone(async () => {
    const stored = await store.read();
    // To go on without the save would be to show an empty game.
    if (stored === "unreadable") return { fault: "storage" };
    if (typeof stored === "object") python.load(stored);
    if (stored === "none") python.forgetStored();
    if (isLookForSave) return { text: JSON.stringify({ isGone: stored === "none" }) };
    const handled = python.handle(text);
    const parts = python.unstored();
    if (!parts) return { ...handled, save: "unchanged" };
    const isStored = await store.write(parts);
    if (isStored) python.markStored();
    return { ...handled, save: isStored ? "stored" : "unstored" };
  });
}
