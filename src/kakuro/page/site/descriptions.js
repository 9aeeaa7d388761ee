// How far a publisher's collections go. That changes from day to day, and the release does not.

import { useDescriptions } from "../api/built-in.js";
import { PROGRESS_EVENT } from "../api/overview.js";

const ADDRESS = document.documentElement.dataset.descriptions;
/** The first screen waits this long, and is brought up to date if they come later. */
const PATIENCE_MS = 5000;
const LOOK_AGAIN_MS = 3_600_000;

let known = "";

export async function followDescriptions() {
  if (!ADDRESS) return;
  const look = () => {
    if (!document.hidden) take(fetch(ADDRESS, { cache: "reload" }));
  };
  // early.js has asked for them.
  const early = take(Reflect.get(globalThis, "earlyDescriptions"));
  // A service worker gives the kept copy if the host is slow.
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
