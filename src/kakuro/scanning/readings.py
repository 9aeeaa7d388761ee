"""The grids that a board may be. Only readings that the network is unsure of are changed."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import log
from typing import NamedTuple

import numpy as np

from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.draft import Grid
from kakuro.puzzle.errors import PuzzleError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Clue, Place, White
from kakuro.scanning.network import ACROSS, DOWN
from kakuro.scanning.picture import Array
from kakuro.scanning.shape import NO_SUM, sum_chances
from kakuro.scanning.survey import Squares
from kakuro.solver import solve

Half = tuple[int, int, int]
"""A row and a column from 0, and across or down."""
COLOUR = 2
"""In a `Half`, this replaces the direction to mean whether the square is white or dark."""
BUDGET, MOST_CHANGES, MOST_TRIES = 3000, 16, 60
MENDABLE = 6.5
"""The greatest cost of a change that is tried."""


class Correction(NamedTuple):
    cost: float
    half: Half
    total: int


class Interpretation(NamedTuple):
    cost: float
    changes: tuple[Correction, ...]
    grid: Grid
    status: str


class Readings:
    def __init__(self, squares: Squares, whites: Array, margins: Array) -> None:
        self._chances, self._whites, self._margins = sum_chances(squares), whites, margins
        self.lengths = run_lengths(whites)
        self._options = {half: self._ranked(half, n) for half, n in self.lengths.items()}
        self.sums = {half: options[0][0] for half, options in self._options.items()}
        """The likeliest sum of each run, or 0 for none."""

    @property
    def has_totals(self) -> bool:
        """Whether the across sums must add up to the down sums. A lone square may have none."""
        return all(self.sums.values())

    def chance(self, half: Half) -> float:
        return float(self._chances[half][self.sums[half]])

    @property
    def excess(self) -> int:
        """The total of the across sums minus that of the down sums."""
        return sum(total * _sign(half) for half, total in self.sums.items())

    def unclear(self, least: float, margin: float = 0) -> set[Half]:
        """Sums less likely than `least`, and squares whose colour's margin is under `margin`."""
        colours = {(row, col, COLOUR) for row, col in np.argwhere(self._margins < margin).tolist()}
        return colours | {half for half in self.sums if self.chance(half) < least}

    def _ranked(self, half: Half, length: int) -> list[tuple[int, float]]:
        """The run's likeliest sums, best first. An impossible one is kept if no other is likely."""
        chances = self._chances[half]
        lowest, highest = sum_range(min(length, 9))
        weights = {total: float(chances[total]) for total in range(lowest, highest + 1)}
        weights[0] = float(chances[0]) * (np.exp(-NO_SUM) if length > 1 else 1)
        if max(weights.values()) < 0.01:
            weights[int(chances.argmax())] = 1
        return sorted(weights.items(), key=lambda pair: -pair[1])[:4]

    def solvable(self) -> Iterator[Interpretation]:
        """The readings that may be solvable after up to three changes. The likeliest come first."""
        changes = [
            Correction(log(best / max(chance, 1e-9)), half, total)
            for half, ((_, best), *others) in self._options.items()
            for total, chance in others
            if total and best
        ]
        changes += [
            Correction(float(self._margins[row, col]), (row, col, COLOUR), 0)
            for row, col in np.argwhere(self._margins < MENDABLE).tolist()
        ]
        changes = sorted(each for each in changes if each.cost < MENDABLE)[:MOST_CHANGES]
        excess = self.excess

        def balances(some: tuple[Correction, ...]) -> bool:
            if not self.has_totals or any(each.half[2] == COLOUR for each in some):
                return True
            return excess == sum((self.sums[h] - total) * _sign(h) for _, h, total in some)

        tries = sorted(
            (sum(each.cost for each in some), some)
            for count in range(4)
            for some in combinations(changes, count)
            if len({each.half for each in some}) == count and balances(some)
        )
        for cost, some in tries[:MOST_TRIES]:
            if (status := status_of(grid := self.grid(some))) != "none":
                yield Interpretation(cost, some, grid, status)

    def suspects(self) -> list[Half]:
        """The sums whose removal would leave a solvable grid, the least clear first."""
        halves = sorted((half for half in self.sums if self.sums[half]), key=self.chance)
        found = (h for h in halves[:200] if status_of(self.grid((Correction(0, h, 0),))) != "none")
        return list(islice(found, 6))

    def grid(self, changes: tuple[Correction, ...] = ()) -> Grid:
        whites, sums = self._whites.copy(), self.sums
        flipped = [half[:2] for _, half, _ in changes if half[2] == COLOUR]
        for place in flipped:
            whites[place] ^= True
        if flipped:
            sums = {
                half: sums[half] if self.lengths.get(half) == n else self._ranked(half, n)[0][0]
                for half, n in run_lengths(whites).items()
            }
        sums = sums | {half: total for _, half, total in changes if half in sums}

        def clue(row: int, col: int) -> Clue:
            return Clue(*(sums.get((row, col, way)) or None for way in (ACROSS, DOWN)))

        return tuple(
            tuple(White() if is_white else clue(row, col) for col, is_white in enumerate(line))
            for row, line in enumerate(whites.tolist())
        )


def sumless(grid: Grid) -> set[Half]:
    whites = np.array([[isinstance(square, White) for square in line] for line in grid])
    return {
        (row, col, way)
        for (row, col, way), length in run_lengths(whites).items()
        if length > 1 and not getattr(grid[row][col], ("across", "down")[way])
    }


def run_lengths(whites: Array) -> dict[Half, int]:
    """The length of each run, by its clue square and direction."""
    lengths: dict[Half, int] = {}
    for way, lines in ((ACROSS, whites), (DOWN, whites.T)):
        for number, line in enumerate(lines.tolist()):
            clue = 0
            for at, is_white in enumerate(line):
                if is_white:
                    lengths[(number, clue, way) if way == ACROSS else (clue, number, way)] = (
                        at - clue
                    )
                else:
                    clue = at
    return lengths


def status_of(grid: Grid) -> str:
    try:
        return solve(Puzzle(grid), budget=BUDGET).status
    except PuzzleError:
        return "none"


def _sign(half: Half) -> int:
    return 1 if half[2] == ACROSS else -1


def place_of(half: Half) -> Place:
    return Place(half[0] + 1, half[1] + 1)
