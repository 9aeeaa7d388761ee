"""Puzzles for the tests, all made by the project."""

import random
from dataclasses import replace
from importlib.resources import files
from itertools import cycle, pairwise, product
from pathlib import Path

import pytest

from kakuro import Clue, Puzzle, PuzzleError, White, dumps, load, loads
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


def with_digits(link, digits):
    """As a text, with these digits given."""
    puzzle = loads(link)
    grid = [list(row) for row in puzzle.grid]
    for (row, col), digit in zip(puzzle.whites, digits, strict=True):
        grid[row - 1][col - 1] = White(int(digit) or None)
    return dumps(Puzzle(grid), "grid")


def practice(technique):
    """Learn's positions for a technique: each a link, its digits, and the square filled last."""
    lines = (files("kakuro.content") / "data" / "practice.txt").read_text().splitlines()
    return [(a, b, int(c)) for name, a, b, c in map(str.split, lines) if name == technique]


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


def dense_shape(side, longest=6):
    """One region with no sums. `longest`, for the runs, must be even."""
    return Puzzle(
        [
            [
                White() if row and col and (row + 2 * col) % (longest + 1) else Clue()
                for col in range(side)
            ]
            for row in range(side)
        ]
    )


def loosened(puzzle, seed):
    """The same shape with the sums of a random filling, which has many solutions as a rule."""
    dice, digits = random.Random(seed), [0] * len(puzzle.whites)
    empty = list(range(len(digits)))
    while empty:
        square = empty.pop()
        others = {s for run in puzzle.runs_of[square] for s in puzzle.runs[run].squares}
        taken = {digits[other] for other in others}
        digit = dice.choice([d for d in range(1, 10) if d not in taken] or range(1, 10))
        for other in others:
            if digits[other] == digit:
                digits[other] = 0
                empty.append(other)
        digits[square] = digit
    totals = {(r.clue, r.direction): sum(digits[s] for s in r.squares) for r in puzzle.runs}
    return with_totals(puzzle, totals)


def slipped(puzzle, seed):
    """One clue of a run of three or more, typed one too high or too low."""
    run = random.Random(seed).choice([run for run in puzzle.runs if 2 < len(run.squares) < 9])
    total = run.total + (1 if run.total < 5 * len(run.squares) else -1)
    return with_totals(puzzle, {(run.clue, run.direction): total}), run, total


def with_totals(puzzle, totals):
    """`totals` maps a clue's place and direction to its new sum, or to None."""
    grid = [list(row) for row in puzzle.grid]
    for ((row, col), direction), total in totals.items():
        grid[row - 1][col - 1] = replace(grid[row - 1][col - 1], **{direction: total})
    return Puzzle(grid)


def beside(puzzle, small):
    """One board of the two, the smaller on the right."""
    below = [[Clue()] * small.cols] * (puzzle.rows - small.rows)
    return Puzzle([[*a, *b] for a, b in zip(puzzle.grid, [*small.grid, *below], strict=True)])


def tiled(side):
    """A no-guess puzzle of any size: the 10x10 levels side by side, and blocks to fill up."""
    levels = cycle([load(f"level:{number}") for number in range(66, 101)])
    grid = [[Clue()] * side for _ in range(side)]
    for top, left in product(range(0, side - 9, 10), repeat=2):
        for row, line in enumerate(next(levels).grid):
            grid[top + row][left : left + 10] = line
    return Puzzle(grid)


def with_some_sums(puzzle, share, seed):
    """Only that share of them, at random."""
    runs = [run for run in puzzle.runs if run.total]
    erased = random.Random(seed).sample(runs, len(runs) - round(share * len(runs)))
    return with_totals(puzzle, {(run.clue, run.direction): None for run in erased})
