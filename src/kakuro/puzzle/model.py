"""A puzzle and its runs.

Inside the package a white square goes by its number among the white squares in reading order,
from 0.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from kakuro.messages import Message, counted, msg
from kakuro.puzzle.digits import reach, sum_range
from kakuro.puzzle.errors import PuzzleError, WrongTypeError
from kakuro.puzzle.squares import BLOCK, DIRECTIONS, EMPTY, Clue, Direction, Place, Square, White
from kakuro.puzzle.survey import HAS_RUN, IMPOSSIBLE, UNPAIRED, survey
from kakuro.puzzle.text import aligned, fields

MAX_SIDE = 200
WHITE = 64
"""In `Puzzle.lines`, a white square is this plus any given digit, and a dark one is its sum."""
ANY_WHITE = b"[%c-%c]" % (WHITE, WHITE + 9)


@dataclass(frozen=True, slots=True)
class Run:
    """An unbroken line of white squares. Its digits differ and add up to `total`, if it has one."""

    direction: Direction
    total: int | None
    squares: tuple[int, ...]
    clue: Place | None
    """The dark square before it; None when the run starts at the edge of the grid."""


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A rectangle of squares, clue border included.

    Raises PuzzleError for what no Kakuro has: a ragged or oversized grid, no white square, a run
    longer than nine, or a sum that its run cannot make.
    """

    __match_args__ = ("grid",)
    rows: int
    cols: int
    lines: bytes
    """The grid with a byte for each square: every row, then every column, each after a zero.

    Runs in both directions are then slices, which the checks and the kernel read at C speed.
    """
    outside: frozenset[Place] = frozenset()
    """The blocks that are not drawn, so that the board has an outline other than a rectangle."""
    hides_sums: bool = False
    """Whether the missing sums were left out on purpose, and not by mistake."""

    def __init__(self, grid: Sequence[Sequence[Square]]) -> None:
        try:
            rows = tuple(map(tuple, grid))
            _check_shape(rows)
            lines = _lines(rows)
        except (TypeError, AttributeError):
            wanted = "a Puzzle is made of rows of White and Clue; kakuro.loads reads text"
            raise WrongTypeError(wanted) from None
        vars(self).update(grid=rows, rows=len(rows), cols=len(rows[0]) if rows else 0, lines=lines)
        self._check_runs(survey(lines))

    @classmethod
    def _of_lines(cls, lines: bytes, rows: int, cols: int) -> "Puzzle":
        """A quick constructor for a parser whose `lines` are well formed. It builds no `grid`."""
        puzzle, flags = object.__new__(cls), survey(lines)
        own = puzzle.__dict__
        own["rows"], own["cols"], own["lines"] = rows, cols, lines
        own["has_unpaired"] = (flags & UNPAIRED) != 0
        if (flags & ~UNPAIRED) != HAS_RUN:
            puzzle._check_runs(flags)
        return puzzle

    @cached_property
    def has_unpaired(self) -> bool:
        """Whether a run of two or more lacks a sum, or a sum lacks a run."""
        return bool(survey(self.lines) & UNPAIRED)

    @cached_property
    def grid(self) -> tuple[tuple[Square, ...], ...]:
        """Rows of squares. Like any tuple, and unlike `puzzle[row, col]`, it counts from 0."""
        lines, rows, cols = self.lines, self.rows, self.cols
        columns = lines[rows * (cols + 1) + 1 :]
        return tuple(
            tuple(map(_square, lines[start : start + cols], columns[row :: rows + 1]))
            for row, start in enumerate(range(1, rows * (cols + 1), cols + 1))
        )

    def __getitem__(self, place: tuple[int, int]) -> Square:
        """The square at a row and a column, counted from 1 as in `whites`."""
        match place:
            case (row, col) if hasattr(row, "__index__") and hasattr(col, "__index__"):
                if 1 <= row <= self.rows and 1 <= col <= self.cols:
                    return self.grid[row - 1][col - 1]
                last = f"({self.rows}, {self.cols})"
                raise IndexError(f"there is no square {(row, col)}: they run from (1, 1) to {last}")
        raise WrongTypeError("a square is puzzle[row, col], with both counted from 1")

    def __repr__(self) -> str:
        return f"<Puzzle {self.rows}x{self.cols}, {len(self.whites)} white>"

    def __str__(self) -> str:
        return self.as_text()

    def as_text(self, digits: Iterable[object] | None = None) -> str:
        """The puzzle as a grid, with `digits` in the white squares in place of the givens."""
        return aligned(fields(self.grid, digits or self.givens, "."))

    def emptied(self) -> "Puzzle":
        """The same sums, with no digit in any square."""
        empty = Puzzle._of_lines(re.sub(ANY_WHITE, b"%c" % WHITE, self.lines), self.rows, self.cols)
        return empty.presented(self.outside, hides_sums=self.hides_sums)

    def transposed(self) -> "Puzzle":
        """The same puzzle with its rows as columns."""
        half = self.rows * (self.cols + 1)
        turned = Puzzle._of_lines(self.lines[half:] + self.lines[:half], self.cols, self.rows)
        outside = [(col, row) for row, col in self.outside]
        return turned.presented(outside, hides_sums=self.hides_sums)

    def presented(
        self, outside: Iterable[tuple[int, int]] = (), *, hides_sums: bool = False
    ) -> "Puzzle":
        """The same squares, with this `outside` and `hides_sums` in place of its own.

        A square that is white, has a sum or starts a run is always drawn.
        """
        blocks = frozenset(Place(*place) for place in outside if self[place] == BLOCK)
        blocks = blocks and blocks - {run.clue for run in self.runs}
        hides_sums = hides_sums and bool(self.sumless)
        if (blocks, hides_sums) == (self.outside, self.hides_sums):
            return self
        puzzle = Puzzle.__new__(Puzzle)
        vars(puzzle).update(vars(self), outside=blocks, hides_sums=hides_sums)
        return puzzle

    def squares(self) -> Iterator[tuple[Place, Square]]:
        """Every square with its place, in reading order."""
        for row, line in enumerate(self.grid, 1):
            for col, square in enumerate(line, 1):
                yield Place(row, col), square

    @cached_property
    def whites(self) -> tuple[Place, ...]:
        return tuple(place for place, square in self.squares() if isinstance(square, White))

    @cached_property
    def givens(self) -> tuple[int, ...]:
        """The given digit of each white square, or 0."""
        return tuple(s.given or 0 for row in self.grid for s in row if isinstance(s, White))

    @cached_property
    def runs(self) -> tuple[Run, ...]:
        """The across runs in reading order, then the down runs column by column."""
        index = {place: number for number, place in enumerate(self.whites)}
        runs = []
        for start, end in (found.span() for found in _RUN.finditer(self.lines)):
            direction, clue = self.locate(start - 1)
            squares = tuple(index[self.locate(at)[1]] for at in range(start, end))
            total = self.lines[start - 1] or None
            runs.append(Run(direction, total, squares, clue if all(clue) else None))
        return tuple(runs)

    @cached_property
    def sumless(self) -> tuple[Run, ...]:
        """The runs of two or more that lack a sum. Printed puzzles give a lone square none."""
        return tuple(run for run in self.runs if not run.total and len(run.squares) > 1)

    @cached_property
    def runs_of(self) -> tuple[tuple[int, int], ...]:
        """For each white square, the positions in `runs` of its across run and its down run."""
        runs_of: list[list[int]] = [[] for _ in self.whites]
        for number, run in enumerate(self.runs):
            for square in run.squares:
                runs_of[square].append(number)
        return tuple((across, down) for across, down in runs_of)

    def slot(self, place: Place, direction: Direction) -> int:
        """Where a square stands in `lines`: in its row, or in its column."""
        if direction == "across":
            return (place.row - 1) * (self.cols + 1) + place.col
        return self.rows * (self.cols + 1) + (place.col - 1) * (self.rows + 1) + place.row

    def locate(self, at: int) -> tuple[Direction, Place]:
        """The inverse of `slot`. The zero before a line is in row or column 0."""
        row, col = divmod(at, self.cols + 1)
        if row < self.rows:
            return "across", Place(row + 1, col)
        col, row = divmod(at - self.rows * (self.cols + 1), self.rows + 1)
        return "down", Place(row, col + 1)

    def _check_runs(self, flags: int) -> None:
        if not flags & HAS_RUN:
            raise PuzzleError(msg("the grid has no white square"))
        if not flags & IMPOSSIBLE:
            return
        for found in _RUN.finditer(self.lines):
            start, end = found.span()
            total, length = self.lines[start - 1], end - start
            if length > 9:
                direction, first = self.locate(start)
                raise PuzzleError(
                    msg(
                        "{place}: the {direction} run has {length} squares, but only 9 digits can "
                        "differ",
                        place=first.name,
                        direction=DIRECTIONS[direction],
                        length=length,
                    )
                )
            lowest, highest = sum_range(length)
            if total and not lowest <= total <= highest:
                direction, clue = self.locate(start - 1)
                raise PuzzleError(
                    msg(
                        "{place}: the {direction} sum {total} is impossible; {reach}",
                        place=clue.name,
                        direction=DIRECTIONS[direction],
                        total=total,
                        reach=reach(length),
                    )
                )


