"""The tiers up to hard, which each read one run. Hint, the grade and the generator all use this.

`one_run.pxd` gives the C types. A square with one candidate counts as filled.
"""

from kakuro.puzzle import digits, tables
from kakuro.reasoning.ladder import Tier

# Cython copies a table into its C array on assignment, but not on import.
BIT, SIZE = digits.BIT, digits.SIZE
SINGLE, TALLY, BELOW = tables.SINGLE, tables.TALLY, tables.BELOW
CLUE, LOW, HIGH, SPREAD = tables.CLUE, tables.LOW, tables.HIGH, tables.SPREAD
EASY, HARD = Tier.EASY.value, Tier.HARD.value
OUTCOMES = range(4)
STUCK, SAME, NARROWED, SETTLED = OUTCOMES
"""What `narrow` gives. A run that is settled has no more to lose."""


class OneRun:
    """Set `total` (0 for none), `length` and `masks`. What is left goes to `kept`."""

    def __init__(self) -> None:
        self.masks, self.kept = [0] * 9, [0] * 9
        self.reached, self.useful = [0] * 512, [0] * 512
        self.total = self.length = self.stamp = 0
        self.ways = self.allowed = self.lone = self.rise = self.fall = 0
        """What `look` finds: the combinations that are alive; the digits that they still use; the
        digits that all of them need and one square alone has; and how far a square can go above
        its lowest candidate, or below its highest."""

    def look(self, is_easy: bool) -> bool:
        """Work out what the medium techniques need. False if the run cannot be completed.

        The easy tier reads only the filled squares.
        """
        clue = CLUE[self.total * 10 + self.length]
        # The digits of the filled squares, and those that are candidates once or more, and twice.
        fixed = once = twice = tally = 0
        ways = -1
        for at in range(self.length):
            mask = self.masks[at]
            fixed |= SINGLE[mask]
            twice |= once & mask
            once |= mask
            tally += TALLY[mask]
            seen = (SINGLE[mask] or 511) if is_easy else mask
            ways &= LOW[clue * 32 + (seen & 31)] | HIGH[clue * 16 + (seen >> 5)]
        if SIZE[fixed] + (tally >> 16) < self.length:
            return False
        self.lone, self.rise, self.fall = 0, 9, 9
        if not self.total:
            self.allowed = 511 & ~fixed
            self.lone = 0 if is_easy or SIZE[once] != self.length else (self.allowed & ~twice)
            return is_easy or SIZE[once] >= self.length
        if not is_easy:
            lacking = 511 ^ once
            ways &= ~(LOW[clue * 32 + (lacking & 31)] | HIGH[clue * 16 + (lacking >> 5)])
            self.rise = min(9, self.total - (tally & 255))
            self.fall = min(9, ((tally >> 8) & 255) - self.total)
        spread = SPREAD[clue * 128 + (ways & 63)] | SPREAD[clue * 128 + 64 + (ways >> 6)]
        self.ways, self.allowed = ways, spread & 511 & ~fixed
        self.lone = 0 if is_easy else self.allowed & ~(spread >> 9) & ~twice
        return ways != 0 and self.rise >= 0 and self.fall >= 0

    def combinations(self) -> int:
        """How many `look` found alive, in a run with a sum."""
        return SIZE[self.ways & 511] + SIZE[self.ways >> 9]

    def struck(self, at: int) -> int:
        """A combination is out if a digit of it has no square, or a square has no digit of it."""
        return (self.masks[at] & self.allowed) | SINGLE[self.masks[at]]

    def bounded(self, at: int) -> int:
        """The least and the most that the other squares make limit this one."""
        mask = self.masks[at]
        lowest = mask & -mask
        not_too_high = (lowest << (self.rise + 1)) - 1
        too_low = BELOW[mask] >> self.fall
        return mask & not_too_high & ~too_low

    def needed(self, at: int) -> int:
        """A digit that every combination needs fits only this square."""
        own = self.masks[at] & self.lone
        return SINGLE[own] if own else self.masks[at]

    def deal(self) -> bool:
        """Keep the digits that some filling of the run uses. No technique on one run keeps less."""
        self.stamp += 1
        for at in range(self.length):
            self.kept[at] = 0
        return self._deal(0, 0, self.total or 99) != 0

    def narrow(self, tier: int) -> int:
        """One pass of the tier's techniques."""
        if not self.look(tier == EASY):
            return STUCK
        changed = 0
        for at in range(self.length):
            left = self.struck(at)
            if tier != EASY:
                left &= self.bounded(at) & self.needed(at)
            if not left:
                return STUCK
            changed |= left ^ self.masks[at]
            self.kept[at] = left
        if changed:
            return NARROWED
        if tier < HARD or not self.allowed:
            return SAME
        return SETTLED if self.deal() else STUCK

    def settle(self, tier: int) -> bool:
        """Narrow until nothing changes. False if the run cannot be completed."""
        while (outcome := self.narrow(tier)) == NARROWED:
            for at in range(self.length):
                self.masks[at] = self.kept[at]
        return outcome != STUCK

    def _deal(self, at: int, used: int, rest: int) -> int:
        """The digits of square `at` that let the run be finished. They are also added to `kept`."""
        if self.reached[used] == self.stamp:
            return self.useful[used]
        free, good = self.masks[at] & ~used, 0
        if at == self.length - 1:
            # The last square takes what is left of the sum, if the run has one.
            last = BIT[rest] if rest <= 9 else 0
            good = (free & last) if self.total else free
            free = 0
        while free:
            bit = free & -free  # The lowest.
            free ^= bit
            after = rest - (TALLY[bit] & 255)
            if after > 0 and self._deal(at + 1, used | bit, after):
                good |= bit
        self.kept[at] |= good
        self.reached[used], self.useful[used] = self.stamp, good
        return good


def orderings(rest: int | None, used: int, masks: tuple[int, ...]) -> tuple[int, ...]:
    """What `deal` keeps of the empty squares of a run, which have `rest` to make."""
    if rest is not None and rest <= 0:
        return (0,) * len(masks)
    run = OneRun()
    run.total, run.length = rest or 0, len(masks)
    for at in range(run.length):
        run.masks[at] = masks[at] & ~used
    run.deal()
    return tuple([run.kept[at] for at in range(run.length)])
