// Written by `make answers` from the types in app/answers/.
// Those say what the fields mean, and their names end in Data.

/** @type {Tier[]} */
export const TIERS = ["easy", "medium", "hard", "expert", "trial"];

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard", "expert"];

/**
 * @typedef {{
 *   "overview": Overview,
 *   "set": Done,
 *   "open": Opened,
 *   "start": Done,
 *   "resume": WholeGame,
 *   "restore": WholeGame,
 *   "dismiss": Done,
 *   "enter": Moved,
 *   "note": Moved,
 *   "colour": Moved,
 *   "erase": Moved,
 *   "clear": Moved,
 *   "undo": Moved,
 *   "redo": Moved,
 *   "hint": Moved,
 *   "close-hint": Moved,
 *   "fill-notes": Moved,
 *   "strike": Moved,
 *   "bookmark": Moved,
 *   "to-bookmark": Moved,
 *   "remove-bookmark": Moved,
 *   "go-back": Moved,
 *   "clock": Moved,
 *   "ways": BothRuns,
 *   "bookmarks": Bookmarks,
 *   "share": Formats,
 *   "share-penpa": SharedLink,
 *   "free-play-links": Links,
 *   "walkthrough": Walkthrough,
 *   "replay": Replay,
 *   "review": ReviewSlice,
 *   "examine": Learnt,
 *   "drafts": Drafts,
 *   "draft": OpenedDraft,
 *   "draft-copy": SavedDraft,
 *   "draft-save": Done,
 *   "draft-rename": Renamed,
 *   "draft-remove": Done,
 *   "export": Exported,
 *   "import": Imported,
 *   "collections": Edition,
 *   "generate": Generated,
 *   "lessons": Lessons,
 *   "lesson": Lesson,
 *   "draft-check": DraftCheck,
 *   "draft-suggest": Suggested,
 *   "draft-map": Mapping,
 *   "draft-fill": Filling,
 *   "scan": Scan,
 *   "lab": Lab,
 *   "lab-start": StartedSearch,
 *   "lab-advance": Search,
 *   "lab-stop": Done,
 *   "lab-check": CheckResult,
 *   "combinations": Combinations,
 * }} Answers By action.
 */

/**
 * @typedef {object} Added
 * @property {number} solved
 * @property {number} paused
 * @property {number} advanced
 * @property {number} drafts
 * @property {number} settings
 */

/**
 * @typedef {object} Attempt
 * @property {string} solver
 * @property {boolean} running
 * @property {boolean} finished
 * @property {number} nodes
 * @property {number | null} solutions
 * @property {number | null} found
 * @property {string | null} shortfall
 * @property {number[]} [digits]
 */

/**
 * @typedef {object} Bookmark
 * @property {number} id
 * @property {number} milliseconds
 * @property {number} filled
 * @property {boolean} current
 */

/**
 * @typedef {object} Bookmarks
 * @property {Bookmark[]} bookmarks
 */

/**
 * @typedef {object} BothRuns
 * @property {Ways[]} runs
 */

/**
 * @typedef {object} BrokenRule
 * @property {"repeat" | "too-much" | "wrong-total"} kind
 * @property {number} run
 * @property {number[]} squares
 */

/**
 * @typedef {object} Candidates
 * @property {number} square
 * @property {string} digits
 */

/**
 * @typedef {object} Change
 * @property {number} square
 * @property {number} digit
 * @property {string} notes
 */

/**
 * @typedef {object} CheckResult
 * @property {boolean} passed
 * @property {string} text
 * @property {FilledBoard[]} shown
 */

/**
 * @typedef {object} Clue
 * @property {number} row
 * @property {number} col
 * @property {number | null} across
 * @property {number | null} down
 */

/**
 * @typedef {object} Collection
 * @property {string} name
 * @property {string} address
 * @property {string} title
 * @property {string} menu_title
 * @property {string} puzzle_title
 * @property {Record<string, string>} values
 * @property {string | null} about
 * @property {string} onward
 * @property {boolean} is_in_order
 * @property {boolean} is_main
 * @property {boolean} is_publishers
 * @property {boolean} on_demand
 * @property {number | null} count
 * @property {string} first
 * @property {number | null} past_days
 * @property {number} lines
 * @property {number} lines_a_file
 * @property {string[]} endings
 * @property {number[]} difficulties
 * @property {string[]} sizes
 * @property {Taught[]} teaches
 * @property {number} digits_to_learn
 */

/**
 * @typedef {object} Combination
 * @property {string} digits
 * @property {boolean} struck
 */

/**
 * @typedef {object} Combinations
 * @property {number[][]} combinations
 * @property {number[]} always
 * @property {number[]} never
 * @property {SumWays[]} sums
 */

