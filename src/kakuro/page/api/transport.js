// How requests reach the app: here a server, and on the site a worker.

import { language, msg } from "../ui/translation.js";

/** @import {Answer, Request, Resumed, WholeOverview} from "./types.js" */
/** @typedef {(Resumed & {error?: undefined}) | {error: import("./answers.js").Refusal}} EarlyGame */
/** @typedef {(request: Request<"generate">) => Promise<Answer<"generate">>} AskForNew */

const PATIENCE_MS = 60_000;

/** The defaults are for `kakuro play`. On the site, site/host.js replaces them. */
export const host = {
  /** Rejects when no answer comes. `isAside` marks long work that stores nothing.
   * @type {(request: Record<string, any>, options: {isAside?: boolean}) => Promise<any>} */
  send: toServer,
  /** Settles once the app can answer. */
  ready: async () => {},
  isStarted: () => true,
  readsPdf: true,
  /** Whether what the app has answered is stored. */
  isStoring: () => true,
  /** Told that the player is waiting for the app, for as long as `is` returns true.
   * @type {(is: () => boolean) => void} */
  isAwaited: () => {},
  /** Opens or resumes a game without the app, if that can be done.
   * @type {(request: Request<"open" | "resume" | "restore">) => Promise<EarlyGame | null> | null} */
  standIn: () => null,
  /** Answers a request for a new puzzle, from a stock if the host has one.
   * @type {(request: any, askApp: AskForNew) => Promise<Answer<"generate">>} */
  generate: (request, askApp) => askApp(request),
  /** An overview to show until the app has started. @type {() => WholeOverview | null} */
  earlyOverview: () => null,
  /** Told of each overview from the app. @type {(overview: WholeOverview) => void} */
  sawOverview: () => {},
  /** Told how a game stands whenever that changes. @type {(seen: Resumed, isMove: boolean) => void} */
  saw: () => {},
  /** Told of each setting. @type {(name: string, value: string) => void} */
  chose: () => {},
  /** A line for the foot of Home. @type {() => HTMLElement | null} */
  note: () => null,
  /** A line for the wait while a picture is read. @type {() => HTMLElement | null} */
  scanNote: () => null,
  /** A puzzle's solution without the app. @type {(source: string) => Promise<string | null>} */
  solution: async () => null,
};

/** @param {Record<string, any>} request @returns {Promise<any>} */
async function toServer(request) {
  // Only this path takes a body as large as a progress file or a picture.
  const response = await fetch(["import", "scan"].includes(request.action) ? "api/import" : "api", {
    method: "POST",
    // The server needs the language here if it refuses before reading the body.
    headers: { "Content-Type": "application/json", "Accept-Language": language },
    body: JSON.stringify(request),
    // An import has no time limit: a large one takes minutes, and a retry would be no quicker.
    signal: request.action === "import" ? null : AbortSignal.timeout(PATIENCE_MS),
  });
  // A fault counts as a refusal, since retrying it would block every later request for ever.
  if (response.status === 500)
    return { error: { code: "failed", message: msg("The game met a fault.") } };
  return response.json();
}
