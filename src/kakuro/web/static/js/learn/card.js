// The sentence under a board that is being explained.

import { fill, h } from "../dom.js";

export function card() {
  const element = h("div", { class: "hint said", role: "status" });

  /**
   * @param {string} heading
   * @param {string} text
   * @param {{aside?: string, mood?: "good" | "bad" | "plain"}} [options]
   */
  function say(heading, text, { aside = "", mood } = {}) {
    element.dataset.mood = mood ?? "";
    const top = h("div", {}, h("strong", {}, heading), " ", h("small", {}, aside));
    fill(element, top, h("p", {}, text));
  }
  return { element, say };
}
