"""The smallest changes of sums that leave one solution, for a puzzle that has several.

The across sums and the down sums add up to the same. So where every run has its sum, no sum can
change alone: a second must make up for it.
"""

from collections.abc import Container, Iterator
from itertools import chain

from kakuro.checking.searches import Searches
from kakuro.checking.suspects import other_sums
from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.model import Puzzle

MOST = 4
LARGEST_STEP = 4
"""The most by which each sum of a pair may change."""
SEARCH_COST = 10
"""Extra nodes charged for each search, so that the budget also limits searches that need none."""
SumChanges = dict[int, int]
"""The new sum of one run, or of two."""


def suggesting(searches: Searches, free: Container[int]) -> Iterator[list[SumChanges]]:
    """Yields the suggestions so far after each search. Only the `free` runs may change."""
    puzzle, found = searches.puzzle, list[SumChanges]()
    solutions = searches.changing({}, 2).solutions
    if len(solutions) < 2:
        return
    differing = (at for at, (a, b) in enumerate(zip(*solutions, strict=True)) if a != b)
    through = dict.fromkeys(run for square in differing for run in puzzle.runs_of[square])
    near = [run for run in {**through, **_crossing(puzzle, through)} if run in free]
    for change in chain(_alone(puzzle, near), _in_pairs(puzzle, near, free)):
        if searches.is_spent or len(found) == MOST:
            return
        # The few that are offered should differ in more than their size.
        if any(change.keys() == each.keys() for each in found):
            continue
        decision = searches.changing(change, 2)
        searches.spent += SEARCH_COST
        if len(decision.solutions) == 1 and not decision.ran_out:
            found.append(change)
        yield found


def _crossing(puzzle: Puzzle, runs: dict[int, None]) -> dict[int, None]:
    squares = (square for run in runs for square in puzzle.runs[run].squares)
    return dict.fromkeys(other for square in squares for other in puzzle.runs_of[square])


def _alone(puzzle: Puzzle, near: list[int]) -> Iterator[SumChanges]:
    if not all(run.total for run in puzzle.runs):
        for run in near:
            yield from ({run: total} for total in other_sums(puzzle.runs[run]))


def _in_pairs(puzzle: Puzzle, near: list[int], free: Container[int]) -> Iterator[SumChanges]:
    """Changes of two sums, as if one digit had changed, or two digits of a run had swapped."""
    pairs: dict[frozenset[int], None] = {}
    for run in near:
        partners = _crossing(puzzle, {run: None})
        partners |= _crossing(puzzle, partners)
        pairs |= {frozenset((run, other)): None for other in partners if other in free}
    for step in (sign * size for size in range(1, LARGEST_STEP + 1) for sign in (1, -1)):
        for first, second in (sorted(pair) for pair in pairs if len(pair) == 2):
            one, other = puzzle.runs[first], puzzle.runs[second]
            if one.total and other.total:
                answer = -step if one.direction == other.direction else step
                change = {first: one.total + step, second: other.total + answer}
                if all(_can_make(puzzle, run, total) for run, total in change.items()):
                    yield change


def _can_make(puzzle: Puzzle, run: int, total: int) -> bool:
    lowest, highest = sum_range(len(puzzle.runs[run].squares))
    return lowest <= total <= highest
