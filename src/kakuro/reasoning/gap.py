"""What is left of a run, and the ways in which it can still be completed."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kakuro.puzzle.digits import ALL, combinations, union
from kakuro.reasoning import one_run

Masks = tuple[int, ...]
MasksBySquare = Mapping[int, int]
"""A mask for each square."""

orderings = lru_cache(maxsize=8192)(one_run.orderings)


class Gap(NamedTuple):
    rest: int | None
    """The sum still to make."""
    used: int
    squares: tuple[int, ...]
    """The empty ones."""
    options: int
    """The digits that appear in any combination."""

    @property
    def combinations(self) -> Masks:
        return combinations(self.rest, len(self.squares), self.used)

    def masks(self, known: MasksBySquare) -> Masks:
        return tuple([known[square] for square in self.squares])

    def fillable(self, masks: Masks) -> Masks:
        """The candidates that some filling of the run uses."""
        return orderings(self.rest, self.used, masks)

    def needed(self, masks: Masks) -> int:
        """The digits common to all combinations that still fit these candidates."""
        common, nowhere = ALL, ~union(masks)
        for way in self.combinations:
            if not way & nowhere and all(way & mask for mask in masks):
                common &= way
        return common
