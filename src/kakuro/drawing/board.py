"""A board as drawing commands: in a notebook, a book, on a cover or a worksheet."""

from collections.abc import Sequence
from itertools import groupby
from math import hypot

from kakuro.drawing.commands import SMALLEST, THINNEST, Box, Circle, Drawing, Polygon
from kakuro.drawing.looks import LARGEST_SUM, WIDEST_SUM, Ink, Look, frame_width, line_width
from kakuro.drawing.marks import NO_MARKS, SHADE, Marks, draw_marks
from kakuro.puzzle.model import Clue, Direction, Place, Puzzle

LARGEST_DISC = 0.29
"""The radius that fills half of a square."""
HATCHES = 4


def draw_board(
    drawing: Drawing,
    box: Box,
    puzzle: Puzzle,
    look: Look,
    digits: Sequence[int] = (),
    marks: Marks = NO_MARKS,
) -> None:
    """Without `digits` it has the puzzle's givens."""
    board = _Board(drawing, box, puzzle, look)
    board.dark_squares()
    board.shade(marks)
    if look.sums:
        board.clues(look.sums, marks)
    board.digits(digits or puzzle.givens, marks)
    board.lines()
    if marks is not NO_MARKS:
        draw_marks(drawing, [*map(board.square, puzzle.whites)], marks, look.digits)


class _Board:
    def __init__(self, drawing: Drawing, box: Box, puzzle: Puzzle, look: Look) -> None:
        self._drawing, self._box, self._puzzle, self._look = drawing, box, puzzle, look
        self._side = box.width / puzzle.cols
        self._thin = line_width(self._side)

    def square(self, place: Place) -> Box:
        box, side = self._box, self._side
        return Box(box.x + (place.col - 1) * side, box.y + (place.row - 1) * side, side, side)

    def dark_squares(self) -> None:
        side = self._side
        for row, line in enumerate(self._puzzle.grid):
            x, y = self._box.x, self._box.y + row * side
            for kind, squares in groupby(line, type):
                width = side * len(list(squares))
                if kind is Clue:
                    self._drawing.fill(Box(x, y, width, side), self._look.dark)
                x += width

    def shade(self, marks: Marks) -> None:
        runs = [self._puzzle.runs[run] for run in marks.runs]
        for square in marks.area or sorted({square for run in runs for square in run.squares}):
            self._drawing.fill(self.square(self._puzzle.whites[square]), SHADE)

    def clues(self, ink: Ink, marks: Marks) -> None:
        drawing, look, side = self._drawing, self._look, self._side
        share = min(LARGEST_SUM, max(look.sum_size, SMALLEST / side))
        widest = ink.font.width("44", 1)
        size = min(side * share, side * WIDEST_SUM / widest)
        radius = hypot(widest, ink.font.digit_height) * size / 2 + side * 0.025
        radius = min(radius, side * LARGEST_DISC)
        # From the two nearest sides of its square, which for a disc must leave the diagonal clear.
        far, near = (LARGEST_DISC,) * 2 if look.has_discs else (0.3, 0.24)
        middles = {"across": (1 - far, near), "down": (far, 1 - near)}
        runs = (self._puzzle.runs[run] for run in marks.runs)
        shaded = {(run.clue, run.direction) for run in runs}
        for place, clue in self._puzzle.squares():
            if not isinstance(clue, Clue):
                continue
            box = self.square(place)
            halves: tuple[tuple[Direction, int | None], ...]
            halves = ("across", clue.across), ("down", clue.down)
            for direction, total in halves:
                if not total:
                    self._hatch(box, direction)
                    continue
                across, down = middles[direction]
                middle, colour = (box.x + across * side, box.y + down * side), ink.colour
                if (place, direction) in shaded:
                    corner = (box.right, box.y) if direction == "across" else (box.x, box.bottom)
                    drawing.add(Polygon(((box.x, box.y), corner, (box.right, box.bottom)), SHADE))
                    colour = 0
                elif look.has_discs:
                    drawing.add(Circle(*middle, radius, 1))
                    colour = 0
                drawing.number(middle, str(total), ink.font, size, colour)
            if clue.across or clue.down or look.is_hatched:
                drawing.line(box.x, box.y, side, side, self._thin, ink.colour)

    def _hatch(self, box: Box, half: Direction) -> None:
        """Along the diagonal, so that each line ends on the square's sides."""
        for line in range(1, HATCHES if self._look.is_hatched else 0):
            shift = self._side * line / HATCHES
            x, y = (box.x + shift, box.y) if half == "across" else (box.x, box.y + shift)
            self._drawing.line(x, y, self._side - shift, self._side - shift, THINNEST)

    def digits(self, digits: Sequence[int], marks: Marks) -> None:
        look, puzzle, size = self._look, self._puzzle, self._side * self._look.digit_size
        for square, digit in enumerate(digits):
            if digit:
                own = None if puzzle.givens[square] or square in marks.framed else look.entered
                font, colour = (look.broken if square in marks.broken else own) or look.digits
                middle = self.square(puzzle.whites[square]).middle
                self._drawing.number(middle, str(digit), font, size, colour)

    def lines(self) -> None:
        drawing, box, side, colour = self._drawing, self._box, self._side, self._look.lines
        for row in range(1, self._puzzle.rows):
            drawing.line(box.x, box.y + row * side, box.width, 0, self._thin, colour)
        for col in range(1, self._puzzle.cols):
            drawing.line(box.x + col * side, box.y, 0, box.height, self._thin, colour)
        drawing.frame(box, frame_width(side), colour)
