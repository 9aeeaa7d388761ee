// The row of aids above the pad, and the dialogs that it opens.

import { ask, askUnlessOvertaken } from "../api/requests.js";
import { openDialog, openMenu } from "../ui/dialog.js";
import { fill, h, icon, iconButton, menuItem } from "../ui/dom.js";
import { clueName, howFilled } from "../ui/names.js";
import { isOn } from "../ui/preferences.js";
import { duration } from "../ui/times.js";
import { msg, msgIn } from "../ui/translation.js";

/** @import {Bookmark} from "../api/answers.js" */
/** @import {Selection} from "./selection.js" */
/** @import {Visit} from "./visit.js" */

/** @param {{fillNotes: () => void, several: () => void, bookmarks: () => void}} to */
export function aidsBar(to) {
  /** @param {import("../ui/dom.js").IconName} name @param {string} label @param {() => void} click */
  const aid = (name, label, click) => h("button", { click }, icon(name), label);
  const notes = aid("candidates", msg("Fill notes"), to.fillNotes);
  const several = aid("several", msgIn("select several squares", "Several"), to.several);
  const bookmarks = aid("bookmark", msg("Bookmarks"), to.bookmarks);
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  const element = h("div", { class: "aids", mousedown }, notes, several, bookmarks);

  /** @param {Selection} selection */
  function draw({ isGathering }) {
    notes.hidden = several.hidden = !isOn("note_tools");
    bookmarks.hidden = !isOn("bookmarks");
    element.hidden = notes.hidden && bookmarks.hidden;
    several.setAttribute("aria-pressed", String(isGathering));
  }
  return { element, draw };
}

/** @param {Visit} visit @param {Selection} selection */
export function offerNotes(visit, { square, group, target }) {
  const { whites, runs } = visit.puzzle;
  const [across, down] = whites[square].runs.map((run) =>
    msg("The run {clue}", { clue: clueName(runs[run]) }),
  );
  // Struck-out combinations rule out notes only while the player can see them.
  const strikes = isOn("combinations");
  /** @param {string} scope @param {object} where */
  const filling = (scope, where) => () =>
    visit.move({ action: "fill-notes", scope, strikes, ...where });
  openMenu(msg("Fill in notes"), [
    [
      "square",
      group.length ? msg("The selected squares") : msg("This square"),
      filling("square", target),
    ],
    ["across", across, filling("across", { square })],
    ["down", down, filling("down", { square })],
    ["levels", msg("The whole board"), filling("board", {})],
  ]);
}

/** @param {Visit} visit */
export async function showBookmarks(visit) {
  const request = /** @type {const} */ ({ action: "bookmarks", key: visit.game.key });
  const listed = async () => (await ask(request)).bookmarks ?? [];
  const list = h("div", { class: "bookmarks" });
  const about = h("p", { class: "quiet", role: "status" });
  const add = h("button", { class: "button primary", click: keep }, msg("Bookmark this position"));

  async function keep() {
    if (add.getAttribute("aria-disabled") === "true") return;
    add.setAttribute("aria-disabled", "true");
    await visit.move({ action: "bookmark" });
    draw(await listed());
  }

  /** @param {Bookmark} bookmark */
  function row({ id, milliseconds, filled, current }) {
    const name = `${duration(milliseconds)} · ${howFilled(filled, visit.puzzle.whites.length)}`;
    function go() {
      dialog.close();
      visit.move({ action: "to-bookmark", bookmark: id });
    }
    async function remove() {
      await visit.move({ action: "remove-bookmark", bookmark: id });
      draw(await listed());
      add.focus();
    }
    return h(
      "div",
      {},
      h(
        "div",
        { class: "menu" },
        menuItem(
          "bookmark",
          name,
          go,
          current ? msgIn("a bookmark", "Here") : msgIn("a bookmark", "Return"),
        ),
      ),
      iconButton(
        "trash",
        msg("Remove the bookmark at {time}", { time: duration(milliseconds) }),
        remove,
      ),
    );
  }

  /** @param {Bookmark[]} bookmarks */
  function draw(bookmarks) {
    const isKept = bookmarks.some(({ current }) => current);
    add.setAttribute("aria-disabled", String(isKept));
    about.textContent = isKept
      ? msg("This position is bookmarked.")
      : msg(
          "A bookmark keeps your digits and notes. Returning to it is one move, which Undo takes back.",
        );
    fill(list, ...bookmarks.toReversed().map(row));
  }

  const answer = await askUnlessOvertaken(request);
  if (!answer) return;
  draw(answer.bookmarks ?? []);
  const dialog = openDialog(msg("Bookmarks"), about, add, list);
  add.focus();
}
