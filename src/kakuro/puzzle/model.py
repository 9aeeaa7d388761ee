"""A puzzle and its runs.

A *place* is a row and a column, counted from 1 with the clue border. Inside the package a white
square goes by its *index*: its position among the white squares in reading order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from kakuro.puzzle.digits import reach, sum_range
from kakuro.puzzle.errors import PuzzleError

MAX_SIDE = 200
Direction = Literal["across", "down"]


class Place(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"row {self.row}, column {self.col}"


@dataclass(frozen=True, slots=True)
class White:
    """A square that takes a digit. The setter may have given it."""

    given: int | None = None


@dataclass(frozen=True, slots=True)
class Clue:
    """A dark square. With neither sum it is a plain block."""

    across: int | None = None
    down: int | None = None


Square = White | Clue
BLOCK = Clue()
EMPTY = White()


@dataclass(frozen=True, slots=True)
class Run:
    """An unbroken line of white squares. Its digits differ and add up to `total`, if it has one."""

    direction: Direction
    total: int | None
    squares: tuple[int, ...]
    clue: Place | None
    """The dark square before it; None when the run starts at the edge of the grid."""


@dataclass(frozen=True, init=False)
class Puzzle:
    """A rectangle of squares, clue border included.

    Raises PuzzleError for what no Kakuro has: a ragged or oversized grid, no white square, a run
    longer than nine, or a sum that its run cannot make.
    """

    grid: tuple[tuple[Square, ...], ...]
    whites: tuple[Place, ...] = field(compare=False, repr=False)
    givens: tuple[int, ...] = field(compare=False, repr=False)
    """The given digit of each white square, or 0."""
    runs: tuple[Run, ...] = field(compare=False, repr=False)
    runs_of: tuple[tuple[int, int], ...] = field(compare=False, repr=False)
    """For each white square, the positions in `runs` of its across run and its down run."""

    def __init__(self, grid: Sequence[Sequence[Square]]) -> None:
        _check_shape(grid)
        object.__setattr__(self, "grid", tuple(tuple(row) for row in grid))
        whites = {place: s.given or 0 for place, s in self.squares() if isinstance(s, White)}
        if not whites:
            raise PuzzleError("the grid has no white square")
        object.__setattr__(self, "whites", tuple(whites))
        object.__setattr__(self, "givens", tuple(whites.values()))
        object.__setattr__(self, "runs", tuple(self._find_runs()))
        runs_of: list[list[int]] = [[] for _ in whites]
        for number, run in enumerate(self.runs):
            _check_run(run, self.whites[run.squares[0]])
            for square in run.squares:
                runs_of[square].append(number)
        object.__setattr__(self, "runs_of", tuple((across, down) for across, down in runs_of))

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    def squares(self) -> Iterator[tuple[Place, Square]]:
        """Every square with its place, in reading order."""
        for row, line in enumerate(self.grid, 1):
            for col, square in enumerate(line, 1):
                yield Place(row, col), square

    def _find_runs(self) -> Iterator[Run]:
        index = {place: number for number, place in enumerate(self.whites)}
        rows, cols = range(1, self.rows + 1), range(1, self.cols + 1)
        lines: dict[Direction, list[list[Place]]] = {
            "across": [[Place(row, col) for col in cols] for row in rows],
            "down": [[Place(row, col) for row in rows] for col in cols],
        }
        for direction, direction_lines in lines.items():
            for line in direction_lines:
                clue, total = None, None
                for is_white, group in groupby(line, index.__contains__):
                    places = list(group)
                    if is_white:
                        yield Run(direction, total, tuple(index[p] for p in places), clue)
                    else:
                        clue = places[-1]
                        total = getattr(self.grid[clue.row - 1][clue.col - 1], direction)


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        raise PuzzleError(f"the grid is {rows}x{cols}; the limit is {MAX_SIDE}x{MAX_SIDE}")


def _check_shape(grid: Sequence[Sequence[Square]]) -> None:
    width = len(grid[0]) if grid else 0
    check_size(len(grid), width)
    for row, line in enumerate(grid, 1):
        if len(line) != width:
            raise PuzzleError(f"row {row} has {len(line)} squares, but row 1 has {width}")
        for col, square in enumerate(line, 1):
            if isinstance(square, White):
                if square.given not in (None, *range(1, 10)):
                    raise PuzzleError(f"{Place(row, col)}: a given digit must be 1 to 9")
                continue
            for total in (square.across, square.down):
                if total is not None and not 1 <= total <= 45:
                    raise PuzzleError(f"{Place(row, col)}: the sum {total} is not from 1 to 45")


def _check_run(run: Run, start: Place) -> None:
    length = len(run.squares)
    if length > 9:
        raise PuzzleError(
            f"{start}: the {run.direction} run has {length} squares, but only 9 digits can differ"
        )
    lowest, highest = sum_range(length)
    if run.total is not None and not lowest <= run.total <= highest:
        raise PuzzleError(
            f"{run.clue}: the {run.direction} sum {run.total} is impossible; {reach(length)}"
        )
