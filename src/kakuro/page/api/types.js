// What the page adds to the app's answers, whose own types are in answers.js.

/** @import {Answers, GameState, Grade, Opened, Refusal, ShownHint, WholeGame} from "./answers.js" */
/** @import {Settings, Overview as ToldOverview} from "./answers.js" */

/** @typedef {keyof Answers} Action */
/** @typedef {{[A in Action]: "changed" extends keyof Answers[A] ? A : never}[Action]} MoveAction */
/**
 * @template {Action} A
 * @typedef {{action: A, [field: string]: unknown}} Request
 */
/**
 * @template {Action} A
 * @typedef {(Answers[A] & {error?: undefined})
 *   | ({error: Refusal} & {[field in keyof Answers[A]]?: undefined})} Answer
 */

/**
 * @typedef {{grade?: Grade, difficulty?: number}} Hardness How hard a new puzzle is to be. At most
 *   one of the two is set.
 * @typedef {NonNullable<Opened["check"]>} WorkCheck The verdict on a player's scanned digits.
 * @typedef {Exclude<keyof Settings, "mistakes" | "theme" | "language">} Aid
 * @typedef {Omit<ToldOverview, "sum_of_turns" | "is_examined"> & {is_examined?: boolean}} WholeOverview
 *   An overview with all the player's games, and not only the changed ones.
 */

/**
 * @typedef {Omit<ShownHint, "kind" | "digit" | "more"> & {
 *   kind: ShownHint["kind"] | "multiple" | "none" | "back" | WorkCheck,
 *   digit?: number | null, more?: number
 * }} Hint The further kinds are the page's own remarks, which it draws as it does a Hint.
 * @typedef {{mistakes: number | null, hints: number, isBestTime: boolean}} Results
 *   The count of mistakes may be unknown until the app has confirmed the win.
 * @typedef {Omit<GameState, "hint" | "colours"> & {
 *   hint: Hint | null, colours?: GameState["colours"], results?: Results | null
 * }} Game `colours` is missing from a game that an older release of the site stored.
 */

/**
 * @typedef {Omit<WholeGame, "game"> & {game: Game, isUnconfirmed?: boolean, entered?: number[][]}} Resumed
 *   `isUnconfirmed` marks the site's own copy, which may be behind the save. `entered` then lists
 *   the entries that `game.mistakes` does not yet count.
 */

/**
 * @typedef {{
 *   element: HTMLElement, title: string, shown?: () => void, leave?: () => void,
 *   reworded?: () => Screen
 * }} Screen `reworded` leaves the screen, and returns a copy of it in the current language.
 */

export {};
