// A solver's tools. The palette and the selection's total have a button each beside the clues, and
// open in the clues' place, so that they take no room from the board.

import { colourAt } from "../board/colours.js";
import { finishedRuns } from "../board/rules.js";
import { colourNames } from "../board/spoken.js";
import { limitsOfTotal } from "../board/totals.js";
import { h, iconButton } from "../ui/dom.js";
import { isOn } from "../ui/preferences.js";
import { msg, msgIn, series } from "../ui/translation.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {number} selected @returns {import("../board/view.js").ToolMarks} */
export function toolMarks({ game, puzzle }, selected) {
  if (game.results) return {};
  return {
    colours: isOn("colours") ? game.colours : {},
    equal: (isOn("equal_digits") && game.digits[selected]) || undefined,
    finished: isOn("dimming") ? finishedRuns(puzzle, game) : [],
  };
}

/**
 * @param {Visit} visit @param {import("./selection.js").Selection} selection
 * @param {{colour: (colour: number) => void, say: (text: string) => void, redraw: () => void}} to
 */
export function solverTools(visit, selection, to) {
  /** `pencil` is the colour that notes are written in, while the palette is open and Notes is on. */
  let [isPaletteOpen, isNoting, pencil] = [false, false, 0];
  const names = colourNames();
  const swatches = names.map((name, colour) => {
    const swatch = iconButton("notes", name, () => choose(colour));
    swatch.className = `colour-${colour}`;
    return swatch;
  });
  const palette = h("div", { class: "palette", role: "group" }, ...swatches);
  const [limits, basis] = [h("strong"), h("small")];
  const total = h("p", { class: "total" }, limits, " ", basis);
  const paletteButton = iconButton("colour", msg("Colours"), () => {
    isPaletteOpen = !isPaletteOpen;
    to.redraw();
  });
  const totalButton = iconButton("total", msg("Total of the selection"), () => {
    selection.gather(!!total.hidden);
    isPaletteOpen = false;
    to.redraw();
    to.say(spokenTotal());
  });
  // The focus stays on the board, so that keys and taps can be mixed.
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  const buttons = h("div", { class: "openers" }, totalButton, paletteButton);
  const element = h("div", { class: "solver-tools", mousedown }, buttons, total, palette);

  const coloursSelected = () =>
    selection.squares.map((square) => colourAt(visit.position.colours?.[square]));
  const spokenTotal = () => (total.hidden ? "" : series([limits.textContent, basis.textContent]));

  /** @param {number} colour */
  function choose(colour) {
    if (!isNoting) return to.colour(colour);
    [isPaletteOpen, pencil] = [true, colour === pencil ? 0 : colour];
    to.redraw();
    to.say(names[pencil]);
  }

  function drawPalette() {
    const shown = isNoting ? [pencil] : coloursSelected();
    palette.classList.toggle("pencils", isNoting);
    const label = isNoting ? msg("Colour for notes") : msg("Colour for the selected squares");
    palette.setAttribute("aria-label", label);
    swatches.forEach((swatch, colour) => {
      swatch.setAttribute("aria-pressed", String(shown.every((each) => each === colour)));
    });
  }

  function drawTotal() {
    limits.textContent = limitsText(limitsOfTotal(visit.puzzle, visit.game, selection.squares));
    basis.textContent = selection.group.length
      ? msg("If your digits and notes are right.")
      : msg("Select more squares to add them.");
  }

  /** @param {boolean} isNotesOn */
  function draw(isNotesOn) {
    isNoting = isNotesOn;
    isPaletteOpen &&= isOn("colours");
    if (!isPaletteOpen || !isNoting) pencil = 0;
    const isSeveral = selection.isGathering || selection.group.length > 0;
    palette.hidden = !isPaletteOpen;
    total.hidden = isPaletteOpen || !isSeveral || !isOn("totals");
    element.classList.toggle("open", !palette.hidden || !total.hidden);
    paletteButton.hidden = !isOn("colours");
    totalButton.hidden = !isOn("totals");
    paletteButton.setAttribute("aria-pressed", String(!palette.hidden));
    totalButton.setAttribute("aria-pressed", String(!total.hidden));
    if (!palette.hidden) drawPalette();
    if (!total.hidden) drawTotal();
  }

  return {
    element,
    draw,
    spokenTotal,
    pencil: () => pencil || undefined,
    nextColour: () => choose(((isNoting ? pencil : coloursSelected()[0]) + 1) % names.length),
  };
}

/** @param {ReturnType<typeof limitsOfTotal>} limits */
function limitsText(limits) {
  if (!limits) return msgIn("the selection’s total", "No total fits");
  return limits.least === limits.most
    ? msgIn("the selection’s total", "Exactly {least}", limits)
    : msgIn("the selection’s total", "At least {least}, at most {most}", limits);
}
