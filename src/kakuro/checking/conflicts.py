"""A minimal set of an impossible puzzle's clues that cannot all be met."""

from collections.abc import Iterator, Sequence

from kakuro.checking.searches import Searches
from kakuro.reasoning.dead_ends import fewest
from kakuro.reasoning.position import runs_outward
from kakuro.solver.deciding import decide

RETRIES = 12
"""A minimal conflict may still be large, so about this many more are sought from its runs."""


def smaller_conflicts(searches: Searches) -> Iterator[list[int]]:
    """Yields the smallest conflict so far. If the budget runs out, it may not be minimal."""
    puzzle = searches.puzzle
    failed = decide(puzzle.lines, puzzle.rows, puzzle.cols, searches.budget, 1).failed
    start = 0
    if failed >= 0:
        direction, first = puzzle.locate(failed + 1)
        across, down = puzzle.runs_of[puzzle.whites.index(first)]
        start = across if direction == "across" else down
    yield (best := _conflict_near(searches, start))
    for start in best[:: len(best) // RETRIES + 1]:
        if not searches.is_spent and len(best) > 3:
            yield (best := min(best, _conflict_near(searches, start), key=len))


def _conflict_near(searches: Searches, start: int) -> list[int]:
    def is_impossible(runs: Sequence[int]) -> bool:
        return bool(runs) and searches.keeping(runs).is_impossible

    everything = range(len(searches.puzzle.runs))
    near = runs_outward(searches.puzzle, [start], len(everything))
    order = list(dict.fromkeys([*near, *everything]))
    size = 4
    while size < len(order) and not is_impossible(order[:size]):
        size *= 2
    return sorted(fewest(order[:size], is_impossible, lambda: searches.is_spent))
