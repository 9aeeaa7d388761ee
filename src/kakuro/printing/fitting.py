"""Fitting boards onto a page."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kakuro.printing.marks import MM, Box, Sheet
from kakuro.puzzle.model import Puzzle

Grid = tuple[int, int]
"""How many boards go across and down."""
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
ANSWER_GRIDS = (*GRIDS.values(), (3, 3), (3, 4), (4, 5))


class Sides(NamedTuple):
    """Of one square."""

    least: float
    comfortable: float
    most: float
    answer: float


USUAL = Sides(4.5 * MM, 8.5 * MM, 15 * MM, 3.8 * MM)
LARGE_PRINT = Sides(10 * MM, 14 * MM, 22 * MM, 7 * MM)
WORKSHEET = Sides(4.5 * MM, 14 * MM, 24 * MM, 7 * MM)


class Frame(NamedTuple):
    """What a board needs round it."""

    above: float
    below: float
    gap: float
    codes: Mapping[Puzzle, float] = {}
    """The room below each that has a QR code, in place of the other."""

    def slots(self, room: Box, grid: Grid) -> Iterator[Box]:
        (across, down), gap, row_gap = grid, self.gap, self.gap / 2
        width = (room.width + gap) / across - gap
        height = (room.height + row_gap) / down - row_gap
        for row in range(down):
            for col in range(across):
                yield Box(
                    room.x + col * (width + gap), room.y + row * (height + row_gap), width, height
                )

    def side(self, puzzle: Puzzle, width: float, height: float) -> float:
        """Of the largest squares that fit."""
        return min(width / puzzle.cols, self._height_left(puzzle, height) / puzzle.rows)

    def _height_left(self, puzzle: Puzzle, height: float) -> float:
        return height - self.above - self.codes.get(puzzle, self.below)

    def deal(
        self, puzzles: Sequence[Puzzle], grids: Sequence[Grid], least: float, rooms: Iterator[Box]
    ) -> Iterator[tuple[Box, Grid]]:
        """A slot for each. A page has the last grid in which its own have squares of `least`."""
        enough = next((at for at, (a, b) in enumerate(grids) if a * b >= len(puzzles)), len(grids))
        done = 0
        while done < len(puzzles):
            room = next(rooms)
            for grid in reversed(grids[: enough + 1]):
                slots = list(
                    self.slots(room, grid[::-1] if room.width > 1.2 * room.height else grid)
                )
                own = puzzles[done : done + len(slots)]
                if all(self.side(puzzle, *slots[0][2:]) >= least for puzzle in own):
                    break
            yield from ((slot, grid) for slot in slots[: len(own)])
            done += len(own)

    def place(
        self, puzzle: Puzzle, sheet: Sheet, slot: Box, sides: tuple[float, float], drop: float
    ) -> tuple[Sheet, Box]:
        """Sideways, if its squares would be under the first side. They never pass the second."""
        side, turned = (self.side(puzzle, *size) for size in (slot[2:], slot[:1:-1]))
        if side < sides[0] and turned > side:
            sheet, slot, side = sheet.turned(slot), Box(0, 0, slot.height, slot.width), turned
        width, height = (min(side, sides[1]) * count for count in (puzzle.cols, puzzle.rows))
        top = slot.y + self.above + drop * (self._height_left(puzzle, slot.height) - height)
        return sheet, Box(slot.x + (slot.width - width) / 2, top, width, height)
