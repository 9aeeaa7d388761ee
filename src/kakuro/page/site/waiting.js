// How far Python is from ready: a line along the top, and words while the player waits for it.

import { topLayer } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { isEmbedded } from "../ui/embedding.js";
import { siteName } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { inEveryLanguage, msg } from "../ui/translation.js";

/** @typedef {import("./worker-client.js").Stage | {kind: "ready"}} ShownStage */

/** How often the waits are looked at. A wait shorter than this shows no message. */
const LOOK_MS = 250;

const line = h("progress", { class: "starting", "aria-hidden": true, hidden: true });
const [words, share] = [h("p", { role: "status" }), h("progress")];
const home = h("a", { href: "#/", hidden: true });
const box = h("div", { class: "waiting", hidden: true }, words, share, home);
/** @type {ShownStage} */
let stage = { kind: "progress", share: 0 };
/** @type {(() => boolean)[]} */
let waits = [];
let looking = 0;
/** Takes away the news of a failure, which is told once. @type {(() => void) | undefined} */
let dismissFailure;

document.body.append(line);
document.body.classList.add("unstarted");

/** The shell is in index.html, in English. */
export function wordTheShell() {
  inEveryLanguage(() => {
    document.title = siteName();
    document.querySelector(".shell h1")?.replaceChildren(siteName());
    const motto = msg("Cross sums. All logic, never a guess.");
    document.querySelector(".shell p")?.replaceChildren(motto);
    document.querySelector(".shell .quiet")?.replaceChildren(msg("Loading…"));
    share.setAttribute("aria-label", msg("Loading…"));
    fill(home, msg("Play a puzzle meanwhile"));
  });
}

/** @param {ShownStage} next */
export function showStage(next) {
  // A new try is not news until it gets further than the last.
  if (stage.kind === "failed" && next.kind === "progress" && next.share < 0.5) return;
  // After a crash there is no outbox to wait for.
  stage = next.kind === "started" && !line.isConnected ? { kind: "ready" } : next;
  line.hidden = stage.kind === "failed";
  for (const bar of [line, share]) {
    if (stage.kind === "progress" && stage.share < 1) bar.value = stage.share;
    else bar.removeAttribute("value");
  }
  if (stage.kind === "ready") {
    line.remove();
    document.body.classList.remove("unstarted");
  }
  if (!box.hidden) look();
  if (stage.kind === "ready") dismissFailure?.();
  if (stage.kind === "failed" && !stage.isDownloaded && !waits.some((isStill) => isStill())) {
    dismissFailure ??= notify(msg("Hint could not be downloaded yet. You can play on."));
  }
}

/** @param {() => boolean} isStill */
export function showWaitingWhile(isStill) {
  if (stage.kind === "ready") return;
  waits.push(isStill);
  looking ||= setInterval(look, LOOK_MS);
}

function look() {
  waits = waits.filter((isStill) => stage.kind !== "ready" && isStill());
  box.hidden = !waits.length;
  // On a board, the message stands where the Hint will appear.
  const near = topLayer().querySelector(".shell, #screen:not([inert]) .caption");
  const place = near ?? document.getElementById("messages");
  if (box.parentElement !== place) place?.append(box);
  share.hidden = stage.kind === "failed";
  if (waits.length) dismissFailure?.();
  const isOnScreen =
    !document.body.matches(".awaiting") || !!document.querySelector("dialog[open]");
  home.hidden = isEmbedded || isOnScreen || location.hash.length < 3 || !!near?.matches(".caption");
  if (words.textContent !== situation()) words.textContent = situation();
  if (waits.length) return;
  clearInterval(looking);
  looking = 0;
}

function situation() {
  if (stage.kind !== "failed") {
    return stage.kind === "progress" && stage.share < 1
      ? msg("This part of the game is on its way. It is downloaded only once.")
      : msg("This part of the game is starting…");
  }
  return stage.isDownloaded
    ? msg(
        "This part of the game could not be started in this browser. You can still play without it.",
      )
    : msg(
        "This part of the game could not be downloaded yet. Are you online? It will keep trying.",
      );
}
