"""The score behind a puzzle's difficulty. `scoring.pxd` gives the C types.

The board is solved in waves. A wave takes every step of the lowest tier that has one, all at once,
so turning or mirroring the board changes nothing. A step scores its tier's cost plus the
combinations to weigh. That is multiplied by how hard the step is to find: the square root of the
number of empty squares divided by the number of steps in its wave.
"""

from math import isqrt

from kakuro.puzzle import digits
from kakuro.puzzle.tables import zeros
from kakuro.reasoning import one_run
from kakuro.reasoning.ladder import TIER_COSTS
from kakuro.reasoning.one_run import OneRun
from kakuro.reasoning.position import Position

BIT, SIZE, SAME = digits.BIT, digits.SIZE, one_run.OUTCOMES[1]
EASY, MEDIUM, HARD, EXPERT = [tier.value for tier in TIER_COSTS]
COST = [0, *TIER_COSTS.values()]
"""By tier."""
MOST_EXTRA = 4
"""More combinations than this, beyond a run's first, add nothing."""
SCARCEST = 32 * 16
"""The cap on empty squares per step, in sixteenths. Nobody searches more squares at a time."""
ROOT = [isqrt(625 * sixteenths) for sixteenths in range(SCARCEST + 1)]
"""[sixteenths]: the square root, in hundredths. Integers only, so that every platform agrees."""


class Scorer:
    """The position must have a solution. Its sums and digits are read anew at each `start`."""

    def __init__(self, position: Position, highest: int) -> None:
        self.position, self.highest, self.one = position, min(highest, HARD), OneRun()
        squares, runs = position.square_count, position.run_count
        self.masks, self.kept, self.narrowed = zeros(squares), zeros(squares), zeros(squares + 1)
        self.left, self.extra, self.waiting = zeros(runs), zeros(runs), zeros(runs)
        """By run: its empty squares, the combinations to weigh, and a bit for each tier's queue."""
        self.queue, self.queued = zeros((HARD + 1) * runs), [0] * 4
        self.start()

    def start(self) -> None:
        self.count = self.empty = self.points = self.openings = 0
        self.tier = EASY
        """The highest so far."""
        self.dry = self.longest_dry = 0
        """Waves in a row that fill no square."""
        self.hard_waves = self.first_hard = self.last_hard = 0
        """The waves above medium, and the empty squares at the first and the last of them."""
        for tier in range(EASY, EXPERT):
            self.queued[tier] = 0
        for run in range(self.position.run_count):
            self.waiting[run] = self.left[run] = 0
            self._wake(run, EASY)
        for square in range(self.position.square_count):
            digit = self.position.digit[square]
            self.masks[square] = self.kept[square] = BIT[digit] or 511
            self.empty += digit == 0
            for half in range(2):
                self.left[self.position.run_of[2 * square + half]] += digit == 0
        self.whole = self.empty

    def score(self) -> int:
        """In hundredths of a point for each square that was empty at the start."""
        return self.points // max(1, self.whole)

    def candidates(self) -> list[int]:
        return [self.masks[square] for square in range(self.position.square_count)]

    def finish(self) -> bool:
        """False if the tiers up to the highest, or to hard, are stuck before the board is full."""
        tier = EASY
        while self.empty and tier <= self.highest:
            tier = EASY if self._wave(tier) else tier + 1
        return not self.empty

    def take_expert_wave(self, candidates: list[int]) -> None:
        """Adopt the candidates that the expert tier left. Each narrowed square is one step."""
        for square in range(self.position.square_count):
            self._keep(square, candidates[square])
        self._end_wave(EXPERT, self.count, COST[EXPERT] * self.count)

    def _wave(self, tier: int) -> int:
        """Returns its steps: the squares that the easy tier fills, or else the runs narrowed."""
        steps = cost = 0
        for at in range(self.queued[tier]):
            run = self.queue[tier * self.position.run_count + at]
            self.waiting[run] ^= 1 << tier
            if self.left[run] and self._narrow(run, tier) and tier > EASY:
                steps, cost = steps + 1, cost + COST[tier] + self._extra()
        self.queued[tier] = 0
        for at in range(self.count if tier == EASY else 0):
            square = self.narrowed[at]
            if SIZE[self.kept[square]] == 1:
                steps, cost = steps + 1, cost + COST[EASY] + self._weighing(square)
        self._end_wave(tier, steps, cost)
        return steps

    def _narrow(self, run: int, tier: int) -> bool:
        position, one, first = self.position, self.one, self.position.start[run]
        one.total, one.length = position.total[run], position.start[run + 1] - first
        for at in range(one.length):
            one.masks[at] = self.masks[position.members[first + at]]
        outcome, changed = one.narrow(tier), 0
        if tier == EASY:
            self.extra[run] = self._extra()
        for at in range(one.length if outcome > SAME else 0):
            changed |= one.masks[at] ^ one.kept[at]
            self._keep(position.members[first + at], one.kept[at])
        return changed != 0

    def _extra(self) -> int:
        """The combinations beyond the first, of the run that was narrowed last."""
        return min(self.one.combinations() - 1, MOST_EXTRA) if self.one.total else MOST_EXTRA

    def _weighing(self, square: int) -> int:
        """The combinations to weigh before filling the square. A run's last square needs none."""
        extra = 0
        for half in range(2):
            run = self.position.run_of[2 * square + half]
            if self.left[run] == 1 and self.position.total[run]:
                return 0
            extra += self.extra[run]
        return extra

    def _keep(self, square: int, mask: int) -> None:
        """Narrow a square to the mask, with effect from the next wave."""
        before = self.kept[square]
        self.kept[square] &= mask
        # List the square once, when it first loses a digit. Adding a truth value saves a branch.
        self.narrowed[self.count] = square
        self.count += (self.kept[square] != before) & (before == self.masks[square])

    def _end_wave(self, tier: int, steps: int, cost: int) -> None:
        empty = self.empty
        for at in range(self.count):
            square = self.narrowed[at]
            self.masks[square] = self.kept[square]
            is_filled = SIZE[self.masks[square]] == 1
            self.empty -= is_filled
            for half in range(2):
                run = self.position.run_of[2 * square + half]
                self.left[run] -= is_filled
                # The easy tier reads only filled squares, so nothing else is news to it.
                self._wake(run, EASY if is_filled else MEDIUM)
        self.count = 0
        if not steps:
            return
        if not self.points and tier == EASY:
            self.openings = steps
        self.points += cost * ROOT[min(16 * empty // steps, SCARCEST)]
        self.tier = max(self.tier, tier)
        self.dry = self.dry + 1 if empty == self.empty else 0
        self.longest_dry = max(self.longest_dry, self.dry)
        if tier >= HARD:
            self.hard_waves += 1
            self.first_hard, self.last_hard = self.first_hard or empty, empty

    def _wake(self, run: int, lowest: int) -> None:
        """Queue the run for this tier and those above."""
        for tier in range(lowest, self.highest + 1):
            if not self.waiting[run] & (1 << tier):
                self.waiting[run] |= 1 << tier
                self.queue[tier * self.position.run_count + self.queued[tier]] = run
                self.queued[tier] += 1
