// The static site's entry: the same page, with Python in a worker in place of a server.

import { ask as askApp } from "../api/requests.js";
import { startPage } from "../router.js";
import { isEmbedded } from "../ui/embedding.js";
import { FILES } from "../ui/translation.js";
import { followDescriptions } from "./descriptions.js";
import { useWorkerAsHost } from "./host.js";
import { readLastSeen, restoreAddress } from "./last-seen.js";

let failures = 0;

/** A browser never retries a module's address that has failed, so each try has a new query. */
function fetchTools() {
  const address = new URL(`${FILES}tools.js?${failures}`, location.href);
  return import(address.href).catch((error) => {
    failures++;
    throw error;
  });
}

useWorkerAsHost();
const started = Promise.all([readLastSeen(), followDescriptions()]).then(() => {
  if (!isEmbedded) restoreAddress();
  startPage(fetchTools);
});
// `kakuro.ask` lets scripts send requests, as POST /api does under `kakuro play`. It waits for the
// start, so that it cannot overtake the moves that the last page left.
const ask = (/** @type {any} */ request) => started.then(() => askApp(request));
Object.assign(globalThis, { kakuro: { ask } });
