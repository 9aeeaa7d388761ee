"""What Learn says about each technique, and the positions that it shows."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from kakuro.messages import (
    Message,
    msg,
)
from kakuro.reasoning import ladder as t


class Lesson(NamedTuple):
    gist: Message
    idea: Message
    look_for: Message


LESSONS = {
    t.LAST_SQUARE: Lesson(
        msg("Make up the sum"),
        msg(
            "When a run has one empty square, take its other digits away from the clue. If 15 "
            "across has 2 and 9, the last square is 4."
        ),
        msg("Check both runs of every digit that you enter."),
    ),
    t.NO_REPEATS: Lesson(
        msg("No digit twice in a run"),
        msg(
            "A digit that is in a run is out for all its other squares. If 4 across is 1+3 and "
            "the down run through one of its squares already has a 1, that square is 3."
        ),
        msg("Look for a short run that crosses a well-filled one."),
    ),
    t.COMBINATIONS: Lesson(
        msg("List the ways to make a sum"),
        msg(
            "Few sets of digits make a very low or very high sum. 16 in two squares is only 7+9, "
            "and 8 in three is 1+2+5 or 1+3+4. A digit that is in none of them is out for the "
            "whole run."
        ),
        msg("Learn 3, 4, 16 and 17 in two squares, and 6, 7, 23 and 24 in three."),
    ),
    t.CROSSING: Lesson(
        msg("One digit suits both runs"),
        msg(
            "Every square is in two runs and must suit both. 16 across is 7+9 and 17 down is 8+9, "
            "so the square that they share is 9."
        ),
        msg("Look where a high sum crosses a low one, or where two extreme sums cross."),
    ),
    t.NEEDED: Lesson(
        msg("A digit with only one home"),
        msg(
            "Every way to make 7 in three squares needs a 4. If the crossing runs keep that digit "
            "out of all the squares but one, it goes there. In a run of two, the other square's "
            "candidates say what this one can be."
        ),
        msg("Take the highest digit that a low run needs, or the lowest that a high run needs."),
    ),
    t.BOUNDS: Lesson(
        msg("The least and the most"),
        msg(
            "Add up the lowest candidates of a run's other squares: this one is at most what is "
            "left. Add up their highest: it is at least what is left. For 12 in two squares, a "
            "partner of 7, 8 or 9 leaves 3 to 5."
        ),
        msg("Look for a run whose other squares are all low, or all high."),
    ),
    t.STRUCK: Lesson(
        msg("Cross out what cannot fit"),
        msg(
            "A combination is out if one of its digits fits no square, or if some square can take "
            "none of its digits. If one square of 10 in two is 1 or 3, then 2+8 and 4+6 are out, "
            "and so are their digits."
        ),
        msg("List the combinations of a run that has a square with two or three candidates."),
    ),
    t.NAKED_PAIR: Lesson(
        msg("Two squares use up two digits"),
        msg(
            "If two squares of a run can each only be 8 or 9, one is the 8 and the other the 9. "
            "You need not know which: no other square of the run is either."
        ),
        msg("Look for the same two notes twice in a run."),
    ),
    t.HIDDEN_PAIR: Lesson(
        msg("Two digits need two squares"),
        msg(
            "If a run needs both 1 and 2, and only two of its squares can take them, those "
            "squares are the 1 and the 2. Their other candidates go. First make sure that every "
            "combination has both digits."
        ),
        msg("Count the homes of each digit that a long run needs."),
    ),
    t.NAKED_TRIPLE: Lesson(
        msg("Three squares use up three digits"),
        msg(
            "Three squares of a run with only three candidates between them use all three up. No "
            "square needs to have them all: 7 or 8, 8 or 9, and 7 or 9 make a triple."
        ),
        msg("Look along a long run that is crossed by several high sums, or several low ones."),
    ),
    t.HIDDEN_TRIPLE: Lesson(
        msg("Three digits need three squares"),
        msg(
            "If a run needs three digits, and between them they fit only three squares, those "
            "squares have no room for anything else."
        ),
        msg("Try the lowest three digits of a low run, or the highest three of a high one."),
    ),
    t.NAKED_QUAD: Lesson(
        msg("Four squares use up four digits"),
        msg(
            "Four squares of a run with only four candidates between them use all four up, so the "
            "rest of the run does without."
        ),
        msg("It is nearly always 1 to 4, or 6 to 9."),
    ),
    t.HIDDEN_QUAD: Lesson(
        msg("Four digits need four squares"),
        msg(
            "If a run needs four digits, and between them they fit only four squares, those "
            "squares have no room for anything else."
        ),
        msg("Look in a long run for the squares that can take none of its low, or high, digits."),
    ),
    t.DEALING: Lesson(
        msg("Too few digits to go round"),
        msg(
            "Each square must get its own digit of the combination. If two squares can only be 1, "
            "2 or 3, the run needs two of those. So 1+4+9 is out for 14, although its 1 suits "
            "either."
        ),
        msg("Look for two or three squares of a run that share a few candidates."),
    ),
    t.ORDERINGS: Lesson(
        msg("The rest cannot make it up"),
        msg(
            "Start with the least and the most: three squares that are each at least 4 make at "
            "least 4+5+6. If that does not decide it, suppose a candidate, and see whether the "
            "other squares can make up the rest without a repeat."
        ),
        msg("It is slow, so keep it for runs with few empty squares or few candidates."),
    ),
    t.AREA_SUM: Lesson(
        msg("Across minus down"),
        msg(
            "The across clues of an area add up its digits, and so do its down clues. If one "
            "square is counted only one way, it is the difference of the two totals. If two or "
            "three are, you learn their sum, or by how much they differ. If two share a run, they "
            "cannot repeat a digit: a sum of 14 is not 7+7."
        ),
        msg("Look for a corner that only a few empty squares join to the rest of the board."),
    ),
    t.X_WING: Lesson(
        msg("One digit, four corners"),
        msg(
            "Two across runs each need a 9, and both can put it only in the same two down runs. "
            "Whichever way round, each down run gets its 9 from them, so its other squares are "
            "not 9. It works with across and down swapped too."
        ),
        msg("Look for parallel runs that need the same digit and have just two homes for it."),
    ),
    t.RECTANGLE: Lesson(
        msg("Go round four runs"),
        msg(
            "Two across runs cross two down runs at four corners. Suppose a digit in one corner, "
            "and follow what it allows in the next, all the way round. If the last run cannot "
            "take it back, it goes."
        ),
        msg("Start with short runs, where each corner all but fixes the next."),
    ),
    t.TRIAL: Lesson(
        msg("What if?"),
        msg(
            "Suppose a candidate and follow it from run to run. If some run then cannot be "
            "completed, the candidate goes. This is the last resort: none of our puzzles needs it."
        ),
        msg("Choose a square with two candidates, among short runs."),
    ),
}


@cache
def practice_positions() -> list[list[str]]:
    """A technique, a link, the digits entered, and the square filled last."""
    text = (files("kakuro.content") / "data" / "practice.txt").read_text("ascii")
    return [line.split() for line in text.splitlines()]
