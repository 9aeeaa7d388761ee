// Keeps one whole release in the cache, and serves it with or without a network.
// `kakuro site` puts RELEASE above: its name, and each file's digest.

const { scope } = self.registration;
const FAMILY = `kakuro ${scope} `;
const CACHE = FAMILY + RELEASE.name;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(stepInIfAlone()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.startsWith(scope) && (address.slice(scope.length) || "index.html");
  if (name && Object.hasOwn(RELEASE.files, name)) event.respondWith(serve(name, event.request));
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

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** A tab that is between games asks. Any other tab may be in the middle of one. */
async function stepInIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length === 1) await self.skipWaiting();
}

/** @param {string} name @param {Request} request */
async function serve(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}
