// Makes the site work offline, and lets a new release in only between games.

import { DIALOG_EVENT, isDialogOpen } from "../dialog.js";
import { inTurn } from "../requests.js";

/** @param {() => boolean} isStored Whether a reload would lose nothing. */
export async function keepCurrent(isStored) {
  // There are no service workers on plain HTTP, or where storage is refused.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => null);
  if (!registration) return;
  let isOutdated = false;
  const isAtHome = () => ["", "#/"].includes(location.hash) && !isDialogOpen() && isStored();

  // In turn, so that every move is stored first.
  const stepAside = () =>
    inTurn(async () => {
      if (!isAtHome()) return;
      if (isOutdated) location.reload();
      else registration.waiting?.postMessage("step in");
    });
  const watch = () => registration.installing?.addEventListener("statechange", stepAside);

  let isFirstVisit = !navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = !isFirstVisit;
    isFirstVisit = false;
    stepAside();
  });
  registration.addEventListener("updatefound", watch);
  addEventListener("hashchange", stepAside);
  document.addEventListener(DIALOG_EVENT, stepAside);
  // An installed game can stay open for weeks, and a browser looks for a release only on loading.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(stepAside, () => {});
  });
  watch();
  stepAside();
}
