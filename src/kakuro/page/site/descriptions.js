// Fetches the descriptions of a publisher's collections, which change between releases.

import { useDescriptions } from "../api/built-in.js";
import { PROGRESS_EVENT } from "../api/overview.js";

const ADDRESS = document.documentElement.dataset.descriptions;
/** The first screen waits this long for the descriptions, and is redrawn if they come later. */
const PATIENCE_MS = 5000;
const LOOK_AGAIN_MS = 3_600_000;

let known = "";

export async function followDescriptions() {
  if (!ADDRESS) return;
  const look = () => {
    if (!document.hidden) take(fetch(ADDRESS, { cache: "reload" }));
  };
  // site/root/early.js has already begun the first fetch.
  const early = take(Reflect.get(globalThis, "earlyDescriptions"));
  // Look again if that failed, or if a service worker may have answered with an old copy.
  early.then(() => {
    if (!known || navigator.serviceWorker?.controller) look();
  });
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, LOOK_AGAIN_MS);
  await Promise.race([early, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @param {Promise<Response>} coming */
async function take(coming) {
  try {
    const text = await (await coming).text();
    if (text === known) return;
    useDescriptions(JSON.parse(text));
    known = text;
    dispatchEvent(new Event(PROGRESS_EVENT));
  } catch {
    // What is known stays, until the next look.
  }
}
