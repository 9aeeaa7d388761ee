// The shapes of the app's answers. A square is an index into `Puzzle.whites`.

/**
 * @typedef {{row: number, col: number}} Place
 * @typedef {Place & {across: number | null, down: number | null}} Clue
 * @typedef {Place & {given: boolean, runs: [number, number]}} White
 * @typedef {"across" | "down"} Direction
 * @typedef {{direction: Direction, total: number | null, clue: Place | null, squares: number[], hidden?: true}} Run
 *   It is `hidden` if it has no sum on purpose.
 * @typedef {{rows: number, cols: number, clues: Clue[], whites: White[], runs: Run[], outside?: Place[]}} Puzzle
 *   The squares that are `outside` are not drawn.
 */

/**
 * @typedef {{square: number, digits: string}[]} Candidates
 * @typedef {"easy" | "medium" | "hard" | "expert"} Grade
 * @typedef {Grade | "trial"} Tier
 * @typedef {{grade?: Grade, difficulty?: number}} Hardness What a new puzzle is to be: one of them.
 * @typedef {{name: string, title: string, tier: Tier}} Technique
 */

/** @typedef {"right" | "wrong" | "undecided"} Check Of the digits that were scanned. */

/**
 * @typedef {object} Hint
 * @property {"violation" | "dead-end" | "look" | "narrow" | "fill" | "digit" | "nothing" | "multiple" | "none" | "back" | Check} kind
 *   Those after "nothing" are remarks, which are drawn as a Hint is.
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
 *   puzzle: Puzzle, digits: number[], notes: Candidates, square: number, answers: number[], step: Hint
 * }} Exercise
 * @typedef {Technique & {gist: string, idea: string, look_for: string, positions: Exercise[]}} Lesson
 */

/**
 * @typedef {object} Summary What is told of every game.
 * @property {string} key
 * @property {string} source Such as "level:3" or "free:7". It is empty for the player's own puzzle.
 * @property {string} title That of its link, file or draft, or empty.
 * @property {string} [author]
 * @property {"opened" | "closed" | "paused" | "dismissed" | "won"} stage
 *   A game is `opened` until its first move, and `closed` if it is dismissed before that.
 * @property {number} rows
 * @property {number} cols
 * @property {number} milliseconds
 */

/**
 * @typedef {{square: number, digit: number, notes: string, colours?: string}} Change
 * @typedef {Record<number, string>} Colours For each square that has any: see board/colours.js.
 * @typedef {{
 *   run: number, combinations: {digits: string, struck: boolean}[], entered: string, needed: string
 * }} Ways
 * @typedef {{id: number, milliseconds: number, filled: number, current: boolean}} Bookmark
 * @typedef {{mistakes: number | null, hints: number, isBestTime: boolean}} Results
 *   The count of mistakes may be unknown until the app has confirmed the win.
 * @typedef {{kind: "repeat" | "too-much" | "wrong-total", run: number, squares: number[]}} Violation
 * @typedef {Summary & {
 *   announcement: string | null, digits: number[], notes: string[], struck: string[],
 *   violations: Violation[], wrong: number[], can_undo: boolean, can_redo: boolean,
 *   can_go_back: boolean, hint: Hint | null, hints: number, mistakes: number | null,
 *   colours?: Colours, results?: Results | null
 * }} Game `struck` has a run and a combination in each, as "4 179". The page adds `results`.
 *   A picture on the site may lack `colours`.
 */

/**
 * @typedef {object} Resumed
 * @property {Game} game
 * @property {Puzzle} puzzle
 * @property {Diagnosis | null} diagnosis
 * @property {string | null} solution Only while mistakes are shown.
 * @property {string | null} last_win The key of the last game that solved this puzzle.
 * @property {boolean} [isUnconfirmed] It is from the site's stand-in, and may be behind the save.
 * @property {number[][]} [entered] In a picture, the entries that `game.mistakes` lacks.
 */

/**
 * @typedef {"combinations" | "note_tools" | "bookmarks" | "timer"
 *   | "colours" | "totals" | "dimming" | "equal_digits" | "awake"} Aid
 * @typedef {Record<Aid, "on" | "off"> & {
 *   mistakes: "show" | "hide", theme: "system" | "light" | "dark", language: string
 * }} Settings
 * @typedef {{
 *   shape: string[], filled: number, noted: number, struck: number, bookmarks: number,
 *   coloured?: number
 * }} Work
 * @typedef {Summary & Partial<Work> & {time: string, turn: number, is_time_only?: true}} Facts
 *   A game in a list. `time` is that of its last move, or empty. One played later has a higher `turn`.
 *   A won game has no Work. Of one that `is_time_only`, an earlier release did not keep the board.
 * @typedef {{
 *   settings: Settings, featured: string | null, games: Facts[], learnt: Record<string, number>,
 *   is_examined?: boolean
 * }} Overview `learnt` counts each technique's unaided digits, in all games once it `is_examined`.
 */

/**
 * @typedef {{
 *   name: string, address: string, title: string, menu_title: string, puzzle_title: string,
 *   about: string | null, onward: string, is_in_order: boolean,
 *   is_main: boolean, is_publishers: boolean, on_demand: boolean, count: number | null,
 *   first: string, past_days: number, values: Record<string, string>,
 *   lines: number, lines_a_file: number, endings: string[], difficulties: number[], sizes: string[],
 *   teaches: import("../progress/course.js").Taught[], digits_to_learn: number
 * }} Collection Its texts are in English, and take the `values`. A calendar has `first` and `past_days`, and no `count`.
 *   The difficulties and sizes are those of its file's lines, and then go round again.
 * @typedef {{
 *   name: string, address: string, has_logo: boolean, collections: Collection[],
 *   at_hand: Record<string, string>
 * }} BuiltIn
 */

/**
 * @typedef {{code: string, message: string, game?: Game, count?: number, unread?: string[]}} Refusal
 * @typedef {{
 *   element: HTMLElement, title: string, shown?: () => void, leave?: () => void,
 *   reworded?: () => Screen
 * }} Screen `reworded` leaves it, and gives the same in the language now in use.
 */

export {};
