"""A deliberately wrong solver, for a demonstration: it checks the sums but allows repeats.

It stands apart from the five solvers so that none of them can be switched into it.
"""

from collections.abc import Iterator
from itertools import product

from kakuro.lab.solvers import Solver
from kakuro.messages import msg
from kakuro.puzzle.model import Puzzle


class _SumsOnly:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._digits = bytes(len(puzzle.whites))

    def digits(self) -> bytes:
        return self._digits

    def steps(self) -> Iterator[tuple[int, bool]]:
        runs = [run for run in self._puzzle.runs if run.total]
        for digits in product(*((g,) if g else range(1, 10) for g in self._puzzle.givens)):
            self._digits = bytes(digits)
            yield 1, all(sum(digits[square] for square in run.squares) == run.total for run in runs)


WRONG_BASELINE = Solver(
    "wrong-baseline", msg("Wrong baseline"), msg("Checks the sums and allows repeats."), _SumsOnly
)
