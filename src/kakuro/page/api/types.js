// The shapes of the app's answers. A square is an index into `Layout.whites`.

/**
 * @typedef {{row: number, col: number}} Place
 * @typedef {Place & {across: number | null, down: number | null}} Clue
 * @typedef {Place & {given: boolean, runs: [number, number]}} White
 * @typedef {"across" | "down"} Direction
 * @typedef {{direction: Direction, total: number | null, clue: Place | null, squares: number[]}} Run
 * @typedef {{rows: number, cols: number, clues: Clue[], whites: White[], runs: Run[]}} Layout
 */

/**
 * @typedef {{square: number, digits: string}[]} Candidates
 * @typedef {"easy" | "medium" | "hard" | "expert"} Grade
 * @typedef {Grade | "trial"} Tier
 * @typedef {{grade?: Grade, difficulty?: number}} Hardness What a new puzzle is to be: one of them.
 * @typedef {{name: string, title: string, tier: Tier}} Technique
 */

/**
 * @typedef {object} Hint
 * @property {"violation" | "dead-end" | "look" | "narrow" | "fill" | "digit" | "nothing" | "multiple" | "none" | "back"} kind
 *   The last three are remarks, which are drawn as a Hint is.
 * @property {string} text
 * @property {Technique | null} technique
 * @property {number[]} runs The runs that prove it.
 * @property {number[]} squares The squares that the sentence is about.
 * @property {number[]} ringed The squares that it calls ringed.
 * @property {number[]} area The squares of an area sum.
 * @property {number[]} blamed The player's digits that a violation or dead end rests on.
 * @property {number[]} via The runs that lead from those digits to the dead end, or that a step draws on.
 * @property {Candidates} candidates
 * @property {Candidates} struck The candidates that this step rules out.
 * @property {number | null} [digit] Once the Hint says it.
 * @property {number} more How many further presses have something to add.
 */

/**
 * @typedef {Pick<Hint, "kind" | "text" | "runs" | "squares">} Diagnosis
 * @typedef {Hint & {technique: Technique}} Step A step of a walkthrough.
 * @typedef {{
 *   layout: Layout, digits: number[], notes: Candidates, square: number, answers: number[], step: Hint
 * }} Exercise
 * @typedef {Technique & {gist: string, idea: string, look_for: string, positions: Exercise[]}} Lesson
 */

/**
 * @typedef {object} Named Where a puzzle comes from.
 * @property {string | null} source What `open` takes. The page never takes it apart.
 * @property {string} name
 * @property {number} [number]
 * @property {string} [date]
 * @property {Grade} [grade] That of a Free play puzzle, if one was asked for.
 * @property {number} [difficulty] In Free play, the Week and the packs.
 * @property {string} [title] That of its file or draft, or empty.
 */

/**
 * @typedef {Named & {
 *   id: number | string, key: string, slot: string, rows: number, cols: number, filled: number,
 *   white: number, milliseconds: number, title: string
 * }} Summary `slot` is the name of its collection, or "other". A game that the page has started
 *   has its `key` for an id, until the app gives it a number.
 */

/**
 * @typedef {{square: number, digit: number, notes: string}} Change
 * @typedef {{
 *   run: number, combinations: {digits: string, struck: boolean}[], entered: string, needed: string
 * }} Ways
 * @typedef {{id: number, milliseconds: number, filled: number, current: boolean}} Bookmark
 * @typedef {{next: string | null, onward: string, address: string, among?: string | null}} WayOn
 *   `among` is the title of its collection, if that has best times of its own.
 * @typedef {WayOn & {mistakes: number | null, hints: number, best_time: boolean}} Results
 *   Only the page's own can lack the count of mistakes.
 * @typedef {{kind: "repeat" | "too-much" | "wrong-total", run: number, squares: number[]}} Violation
 * @typedef {Summary & {
 *   revision: number, announcement: string | null, digits: number[], notes: string[],
 *   violations: Violation[], wrong: number[], can_undo: boolean, can_redo: boolean,
 *   can_go_back: boolean, hint: Hint | null, results: Results | null, hints: number,
 *   mistakes: number | null
 * }} Game
 */

/**
 * @typedef {object} Resumed
 * @property {Game} game
 * @property {Layout} layout
 * @property {Diagnosis | null} diagnosis
 * @property {string | null} solution Only while mistakes are shown.
 * @property {WayOn & {time_to_beat: number | null}} finish
 * @property {number | null} last_win
 * @property {boolean} [isPicture] It is from the site's stand-in, and may be behind the save.
 * @property {number[][]} [entered] In a picture, the entries that `game.mistakes` lacks.
 */

/**
 * @typedef {{mistakes: "show" | "hide", theme: "system" | "light" | "dark"}} Settings
 * @typedef {"combinations" | "note_tools" | "bookmarks" | "timer"} Aid
 * @typedef {Summary & {
 *   shape: string[], time: string, solved: boolean, noted: number, struck: number, bookmarks: number
 * }} Card A game in a list. `time` is that of its last move, or empty.
 * @typedef {Named & {
 *   source: string, best: number | null, shape: string[], open: boolean, resumes: boolean
 * }} Listed A puzzle of a collection. It `resumes` if opening it goes on with a replaced game.
 * @typedef {{
 *   collection: string, address: string, title: string, menu_title: string, about: string | null,
 *   solved: number, count: number | null, difficulties: number[],
 *   next: (Named & {source: string}) | null, time: string
 * }} Collection A calendar has no count. `time` is that of its last move, or empty.
 * @typedef {Pick<Listed, "source" | "best" | "resumes">} Played
 * @typedef {{
 *   grade: Grade | "", difficulty?: number, rows: number, cols: number, started: number, solved: number,
 *   best_milliseconds: number | null, total_milliseconds: number
 * }} SizeStatistics
 * @typedef {{
 *   levels: number, dailies: number, sizes: SizeStatistics[], free: SizeStatistics[],
 *   collections: Record<string, SizeStatistics[]>
 * }} Statistics
 * @typedef {{
 *   settings: Settings, aids: Record<Aid, "on" | "off">, featured: string | null,
 *   language: string,
 *   paused: Card[], extras: Card[], recent: number, collections: Collection[],
 *   levels: Listed[], days: Listed[], played: Played[], statistics?: Statistics
 * }} Overview `played` is for the other collections. The site's stand-in gives no statistics.
 */

/**
 * @typedef {{
 *   code: string, message: string, game?: Game, paused?: Card, announcement?: string | null,
 *   count?: number, unread?: string[]
 * }} Refusal
 * @typedef {{
 *   element: HTMLElement, title: string, shown?: () => void, leave?: () => void,
 *   reworded?: () => Screen
 * }} Screen `reworded` leaves it, and gives the same in the language now in use.
 */

export {};
