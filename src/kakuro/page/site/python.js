// Starting Pyodide, and the calls into kakuro.app.embedded.

/** @import {Parts} from "./save-store.js" */
/**
 * @typedef {object} Python
 * @property {(request: string) => {text?: string, ms?: number, fault?: "python"}} handle
 * @property {(parts: Parts) => void} load
 * @property {(tag: string, zip: ArrayBuffer) => void} addLanguage
 * @property {() => Parts | undefined} unstored
 * @property {() => void} markStored
 * @property {() => void} forgetStored
 * @property {((zip: ArrayBuffer) => void) | null} addScanner Null if the site has none.
 * @property {Uint8Array<ArrayBuffer> | null} memory A snapshot that makes the next start quicker.
 *   Null if this start was from a snapshot.
 */

/** If WebAssembly cannot start, Pyodide only logs the error and then waits for ever. */
const PATIENCE_MS = 15_000;
const IMPORTS = "from pathlib import Path; from kakuro.app.embedded import Embedded";

/** @param {import("./python-files.js").PythonFiles} files @returns {Promise<Python>} */
export async function startPython({
  machine,
  library,
  lock,
  loadPyodide,
  createModule,
  memory,
  scans,
  summary,
}) {
  const [machineURL, stdLibURL] = [machine, library].map(({ blob }) => URL.createObjectURL(blob));
  const pyodide = await loadPyodide({
    // Pyodide adds the file's name to this. After a # it makes no difference.
    indexURL: `${machineURL}#/`,
    stdLibURL,
    lockFileContents: lock,
    // These are not in Pyodide's public interface, so its version is pinned.
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    createPyodideModule: (/** @type {any} */ settings) => inTime(settings, createModule),
  });
  for (const address of [machineURL, stdLibURL]) URL.revokeObjectURL(address);
  pyodide.runPython(IMPORTS);
  // The snapshot is taken before SQLite is used, or every start would repeat its random names.
  const started = memory ? null : pyodide.makeMemorySnapshot();
  const game = pyodide.runPython('lambda summary: Embedded(Path("/save"), summary)')(summary);
  /** @param {ArrayBuffer} zip */
  function addScanner(zip) {
    pyodide.unpackArchive(zip, "zip", { extractDir: "/more" });
    pyodide.runPython('from kakuro.app.embedded import add_modules; add_modules(Path("/more"))');
  }
  return {
    memory: started,
    handle(request) {
      try {
        const since = performance.now();
        return { text: game.handle(request), ms: performance.now() - since };
      } catch (error) {
        // After a Python exception the worker goes on, as it may hold unstored work. Any other
        // error means that Python has died, and is thrown so that the worker is restarted.
        if (!(error instanceof pyodide.ffi.PythonError)) throw error;
        console.error(error);
        return { fault: "python" };
      }
    },
    load(parts) {
      const converted = pyodide.toPy(parts);
      game.load(converted);
      converted.destroy();
    },
    addLanguage(tag, zip) {
      const converted = pyodide.toPy(new Uint8Array(zip));
      game.add_language(tag, converted);
      converted.destroy();
    },
    unstored() {
      const parts = game.unstored();
      const converted = parts?.toJs({ dict_converter: Object.fromEntries });
      parts?.destroy();
      return converted;
    },
    markStored: () => game.mark_stored(),
    forgetStored: () => game.forget_stored(),
    addScanner: scans ? addScanner : null,
  };
}

/** Rejects if WebAssembly does not start. @param {any} settings @param {(settings: any) => Promise<any>} create */
function inTime(settings, create) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error("no start of the machine"));
    const instantiate = settings.instantiateWasm;
    settings.instantiateWasm = (/** @type {unknown} */ imports, /** @type {Function} */ done) =>
      instantiate(imports, (/** @type {unknown[]} */ ...made) => {
        clearTimeout(timer);
        done(...made);
      });
    create(settings).then(resolve, reject);
  });
}
