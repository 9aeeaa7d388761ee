// The solve map: what it puts in each square, and its key under the board.

import { squareName } from "../board/squares.js";
import { fill, h, iconButton } from "../ui/dom.js";
import { gradeWord } from "../ui/names.js";
import { msg, sentence, series } from "../ui/translation.js";
import { Checker } from "./checker.js";
import { showProof } from "./proof.js";

/** @import {Draft, Place, SolveMap} from "../api/answers.js" */
/**
 * @typedef {object} MapLook
 * @property {Record<string, boolean>} states
 * @property {string} round
 * @property {string} letter
 * @property {string} spoken
 */

export class DraftMap {
  isOn = false;
  /** Each square's look, by its name. The looks stay until the next map comes.
   * @type {Map<string, MapLook>} */
  looks = new Map();
  /** @type {SolveMap | null} */
  #map = null;
  #key = h("div", {
    class: "scrolling",
    role: "group",
    "aria-label": msg("Solve map"),
    tabindex: 0,
  });
  #checker;

  /** @param {() => void} changed @param {() => void} close */
  constructor(changed, close) {
    this.#checker = new Checker("draft-map", (answer) => {
      if (this.#checker.isBusy) return;
      this.#show(answer.map ?? null, answer.error ? sentence(answer.error.message) : "");
      changed();
    });
    const closer = iconButton("close", msg("Close the solve map"), close);
    this.element = h("div", { class: "map-key", hidden: true }, this.#key, closer);
  }

  /** Whether the map on show was made for an earlier draft. */
  get isBehind() {
    return this.isOn && this.#checker.isBusy;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    [this.isOn, this.element.hidden] = [isOn, !isOn];
    this.#checker.stop();
    this.#show(null, msg("Checking…"));
  }

  /** @param {Draft} draft */
  follow(draft) {
    if (this.isOn) this.#checker.watch(draft);
  }

  /** Shows this square's proof, if the map has one. @param {Place} place */
  prove(place) {
    const map = this.isBehind ? null : this.#map;
    const mapped = map?.squares.find(
      (it) => squareName(map.puzzle.whites[it.square]) === squareName(place),
    );
    if (map && mapped) showProof(map, mapped);
  }

  /** @param {SolveMap | null} map @param {string} instead */
  #show(map, instead) {
    [this.#map, this.looks] = [map, map ? looksOf(map) : new Map()];
    fill(this.#key, ...(map ? keyOf(map) : [h("p", {}, instead)]));
  }
}

/** @param {SolveMap} map */
function looksOf({ puzzle, digits, squares, key }) {
  /** @type {MapLook} */
  const unreached = { states: { unreached: true }, round: "?", letter: "", spoken: key.unreached };
  const empty = puzzle.whites.filter((_, square) => !digits[square]);
  const looks = new Map(empty.map((place) => [squareName(place), unreached]));
  for (const { square, round, shade, bottleneck, technique } of squares) {
    const [start, harder] = [round === 1, technique.tier !== "easy"];
    looks.set(squareName(puzzle.whites[square]), {
      states: { [`shade-${shade}`]: true, start, bottleneck, harder },
      round: `${round}`,
      letter: technique.letter,
      spoken: series([
        msg("Round {round}", { round }),
        technique.title,
        start && key.start,
        bottleneck && key.bottleneck,
      ]),
    });
  }
  return looks;
}

/** The key lists only the signs that this map uses, with the hardest technique first.
 * @param {SolveMap} map */
function keyOf({ squares, stopped, key }) {
  /** @param {string} kind @param {string} sign @param {string} words */
  const entry = (kind, sign, words) =>
    h("p", {}, h("b", { class: kind, "data-sign": sign }), words);
  const used = new Map(squares.map(({ technique }) => [technique.letter, technique]));
  const techniques = [...used]
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .map(([letter, { title, tier }]) => {
      const words = msg("{technique} ({grade})", { technique: title, grade: gradeWord(tier) });
      return entry(tier === "easy" ? "letter" : "letter harder", letter, words);
    });
  const hasAny = squares.length > 0;
  return [
    !!stopped && entry("unreached", "?", stopped),
    hasAny && h("p", {}, msg("Tap a square for its proof.")),
    hasAny && entry("start", "", key.start),
    hasAny && entry("order", "1", key.round),
    squares.some(({ bottleneck }) => bottleneck) && entry("bottleneck", "", key.bottleneck),
    ...techniques,
  ];
}
