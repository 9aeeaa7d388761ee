"""A minimal set of an unfinished puzzle's sums and givens that cannot all be met."""

from collections.abc import Sequence
from typing import NamedTuple

from kakuro.checking.conflicts import smaller_conflicts
from kakuro.checking.givens import given_name
from kakuro.checking.searches import Searches
from kakuro.messages import Message, counted, every, msg
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.dead_ends import fewest
from kakuro.reasoning.phrases import name_with_place
from kakuro.solver import complete

BUDGET = 20_000
"""The nodes for finding that there is a conflict, and as many again for making it small."""
MOST_NAMED = 8


class Pins(NamedTuple):
    runs: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()
    """The squares of the given digits."""


def conflicting(puzzle: Puzzle) -> Pins | None:
    """Pins that conflict. None if all the pins can be met, or if the budget ran out."""
    if not complete(puzzle, puzzle.givens, BUDGET).is_impossible:
        return None
    searches = Searches(puzzle, BUDGET)
    *_, runs = smaller_conflicts(searches)

    def is_impossible(kept: Sequence[int]) -> bool:
        return searches.keeping(runs, givens=set(kept)).is_impossible

    givens = [square for square, digit in enumerate(puzzle.givens) if digit]
    squares = fewest(givens, is_impossible, lambda: searches.is_spent)
    return Pins(tuple(run for run in runs if puzzle.runs[run].total), tuple(squares))


def why_not_met(puzzle: Puzzle, pins: Pins) -> Message:
    names = [name_with_place(puzzle, run) for run in pins.runs]
    names += [given_name(puzzle, square) for square in pins.squares]
    if len(names) > MOST_NAMED:
        return counted("{count} pin cannot be met.", "{count} pins cannot all be met.", len(names))
    return msg("These pins contradict each other: {pins}.", pins=every(names))
