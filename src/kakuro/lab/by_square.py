"""Solvers 1 to 3: one search, square by square in reading order.

The rules are in the search itself. An inference can only refuse more digits, so leaving one out
costs nodes and never changes the puzzle.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kakuro.puzzle.digits import BIT, SIZE, SUM, combinations
from kakuro.puzzle.model import Puzzle


@dataclass(slots=True)
class Tally:
    """A run, and the set of digits in it so far."""

    total: int | None
    length: int
    digits: int = 0

    def is_broken_by(self, digit: int) -> bool:
        """The rules for an unfinished board: no repeat, and no overshoot."""
        is_over = self.total is not None and SUM[self.digits] + digit > self.total
        return is_over or bool(self.digits & BIT[digit])

    def adds_up(self) -> bool:
        """The rule for a full board."""
        return self.total is None or SUM[self.digits] == self.total


Inference = Callable[[Tally, int], bool]
"""Whether a digit that breaks no rule can be refused all the same."""


def misses_the_total(run: Tally, digit: int) -> bool:
    digits = run.digits | BIT[digit]
    return SIZE[digits] == run.length and run.total not in (None, SUM[digits])


def fits_no_combination(run: Tally, digit: int) -> bool:
    digits = run.digits | BIT[digit]
    return all(digits & ~combination for combination in combinations(run.total, run.length))


class BySquare:
    def __init__(self, puzzle: Puzzle, inferences: Sequence[Inference]) -> None:
        self._inferences = inferences
        self._runs = [Tally(run.total, len(run.squares)) for run in puzzle.runs]
        self._runs_of = [(self._runs[across], self._runs[down]) for across, down in puzzle.runs_of]
        self._choices = [(given,) if given else range(1, 10) for given in puzzle.givens]
        self._digits = bytearray(len(puzzle.whites))

    def digits(self) -> bytes:
        return bytes(self._digits)

    def steps(self) -> Iterator[tuple[int, bool]]:
        # The digits still to try in each square so far. Recursion would overflow on a big board.
        untried = [self._allowed(0)]
        while untried:
            square = len(untried) - 1
            digit = next(untried[square], 0)
            self._write(square, digit)
            if not digit:
                untried.pop()
            elif square + 1 < len(self._digits):
                untried.append(self._allowed(square + 1))
                yield 1, False
            else:
                yield 1, all(map(Tally.adds_up, self._runs))

    def _allowed(self, square: int) -> Iterator[int]:
        digits: Sequence[int] = self._choices[square]
        for refuses in (Tally.is_broken_by, *self._inferences):
            for run in self._runs_of[square]:
                digits = [digit for digit in digits if not refuses(run, digit)]
        return iter(digits)

    def _write(self, square: int, digit: int) -> None:
        change = BIT[self._digits[square]] | BIT[digit]
        for run in self._runs_of[square]:
            run.digits ^= change
        self._digits[square] = digit
