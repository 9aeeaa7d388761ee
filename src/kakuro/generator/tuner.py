"""Changing one digit at a time, until the board is what a difficulty aims at."""

from kakuro.generator.aims import Aim
from kakuro.generator.filler import Filler
from kakuro.reasoning.position import Position
from kakuro.reasoning.scoring import Scorer

UNSOLVED = 1 << 24
PER_FAULT = 30
"""A *miss* is how far the board is from its aim, in thousandths of the score aimed at. Each fault
other than the score adds this much."""
LONGEST_DRY = 7
"""Waves in a row that fill no square. More would make one digit's proof too long."""
EASING = 6
"""The keenness of the changes that are tried on a board that is too hard."""


class Tuner:
    """`position` is of the filler's board. Its sums and givens follow the filler's digits."""

    def __init__(self, filler: Filler, position: Position, aim: Aim) -> None:
        self.filler, self.position, self.scorer = filler, position, Scorer(position, aim.tier)
        self.lowest, self.highest, _, self.openings, self.hard_waves = aim
        self.miss = self._measure()
        self.is_too_hard = self.scorer.score() > self.highest

    def tune(self, changes: int) -> bool:
        """Stops, with True, at the first change that leaves no miss."""
        filler = self.filler
        # One change moves the score of a larger board less.
        coldness = 128 + self.position.square_count
        for _ in range(changes):
            if not filler.change_one(EASING if self.is_too_hard else 0):
                continue
            miss = self._measure()
            loss = min(miss - self.miss, 1000) * coldness * (4 if self.is_too_hard else 1)
            if loss > 0 and not filler.random.tolerates(loss >> 7):
                filler.take_back()
                continue
            self.miss, self.is_too_hard = miss, self.scorer.score() > self.highest
            if not miss:
                return True
        return False

    def _measure(self) -> int:
        position, sieve, scorer = self.position, self.filler.sieve, self.scorer
        for square in range(position.square_count):
            cell = self.filler.filling.whites[square]
            position.digit[square] = position.digit[square] and self.filler.filling.digits[cell]
            for down in range(2):
                total = sieve.shown(sieve.run_of[2 * cell + down])
                position.total[position.run_of[2 * square + down]] = total
        scorer.start()
        if not scorer.finish():
            return UNSOLVED
        outside = max(0, self.lowest - scorer.score(), scorer.score() - self.highest)
        faults = max(0, self.openings - scorer.openings) + max(0, scorer.longest_dry - LONGEST_DRY)
        if self.hard_waves:
            faults += max(0, self.hard_waves - scorer.hard_waves)
            # Hard steps must begin while 17/20 of the board is empty, and go on until 8/20 is.
            faults += max(0, 17 - 20 * scorer.first_hard // scorer.whole)
            faults += max(0, 20 * scorer.last_hard // scorer.whole - 8)
        middle = (self.lowest + self.highest) >> 1
        miss = 1000 * outside // middle + (outside > 0)
        return miss + PER_FAULT * faults
