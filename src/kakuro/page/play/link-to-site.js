// Under an embedded puzzle: the link to the full site, which takes the game along.

import { linkAt } from "../board/site-link.js";
import { h, icon } from "../ui/dom.js";
import { siteName } from "../ui/names.js";
import { msg } from "../ui/translation.js";
import { hasWork, linkedPuzzle } from "./share.js";

/** @param {import("./visit.js").Visit} [visit] */
export function linkToSite(visit) {
  const home = location.origin + location.pathname;
  const element = h(
    "a",
    // The link holds the clock's time, so it is written again just before it is followed.
    { class: "to-site", href: home, target: "_blank", pointerdown: draw, click: draw },
    h("span", {}, msg("Open in {site}", { site: siteName() })),
    icon("next"),
  );

  function draw() {
    if (!visit) return;
    const { digits, notes } = visit.position;
    const seconds = Math.floor(visit.milliseconds / 1000);
    const score = { seconds, hints: visit.game.hints, mistakes: visit.mistakes };
    const position = hasWork(visit) ? { digits, notes, score } : {};
    element.href = linkAt(home, { ...linkedPuzzle(visit), ...position }) || home;
  }
  return { element, draw };
}