_RUN = re.compile(ANY_WHITE + b"+")
_GIVENS = {None: WHITE} | {digit: WHITE + digit for digit in range(1, 10)}
_SUMS = {None: 0} | {total: total for total in range(1, 46)}


@cache
def _square(across: int, down: int) -> Square:
    if across >= WHITE:
        return White(across - WHITE) if across > WHITE else EMPTY
    return Clue(across or None, down or None) if across or down else BLOCK


def _lines(grid: Sequence[Sequence[Square]]) -> bytes:
    try:
        rows = [
            [_GIVENS[s.given] if isinstance(s, White) else _SUMS[s.across] for s in row]
            for row in grid
        ]
        cols = [
            [_GIVENS[s.given] if isinstance(s, White) else _SUMS[s.down] for s in col]
            for col in zip(*grid, strict=True)
        ]
    except KeyError:
        raise PuzzleError(next(_out_of_range(grid))) from None
    return b"\0" + b"\0".join(map(bytes, rows + cols))


def _out_of_range(grid: Sequence[Sequence[Square]]) -> Iterator[Message]:
    for row, line in enumerate(grid, 1):
        for col, square in enumerate(line, 1):
            if isinstance(square, Clue):
                for total in {square.across, square.down} - _SUMS.keys():
                    yield msg(
                        "{place}: the sum {total} is not from 1 to 45",
                        place=Place(row, col).name,
                        total=str(total),
                    )
            elif square.given not in _GIVENS:
                yield msg("{place}: a given digit must be 1 to 9", place=Place(row, col).name)


def check_size(rows: int, cols: int) -> None:
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise PuzzleError(
            msg(
                "the grid is {rows}x{cols}; the limit is {most}x{most}",
                rows=rows,
                cols=cols,
                most=MAX_SIDE,
            )
        )


def _check_shape(grid: Sequence[Sequence[Square]]) -> None:
    width = len(grid[0]) if grid else 0
    check_size(len(grid), width)
    for row, line in enumerate(grid, 1):
        if len(line) != width:
            raise PuzzleError(
                counted(
                    "row {row} has {count} square, but row 1 has {width}",
                    "row {row} has {count} squares, but row 1 has {width}",
                    len(line),
                    row=row,
                    width=width,
                )
            )
