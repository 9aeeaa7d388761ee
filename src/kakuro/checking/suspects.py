"""The clues that may be the one mistyped sum: each, changed alone, leaves exactly one solution.

Changing a clue outside a conflict does not resolve it. So every suspect is in every conflict, and
only the clues of one conflict need be tried.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kakuro.checking.searches import Searches
from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.model import Puzzle, Run


class Suspect(NamedTuple):
    run: int
    suggested: int | None
    """The sum that leaves one solution. None if there may be one, but it is not known."""


def totals(puzzle: Puzzle) -> tuple[int, int] | None:
    """The totals of the across sums and of the down sums. None if any run lacks its sum."""
    added = {"across": 0, "down": 0}
    for run in puzzle.runs:
        if run.total is None:
            return None
        added[run.direction] += run.total
    return added["across"], added["down"]


def examined(
    searches: Searches, conflict: Sequence[int], *, is_unfinished: bool
) -> Iterator[Suspect | None]:
    """Yields a Suspect for each clue that may be the mistyped one, and None as a place to pause.

    A clue stays a suspect if the budget runs out on it. In an unfinished puzzle any solution will
    do, since the sums to come may make it the only one.
    """
    puzzle, both = searches.puzzle, totals(searches.puzzle)
    # One missing sum follows from the others, so it can tell no solutions apart.
    may_narrow = is_unfinished and sum(run.total is None for run in puzzle.runs) > 1
    if both is None:
        # If erasing a clue leaves no solution, no other sum can help. Try that cheap test first.
        left = []
        for number in conflict:
            if puzzle.runs[number].total and not searches.changing({number: None}, 1).is_impossible:
                left.append(number)
            yield None
        conflict = left
    for number in conflict:
        suspect = Suspect(number, None) if may_narrow else None
        for total in other_sums(puzzle.runs[number], both):
            decision = searches.changing({number: total}, 2)
            if decision.ran_out or len(decision.solutions) == 1:
                suspect = Suspect(number, None if decision.ran_out else total)
                break
        yield suspect


def other_sums(run: Run, both: tuple[int, int] | None = None) -> list[int]:
    """Sums to try: the one that makes `both` totals equal, or without totals all, nearest first."""
    typed, (lowest, highest) = run.total or 0, sum_range(len(run.squares))
    others = [total for total in range(lowest, highest + 1) if total != typed]
    if both is None:
        return sorted(others, key=lambda total: abs(total - typed))
    across, down = both
    evening = typed + (across - down if run.direction == "down" else down - across)
    return [evening] if evening in others else []