/**
 * @typedef {object} Diagnosis
 * @property {"multiple" | "none"} kind
 * @property {string} text
 * @property {number[]} squares
 * @property {number[]} runs
 */

/** @typedef {"across" | "down"} Direction */

/**
 * @typedef {{}} Done
 */

/**
 * @typedef {object} Doubt
 * @property {number} row
 * @property {number} col
 * @property {Direction | null} direction
 */

/**
 * @typedef {object} Download
 * @property {string} label
 * @property {string} suffix
 * @property {string} text
 */

/**
 * @typedef {object} Draft
 * @property {((number | Partial<Record<Direction, number>>)[])[]} grid
 * @property {Record<string, Mark>} marks
 */

/**
 * @typedef {object} DraftCheck
 * @property {"unique" | "multiple" | "none" | "undecided" | "shape" | "sum"} status
 * @property {string} text
 * @property {string | null} grade
 * @property {number | null} difficulty
 * @property {number} missing
 * @property {MarkedClue[]} clues
 * @property {Place[]} squares
 * @property {boolean} final
 */

/**
 * @typedef {object} Drafts
 * @property {ListedDraft[]} drafts
 * @property {ReadyShape[]} outlines
 */

/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} address
 * @property {boolean} has_logo
 * @property {Collection[]} collections
 * @property {Record<string, string>} at_hand
 */

/**
 * @typedef {object} Exercise
 * @property {Puzzle} puzzle
 * @property {number[]} digits
 * @property {Candidates[]} notes
 * @property {number} square
 * @property {number[]} answers
 * @property {ShownHint} step
 */

/**
 * @typedef {object} Exported
 * @property {string} text
 */

/**
 * @typedef {object} Facts
 * @property {string} key
 * @property {string} source
 * @property {string} title
 * @property {string} [author]
 * @property {"opened" | "closed" | "paused" | "dismissed" | "won"} stage
 * @property {number} rows
 * @property {number} cols
 * @property {number} milliseconds
 * @property {string[]} [shape]
 * @property {number} [filled]
 * @property {number} [noted]
 * @property {number} [struck]
 * @property {number} [bookmarks]
 * @property {number} [coloured]
 * @property {string} time
 * @property {number} turn
 * @property {boolean} [is_time_only]
 */

/**
 * @typedef {object} FilledBoard
 * @property {Puzzle} puzzle
 * @property {number[]} digits
 * @property {number[]} broken
 */

/**
 * @typedef {object} Filling
 * @property {number} progress
 * @property {Draft | null} filled
 */

/**
 * @typedef {object} Finding
 * @property {"stall" | "mistake" | "unaided"} kind
 * @property {number} at
 * @property {number} until
 * @property {number} milliseconds
 * @property {number | null} square
 * @property {number | null} digit
 * @property {Technique | null} technique
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Formats
 * @property {string} link
 * @property {string[]} warnings
 * @property {string} grid
 * @property {boolean} is_grid_whole
 * @property {Download[]} downloads
 */

/**
 * @typedef {object} GameState
 * @property {string} key
 * @property {string} source
 * @property {string} title
 * @property {string} [author]
 * @property {"opened" | "closed" | "paused" | "dismissed" | "won"} stage
 * @property {number} rows
 * @property {number} cols
 * @property {number} milliseconds
 * @property {number[]} digits
 * @property {string[]} notes
 * @property {string[]} struck
 * @property {Record<string, string>} colours
 * @property {string | null} announcement
 * @property {BrokenRule[]} violations
 * @property {number[]} wrong
 * @property {number | null} mistakes
 * @property {number} hints
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_go_back
 * @property {ShownHint | null} hint
 */

/**
 * @typedef {object} Generated
 * @property {number} progress
 * @property {string | null} link
 */

/**
 * @typedef {object} Gist
 * @property {string} name
 * @property {string} title
 * @property {Tier} tier
 * @property {string} gist
 */

/** @typedef {"easy" | "medium" | "hard" | "expert"} Grade */

/**
 * @typedef {object} HintPress
 * @property {number} at
 * @property {number} milliseconds
 */

/**
 * @typedef {object} Imported
 * @property {Added} added
 * @property {number} others
 */

/**
 * @typedef {object} Lab
 * @property {string} node
 * @property {number} budget
 * @property {Solver[]} solvers
 * @property {Sample[]} boards
 * @property {SelfCheck[]} checks
 * @property {SelfCheck} demonstration
 */

/**
 * @typedef {object} Learnt
 * @property {Record<string, number>} learnt
 * @property {boolean} is_examined
 */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} title
 * @property {Tier} tier
 * @property {string} gist
 * @property {string} idea
 * @property {string} look_for
 * @property {Exercise[]} positions
 */

/**
 * @typedef {object} Lessons
 * @property {Gist[]} lessons
 */

