"""What a reader hands back, and the checks that hold for every format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kakuro.puzzle.model import Clue, Puzzle, Square


@dataclass(frozen=True, slots=True)
class Reading:
    puzzle: Puzzle
    warnings: tuple[str, ...] = ()


def checked(grid: Sequence[Sequence[Square]], *warnings: str) -> Reading:
    puzzle = Puzzle(grid)
    return Reading(puzzle, (*warnings, *_oddities(puzzle)))


def _oddities(puzzle: Puzzle) -> Iterator[str]:
    """Legal, but more often a typing slip than the setter's wish."""
    sumless = [run for run in puzzle.runs if run.total is None and len(run.squares) > 1]
    if sumless:
        start = puzzle.whites[sumless[0].squares[0]]
        yield f"{start}: the {sumless[0].direction} run has no sum{_others(len(sumless))}"
    in_use = {(run.clue, run.direction) for run in puzzle.runs}
    idle = [
        f"{place}: the {direction} sum {getattr(square, direction)} has no run"
        for place, square in puzzle.squares()
        for direction in ("across", "down")
        if isinstance(square, Clue) and getattr(square, direction)
        if (place, direction) not in in_use
    ]
    if idle:
        yield idle[0] + _others(len(idle))


def _others(count: int) -> str:
    return f" (and {count - 1} more like it)" if count > 1 else ""
