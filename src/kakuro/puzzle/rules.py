"""The two rules: a run's digits differ, and they add up to its clue.

`digits` has one entry for each white square in reading order, 0 for an empty one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from kakuro.puzzle.model import Puzzle

Breach = Literal["repeat", "too-much", "wrong-total"]


@dataclass(frozen=True, slots=True)
class BrokenRule:
    kind: Breach
    run: int
    squares: tuple[int, ...]
    """The repeats, or all the run's filled squares."""


def violations(puzzle: Puzzle, digits: Sequence[int]) -> Iterator[BrokenRule]:
    """The rules broken so far. A run that merely can no longer reach its clue breaks none."""
    for number, run in enumerate(puzzle.runs):
        filled = tuple(square for square in run.squares if digits[square])
        entered = [digits[square] for square in filled]
        if len(set(entered)) < len(entered):
            repeats = tuple(square for square in filled if entered.count(digits[square]) > 1)
            yield BrokenRule("repeat", number, repeats)
        if run.total is None:
            continue
        if len(filled) == len(run.squares):
            if sum(entered) != run.total:
                yield BrokenRule("wrong-total", number, filled)
        elif sum(entered) > run.total:
            yield BrokenRule("too-much", number, filled)


def is_solved(puzzle: Puzzle, digits: Sequence[int]) -> bool:
    return all(digits) and not any(violations(puzzle, digits))
