// Keeps one whole release in the cache, and serves it with or without a network.
//
// `kakuro site` defines RELEASE above. It has the release's `name`; the digests of the `files` that
// the game needs to start; those of the `optional` files, by their paths in the release's folder;
// and which of these to keep before they are asked for (site/offline.py).

const { scope } = self.registration;
const FAMILY = `kakuro ${scope} `;
const CACHE = FAMILY + RELEASE.name;
/** A publisher's puzzles belong to no release, and change under the same names. */
const PUBLISHERS_CACHE = `kakuro puzzles ${scope}`;
const PUBLISHERS_FILE = /^(puzzles|solutions)\/[^/]+\.(txt|json)$/;
const DAY_MS = 86_400_000;
/** The page goes without an optional file once the host has sent nothing for this long. */
const PATIENCE_MS = 5000;
/** One tap may need several files, so the wait is shorter while the host stays silent. */
const SHORT_PATIENCE_MS = 500;
/** A download is ended once the host has sent nothing for this long. */
const GIVE_UP_MS = 30_000;

let [lastHeard, isHostSilent] = [0, false];

self.addEventListener("install", (event) => event.waitUntil(alone(fill)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(obey(event)));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index.html";
  // A page of the release before may still be open, and is served from its own folders.
  if (/^(release|pyodide)-[^/]+\//.test(name)) event.respondWith(serve(name, event.request));
  else if (Object.hasOwn(RELEASE.files, name)) event.respondWith(serve(name, event.request, CACHE));
  else if (PUBLISHERS_FILE.test(name)) event.respondWith(serveLatest(event, name));
});

/** One release must not delete the cache that another is filling. @param {() => Promise<void>} task */
function alone(task) {
  return navigator.locks.request(FAMILY, task);
}

/** Gets what the cache lacks. What has come is kept for the next try. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = await keptByAnyRelease();
  // Whatever worked offline before an update must work offline after it.
  const used = kept.map(pathInRelease).filter(isOptional);
  const optional = new Set([...RELEASE.always, ...aroundToday(), ...used]);
  const present = new Set(await namesIn(CACHE));
  const files = [...Object.keys(RELEASE.files), ...[...optional].map(inThisRelease)]
    .filter((name) => !present.has(name))
    .map(async (name) => cache.put(name, await obtain(name, kept)));
  await Promise.allSettled(files);
  await Promise.all(files);
}

/** The calendars' files for the days that are open, and for the coming months. */
function aroundToday() {
  return RELEASE.calendars.flatMap(({ stem, first, lines, linesInFile, before, after }) => {
    const today = Math.floor((Date.now() - Date.parse(first)) / DAY_MS);
    const numbers = new Set();
    // The player's date may be a day either side of this one, which is in UTC.
    for (let day = today - before - 1; day <= today + after + 1; day++) {
      const line = ((day % lines) + lines) % lines;
      numbers.add(Math.floor(line / linesInFile));
    }
    return [...numbers].map((number) => `${stem}${number}.txt`);
  });
}

/** @param {string} path */
function isOptional(path) {
  return Object.hasOwn(RELEASE.optional, path);
}

/** @param {string} name */
function pathInRelease(name) {
  return name.replace(/^release-[^/]+\//, "");
}

/** @param {string} path */
function inThisRelease(path) {
  return `${RELEASE.name}/${path}`;
}

/** @param {string} cacheName */
async function namesIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map(({ url }) => url.slice(scope.length));
}

async function keptByAnyRelease() {
  const cacheNames = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  return (await Promise.all(cacheNames.map(namesIn))).flat();
}

/**
 * A file of this release: from another release that has the same bytes, or else from the host.
 * Fails if the host has other bytes, as while an upload is half done.
 * @param {string} name @param {string[]} kept The names in every release's cache.
 */
async function obtain(name, kept) {
  const path = pathInRelease(name);
  const digest = RELEASE.files[name] ?? RELEASE.optional[path];
  for (const other of digest ? kept.filter((each) => pathInRelease(each) === path) : []) {
    const copy = await caches.match(other);
    // A file with a digest never changes under its name.
    if (copy && (other === name || (await digestOf(copy.clone())) === digest)) return copy;
  }
  // With the browser's own cache, a second try at a file would wait behind an unanswered first.
  const cache = isOptional(path) ? "no-store" : "default";
  const response = await (digest
    ? download(name, cache)
    : download(`${name}?${RELEASE.name}`, "no-cache"));
  // The page is not checked by a digest, as some hosts add to it.
  const isOther = digest
    ? (await digestOf(response.clone())) !== digest
    : name === "index.html" && !(await response.clone().text()).includes(RELEASE.name);
  if (isOther) throw new Error(`${name} is not of ${RELEASE.name}`);
  return response;
}

