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
 * @typedef {{grade?: Grade, difficulty?: number}} Hardness What a new puzzle is to be: one of them.
 * @typedef {NonNullable<Opened["check"]>} WorkCheck Of the digits that were scanned.
 * @typedef {{[name in keyof Settings]: "on" extends Settings[name] ? name : never}[
 *   Exclude<keyof Settings, "language">]} Aid
 * @typedef {Omit<ToldOverview, "sum_of_turns" | "is_examined"> & {is_examined?: boolean}} WholeOverview
 *   It has all the player's games.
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
 * }} Game One that the site stored before there were colours has none.
 */

/**
 * @typedef {Omit<WholeGame, "game"> & {game: Game, isUnconfirmed?: boolean, entered?: number[][]}} Resumed
 *   It `isUnconfirmed` if it is the site's own copy, which may be behind the save. Then `entered`
 *   has the digits that `game.mistakes` does not yet take in.
 */

/**
 * @typedef {{
 *   element: HTMLElement, title: string, shown?: () => void, leave?: () => void,
 *   reworded?: () => Screen
 * }} Screen `reworded` leaves it, and gives the same in the language now in use.
 */

export {};
