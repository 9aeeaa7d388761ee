"""A puzzle in the making. Unlike a `Puzzle`, it may have a run of ten or an impossible sum.

The page's `editor/grid.js` finds the same runs while the setter types. A test compares the two.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple

from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, Clue, Direction, Place, Square, White

SIDES = range(2, 61)
SUMS = range(1, 100)
"""The editor takes any sum of one or two digits, even an impossible one."""
Mark = Literal["pinned", "hidden", "outside"]
"""Fill keeps a sum or a given that is pinned. A sum that is hidden stays in the draft, in case it
is shown again, but is no part of its puzzle. A block that is outside is not drawn."""
Grid = tuple[tuple[Square, ...], ...]


class Spot(NamedTuple):
    """A square, or one half of a clue square."""

    row: int
    col: int
    direction: Direction | None = None


class Stretch(NamedTuple):
    """A line of white squares, with the dark one before it."""

    clue: Place
    direction: Direction
    length: int
    total: int | None
    mark: Mark | None

    @property
    def is_missing(self) -> bool:
        """Whether the setter has yet to type its sum."""
        return self.total is None and self.length > 1 and self.mark != "hidden"


@dataclass(frozen=True, slots=True)
class Draft:
    """Raises FormatError for a grid that the editor cannot hold."""

    grid: Grid
    marks: frozenset[tuple[Spot, Mark]] = frozenset()

    def __post_init__(self) -> None:
        grid = self.grid
        widths = {len(row) for row in grid}
        if len(grid) not in SIDES or len(widths) > 1 or widths.pop() not in SIDES:
            raise FormatError(
                msg(
                    "a draft must be a rectangle with sides of {least} to {most}",
                    least=SIDES[0],
                    most=SIDES[-1],
                )
            )
        if not _has_border(grid):
            raise FormatError(msg("a draft's first row and column must be dark"))
        if not all(_is_typable(square) for row in grid for square in row):
            raise FormatError(
                msg("a draft's digits must be 1 to 9, and its sums 1 to {most}", most=SUMS[-1])
            )

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Draft":
        """The clue border is added where the puzzle has none. Nothing is pinned."""
        grid = list(puzzle.grid)
        if any(isinstance(row[0], White) for row in grid):
            grid = [(BLOCK, *row) for row in grid]
        if not _has_border(tuple(grid)):
            grid.insert(0, (BLOCK,) * len(grid[0]))
        down, right = len(grid) - puzzle.rows, len(grid[0]) - puzzle.cols
        marks: set[tuple[Spot, Mark]] = {
            (Spot(row + down, col + right), "outside") for row, col in puzzle.outside
        }
        if puzzle.hides_sums:
            missing = (each for each in cls(tuple(grid)).stretches() if each.is_missing)
            marks |= {(Spot(*each.clue, each.direction), "hidden") for each in missing}
        return cls(tuple(grid), frozenset(marks))

    @classmethod
    def typed(cls, grid: Grid) -> "Draft":
        """A draft as if the setter had typed it: every sum and given is pinned."""
        return cls(grid, frozenset((spot, "pinned") for spot in _numbered(grid)))

    def marked(self, mark: Mark) -> set[Spot]:
        return {spot for spot, each in self.marks if each == mark}

    def unpinned(self) -> "Draft":
        return Draft(self.grid, frozenset(each for each in self.marks if each[1] != "pinned"))

    def covers(self, other: "Draft") -> bool:
        """Whether it is as large as the other, and has as many sums and given digits."""
        is_as_large = len(self.grid) >= len(other.grid) and len(self.grid[0]) >= len(other.grid[0])
        return is_as_large and len(_numbered(self.grid)) >= len(_numbered(other.grid))

    def stretches(self) -> Iterator[Stretch]:
        lines: dict[Direction, Any] = {"across": self.grid, "down": zip(*self.grid, strict=True)}
        marks = dict(self.marks)
        for direction in lines:
            for number, line in enumerate(lines[direction], 1):
                at = 0
                for is_white, squares in groupby(line, lambda square: isinstance(square, White)):
                    length = len(list(squares))
                    if is_white:
                        clue = Place(number, at) if direction == "across" else Place(at, number)
                        mark = marks.get(Spot(*clue, direction))
                        total = None if mark == "hidden" else getattr(line[at - 1], direction)
                        yield Stretch(clue, direction, length, total, mark)
                    at += length

    def puzzle(self, *, only_pinned: bool = False) -> Puzzle:
        """Raises PuzzleError. A sum whose run has gone is left out."""
        stretches, pinned = list(self.stretches()), self.marked("pinned")
        totals = {
            (each.clue, each.direction): each.total
            for each in stretches
            if each.mark == "pinned" or not only_pinned
        }

        def kept(square: Square, place: Place) -> Square:
            if isinstance(square, White):
                return square if Spot(*place) in pinned or not only_pinned else White()
            return Clue(totals.get((place, "across")), totals.get((place, "down")))

        puzzle = Puzzle(
            [
                [kept(square, Place(row, col)) for col, square in enumerate(line, 1)]
                for row, line in enumerate(self.grid, 1)
            ]
        )
        is_finished = not only_pinned and not any(each.is_missing for each in stretches)
        outside = [(spot.row, spot.col) for spot in self.marked("outside")]
        return puzzle.presented(outside, hides_sums=is_finished)


def _numbered(grid: Grid) -> list[Spot]:
    """The spots of the grid that hold a sum or a given digit."""
    return [
        Spot(row, col, direction)
        for row, line in enumerate(grid, 1)
        for col, square in enumerate(line, 1)
        for direction in ((None,) if isinstance(square, White) else ("across", "down"))
        if getattr(square, direction or "given")
    ]


def _has_border(grid: Grid) -> bool:
    return not any(isinstance(square, White) for square in (*grid[0], *(row[0] for row in grid)))


def _is_typable(square: Square) -> bool:
    if isinstance(square, White):
        return square.given is None or 1 <= square.given <= 9
    return all(total is None or total in SUMS for total in (square.across, square.down))
