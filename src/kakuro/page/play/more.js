// The board's More menu.

import { edition } from "../api/built-in.js";
import { askUnlessOvertaken, freshName } from "../api/requests.js";
import { showWalkthrough } from "../learn/walkthrough.js";
import { showReview } from "../review/sheet.js";
import { showHowToPlay } from "../screens/how-to-play.js";
import { confirm, openMenu } from "../ui/dialog.js";
import { notify } from "../ui/notices.js";
import { msg, sentence } from "../ui/translation.js";
import { hasWork, shareGame, sharePosition } from "./share.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session @param {() => void} goBack @param {string | null} lastWin Of this puzzle. */
export function showMore(session, goBack, lastWin) {
  const { key, results, can_go_back, title } = session.game;
  const hasPosition = !!edition.address && !results && hasWork(session);
  openMenu(msg("More"), [
    can_go_back && ["undo", msg("Go back to the last position that could be completed"), goBack],
    !!results && ["rising", msg("Review"), () => showReview(key)],
    !results && !!lastWin && ["rising", msg("Review your last win"), () => showReview(lastWin)],
    ["walkthrough", msg("Walkthrough"), () => showWalkthrough({ key })],
    ["share", msg("Share"), () => shareGame(session)],
    hasPosition && ["several", msg("Share this position"), () => sharePosition(session)],
    ["print", msg("Print"), () => print()],
    ["edit", msg("Edit a copy"), () => editCopy(key, title)],
    !results && ["restart", msg("Clear the board"), () => clear(session)],
    ["help", msg("Rules and tips"), showHowToPlay],
  ]);
}

/** @param {string} key @param {string} title */
async function editCopy(key, title) {
  const copy = await askUnlessOvertaken({ action: "draft-copy", draft: freshName(), key, title });
  if (!copy) return;
  // A draft that holds this puzzle already keeps its own name.
  const { name, error } = copy;
  if (error) notify(sentence(error.message));
  else location.hash = `#/editor/${encodeURIComponent(name)}`;
}

/** @param {Session} session */
async function clear(session) {
  const agreed = await confirm({
    title: msg("Clear the board?"),
    text: Object.keys(session.position.colours ?? {}).length
      ? msg(
          "All your digits, notes and colours go. The clock keeps its time, and Undo brings them back.",
        )
      : msg("All your digits and notes go. The clock keeps its time, and Undo brings them back."),
    yes: msg("Clear"),
    no: msg("Cancel"),
  });
  if (agreed) session.move({ action: "clear" });
}
