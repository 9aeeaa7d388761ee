// The browser's Back closes the top dialog. Each dialog has an entry in the history for that.
//
// A dialog that is closed in another way leaves its entry behind, so the next Back goes two steps.
// Removing the entry with history.back() would race with the link that is followed next.

import { DIALOG_EVENT, openDialogs } from "./dialog.js";

/** @returns {{dialogs?: number, isCovered?: boolean}} */
const entry = () => history.state ?? {};

export function letBackCloseDialogs() {
  let address = location.href;
  addEventListener("hashchange", () => {
    address = location.href;
  });

  document.addEventListener(DIALOG_EVENT, () => {
    const dialogs = openDialogs().length;
    if (dialogs <= (entry().dialogs ?? 0)) return;
    history.replaceState({ ...entry(), isCovered: true }, "");
    history.pushState({ dialogs }, "");
  });

  addEventListener("popstate", () => {
    const { dialogs = 0, isCovered } = entry();
    if (!isCovered) {
      // Forward does not open a dialog again, so the next one needs an entry of its own.
      if (dialogs) history.replaceState({ dialogs: openDialogs().length }, "");
      return;
    }
    // The entry above may have led on to another address, and this one must not show meanwhile.
    history.replaceState({ dialogs }, "", address);
    const above = openDialogs().slice(dialogs);
    for (const dialog of above.reverse()) dialog.close();
    if (!above.length) history.back();
  });
}