/** @param {Response} response */
async function digestOf(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...bytes))}`;
}

/**
 * The body is read here, and not checked by fetch's `integrity`, so as to tell a slow host from
 * one that has stopped sending.
 * @param {string} address @param {RequestCache} cache
 */
function download(address, cache) {
  const controller = new AbortController();
  async function read() {
    const response = await fetch(address, { cache, signal: controller.signal });
    noteAnswer();
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const [reader, parts] = [response.body.getReader(), []];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      noteAnswer();
    }
    // A new response is made, as a browser refuses a cached page that is marked as redirected.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return new Response(new Blob(parts), { headers });
  }
  return unlessSilent(read(), GIVE_UP_MS).finally(() => controller.abort());
}

function noteAnswer() {
  [lastHeard, isHostSilent] = [Date.now(), false];
}

/**
 * Rejects if the host sends nothing for so long, for this file or for any other.
 * @template T @param {Promise<T>} work @param {number} ms @returns {Promise<T>}
 */
function unlessSilent(work, ms) {
  return new Promise((resolve, reject) => {
    let timer = setTimeout(look, ms);
    function look() {
      const left = lastHeard + ms - Date.now();
      if (left > 0) {
        timer = setTimeout(look, left);
      } else {
        isHostSilent = true;
        reject(new Error("the host does not answer"));
      }
    }
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Handles a tab's message: "step in" when it is between games, or else the name of its release.
 * @param {MessageEvent} event */
async function obey({ data: word, source }) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // Any other tab may be in the middle of a game.
  const isOnlyTab = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (word === "step in") return isOnlyTab && self.skipWaiting();
  const tidying = alone(async () => {
    await Promise.all([fill(), keepPublishersPuzzles()]);
    const isLast = !self.registration.installing && !self.registration.waiting;
    if (!isOnlyTab || !isLast || word !== RELEASE.name) return;
    for (const name of await caches.keys()) {
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    }
  });
  source?.postMessage(
    await tidying.then(
      () => "whole",
      () => "lacking",
    ),
  );
}

/** @param {string} name @param {Request} request @param {string} [cacheName] */
async function serve(name, request, cacheName) {
  const kept = await caches.match(name, { cacheName }).catch(() => null);
  if (kept) return kept;
  const path = pathInRelease(name);
  if (!isOptional(path)) return unlessSilent(fetch(request), GIVE_UP_MS);
  // The download goes on when the page has stopped waiting, so that its next try finds the file.
  const coming = name === inThisRelease(path) ? keep(name) : download(name, "no-store");
  return unlessSilent(coming, isHostSilent ? SHORT_PATIENCE_MS : PATIENCE_MS);
}

/** An optional file is served even if the storage is full or turned off. @param {string} name */
async function keep(name) {
  const response = await obtain(name, await keptByAnyRelease().catch(() => []));
  const keeping = caches.open(CACHE).then((cache) => cache.put(name, response.clone()));
  await keeping.catch(() => {});
  return response;
}

/**
 * The host's copy of a publisher's file, or the kept one if the host is slow. The page asks for
 * a reload when the kept one was not enough.
 * @param {FetchEvent} event @param {string} name
 */
async function serveLatest(event, name) {
  const coming = renew(name);
  event.waitUntil(coming.catch(() => {}));
  const kept = await caches.match(name, { cacheName: PUBLISHERS_CACHE }).catch(() => null);
  const isEnough = kept && event.request.cache !== "reload";
  const waiting = isEnough
    ? Promise.race([coming, new Promise((resolve) => setTimeout(resolve, SHORT_PATIENCE_MS, kept))])
    : unlessSilent(coming, isHostSilent ? SHORT_PATIENCE_MS : PATIENCE_MS);
  return waiting.catch(() => kept ?? Response.error());
}

/** @param {string} name A publisher's file. */
async function renew(name) {
  const response = await download(name, "no-cache");
  // Some hosts and networks answer anything with a page of their own.
  if ((await response.clone().text()).trimStart().startsWith("<")) throw new Error(name);
  const keeping = caches.open(PUBLISHERS_CACHE).then((cache) => cache.put(name, response.clone()));
  await keeping.catch(() => {});
  return response;
}

/** Caches every file in the publisher's latest list, which site/publishers_files.py writes. */
async function keepPublishersPuzzles() {
  if (!RELEASE.publishers) return;
  const cache = await caches.open(PUBLISHERS_CACHE);
  const listing = await renew(RELEASE.publishers).catch(() => cache.match(RELEASE.publishers));
  for (const [name, digest] of Object.entries(await listing.json())) {
    const kept = await cache.match(name);
    if (!kept || (await digestOf(kept)) !== digest) await renew(name);
  }
}
