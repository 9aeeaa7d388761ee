"""Fitting boards onto a page."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from kakuro.drawing.commands import MM, Box, Drawing
from kakuro.printing.book import Book
from kakuro.puzzle.model import Puzzle

PanelCounts = tuple[int, int]
"""How many boards go across and down."""
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
ANSWER_GRIDS = (*GRIDS.values(), (3, 3), (3, 4), (4, 5))


class Sides(NamedTuple):
    """Lengths for the side of one square."""

    least: float
    comfortable: float
    most: float
    answer: float


USUAL = Sides(4.5 * MM, 8.5 * MM, 15 * MM, 3.8 * MM)
LARGE_PRINT = Sides(10 * MM, 14 * MM, 22 * MM, 7 * MM)
WORKSHEET = Sides(4.5 * MM, 12 * MM, 24 * MM, 7 * MM)
CLASS_SET = Sides(4.5 * MM, 8.5 * MM, 24 * MM, 3.8 * MM)
"""A class set accepts smaller squares, so that each pupil's sheet fits on one page."""


def sides_for(book: Book) -> Sides:
    if book.large_print:
        return LARGE_PRINT
    return CLASS_SET if book.sheets else WORKSHEET if book.worksheet else USUAL


class Fit(NamedTuple):
    """The side of a square, and the room that is left for the board."""

    side: float
    width: float
    height: float


class Placed(NamedTuple):
    page: Drawing
    box: Box
    has_code_beside: bool
    spare: Box
    """What is left of the panel, under the board or beside it."""


class Frame(NamedTuple):
    """What a board needs round it."""

    above: float
    below: float
    gap: float
    codes: Mapping[Puzzle, float] = {}
    """The room that a puzzle's QR code takes, under its board or beside it."""
    working: float = 0
    """The room to write that is wanted under a board, if its squares stay comfortable."""

    def panels(self, room: Box, grid: PanelCounts) -> Iterator[Box]:
        (across, down), gap, row_gap = grid, self.gap, self.gap / 2
        width = (room.width + gap) / across - gap
        height = (room.height + row_gap) / down - row_gap
        for row in range(down):
            for col in range(across):
                yield Box(
                    room.x + col * (width + gap), room.y + row * (height + row_gap), width, height
                )

    def side(self, puzzle: Puzzle, width: float, height: float) -> float:
        """The side of the largest squares that fit."""
        return self._fit(puzzle, width, height).side

    def _with_working(self, puzzle: Puzzle, panel: Box) -> float:
        """The side that leaves room for working, under the board or beside it."""
        under = self.side(puzzle, panel.width, panel.height - self.working)
        if not self.working or puzzle in self.codes:
            return under
        return max(
            under, self.side(puzzle, panel.width - self.working - self.gap / 2, panel.height)
        )

    def _fit(self, puzzle: Puzzle, width: float, height: float, most: float = inf) -> Fit:
        """A code stands under its board, unless the squares are larger with it at the right."""
        code, height = self.codes.get(puzzle, 0), height - self.above
        rooms = (width, height - max(code, self.below)), (width - code, height - self.below)
        fits = (Fit(min(x / puzzle.cols, y / puzzle.rows, most), x, y) for x, y in rooms)
        return max(fits, key=lambda fit: fit.side)

    def deal(
        self,
        puzzles: Sequence[Puzzle],
        grids: Sequence[PanelCounts],
        least: float,
        rooms: Iterator[Box],
    ) -> Iterator[tuple[Box, PanelCounts]]:
        """A panel for each puzzle. Each page takes the last of `grids` in which its puzzles have
        squares of at least `least`, or else the first.
        """
        enough = next((at for at, (a, b) in enumerate(grids) if a * b >= len(puzzles)), len(grids))
        done = 0
        while done < len(puzzles):
            room = next(rooms)
            for grid in reversed(grids[: enough + 1]):
                panels = list(
                    self.panels(room, grid[::-1] if room.width > 1.2 * room.height else grid)
                )
                own = puzzles[done : done + len(panels)]
                if all(self._with_working(puzzle, panels[0]) >= least for puzzle in own):
                    break
            yield from ((panel, grid) for panel in panels[: len(own)])
            done += len(own)

    def place(self, puzzle: Puzzle, page: Drawing, panel: Box, sides: Sides) -> Placed:
        """Put the board at the top of the panel, sideways if its squares are too small upright."""
        side, turned = (self.side(puzzle, *size) for size in (panel[2:], panel[:1:-1]))
        if side < sides.least and turned > side and puzzle.rows != puzzle.cols:
            page, panel = page.turned(panel), Box(0, 0, panel.height, panel.width)
        under = self.side(puzzle, panel.width, panel.height - self.working)
        working = self.working if under >= sides.comfortable else 0
        most = min(sides.most, max(sides.comfortable, self._with_working(puzzle, panel)))
        fit = self._fit(puzzle, panel.width, panel.height - working, most)
        width, height = fit.side * puzzle.cols, fit.side * puzzle.rows
        # In the middle of the panel, unless the code needs some of that room.
        left = panel.x + min((panel.width - width) / 2, fit.width - width)
        box, has_code_beside = (
            Box(left, panel.y + self.above, width, height),
            fit.width < panel.width,
        )
        left_over = fit.height - height + working
        spare = Box(left, panel.bottom - left_over, width, left_over)
        beside = panel.width - width - self.gap / 3
        if spare.height < self.working - 0.01 and beside > self.working and not has_code_beside:
            box, spare = box._replace(x=panel.x), Box(panel.right - beside, box.y, beside, height)
        elif self.working:
            spare = panel.below(spare.y + self.gap / 4)
        return Placed(page, box, has_code_beside, spare)
