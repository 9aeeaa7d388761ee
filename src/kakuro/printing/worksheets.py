"""Pages of puzzles for a child: a name, the rule with an example, and room for working."""

from collections.abc import Sequence
from dataclasses import replace

from kakuro.content.example import CHILDS_EXAMPLE
from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import CENTRE, MM, THINNEST, Box, Circle, Drawing, Point, Polygon
from kakuro.messages import msg, msg_in
from kakuro.printing.entries import Entry
from kakuro.printing.fitting import GRIDS
from kakuro.printing.labels import draw_blank
from kakuro.printing.lines import wrapped
from kakuro.printing.pages import Pages
from kakuro.printing.puzzle_pages import WORKING, PuzzlePages

RULE = (
    msg("Write a number from 1 to 9 in each white square."),
    msg(
        "Each line of white squares must add up to the small number at its start. Follow the "
        "arrows to see how."
    ),
    msg("Never use the same number twice in one sum."),
)
LEAST_WORKING = 18 * MM


class Worksheets(PuzzlePages):
    def __init__(self, pages: Pages, entries: Sequence[Entry]) -> None:
        super().__init__(pages, entries)
        self.scale = None
        # Side by side, two leave the foot of the page for working.
        self.grids = GRIDS | {2: (2, 1)}
        self.frame = self.frame._replace(working=LEAST_WORKING)
        self._on_a_sheet = len(entries) // (self.style.book.sheets or 1)

    def name(self, number: int) -> str:
        return str((number - 1) % self._on_a_sheet + 1) if self._on_a_sheet > 1 else ""

    def turn(self, numbers: range) -> Box:
        pages, style, size = self.pages, self.style, self.style.text_size * 1.1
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
        return Box(box.x, bottom + size / 2, box.width, foot - bottom - size / 2)

    def draw_spare(self, page: Drawing, box: Box) -> None:
        """In a black frame, which a photocopier keeps."""
        font, size, words = self.style.fonts.plain, self.size * 0.68, self.style.words(WORKING)
        if box.height >= 2.5 * size:
            page.frame(box, THINNEST)
            if font.width(words, size) <= box.width - size:
                page.text(box.x + size / 2, box.y + size * 1.3, words, font, size)

    def _draw_rule(self, box: Box, size: float) -> float:
        """With the example at its right, or under it on narrow paper. Gives where they end."""
        page, font, side = self.pages.page, self.style.fonts.plain, min(size * 2.3, 34)
        width = 3.6 * side + self.style.fonts.bold.width("5 + 2 = 7", side * 0.44)
        is_beside = box.width - width >= 12 * size
        room = box.width - size - (width + size if is_beside else 0)
        y, step = box.y, size * (self.pages.leading - 0.12)
        for sentence in RULE:
            page.add(Circle(box.x + size * 0.2, y + step - size * 0.62, size * 0.15, 0))
            for line in wrapped(self.style.words(sentence), font, size, room):
                y += step
                page.text(box.x + size, y - size * 0.3, line, font, size)
            y += size * 0.45
        x, top = (box.right - width, box.y) if is_beside else (box.x + size, y)
        self._draw_example(page.example(), Box(x, top, 3 * side, 3 * side))
        return max(y, top + 4 * side)

    def _draw_example(self, page: Drawing, box: Box) -> None:
        """An arrow leads from a sum, along its squares, to the addition."""
        puzzle, side, font = CHILDS_EXAMPLE, box.width / 3, self.style.fonts.bold
        draw_board(page, box, puzzle, replace(self.style.look, digit_size=0.52))
        size = side * 0.44
        for run in (run for run in puzzle.runs if 3 in run.squares):
            digits = [puzzle.givens[square] for square in run.squares]
            addition = f"{digits[0]} + {digits[1]} = {run.total}"
            if run.direction == "across":
                y = box.y + side * 2.17
                _draw_arrow(page, (box.x + side * 0.9, y), (side * 2.55, 0))
                page.text(box.right + side * 0.6, y + size * 0.33, addition, font, size)
            else:
                x = box.x + side * 2.17
                _draw_arrow(page, (x, box.y + side * 0.96), (0, side * 2.45))
                page.text(x, box.bottom + side * 0.85, addition, font, size, CENTRE)


def _draw_arrow(page: Drawing, start: Point, reach: Point) -> None:
    (x, y), (dx, dy) = start, reach
    length, half = 0.11, 0.045
    neck = x + dx * (1 - length), y + dy * (1 - length)
    page.line(x, y, neck[0] - x, neck[1] - y, 1.6)
    barbs = ((neck[0] + way * dy * half, neck[1] - way * dx * half) for way in (1, -1))
    page.add(Polygon(((x + dx, y + dy), *barbs), 0))
