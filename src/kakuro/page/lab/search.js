// A search that the app holds, and takes one slice further with each request.

import { ask, freshName } from "../api/requests.js";
import { sentence } from "../ui/translation.js";

/** @import {Answers, Search} from "../api/answers.js" */

export class SearchError extends Error {}

/**
 * @param {{source: string, budget?: number, solvers?: string[], digits?: boolean}} options
 * @throws {SearchError} With a sentence for the reader; so does `advance`.
 */
export async function startSearch(options) {
  const search = freshName();
  /**
   * @template {"lab-start" | "lab-advance" | "lab-stop"} A @param {A} action @param {object} fields
   */
  async function request(action, fields) {
    const answer = await ask({ action, search, digits: options.digits, ...fields });
    if (answer.error) throw new SearchError(sentence(answer.error.message));
    return /** @type {Answers[A]} */ (answer);
  }
  const first = await request("lab-start", options);
  return {
    first,
    /** @param {number} [nodes] The most for each solver. @returns {Promise<Search>} */
    advance: (nodes) => request("lab-advance", { nodes }),
    stop: () => request("lab-stop", {}),
  };
}

/** @param {Element} element @returns {(error: unknown) => void} Shows a SearchError there. */
export function reportIn(element) {
  return (error) => {
    if (!(error instanceof SearchError)) throw error;
    element.textContent = error.message;
  };
}
