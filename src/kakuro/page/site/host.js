// The site's host: Python in a worker, and a stand-in until that has started.

import { collections, fetchLine, linkToBring, useBuiltIn } from "../api/built-in.js";
import { isOutboxEmpty } from "../api/outbox.js";
import { currentOverview, PROGRESS_EVENT } from "../api/overview.js";
import { inTurn } from "../api/requests.js";
import { host } from "../api/transport.js";
import { addressOf } from "../play/opening.js";
import { puzzleOf } from "../progress/collections.js";
import { h } from "../ui/dom.js";
import { isEmbedded } from "../ui/embedding.js";
import { notify } from "../ui/notices.js";
import { languageChoice, msg } from "../ui/translation.js";
import {
  followOtherTabs,
  forgetLastSeen,
  isLastSeenWhole,
  lastSeenOverview,
  seeChoice,
  seeGame,
  seeOverview,
} from "./last-seen.js";
import { moveToNewRelease, offlineNote, workOffline } from "./releases.js";
import { copySoon, hasPlayedHere, restoreIfCleared } from "./spare-copy.js";
import { standIn } from "./stand-in.js";
import { generateFromStock, takePlayedOutOfStock } from "./stock.js";
import { keepStockFilled } from "./stock-refill.js";
import { showStage, showWaitingWhile, wordTheShell } from "./waiting.js";
import { WorkerClient } from "./worker-client.js";

/** For a new player, Python's download waits for the first move, or for this long. */
const HEAD_START_MS = 5000;

const python = new WorkerClient("game", (stage) => {
  // Python has crashed with unstored changes. A reload sends them again from the outbox.
  if (stage.kind === "failed" && !isStored) {
    isStored = true;
    location.reload();
  }
  if (stage.kind === "failed" && !stage.isDownloaded) moveToNewRelease();
  const isDownloaded = stage.kind === "cached" || (stage.kind === "failed" && stage.isDownloaded);
  if (isDownloaded && !isEmbedded) workOffline(() => isStored);
  if (stage.kind !== "cached") showStage(stage);
});
/** A second Python for long work, so that no Hint waits. It starts when first needed. */
const spare = new WorkerClient("spare");
let [isStarted, isStored, hasAskedToPersist] = [false, true, false];
let dismiss = () => {};

export function useWorkerAsHost() {
  const builtIn = JSON.parse(document.getElementById("built-in")?.textContent ?? "");
  // Links lead to wherever the site is, whatever address it was built for.
  useBuiltIn({ ...builtIn, address: location.origin + location.pathname });
  wordTheShell();
  let shownKey = "";
  const ready = python.started.then(() => restoreIfCleared(python));
  const isStandingIn = () => !isStarted && isLastSeenWhole();
  ready.then(() => inTurn(takeOver));
  ready.then(() => keepStockFilled(spare));
  /** @type {typeof host} */
  const site = {
    send,
    ready: () => ready,
    isStarted: () => isStarted,
    isStoring: () => isStored,
    isAwaited(isStill) {
      python.start();
      showWaitingWhile(isStill);
    },
    standIn: (request) => (isStandingIn() ? standIn(request) : null),
    earlyOverview: () =>
      isStandingIn() ? lastSeenOverview({ ...builtIn.settings, language: languageChoice }) : null,
    sawOverview: (overview) => isStored && isOutboxEmpty() && seeOverview(overview),
    saw(resumed, isMove) {
      seeGame(resumed, isMove);
      shownKey = resumed.game.key;
      // Only Python can say whether a link has one solution.
      if (isMove || !(isEmbedded || puzzleOf(collections, resumed.game.source))) python.start();
      if (isMove && !isEmbedded) askToPersist();
    },
    generate: generateFromStock,
    chose: seeChoice,
    async solution(source) {
      const puzzle = !isStarted && puzzleOf(collections, source);
      return (puzzle && (await fetchLine("solutions", puzzle))) || null;
    },
    note: offlineNote,
    readsPdf: false,
    scanNote: () =>
      h("p", { class: "quiet" }, msg("The first scan downloads about 3 MB, and takes longer.")),
  };
  Object.assign(host, site);
  followOtherTabs((game) => {
    if (isStarted) return;
    const isShown = isEmbedded ? shownKey === game.key : location.hash === addressOf(game);
    dispatchEvent(new Event(isShown ? "hashchange" : PROGRESS_EVENT));
  });
  // Most readers of an article never touch its puzzle.
  if (isEmbedded) return;
  if (hasPlayedHere()) python.start();
  else setTimeout(() => python.start(), HEAD_START_MS);
  addEventListener("beforeunload", (event) => isStored || event.preventDefault());
}

/** Python takes over from the stand-in, once the outbox has been replayed. */
async function takeOver() {
  isStarted = true;
  showStage({ kind: "ready" });
  copySoon(python);
  dispatchEvent(new Event(PROGRESS_EVENT));
  // The next start needs an overview in what was last seen, and a board never asks for one.
  currentOverview();
}

/** @param {Record<string, any>} fields @param {{isAside?: boolean}} options */
async function send(fields, { isAside }) {
  const { source, link } = fields;
  const isLacking = typeof source === "string" && !link;
  /** @type {Record<string, any>} */
  const request = isLacking ? { ...fields, link: await linkToBring(source) } : fields;
  if (isAside) return (await spare.ask(request)).answer;
  const { answer, save } = await python.ask(request);
  if (save) tellOfStorage(save !== "unstored");
  if (save === "stored") copySoon(python);
  if (request.action === "import") {
    forgetLastSeen();
    await takePlayedOutOfStock(python);
  }
  return answer;
}

function askToPersist() {
  // This waits for the first move, because some browsers ask the player for permission.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {boolean} now */
function tellOfStorage(now) {
  if (now === isStored) return;
  isStored = now;
  // An embedded puzzle gives no warning: frames often lack storage, and its link carries the game.
  if (isEmbedded) return;
  dismiss();
  const news = now
    ? msg("Your progress is stored again.")
    : msg(
        "This browser is not storing your progress: its storage is full or turned off. You can play on, but export your progress from Settings before you close this page.",
      );
  dismiss = notify(news, { stays: !now });
}
