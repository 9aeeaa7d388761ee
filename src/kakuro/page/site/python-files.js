// Python's files: downloading them, and keeping them for the next start.

const RELEASE = new URL("..", import.meta.url);
/** The name of the service worker's cache for this release. It must match sw.js. */
const CACHE = `kakuro ${new URL("..", RELEASE)} ${RELEASE.pathname.split("/").at(-2)}`;
/** Python's memory just after it has started. It is made here, and never downloaded. */
const MEMORY = `${RELEASE}memory`;
/** The memory is kept only if this much storage is free, so that the save has room. */
const SPARE_BYTES = 200e6;

/** @typedef {Awaited<ReturnType<typeof downloadPython>>} PythonFiles */

/**
 * Downloads the files for Pyodide, whose own loader shows no progress and hangs on a failure.
 * @param {(share: number) => void} progress
 */
export async function downloadPython(progress) {
  const remembering = readMemory().catch(() => undefined);
  const { runtime, bytes, lock, scans, summary } = await (
    await fetch(new URL("python.json", RELEASE))
  ).json();
  const folder = new URL(`../${runtime}/`, RELEASE).href;
  let loaded = 0;
  const count = (/** @type {number} */ more) => {
    loaded += more;
    progress(loaded / bytes);
  };
  const [machine, library, { loadPyodide }, { default: createModule }, memory] = await Promise.all([
    download(`${folder}pyodide.asm.wasm`, "application/wasm", count),
    download(`${RELEASE}python.zip`, "application/zip", count),
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    remembering,
  ]);
  return { machine, library, lock, loadPyodide, createModule, memory, scans, summary };
}

/**
 * Leaves the large files where the service worker will find them. They are too large for some
 * browsers' own cache, and would be downloaded twice.
 * @param {{address: string, blob: Blob}[]} files
 */
export async function keepFiles(...files) {
  for (const { address, blob } of files) {
    if (await caches.match(address)) continue;
    await (await caches.open(CACHE)).put(address, new Response(blob));
  }
}

export function downloadScanner() {
  return download(`${RELEASE}scanner.zip`, "application/zip", () => {});
}

/** @param {string} tag */
export function downloadLanguage(tag) {
  return download(`${RELEASE}locales/${tag}.zip`, "application/zip", () => {});
}

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function keepMemory(memory) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
  if (quota - usage > SPARE_BYTES)
    await (await caches.open(CACHE)).put(MEMORY, new Response(memory));
}

export async function forgetMemory() {
  await (await caches.open(CACHE)).delete(MEMORY);
}

async function readMemory() {
  return (await caches.match(MEMORY))?.arrayBuffer();
}

/**
 * @param {string} address
 * @param {string} type Set here, as browsers refuse WebAssembly that a host sends as another type.
 * @param {(bytes: number) => void} count Told of each part as it comes.
 */
async function download(address, type, count) {
  const kept = await (await globalThis.caches?.match(address).catch(() => null))?.blob();
  if (kept) {
    count(kept.size);
    return { address, blob: kept.slice(0, kept.size, type) };
  }
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  return { address, blob: new Blob(parts, { type }) };
}
