// Dated puzzles, month by month.

import { h, withNumbers } from "../ui/dom.js";
import { dateName, firstWeekday, localDate } from "../ui/times.js";
import { msg } from "../ui/translation.js";
import { tile } from "./tile.js";

/** @import {ListedPuzzle} from "../progress/collections.js" */
/** @import {Progress} from "../progress/progress.js" */

/** A month that began on a Monday, from which the weekdays' names are taken. */
const ANY_MONTH = "2024-01";

/** @param {ListedPuzzle[]} days @param {Progress} progress */
export function months(days, progress) {
  const byDate = new Map(days.map((day) => [day.date ?? "", day]));
  const names = new Set([...byDate.keys()].map((date) => date.slice(0, 7)));
  return [...names]
    .sort()
    .reverse()
    .map((month) => monthSection(month, byDate, progress));
}

/** @param {string} month Such as "2026-12". @param {Map<string, ListedPuzzle>} days @param {Progress} progress */
function monthSection(month, days, progress) {
  const first = localDate(`${month}-01`);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const tiles = Array.from({ length }, (_, index) => {
    const label = String(index + 1);
    const iso = `${month}-${label.padStart(2, "0")}`;
    const [day, date] = [days.get(iso), dateName(iso)];
    if (!day) {
      const spoken = msg("{date}, not open", { date });
      return h("button", { class: "tile bare", disabled: true, "aria-label": spoken }, label);
    }
    const isCurrent = iso === progress.today;
    const name = isCurrent ? msg("{date}, today", { date }) : date;
    return tile(day, progress, { label, name, isCurrent });
  });
  const start = firstWeekday();
  withNumbers(tiles[0], { column: ((first.getDay() + 7 - start) % 7) + 1 });
  const weekdays = [0, 1, 2, 3, 4, 5, 6]
    .map((later) =>
      dateName(`${ANY_MONTH}-0${((start + later - 1) % 7) + 1}`, { weekday: "narrow" }),
    )
    .map((letter) => h("small", { "aria-hidden": true }, letter));
  return h(
    "section",
    {},
    h("h2", {}, dateName(`${month}-01`, { month: "long", year: "numeric" })),
    h("div", { class: "tiles month" }, ...weekdays, ...tiles),
  );
}
