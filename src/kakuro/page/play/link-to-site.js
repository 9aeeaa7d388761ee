// Under an embedded puzzle: the link to the full site, which takes the game along.

import { linkAt } from "../board/site-link.js";
import { h, icon } from "../ui/dom.js";
import { siteName } from "../ui/names.js";
import { msg } from "../ui/translation.js";
import { hasWork, linkedPuzzle } from "./share.js";

/** @param {import("./session.js").Session} [session] */
export function linkToSite(session) {
  const home = location.origin + location.pathname;
  const element = h(
    "a",
    // The clock goes on between moves.
    { class: "to-site", href: home, target: "_blank", pointerdown: draw, click: draw },
    h("span", {}, msg("Open in {site}", { site: siteName() })),
    icon("next"),
  );

  function draw() {
    if (!session) return;
    const { digits, notes } = session.position;
    const seconds = Math.floor(session.milliseconds / 1000);
    const score = { seconds, hints: session.game.hints, mistakes: session.mistakes };
    const position = hasWork(session) ? { digits, notes, score } : {};
    element.href = linkAt(home, { ...linkedPuzzle(session), ...position }) || home;
  }
  return { element, draw };
}
