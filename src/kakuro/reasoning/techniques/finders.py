"""The techniques on several runs, in the order tried, and the patterns of the hard tier."""

from kakuro.reasoning.argument import Argument, Finder
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques import areas, dealing, rectangles, subsets, x_wings
from kakuro.reasoning.techniques.orderings import is_by_least_or_most

SEVERAL_RUNS: tuple[Finder, ...] = (
    areas.find,
    x_wings.find,
    areas.find_threes,
    rectangles.find_corners,
    rectangles.find_sides,
)
"""Each is used only when those before it are stuck on the whole board."""


def pattern(
    position: Position, run: int, known: MasksBySquare, square: int, lost: int
) -> Argument | None:
    """The pattern that shows why no ordering of the run puts the `lost` digits in the square.

    None if the step is best explained by Orderings, or by the least or most that the others make.
    """
    gap = position.gap(run)
    if len(gap.squares) == 2:
        return None
    if subset := subsets.ruling_out(position, run, known, square, lost):
        return subset
    if is_by_least_or_most(gap, known, square, lost):
        return None
    return dealing.ruling_out(position, run, known, lost)
