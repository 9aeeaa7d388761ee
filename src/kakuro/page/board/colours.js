// A square's colours are one text, as in game/colours.py: the square's own colour, and then those of
// the notes 1 to 9. No colour is 0, and zeros at the end are left out.

/** @typedef {import("../api/answers.js").GameState["colours"]} Colours */

/** @param {string} [text] @param {number} place A note's digit, or 0 for the square. */
export function colourAt(text = "", place = 0) {
  return Number(text[place] ?? 0);
}

/** @param {string | undefined} text @param {number} place @param {number} colour */
export function withColour(text = "", place, colour) {
  return text.slice(0, place).padEnd(place, "0") + colour + text.slice(place + 1);
}

/** Without the colours of notes that the square does not have.
 * @param {string | undefined} text @param {string} notes */
export function forNotes(text = "", notes) {
  const kept = [...text].map((each, place) => (!place || notes.includes(`${place}`) ? each : 0));
  return kept.join("").replace(/0+$/, "");
}
