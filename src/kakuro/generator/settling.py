"""Settling a board: changing its digits until the tiers can solve it from its sums."""

from collections.abc import Generator

from kakuro.generator import pins
from kakuro.generator.filler import Filler
from kakuro.generator.filling import Filling
from kakuro.generator.finishing import SETTLING, is_finished_by_experts
from kakuro.generator.layouts import shape_of
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.generator.shaper import Shaper
from kakuro.generator.sieve import Sieve
from kakuro.puzzle.squares import Place
from kakuro.reasoning.ladder import Tier

WINDOWS = 2
"""The windows that the filler anneals in one round."""
PATIENCE = 6
"""The rounds without a new best after which a region is taken not to settle."""
SHARPENING = 8
STALLS_A_TIER = 4
"""A setter's layout cannot be changed, so after this many stalls the next allowed tier is used."""
MOST_STALLS = 40
"""A layout gets new digits after this many stalls, plus one for every ten squares."""
TRIES_TO_HIDE, RUNS_TO_CHOOSE_FROM = 5, 6
Rounds = Generator[float, None, bool]
"""How far the board has got after each round; and at the end, whether it has settled."""


class Settling:
    """One board after another, for one recipe."""

    def __init__(self, recipe: Recipe, random: Random) -> None:
        self._recipe, self._random, self._pins = recipe, random, recipe.pins
        self._share = SETTLING if recipe.difficulty else 1.0
        self._least_doubt = 10**9
        self._first_doubt = 0
        self.unsettled: list[Place] = []
        """On a setter's layout, the squares that the best board left undecided."""

    def board(self, shaper: Shaper | None) -> Generator[float, None, Filler | None]:
        """Settle one board, on the shaper's shape or else the recipe's layout. None on failure."""
        recipe = self._recipe
        tier, digits, self._first_doubt = recipe.start.tier, [0] * (recipe.rows * recipe.cols), 0
        stalls = 0
        while shaper or stalls < MOST_STALLS + len(digits) // 10:
            filler = self._filler(shaper, digits, tier)
            if not filler:
                return None
            if (yield from self._annealed(filler)) or self._is_expert(filler, stalls):
                return filler if (yield from self._hiding(filler)) else None
            digits, tier, stalls = filler.filling.by_cell(), Tier(filler.sieve.tier), stalls + 1
            if shaper is None:
                self._note(filler)
                _erase_around(digits, filler.stuck, recipe.cols)
                if stalls % STALLS_A_TIER == 0 and tier < recipe.highest_settling_tier:
                    tier = Tier(tier + 1)
            elif not any(shaper.break_up(filler.stuck, 400) for _ in range(20)):
                return None
        return None

    def _filler(self, shaper: Shaper | None, digits: list[int], tier: Tier) -> Filler | None:
        recipe, random, is_new = self._recipe, self._random, not any(digits)
        shape = shaper.shape() if shaper else shape_of(recipe.layout) if recipe.layout else []
        sieve = Sieve(shape, recipe.cols, tier)
        if self._pins:
            pins.pin(sieve, self._pins)
            digits = pins.completed(self._pins, digits, random, recipe.longest) or []
            if not digits:
                return None
        filling = Filling(sieve, digits, random, recipe.max_digit, recipe.max_sum)
        if not filling.scatter(200 * len(shape)):
            return None
        filler = Filler(filling, recipe.start.keenness)
        # The solver ignores the limits on digits and sums. Sharpening works towards them.
        if is_new or not filling.is_within_limits():
            filler.sharpen(SHARPENING * filling.count)
        return filler if filling.is_within_limits() else None

    def _annealed(self, filler: Filler) -> Rounds:
        best, stalled = 10**9, 0
        while stalled < PATIENCE:
            if not (doubt := filler.improve(WINDOWS)):
                return True
            is_nearly_done = 10 * doubt <= self._recipe.start.left_to_medium * filler.filling.count
            if is_nearly_done and filler.sieve.tier == Tier.EASY:
                filler.sieve.doubt_at(Tier.MEDIUM)
            self._first_doubt = max(self._first_doubt, doubt)
            best, stalled = min(best, doubt), stalled + 1 if doubt >= best else 0
            yield self._share * (1 - doubt / self._first_doubt)
        return False

    def _is_expert(self, filler: Filler, stalls: int) -> bool:
        """Whether the expert tier finishes a pinned board on which the sieve keeps stalling."""
        recipe = self._recipe
        may_be = recipe.takes_any_grade or recipe.grade == "expert"
        is_due = self._pins and may_be and stalls > STALLS_A_TIER and not recipe.hide_sums
        return bool(is_due) and is_finished_by_experts(recipe, filler)

    def _hiding(self, filler: Filler) -> Rounds:
        """Hide sums one by one: the recipe's, then whichever of a random few adds least doubt."""
        sieve, failures, hidden, layout = filler.sieve, 0, 0, self._recipe.layout
        named = [pins.in_sieve(layout, run) for run in self._recipe.hidden_runs] if layout else []

        def doubt_without(run: int) -> int:
            doubt = sieve.hide(run, True)
            sieve.hide(run, False)
            return doubt

        while hidden < self._recipe.hide_sums:
            if not (runs := sieve.hideable()) or failures > TRIES_TO_HIDE + hidden:
                return False
            some = [runs[self._random.below(len(runs))] for _ in range(RUNS_TO_CHOOSE_FROM)]
            some = named[hidden : hidden + 1] or some
            sieve.hide(run := min(some, key=doubt_without), True)
            if (yield from self._annealed(filler)):
                hidden += 1
            else:
                self._note(filler)
                failures += 1
                sieve.hide(run, False)
                sieve.doubt_at(min(sieve.tier + 1, self._recipe.highest_settling_tier))
            yield self._share
        self._least_doubt, self.unsettled = 0, []
        return True

    def _note(self, filler: Filler) -> None:
        sieve, cols = filler.sieve, self._recipe.cols
        if self._recipe.layout and 0 < (doubt := sieve.doubt_at(sieve.tier)) < self._least_doubt:
            self._least_doubt, cells = doubt, sieve.undecided()
            self.unsettled = [Place(cell // cols + 1, cell % cols + 1) for cell in cells]


def _erase_around(digits: list[int], stuck: int, cols: int) -> None:
    for cell in range(len(digits)):
        if abs(cell // cols - stuck // cols) + abs(cell % cols - stuck % cols) <= 2:
            digits[cell] = 0
