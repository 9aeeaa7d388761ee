"""What is left of a run, and the ways in which it can still be completed."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from kakuro.puzzle.digits import ALL, combinations, union

Masks = tuple[int, ...]
T = TypeVar("T")


class Gap(NamedTuple):
    """The sum still to make, the digits used, and the candidates of the empty squares."""

    rest: int | None
    used: int
    candidates: Masks

    @property
    def combinations(self) -> Masks:
        return combinations(self.rest, len(self.candidates), self.used)

    @property
    def options(self) -> int:
        """The digits that appear in any combination."""
        return options(self.rest, len(self.candidates), self.used)

    def keeping(self, at: int, mask: int) -> "Gap":
        masks = self.candidates
        return Gap(self.rest, self.used, (*masks[:at], masks[at] & mask, *masks[at + 1 :]))


def remembered(work: Callable[[Gap], T]) -> Callable[[Gap], T]:
    return lru_cache(maxsize=8192)(work)


@cache
def options(rest: int | None, length: int, used: int) -> int:
    return union(combinations(rest, length, used))


@remembered
def live_combinations(gap: Gap) -> Masks:
    """The combinations whose every digit has a square, and that give every square a digit."""
    nowhere = ~union(gap.candidates)
    live = [way for way in gap.combinations if not way & nowhere]
    for mask in gap.candidates:
        live = [way for way in live if way & mask]
    return tuple(live)


def needed(gap: Gap) -> int:
    """The digits that every live combination has."""
    common = ALL
    for way in live_combinations(gap):
        common &= way
    return common
