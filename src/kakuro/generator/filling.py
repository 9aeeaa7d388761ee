"""A digit in every white square, and moves that change some while the rules and the pins hold.

A *move* puts another digit in one square, and then mends each run that this breaks by changing one
more square of it, which may break another run. A run is broken if it repeats a digit, or if its sum
is fixed and has changed. `filling.pxd` gives the C types.
"""

from kakuro.generator.random_numbers import Random
from kakuro.generator.sieve import Sieve
from kakuro.puzzle import digits
from kakuro.puzzle.digits import longest_run
from kakuro.puzzle.tables import zeros

BIT, SIZE = digits.BIT, digits.SIZE
SHORT_MOVE, LONG_MOVE = 2, 12
"""The most squares that a move changes: without pins, and with them."""


class Filling:
    """`start` has the digits to keep, by cell, and 0 elsewhere. With pins it must be whole."""

    def __init__(
        self, sieve: Sieve, start: list[int], random: Random, max_digit: int = 9, max_sum: int = 45
    ) -> None:
        self.sieve, self.random, self.max_sum = sieve, random, max_sum
        self.allowed = (1 << max_digit) - 1
        self.safe = (1 << longest_run(max_digit, max_sum)) - 1
        """Digits that cannot make too large a sum."""
        self.may_exceed = max_sum < 45 or max_digit < 9
        cells = self.sieve.cells
        self.digits, self.used, self.whites = zeros(cells), zeros(2 * cells), zeros(cells)
        self.in_window = zeros(2 * cells)
        self.has_window = False
        """While the filler works in a window, the sums of all the runs outside it are fixed."""
        self.moved, self.earlier = zeros(LONG_MOVE), zeros(LONG_MOVE)
        """The cells of the last move, and the digits that they had."""
        self.longest = LONG_MOVE if self.sieve.has_pins else SHORT_MOVE
        self.count = self.changes = 0
        self._carry_over(start)

    def _carry_over(self, start: list[int]) -> None:
        usable = 511 if self.sieve.has_pins else self.safe
        for cell in range(self.sieve.cells):
            if self.sieve.masks[cell]:
                self.whites[self.count] = cell
                self.count += 1
                digit = start[cell]
                if BIT[digit] & usable & ~self.taken(cell):
                    self._put(cell, digit)

    def by_cell(self) -> list[int]:
        return [self.digits[cell] for cell in range(self.sieve.cells)]

    def scatter(self, steps: int) -> bool:
        """Give every empty square a digit, pushing others out where none is free."""
        at = full = 0
        for _ in range(steps):
            cell = self.whites[at]
            at = (at + 1) % self.count
            full += 1
            if not self.digits[cell]:
                digit = self.pick((self.safe & ~self.taken(cell)) or self.safe)
                for down in range(2):
                    run = self.sieve.run_of[2 * cell + down]
                    if (holder := self._holder(run, digit, cell)) >= 0:
                        self._put(holder, 0)
                        full = 0
                self._put(cell, digit)
            if full > self.count:
                return True
        return False

    def move(self, cell: int, digit: int) -> bool:
        """False, with nothing changed, if what the digit breaks cannot be mended."""
        self.changes = done = 0
        if self._is_fixed(cell):
            return False
        self._change(cell, digit)
        while done < self.changes:
            for down in range(2):
                if not self._mend(done, self.sieve.run_of[2 * self.moved[done] + down]):
                    self.flip()
                    self.changes = 0
                    return False
            done += 1
        return True

    def flip(self) -> None:
        """Take the last move back, or make it again."""
        for at in range(self.changes):
            digit = self.digits[self.moved[at]]
            self._put(self.moved[at], self.earlier[at])
            self.earlier[at] = digit

    def excess(self, cell: int) -> int:
        """How far its digit and its two sums are above the limits."""
        over = 0 if BIT[self.digits[cell]] & self.allowed else 1
        for down in range(2):
            over += max(0, self.sieve.total[self.sieve.run_of[2 * cell + down]] - self.max_sum)
        return over

    def is_within_limits(self) -> bool:
        over = 0
        for at in range(self.count if self.may_exceed else 0):
            over += self.excess(self.whites[at])
        return over == 0

    def taken(self, cell: int) -> int:
        """The digits in its two runs."""
        return self.used[self.sieve.run_of[2 * cell]] | self.used[self.sieve.run_of[2 * cell + 1]]

    def pick(self, mask: int) -> int:
        """One of the mask's digits, at random."""
        while True:
            digit = 1 + self.random.below(9)
            if mask & BIT[digit]:
                return digit

    def _mend(self, at: int, run: int) -> bool:
        """Mend a run of the square that the move changed `at`-th. False if it cannot be."""
        has_repeat = SIZE[self.used[run]] < self.sieve.length[run]
        if not has_repeat and not self._has_fixed_sum(run):
            return True
        cell, drift = self.moved[at], self._drift(run)
        holder = self._holder(run, self.digits[cell], cell) if has_repeat else -1
        if holder < 0 and not drift:
            return True
        if self.changes == self.longest:
            return False
        if holder < 0:
            other = self._counterweight(run, drift)
            digit = self.digits[other] - drift if other >= 0 else 0
        else:
            other = holder
            digit = self.digits[other] - drift if self._has_fixed_sum(run) else self.earlier[at]
        if other < 0 or digit == self.digits[other] or not self._may_take(other, run, digit):
            return False
        self._change(other, digit)
        return True

    def _drift(self, run: int) -> int:
        """How much the move has added to the run's sum, if that sum is fixed; otherwise 0."""
        drift = 0
        for at in range(self.changes if self._has_fixed_sum(run) else 0):
            if self.sieve.run_of[2 * self.moved[at] + (run & 1)] == run:
                drift += self.digits[self.moved[at]] - self.earlier[at]
        return drift

    def _counterweight(self, run: int, drift: int) -> int:
        """A cell of the run whose digit can drop by `drift`, or -1. Best if it breaks no run."""
        length, found = self.sieve.length[run], -1
        first = self.random.below(length)
        for step in range(length):
            cell = self.sieve.cell_of(run, (first + step) % length)
            digit, crossing = self.digits[cell] - drift, self.sieve.run_of[2 * cell + (~run & 1)]
            if self._may_take(cell, run, digit):
                is_repeat = self.used[crossing] & BIT[digit]
                if not is_repeat and (
                    not self._has_fixed_sum(crossing) or self._drift(crossing) == drift
                ):
                    return cell
                found = cell
        return found

    def _may_take(self, cell: int, run: int, digit: int) -> bool:
        if digit < 1 or digit > 9 or self._is_fixed(cell):
            return False
        return (BIT[digit] & self.allowed & ~self.used[run]) != 0

    def _has_fixed_sum(self, run: int) -> bool:
        return self.sieve.pinned[run] != 0 or (self.has_window and not self.in_window[run])

    def _is_fixed(self, cell: int) -> bool:
        """Whether the cell is given, or this move has already changed it."""
        is_fixed = self.sieve.given[cell]
        for at in range(self.changes):
            is_fixed |= self.moved[at] == cell
        return is_fixed != 0

    def _change(self, cell: int, digit: int) -> None:
        self.moved[self.changes], self.earlier[self.changes] = cell, self.digits[cell]
        self.changes += 1
        self._put(cell, digit)

    def _put(self, cell: int, digit: int) -> None:
        """A digit that a run has twice cancels itself in `used`, which is how a repeat shows."""
        old = self.digits[cell]
        self.digits[cell] = digit
        for down in range(2):
            run = self.sieve.run_of[2 * cell + down]
            self.used[run] ^= BIT[old] ^ BIT[digit]
            self.sieve.total[run] += digit - old

    def _holder(self, run: int, digit: int, other_than: int) -> int:
        """The square of the run that has the digit, or -1."""
        for at in range(self.sieve.length[run]):
            cell = self.sieve.cell_of(run, at)
            if self.digits[cell] == digit and cell != other_than:
                return cell
        return -1
