// Keeps one whole release in the cache, and serves it with or without a network.
// `kakuro site` puts RELEASE above: its name, and each file's digest.

const { scope } = self.registration;
const FAMILY = `kakuro ${scope} `;
const CACHE = FAMILY + RELEASE.name;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index.html";
  // A page of the release before may still be open, and is served from its own folders.
  if (/^(release|pyodide)-[^/]+\//.test(name)) event.respondWith(serve(name, event.request));
  else if (Object.hasOwn(RELEASE.files, name)) event.respondWith(serve(name, event.request, CACHE));
});

/** Fails unless every file is this release's own, as while an upload is half done. */
async function download() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(RELEASE.files).map(async ([name, integrity]) => {
    // A file with a digest never changes under its name, so any copy will do.
    const kept = integrity && (await caches.match(name));
    const options = integrity ? { integrity } : { cache: "no-cache" };
    const response = kept || (await fetch(name === "index.html" ? "./" : name, options));
    // Not by digest, as some hosts add to a page.
    const isOther =
      name === "index.html" && !(await response.clone().text()).includes(RELEASE.name);
    if (!response.ok || isOther) throw new Error(`${name} is not of ${RELEASE.name}`);
    await cache.put(name, response);
  });
  await Promise.all(files);
}

/** @param {string} word "step in", from a tab between games; or the release that a tab runs. */
async function obey(word) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // Any other tab may be in the middle of a game.
  if (tabs.filter(({ url }) => url.startsWith(scope)).length !== 1) return;
  if (word === "step in") return self.skipWaiting();
  if (word !== RELEASE.name) return;
  // They are listed oldest first, and a newer one may be on its way in.
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    if (name.startsWith(FAMILY)) await caches.delete(name);
  }
}

/** @param {string} name @param {Request} request @param {string} [cacheName] */
async function serve(name, request, cacheName) {
  return (await caches.match(name, { cacheName })) ?? fetch(request);
}
