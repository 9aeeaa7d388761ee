"""A book's pages of puzzles."""

from collections.abc import Sequence
from functools import partial

from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import MM, RIGHT, SMALLEST, THINNEST, Box, Drawing
from kakuro.messages import msg
from kakuro.printing.entries import BookEntry
from kakuro.printing.fitting import GRIDS, Frame, PanelCounts, Placed, sides_for
from kakuro.printing.labels import code_room, draw_blank, draw_code, draw_label
from kakuro.printing.pages import Pages
from kakuro.printing.scale import Scale
from kakuro.puzzle.errors import KakuroError

WORKING = msg("Room for working")


class PuzzlePages:
    def __init__(self, pages: Pages, entries: Sequence[BookEntry]) -> None:
        self.pages, self.style, self.entries = pages, pages.style, entries
        self.size = size = pages.style.text_size * 1.2
        book = pages.style.book
        self.scale: Scale | None = Scale.of(entries)
        self.grids: dict[int, PanelCounts] = GRIDS
        self.answer_pages: dict[int, int] = {}
        """The page of each answer, by the puzzle's number. Empty until the answers are laid out."""
        self._has_pointers = book.answers is not False and not book.is_worksheet and entries[1:]
        above = size * (2.7 if any(entry.title for entry in entries) else 1.5)
        # A puzzle that is in the book twice gets room for the larger of its two QR codes.
        coded = sorted((entry for entry in entries if entry.code), key=code_room)
        codes = {entry.puzzle: code_room(entry) for entry in coded}
        self.frame = Frame(above, size if self._has_pointers else 0, size * 2.2, codes)

    def lay(self, numbers: range, most: int, name: str = "") -> None:
        """`name` is for the contents. Raises KakuroError if the squares would be too small."""
        pages, book, sides = self.pages, self.style.book, sides_for(self.style.book)
        puzzles = [self.entries[number - 1].puzzle for number in numbers]
        usual = [grid for count, grid in self.grids.items() if count <= most]
        grids = [self.grids[int(book.per_page)]] if book.per_page else usual
        rooms = pages.rooms(partial(self.turn, numbers), name)
        panels = self.frame.deal(puzzles, grids, sides.comfortable, rooms)
        for number, puzzle, (panel, grid) in zip(numbers, puzzles, panels, strict=True):
            placed = self.frame.place(
                puzzle,
                pages.page,
                panel,
                sides._replace(least=max(sides.least, self.style.legible_side)),
            )
            if (side := placed.box.width / puzzle.cols) < sides.least:
                advice = "larger paper" if grid == GRIDS[1] else "fewer on a page"
                advice += ", or no --large-print" if book.large_print else ", or an SVG of it"
                raise KakuroError(
                    f"puzzle {number} is {puzzle.rows}x{puzzle.cols}, so its squares would be "
                    f"{max(0, side) / MM:.1f} mm, and they must be {sides.least / MM:g}; "
                    f"try {advice}"
                )
            pages.later.append(partial(self._draw, placed, number))

    def turn(self, numbers: range) -> Box:
        """To a new page for some of these puzzles."""
        return self.pages.turn()

    def name(self, number: int) -> str:
        if self.entries[1:]:
            return str(number)
        return "" if self.entries[0].title else self.style.words(msg("Kakuro"))

    def draw_spare(self, page: Drawing, box: Box) -> None:
        """A place for the date and the time taken, and under that ruled lines, as far as fit."""
        style, size, step = self.style, max(SMALLEST, self.size * 0.68), self.size * 1.7
        blanks = [style.words(msg("Date")), style.words(msg("Time"))]
        width, y = box.width * 0.47, box.y + self.size * 1.15
        if y > box.bottom or max(style.fonts.plain.width(b, size) for b in blanks) > width / 2:
            return
        for x, words in zip((box.x, box.right - width), blanks, strict=True):
            draw_blank(page, Box(x, y, width, size), words, style, 0.3)
        top, words = y + step * 1.2, style.words(WORKING)
        lines = int((box.bottom - top) / step)
        if lines >= 2 and style.fonts.plain.width(words, size) <= box.width:
            page.text(box.x, top, words, style.fonts.plain, size, colour=0.3)
            for line in range(1, lines + 1):
                page.line(box.x, top + line * step, box.width, 0, THINNEST, 0.75)

    def _draw(self, placed: Placed, number: int) -> None:
        page, box, has_code_beside, spare = placed
        entry, style = self.entries[number - 1], self.style
        draw_label(page, box, self.name(number), entry, self.size, style, self.scale)
        draw_board(page, box, entry.puzzle, style.look)
        draw_code(page, box, entry, style, is_beside=has_code_beside)
        if self._has_pointers:
            words = style.words(msg("Answer on page {page}", page=self.answer_pages[number]))
            font, under = style.fonts.plain, 0 if has_code_beside else code_room(entry)
            if font.width(words, SMALLEST) > box.width - under:
                words = f"→ {self.answer_pages[number]}"
            size = max(SMALLEST, font.fitting(words, self.size * 0.62, box.width - under))
            # Under a narrow board the words move right, to stay clear of the QR code.
            right = max(box.right, box.x + under + font.width(words, size)) if under else box.right
            page.text(right, box.bottom + size * 1.4, words, font, size, RIGHT, 0.3)
        self.draw_spare(page, spare)
