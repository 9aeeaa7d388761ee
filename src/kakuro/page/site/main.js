// The static site's entry: the same page, with Python in a worker in place of a server.

import { askApp } from "../api/requests.js";
import { startPage } from "../router.js";
import { isEmbedded } from "../ui/embedding.js";
import { followDescriptions } from "./descriptions.js";
import { useWorkerAsHost } from "./host.js";
import { readLastSeen, restoreAddress } from "./last-seen.js";

useWorkerAsHost();
const started = Promise.all([readLastSeen(), followDescriptions()]).then(() => {
  if (!isEmbedded) restoreAddress();
  startPage();
});
// What POST /api is to `kakuro play`. It must not overtake the moves that the last page left.
const ask = (/** @type {object} */ request) => started.then(() => askApp(request));
Object.assign(globalThis, { kakuro: { ask } });
