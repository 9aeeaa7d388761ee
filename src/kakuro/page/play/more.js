// The board's More menu.

import { edition } from "../api/built-in.js";
import { askUnlessOvertaken, freshName } from "../api/requests.js";
import { showWalkthrough } from "../learn/walkthrough.js";
import { showReview } from "../review/dialog.js";
import { showHowToPlay } from "../screens/how-to-play.js";
import { confirm, openMenu } from "../ui/dialog.js";
import { notify } from "../ui/notices.js";
import { msg, sentence } from "../ui/translation.js";
import { hasWork, shareGame, sharePosition } from "./share.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {() => void} goBack @param {string | null} lastWin The key of this
 *   puzzle's last won game. */
export function showMore(visit, goBack, lastWin) {
  const { key, results, can_go_back, title } = visit.game;
  const hasPosition = !!edition.address && !results && hasWork(visit);
  openMenu(msg("More"), [
    can_go_back && ["undo", msg("Go back to the last position that could be completed"), goBack],
    !!results && ["rising", msg("Review"), () => showReview(key)],
    !results && !!lastWin && ["rising", msg("Review your last win"), () => showReview(lastWin)],
    ["walkthrough", msg("Walkthrough"), () => showWalkthrough({ key })],
    ["share", msg("Share"), () => shareGame(visit)],
    hasPosition && ["several", msg("Share this position"), () => sharePosition(visit)],
    ["print", msg("Print"), () => print()],
    ["edit", msg("Edit a copy"), () => editCopy(key, title)],
    !results && ["restart", msg("Clear the board"), () => clear(visit)],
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

/** @param {Visit} visit */
async function clear(visit) {
  const agreed = await confirm({
    title: msg("Clear the board?"),
    text: Object.keys(visit.position.colours ?? {}).length
      ? msg(
          "All your digits, notes and colours go. The clock keeps its time, and Undo brings them back.",
        )
      : msg("All your digits and notes go. The clock keeps its time, and Undo brings them back."),
    yes: msg("Clear"),
    no: msg("Cancel"),
  });
  if (agreed) visit.move({ action: "clear" });
}
