// How requests reach the app: here a server, and on the site a worker.

import { language, msg } from "../ui/translation.js";

/** @import {Answer, Request, Resumed, WholeOverview} from "./types.js" */
/** @typedef {(Resumed & {error?: undefined}) | {error: import("./answers.js").Refusal}} EarlyGame */
/** @typedef {(request: Request<"generate">) => Promise<Answer<"generate">>} AskForNew */

const PATIENCE_MS = 60_000;

/** The site puts its own in the place of these. */
export const host = {
  /** Rejects when no answer comes. What `isAside` is long work that stores nothing.
   * @type {(request: Record<string, any>, options: {isAside?: boolean}) => Promise<any>} */
  send: toServer,
  /** Settles once the app can answer. */
  ready: async () => {},
  isStarted: () => true,
  readsPdf: true,
  /** Whether what the app has answered is stored. */
  isStoring: () => true,
  /** The player is waiting for the app, for as long as this says so. @type {(is: () => boolean) => void} */
  isAwaited: () => {},
  /** Opens or resumes a game without the app, if that can be done.
   * @type {(request: Request<"open" | "resume" | "restore">) => Promise<EarlyGame | null> | null} */
  standIn: () => null,
  /** Answers a request for a new puzzle, from a stock if the host has one.
   * @type {(request: any, askApp: AskForNew) => Promise<Answer<"generate">>} */
  generate: (request, askApp) => askApp(request),
  /** How things stand, while the app cannot say. @type {() => WholeOverview | null} */
  earlyOverview: () => null,
  /** Told what the app has said of that. @type {(overview: WholeOverview) => void} */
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
    // For a refusal that comes before the body is read.
    headers: { "Content-Type": "application/json", "Accept-Language": language },
    body: JSON.stringify(request),
    // The progress of many years may take minutes, and would take as long at a second try.
    signal: request.action === "import" ? null : AbortSignal.timeout(PATIENCE_MS),
  });
  // To send it again would hold up all that follows, for ever.
  if (response.status === 500)
    return { error: { code: "failed", message: msg("The game met a fault.") } };
  return response.json();
}