/**
 * @typedef {object} Lettered
 * @property {string} name
 * @property {string} title
 * @property {Tier} tier
 * @property {string} letter
 */

/**
 * @typedef {object} Links
 * @property {string[]} links
 */

/**
 * @typedef {object} ListedDraft
 * @property {string} [title]
 * @property {string} [time]
 * @property {string} [author]
 * @property {string} name
 * @property {string[]} shape
 * @property {number} sums
 * @property {number} runs
 */

/**
 * @typedef {object} Mapped
 * @property {number} square
 * @property {number} round
 * @property {number} shade
 * @property {boolean} bottleneck
 * @property {Lettered} technique
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Mapping
 * @property {SolveMap | null} map
 * @property {boolean} final
 */

/** @typedef {"pinned" | "hidden" | "outside"} Mark */

/**
 * @typedef {object} MarkedClue
 * @property {number} row
 * @property {number} col
 * @property {Direction} direction
 * @property {number | null} suggested
 */

/**
 * @typedef {object} Moved
 * @property {GameState} game
 * @property {boolean} [changed]
 * @property {boolean} [repeated]
 */

/**
 * @typedef {object} NextSlice
 * @property {string} digits
 * @property {number} near
 */

/**
 * @typedef {object} Opened
 * @property {GameState} game
 * @property {Puzzle} puzzle
 * @property {Diagnosis | null} diagnosis
 * @property {string | null} solution
 * @property {string | null} last_win
 * @property {string[]} warnings
 * @property {"right" | "wrong" | "undecided" | null} check
 */

/**
 * @typedef {object} OpenedDraft
 * @property {((number | Partial<Record<Direction, number>>)[])[]} grid
 * @property {Record<string, Mark>} marks
 * @property {string} [title]
 * @property {string} [time]
 * @property {string} [author]
 * @property {string} name
 * @property {string} version
 * @property {Record<string, [number, number]>} sums
 */

/**
 * @typedef {object} Overview
 * @property {Record<string, number>} learnt
 * @property {boolean} is_examined
 * @property {Settings} settings
 * @property {string | null} featured
 * @property {Facts[]} games
 * @property {number} sum_of_turns
 */

/**
 * @typedef {object} Place
 * @property {number} row
 * @property {number} col
 */

/**
 * @typedef {object} Puzzle
 * @property {number} rows
 * @property {number} cols
 * @property {Clue[]} clues
 * @property {White[]} whites
 * @property {Run[]} runs
 * @property {Place[]} [outside]
 */

/**
 * @typedef {object} ReadyShape
 * @property {((number | Partial<Record<Direction, number>>)[])[]} grid
 * @property {Record<string, Mark>} marks
 * @property {string} title
 * @property {string[]} shape
 */

/**
 * @typedef {object} Refusal
 * @property {GameState} [game]
 * @property {SavedDraft} [draft]
 * @property {number} [count]
 * @property {string[]} [unread]
 * @property {SumPlace[]} [clues]
 * @property {Place[]} [squares]
 * @property {string} code
 * @property {string} message
 */

/**
 * @typedef {object} Renamed
 * @property {string} title
 * @property {string} author
 */

/**
 * @typedef {object} Replay
 * @property {Puzzle} puzzle
 * @property {number[]} digits
 * @property {TimedMove[]} moves
 * @property {HintPress[]} hints
 * @property {Wait[]} waits
 */

/**
 * @typedef {object} ReviewSlice
 * @property {Finding[]} findings
 * @property {Suggestion | null} suggestion
 */

/**
 * @typedef {object} Run
 * @property {Direction} direction
 * @property {number | null} total
 * @property {Place | null} clue
 * @property {number[]} squares
 * @property {boolean} [hidden]
 */

/**
 * @typedef {object} Sample
 * @property {string} name
 * @property {string} about
 * @property {string} source
 * @property {Puzzle} puzzle
 */

/**
 * @typedef {object} SavedDraft
 * @property {((number | Partial<Record<Direction, number>>)[])[]} grid
 * @property {Record<string, Mark>} marks
 * @property {string} [title]
 * @property {string} [time]
 * @property {string} [author]
 * @property {string} name
 * @property {string} version
 */

/**
 * @typedef {object} Scan
 * @property {Scanned[]} boards
 * @property {number} pages
 */

/**
 * @typedef {object} Scanned
 * @property {((number | Partial<Record<Direction, number>>)[])[]} grid
 * @property {string[]} shape
 * @property {string} digest
 * @property {Doubt[]} doubts
 * @property {"misprint" | "cut-off" | "unreadable" | null} cause
 * @property {Written[]} written
 * @property {string} grey
 * @property {number} side
 */

