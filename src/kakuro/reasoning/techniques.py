"""The ladder of techniques, and how those that work on one run narrow its candidates.

Every technique is monotone: knowing more never makes it conclude less. So a puzzle that the
techniques finish from empty is finished in any order, and any wrong digit meets a contradiction.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from kakuro.puzzle.digits import ALL, BIT, DIGITS, combinations, mask_of, union

Masks = tuple[int, ...]


class Tier(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    TRIAL = 4


class Gap(NamedTuple):
    """What is left of a run: the sum still to make, the digits used, and the empty squares."""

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


@cache
def options(rest: int | None, length: int, used: int) -> int:
    return union(combinations(rest, length, used))


def live_combinations(gap: Gap) -> list[int]:
    """The combinations whose every digit has a square, and that give every square a digit."""
    anywhere = union(gap.candidates)
    return [
        combination
        for combination in gap.combinations
        if not combination & ~anywhere and all(mask & combination for mask in gap.candidates)
    ]


def others_range(gap: Gap, position: int) -> tuple[int, int]:
    """The least and the most that the squares other than `position` can add up to."""
    fitting = _fit_combinations(gap)
    others = [DIGITS[mask] for at, mask in enumerate(fitting) if at != position]
    return sum(digits[0] for digits in others), sum(digits[-1] for digits in others)


def _drop_repeats(gap: Gap) -> Masks:
    return tuple(mask & ~gap.used for mask in gap.candidates)


def _fit_combinations(gap: Gap) -> Masks:
    allowed = gap.options
    return tuple(mask & allowed for mask in gap.candidates)


def _strike_combinations(gap: Gap) -> Masks:
    allowed = union(live_combinations(gap))
    return tuple(mask & allowed for mask in gap.candidates)


def _place_needed(gap: Gap) -> Masks:
    needed = ALL
    for combination in live_combinations(gap):
        needed &= combination
    narrowed = list(_fit_combinations(gap))
    for digit in DIGITS[needed]:
        homes = [at for at, mask in enumerate(gap.candidates) if mask & BIT[digit]]
        if len(homes) == 1:
            narrowed[homes[0]] &= BIT[digit]
    return tuple(narrowed)


def _apply_bounds(gap: Gap) -> Masks:
    fitting = _fit_combinations(gap)
    if gap.rest is None or not all(fitting):
        return fitting
    least = sum(DIGITS[mask][0] for mask in fitting)
    most = sum(DIGITS[mask][-1] for mask in fitting)
    return tuple(
        mask & _between(gap.rest - most + DIGITS[mask][-1], gap.rest - least + DIGITS[mask][0])
        for mask in fitting
    )


@cache
def _between(low: int, high: int) -> int:
    return mask_of(digit for digit in range(1, 10) if low <= digit <= high)


def _try_orderings(gap: Gap) -> Masks:
    """Keep the digits that some complete filling of the run uses.

    The state after each square is the set of digits dealt so far, so 9! orders cost 2^9 sets.
    """
    dealt = [{0}]
    for mask in _strike_combinations(gap):
        dealt.append({have | BIT[d] for have in dealt[-1] for d in DIGITS[mask & ~have]})
    useful = dealt.pop().intersection(gap.combinations)
    narrowed = []
    for mask in reversed(gap.candidates):
        earlier = dealt.pop()
        ways = [(have, BIT[d]) for have in useful for d in DIGITS[mask & have]]
        ways = [(have ^ digit, digit) for have, digit in ways if have ^ digit in earlier]
        narrowed.append(union(digit for _, digit in ways))
        useful = {have for have, _ in ways}
    return tuple(reversed(narrowed))


@dataclass(frozen=True, eq=False)
class Technique:
    name: str
    tier: Tier
    cost: int
    """Roughly how hard the step is to find and to check."""


@dataclass(frozen=True, eq=False)
class RunTechnique(Technique):
    narrow: Callable[[Gap], Masks]
    whole_run: bool
    """Whether one sentence covers all the squares that it narrows."""


def _remembered(narrow: Callable[[Gap], Masks]) -> Callable[[Gap], Masks]:
    return lru_cache(maxsize=8192)(narrow)


LAST_SQUARE = Technique("last-square", Tier.EASY, 1)
NO_REPEATS = RunTechnique("no-repeats", Tier.EASY, 2, _drop_repeats, True)
COMBINATIONS = RunTechnique("combinations", Tier.EASY, 3, _fit_combinations, True)
CROSSING = Technique("crossing", Tier.EASY, 3)
NEEDED = RunTechnique("needed-digit", Tier.MEDIUM, 5, _remembered(_place_needed), False)
BOUNDS = RunTechnique("bounds", Tier.MEDIUM, 6, _remembered(_apply_bounds), False)
STRUCK = RunTechnique(
    "struck-combinations", Tier.MEDIUM, 7, _remembered(_strike_combinations), True
)
ORDERINGS = RunTechnique("orderings", Tier.HARD, 15, _remembered(_try_orderings), False)
TRIAL = Technique("trial", Tier.TRIAL, 50)

FROM_CANDIDATES = {
    Tier.EASY: (),
    Tier.MEDIUM: (NEEDED, BOUNDS, STRUCK),
    Tier.HARD: (NEEDED, BOUNDS, STRUCK, ORDERINGS),
}
"""For each tier, the techniques that read the candidates of a run's other squares."""
