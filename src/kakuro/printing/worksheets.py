"""Pages of puzzles for a child: a name, the rule with an example, and room for working."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from kakuro.content.example import CHILDS_EXAMPLE
from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import (
    CENTRE,
    LEFT,
    MM,
    RIGHT,
    SMALLEST,
    THINNEST,
    Box,
    Circle,
    Drawing,
    Point,
    Polygon,
)
from kakuro.messages import msg, msg_in
from kakuro.printing.class_set import set_name
from kakuro.printing.entries import BookEntry
from kakuro.printing.fitting import GRIDS
from kakuro.printing.labels import draw_blank
from kakuro.printing.lines import display, wrapped
from kakuro.printing.pages import Pages
from kakuro.printing.puzzle_pages import WORKING, PuzzlePages
from kakuro.printing.rules import HIDDEN_SUMS
from kakuro.puzzle.squares import Direction

RULE = (
    msg("Write a number from 1 to 9 in each white square."),
    msg(
        "Each line of white squares, across or down, must add up to the number in the triangle at "
        "its start. The arrows in the example show how."
    ),
    msg("Never use the same number twice in one sum."),
)
LEAST_WORKING = 18 * MM
ARROWS = (((0.93, 2.3), (1.28, 2.44)), ((1.76, 2.5), (2.28, 2.5)), ((2.78, 2.5), (3.42, 2.5)))
"""Each arrow's start and end, in squares: along the example's last run, and across it."""


class Worksheets(PuzzlePages):
    def __init__(self, pages: Pages, entries: Sequence[BookEntry]) -> None:
        super().__init__(pages, entries)
        self.scale = None
        # Two boards go side by side, which leaves the foot of the page for working.
        self.grids = GRIDS | {2: (2, 1)}
        # Every code has the same room, so that the boards of a page line up.
        codes = dict.fromkeys(self.frame.codes, max(self.frame.codes.values(), default=0))
        self.frame = self.frame._replace(working=LEAST_WORKING, codes=codes)
        self._set = pages.style.words(set_name(entries)) if self.style.book.sheets else ""
        self._on_a_sheet = len(entries) // (self.style.book.sheets or 1)
        self._rule = [*RULE, *[HIDDEN_SUMS] * any(entry.puzzle.sumless for entry in entries)]
        if not self.name(1) and not any(entry.title for entry in entries):
            self.frame = self.frame._replace(above=0)

    def name(self, number: int) -> str:
        return str((number - 1) % self._on_a_sheet + 1) if self._on_a_sheet > 1 else ""

    def turn(self, numbers: range) -> Box:
        pages, style, size = self.pages, self.style, self.style.text_size
        size *= 1 if style.book.large_print else 1.1
        sheet = msg("Sheet {number}", number=(numbers[0] - 1) // self._on_a_sheet + 1)
        beside = style.words(sheet) if style.book.sheets else ""
        box = pages.turn(style.name, is_bare=True, beside=beside)
        y = box.y + size * 1.3
        for words, start, end in ((msg_in("a pupil's", "Name"), 0, 0.6), (msg("Date"), 0.64, 1)):
            line = Box(box.x + start * box.width, y, (end - start) * box.width, size)
            draw_blank(pages.page, line, style.words(words), style)
        bottom = self._draw_rule(box.below(y + size * 1.2), size)
        # A worksheet has no footer.
        foot = style.paper.height - style.paper.margin
        pages.page.text(
            box.right,
            style.paper.margin - SMALLEST / 2,
            self._set,
            style.fonts.plain,
            SMALLEST,
            RIGHT,
        )
        return Box(box.x, bottom + size / 2, box.width, foot - bottom - size / 2)

    def draw_spare(self, page: Drawing, box: Box) -> None:
        """In a black frame, which a photocopier keeps."""
        font, size, words = self.style.fonts.plain, self.size * 0.68, self.style.words(WORKING)
        if box.height >= 2.5 * size:
            page.frame(box, THINNEST)
            display(page, box.grown(-size / 2), words, font, size, LEFT)

    def _draw_rule(self, box: Box, size: float) -> float:
        """Draw the rule, with the example at its right or else under it. Returns their bottom y."""
        page, font = self.pages.page, self.style.fonts.plain
        side = max(24, min(box.width / 13.5, 36))
        width = 3.6 * side + self.style.fonts.bold.width("6 + 2 = 8", side * 0.44)
        is_beside = box.width - width >= 12 * size
        y, step = box.y, size * (self.pages.leading - 0.12)
        for sentence in self._rule:
            is_narrowed = is_beside and y < box.y + 4 * side
            room = box.width - size - (width + 1.5 * size) * is_narrowed
            page.add(Circle(box.x + size * 0.2, y + step - size * 0.62, size * 0.15, 0))
            for line in wrapped(self.style.words(sentence), font, size, room):
                y += step
                page.text(box.x + size, y - size * 0.3, line, font, size)
            y += size * 0.45
        x, top = (box.right - width, box.y) if is_beside else (box.x + size, y)
        self._draw_example(page.example(), Box(x, top, 3 * side, 3 * side))
        return max(y, top + 4 * side)

    def _draw_example(self, page: Drawing, box: Box) -> None:
        """Arrows lead from a sum, through each of its squares, to the addition."""
        puzzle, side, font = CHILDS_EXAMPLE, box.width / 3, self.style.fonts.bold
        draw_board(page, box, puzzle, replace(self.style.look, digit_size=0.52))

        def point(along: float, across: float, direction: Direction) -> Point:
            x, y = (along, across) if direction == "across" else (across, along)
            return box.x + x * side, box.y + y * side

        for run in (run for run in puzzle.runs if 3 in run.squares):
            for start, end in ARROWS:
                _draw_arrow(page, point(*start, run.direction), point(*end, run.direction), side)
            addition = " + ".join(str(puzzle.givens[square]) for square in run.squares)
            x, y = point(3.55 if run.direction == "across" else 3.72, 2.5, run.direction)
            at = LEFT if run.direction == "across" else CENTRE
            page.text(x, y + side * 0.15, f"{addition} = {run.total}", font, side * 0.44, at)


def _draw_arrow(page: Drawing, start: Point, end: Point, side: float) -> None:
    (x, y), head = start, side * 0.22 / dist(start, end)
    dx, dy = (end[0] - x) * head, (end[1] - y) * head
    neck = end[0] - dx, end[1] - dy
    page.line(x, y, neck[0] - x + dx / 4, neck[1] - y + dy / 4, side / 18)
    barbs = ((neck[0] + way * dy / 2, neck[1] - way * dx / 2) for way in (1, -1))
    page.add(Polygon((end, *barbs), 0))