/**
 * @typedef {object} Search
 * @property {boolean} running
 * @property {Attempt[]} results
 * @property {string | null} disagreement
 * @property {string | null} verdict
 * @property {string[]} gains
 */

/**
 * @typedef {object} SelfCheck
 * @property {string} id
 * @property {string} claim
 */

/**
 * @typedef {object} Settings
 * @property {"show" | "hide"} mistakes
 * @property {"system" | "light" | "dark"} theme
 * @property {"off" | "on"} combinations
 * @property {"off" | "on"} note_tools
 * @property {"off" | "on"} bookmarks
 * @property {"off" | "on"} timer
 * @property {"off" | "on"} colours
 * @property {"off" | "on"} totals
 * @property {"off" | "on"} dimming
 * @property {"off" | "on"} equal_digits
 * @property {"off" | "on"} awake
 * @property {string} language
 */

/**
 * @typedef {object} SharedLink
 * @property {string} link
 * @property {string[]} warnings
 */

/**
 * @typedef {object} ShownHint
 * @property {"violation" | "dead-end" | "look" | "narrow" | "fill" | "digit" | "nothing"} kind
 * @property {string} text
 * @property {number[]} runs
 * @property {number[]} squares
 * @property {number[]} ringed
 * @property {number[]} area
 * @property {number[]} blamed
 * @property {number[]} via
 * @property {Candidates[]} candidates
 * @property {Candidates[]} struck
 * @property {number | null} digit
 * @property {Technique | null} technique
 * @property {number} more
 */

/**
 * @typedef {object} SolveMap
 * @property {Puzzle} puzzle
 * @property {number[]} digits
 * @property {Mapped[]} squares
 * @property {Record<string, string>} key
 * @property {string | null} stopped
 */

/**
 * @typedef {object} Solver
 * @property {string} id
 * @property {string} name
 * @property {string} about
 */

/**
 * @typedef {object} StartedSearch
 * @property {boolean} running
 * @property {Attempt[]} results
 * @property {string | null} disagreement
 * @property {string | null} verdict
 * @property {string[]} gains
 * @property {Puzzle} puzzle
 */

/**
 * @typedef {object} Step
 * @property {"violation" | "dead-end" | "look" | "narrow" | "fill" | "digit" | "nothing"} kind
 * @property {string} text
 * @property {number[]} runs
 * @property {number[]} squares
 * @property {number[]} ringed
 * @property {number[]} area
 * @property {number[]} blamed
 * @property {number[]} via
 * @property {Candidates[]} candidates
 * @property {Candidates[]} struck
 * @property {number | null} digit
 * @property {Technique} technique
 */

/**
 * @typedef {object} Suggested
 * @property {SumChange[][]} changes
 * @property {boolean} ran_out
 * @property {boolean} final
 */

/**
 * @typedef {object} Suggestion
 * @property {Technique} technique
 * @property {"stall" | "mistake" | "hint" | "onward"} cause
 */

/**
 * @typedef {object} SumChange
 * @property {number} row
 * @property {number} col
 * @property {Direction} direction
 * @property {number | null} total
 * @property {number} suggested
 */

/**
 * @typedef {object} SumPlace
 * @property {number} row
 * @property {number} col
 * @property {Direction} direction
 */

/**
 * @typedef {object} SumWays
 * @property {number} sum
 * @property {number} ways
 */

/**
 * @typedef {object} Taught
 * @property {string} name
 * @property {string} title
 */

/**
 * @typedef {object} Technique
 * @property {string} name
 * @property {string} title
 * @property {Tier} tier
 */

/** @typedef {"easy" | "medium" | "hard" | "expert" | "trial"} Tier */

/**
 * @typedef {object} TimedMove
 * @property {number} milliseconds
 * @property {Change[]} changes
 */

/**
 * @typedef {object} Wait
 * @property {number} at
 * @property {number} square
 * @property {number} milliseconds
 */

/**
 * @typedef {object} Walkthrough
 * @property {Puzzle | null} puzzle
 * @property {number[]} digits
 * @property {Step[]} steps
 * @property {string | null} stopped
 * @property {NextSlice | null} next
 */

/**
 * @typedef {object} Ways
 * @property {number} run
 * @property {Combination[]} combinations
 * @property {string} entered
 * @property {string} needed
 */

/**
 * @typedef {object} White
 * @property {number} row
 * @property {number} col
 * @property {boolean} given
 * @property {[number, number]} runs
 */

/**
 * @typedef {object} WholeGame
 * @property {GameState} game
 * @property {Puzzle} puzzle
 * @property {Diagnosis | null} diagnosis
 * @property {string | null} solution
 * @property {string | null} last_win
 */

/**
 * @typedef {object} Written
 * @property {number} row
 * @property {number} col
 * @property {number} digit
 * @property {string} [grey]
 */
