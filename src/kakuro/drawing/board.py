"""A board as drawing commands: in a notebook, a book, on a cover or a worksheet."""

from collections.abc import Sequence
from itertools import groupby
from math import hypot

from kakuro.drawing.commands import SMALLEST, THINNEST, Box, Circle, Drawing, Polygon
from kakuro.drawing.looks import LARGEST_SUM, WIDEST_SUM, Ink, Look, frame_width, line_width
from kakuro.drawing.marks import NO_MARKS, SHADE, Marks, draw_marks
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import DIRECTIONS, Clue, Place

LARGEST_DISC = 0.29
"""The radius that fills half of a square."""
HATCHES = 4
HIDDEN = "?"
"""Drawn for a run that has no sum."""


def draw_board(
    drawing: Drawing,
    box: Box,
    puzzle: Puzzle,
    look: Look,
    digits: Sequence[int] = (),
    marks: Marks = NO_MARKS,
) -> None:
    """Without `digits`, the puzzle's givens are drawn."""
    board = _BoardDrawer(drawing, box, puzzle, look)
    board.dark_squares()
    board.shade(marks)
    if look.sums:
        board.clues(look.sums, marks)
    board.digits(digits or puzzle.givens, marks)
    board.lines()
    if marks is not NO_MARKS:
        draw_marks(drawing, [*map(board.square, puzzle.whites)], marks, look.digits)


class _BoardDrawer:
    def __init__(self, drawing: Drawing, box: Box, puzzle: Puzzle, look: Look) -> None:
        self._drawing, self._box, self._puzzle, self._look = drawing, box, puzzle, look
        self._side = box.width / puzzle.cols
        self._thin = line_width(self._side)

    def square(self, place: Place) -> Box:
        box, side = self._box, self._side
        return Box(box.x + (place.col - 1) * side, box.y + (place.row - 1) * side, side, side)

    def dark_squares(self) -> None:
        for row in range(1, self._puzzle.rows + 1):
            places = (Place(row, col) for col in range(1, self._puzzle.cols + 1))
            for is_dark, (first, *others) in groupby(places, self._is_dark):
                if is_dark:
                    box = self.square(first)._replace(width=self._side * (1 + len(others)))
                    self._drawing.fill(box, self._look.dark)

    def _is_dark(self, place: Place) -> bool:
        square = self._puzzle.grid[place.row - 1][place.col - 1]
        return isinstance(square, Clue) and place not in self._puzzle.outside

    def shade(self, marks: Marks) -> None:
        runs = [self._puzzle.runs[run] for run in marks.runs]
        for square in marks.area or sorted({square for run in runs for square in run.squares}):
            self._drawing.fill(self.square(self._puzzle.whites[square]), SHADE)
        for square, tint in marks.tints.items():
            self._drawing.fill(self.square(self._puzzle.whites[square]), tint)

    def clues(self, ink: Ink, marks: Marks) -> None:
        drawing, look, side = self._drawing, self._look, self._side
        share = min(LARGEST_SUM, max(look.sum_size, SMALLEST / side))
        widest = ink.font.width("44", 1)
        size = min(side * share, side * WIDEST_SUM / widest)
        radius = hypot(widest, ink.font.digit_height) * size / 2 + side * 0.025
        radius = min(radius, side * LARGEST_DISC)
        # How far a sum's middle is from the two nearest sides. A disc must clear the diagonal.
        far, near = (LARGEST_DISC,) * 2 if look.has_discs else (0.3, 0.24)
        middles = {"across": (1 - far, near), "down": (far, 1 - near)}
        runs = (self._puzzle.runs[run] for run in marks.runs)
        shaded = {(run.clue, run.direction) for run in runs}
        sumless = {(run.clue, str(run.direction)): HIDDEN for run in self._puzzle.sumless}
        for place, clue in self._puzzle.squares():
            if not isinstance(clue, Clue) or place in self._puzzle.outside:
                continue
            box = self.square(place)
            halves = {way: getattr(clue, way) or sumless.get((place, way)) for way in DIRECTIONS}
            for direction, total in halves.items():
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
            if any(halves.values()) or look.is_hatched:
                drawing.line(box.x, box.y, side, side, self._thin, ink.colour)

    def _hatch(self, box: Box, half: str) -> None:
        """The lines are parallel to the diagonal, so that each ends on the square's sides."""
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
        if self._puzzle.outside:
            self._outlined_lines()
            return
        for row in range(1, self._puzzle.rows):
            drawing.line(box.x, box.y + row * side, box.width, 0, self._thin, colour)
        for col in range(1, self._puzzle.cols):
            drawing.line(box.x + col * side, box.y, 0, box.height, self._thin, colour)
        drawing.frame(box, frame_width(side), colour)

    def _outlined_lines(self) -> None:
        """Thin between two squares, heavy along the outline, and none outside it."""
        puzzle, side, colour = self._puzzle, self._side, self._look.lines
        drawn = {place for place, _ in puzzle.squares()} - puzzle.outside
        widths = (0, frame_width(side), self._thin)
        for is_down, lines, along in (0, puzzle.rows, puzzle.cols), (1, puzzle.cols, puzzle.rows):
            for line in range(lines + 1):
                sides = [
                    sum(((at, n) if is_down else (n, at)) in drawn for n in (line, line + 1))
                    for at in range(1, along + 1)
                ]
                start = 0.0
                for count, edges in groupby(sides):
                    length, width = side * len(list(edges)), widths[count]
                    # A line is longer by half its width at each end, which closes the corners.
                    ends = start - width / 2, line * side, length + width, 0
                    x, y, dx, dy = (ends[1], ends[0], 0, ends[2]) if is_down else ends
                    if width:
                        self._drawing.line(self._box.x + x, self._box.y + y, dx, dy, width, colour)
                    start += length
