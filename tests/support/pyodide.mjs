// node pyodide.mjs PYODIDE PYTHON.zip: answers each line of input, which has an app's number, the
// folder of its save on this machine, and a request. A new number starts a new app.

import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const python = await loadPyodide({ indexURL, stdLibURL, stdout: console.error });
python.runPython("from pathlib import Path; from kakuro.app.embedded import Embedded");
const apps = new Map();
for await (const line of createInterface({ input: process.stdin })) {
  const [number, folder, request] = JSON.parse(line);
  if (!apps.has(number)) {
    python.mountNodeFS(`/save-${number}`, folder);
    apps.set(number, python.runPython(`Embedded(Path("/save-${number}"))`));
  }
  console.log(apps.get(number).handle(request));
}
