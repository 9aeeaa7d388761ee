"""Puzzles for the tests, all made by the project."""

import random
from itertools import pairwise
from pathlib import Path

import pytest

from kakuro import Clue, Puzzle, PuzzleError, White
from tests.support.judge import runs_in

SMALL = r"""
\    4\  9\
\3   .   .
\10  .   .
"""
"""1 2 / 3 7"""

WIDE = r"""
\    4\  9\  \    3\  16\
\3   .   .   \8   .   .
\10  .   .   \11  .   .
"""
"""1 2 1 7 / 3 7 2 9: the top row holds 1 twice, in different runs."""

LONG = r"""
\    4\  11\  16\
\12  .   .    .
\19  .   .    .
"""

AMBIGUOUS = r"""
\   3\  3\
\3  .   .
\3  .   .
"""

IMPOSSIBLE = r"""
\    16\  3\
\4   .    .
\15  .    .
"""

SHARED = Path(__file__).parents[3] / "shared" / "puzzles"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="no published puzzles at hand")


def random_puzzle(seed, *, side=5, oddities=True):
    """The sums of a random filling. Oddities are givens, missing sums and one wrong sum."""
    dice = random.Random(seed)
    while True:
        rows, cols = dice.randint(3, side), dice.randint(3, side)
        shape = [
            [White() if r and c and dice.random() < 0.75 else Clue() for c in range(cols)]
            for r in range(rows)
        ]
        try:
            return Puzzle(_with_sums(shape, dice, oddities))
        except (PuzzleError, IndexError):
            continue


def _with_sums(grid, dice, oddities):
    runs = [places for _, places in runs_in(grid)]
    digits = {}
    for place in sorted({place for run in runs for place in run}):
        taken = {digits.get(other) for run in runs if place in run for other in run}
        digits[place] = dice.choice(
            [d for d in (1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9) if d not in taken]
        )
    spoilt = dice.choice(runs) if oddities and dice.random() < 0.3 else None
    across = sum(pair == (Clue(), White()) for row in grid for pair in pairwise(row))
    for number, run in enumerate(runs):
        total = sum(digits[place] for place in run) + (run is spoilt)
        if oddities and dice.random() < 0.07:
            total = None
        row, col = run[0]
        if number < across:
            grid[row - 1][col - 2] = Clue(total, grid[row - 1][col - 2].down)
        else:
            grid[row - 2][col - 1] = Clue(grid[row - 2][col - 1].across, total)
    for (row, col), digit in digits.items():
        if oddities and dice.random() < 0.08:
            grid[row - 1][col - 1] = White(digit)
    return grid
