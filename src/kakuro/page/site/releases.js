// Makes the site work offline, and lets a new release in only between games.

import { DIALOG_EVENT, isDialogOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { remember, remembered } from "../ui/remembered.js";
import { FILES, LANGUAGE_EVENT, language, msg } from "../ui/translation.js";

const RELEASE = FILES.slice(0, -1);
/** The wait before a new release steps in. A service worker that is asked for a file just as it is
 * replaced delays the change for minutes. */
const QUIET_MS = 500;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 60_000];
/** A request that the host never answers would hold one of the browser's few connections. */
const PATIENCE_MS = 30_000;

let note = () => "";
let [isBegun, pause, retry] = [false, FIRST_PAUSE_MS, 0];
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let stepAside = () => {};

if (location.search === `?${RELEASE}`)
  history.replaceState(null, "", location.pathname + location.hash);

export function offlineNote() {
  return h("p", { class: "offline quiet" }, note());
}

/** @param {() => boolean} isStored Whether a reload would lose nothing. */
export function workOffline(isStored) {
  // There are no service workers on plain HTTP, or where storage is refused.
  const workers = navigator.serviceWorker;
  if (isBegun || !workers) return;
  isBegun = true;
  let [isOutdated, isFirstLoad] = [false, !workers.controller];
  const isAtHome = () => ["", "#/"].includes(location.hash) && !isDialogOpen() && isStored();

  stepAside = () => {
    if (!isAtHome()) return;
    if (isOutdated) return location.reload();
    setTimeout(() => isAtHome() && registration?.waiting?.postMessage("step in"), QUIET_MS);
  };
  workers.addEventListener("controllerchange", () => {
    isOutdated = !isFirstLoad;
    isFirstLoad = false;
    workers.controller?.postMessage(RELEASE);
    stepAside();
  });
  workers.addEventListener("message", ({ data }) =>
    data === "whole" ? keepLanguage().then(tellReady, tryAgain) : tryAgain(),
  );
  addEventListener("hashchange", () => stepAside());
  document.addEventListener(DIALOG_EVENT, () => stepAside());
  // An installed game can stay open for weeks, and a browser looks for a release only on loading.
  document.addEventListener("visibilitychange", () => document.hidden || install());
  addEventListener("online", install);
  addEventListener(LANGUAGE_EVENT, install);
  install();
  catchAddressWithoutSlash();
}

/** For when this release's files cannot be had: another may have taken its place. */
export async function moveToNewRelease() {
  const asking = askHost(`sw.js?${Date.now()}`).then((each) => each.text());
  const newest = /"(release-\w+)"/.exec(await asking.catch(() => ""))?.[1] ?? RELEASE;
  // The query gets past a cached page. If it has not done so, another try would do no better.
  if (newest === RELEASE || location.search === `?${newest}` || isDialogOpen()) return;
  location.replace(`index.html?${newest}${location.hash}`);
}

async function install() {
  clearTimeout(retry);
  try {
    registration = (await installed()) ?? (await navigator.serviceWorker.register("sw.js"));
    if (!registration) return;
    // The worker makes sure that it has every file, and says so.
    registration.active?.postMessage(RELEASE);
    registration.onupdatefound = watch;
    watch();
    stepAside();
    if (registration.active) await registration.update().catch(() => {});
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "SecurityError") tryAgain();
  }
}

/** Our registration, if there is one. Registering again could hang while `sw.js` is fetched. */
async function installed() {
  const found = await navigator.serviceWorker.getRegistration();
  const isOurs = found?.active?.scriptURL === new URL("sw.js", location.href).href;
  return isOurs ? found : undefined;
}

/** The service worker keeps what is fetched through it. Rejects if a file does not come. */
async function keepLanguage() {
  if (language === "en") return;
  for (const name of [`locales/${language}.json`, `locales/${language}.zip`]) {
    if (!(await fetch(FILES + name)).ok) throw new Error(`${name} did not come`);
  }
}

/** @param {string} address An address that the service worker does not cache. */
function askHost(address) {
  return fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
}

function watch() {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => (worker.state === "redundant" ? tryAgain() : stepAside());
}

function tryAgain() {
  if (!registration?.active) remember("offline", null);
  if (!remembered("offline")) {
    showNote(() => msg("Not yet ready for offline use. The game is trying again."));
  }
  clearTimeout(retry);
  retry = setTimeout(install, pause);
  pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
}

/** @param {() => string} text */
function showNote(text) {
  note = text;
  document.querySelector(".offline")?.replaceChildren(text());
}

function tellReady() {
  showNote(() => msg("Ready for offline use."));
  if (!remembered("offline")) notify(msg("The game is now ready for offline use."));
  remember("offline", true);
}

/** A worker's scope can reach above its folder only where the host says that it may. */
async function catchAddressWithoutSlash() {
  const scope = new URL(".", location.href).pathname.slice(0, -1);
  const response = scope ? await askHost("slash.js").catch(() => null) : null;
  if (response?.headers.has("Service-Worker-Allowed")) {
    navigator.serviceWorker.register("slash.js", { scope }).catch(() => {});
  }
}
