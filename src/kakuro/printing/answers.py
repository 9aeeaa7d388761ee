"""The pages of answers: a book's, and the compact key to a class set."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt

from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import RIGHT, THINNEST, Box, Drawing
from kakuro.messages import msg
from kakuro.printing.class_set import set_name
from kakuro.printing.entries import FAULTS, BookEntry
from kakuro.printing.fitting import ANSWER_GRIDS, WORKSHEET, Frame, Sides, sides_for
from kakuro.printing.pages import Pages
from kakuro.printing.style import Style


def answer_pages(pages: Pages, entries: Sequence[BookEntry]) -> dict[int, int]:
    """Lay out the answers. Returns each answer's page, by the puzzle's number."""
    least, size = sides_for(pages.style.book).answer, pages.style.text_size * 0.9
    frame, found = Frame(size * 1.5, 0, size * 1.6), {}
    panels = frame.deal([entry.puzzle for entry in entries], ANSWER_GRIDS, least, _rooms(pages))
    sides = Sides(least, least, 1.8 * least, least)
    for number, (entry, (panel, _)) in enumerate(zip(entries, panels, strict=True), 1):
        page, box, *_ = frame.place(entry.puzzle, pages.page, panel, sides)
        found[number] = pages.number
        pages.later.append(partial(_draw, page, box, entry, number, size, pages.style))
    return found


def class_key(pages: Pages, sheets: Sequence[Sequence[BookEntry]]) -> None:
    """Each sheet's answers side by side under its number, and as many sheets in a row as fit."""
    style, size = pages.style, pages.style.text_size * 0.75
    entries = [entry for sheet in sheets for entry in sheet]
    rooms = _rooms(pages, style.words(set_name(entries)))
    font, gap, above = style.fonts.display, size * 0.8, size * 3.6
    room = next(rooms)
    x, y, bottom = room.x, room.y, room.y
    # A short key has larger squares, and still takes about half a page.
    squares = sum(entry.puzzle.rows * entry.puzzle.cols for entry in entries)
    side = min(sqrt(0.4 * room.width * room.height / squares), WORKSHEET.answer)
    side = max(side, sides_for(style.book).answer)
    for number, sheet in enumerate(sheets, 1):
        name = style.words(msg("Sheet {number}", number=number))
        least = font.width(name, size * 1.2)
        for group in _rows(sheet, room._replace(height=room.height - above), side, gap):
            width = max(least, sum(box.width + gap for _, box in group) - gap)
            height = above + max(box.height for _, box in group)
            if x > room.x and x + width > room.right:
                x, y = room.x, bottom + size
            if y + height > room.bottom + 0.01:
                room = next(rooms)
                x, y, bottom = room.x, room.y, room.y
            pages.page.text(x, y + size * 1.3, name, font, size * 1.2)
            pages.page.line(x, y + size * 1.8, width, 0, THINNEST)
            left = x
            for at, box in group:
                answer = box._replace(x=left, y=y + above), sheet[at], at + 1
                pages.later.append(partial(_draw, pages.page, *answer, size, style))
                left += box.width + gap
            x, bottom = x + width + 3 * gap, max(bottom, y + height)


def _rows(
    sheet: Sequence[BookEntry], room: Box, most: float, gap: float
) -> Iterator[list[tuple[int, Box]]]:
    """The index and the size of each answer, in as many rows as the room's width asks for."""
    row: list[tuple[int, Box]] = []
    for at, (puzzle, *_) in enumerate(sheet):
        side = min(most, room.width / puzzle.cols, room.height / puzzle.rows)
        box = Box(0, 0, side * puzzle.cols, side * puzzle.rows)
        if row and sum(each.width + gap for _, each in row) + box.width > room.width:
            yield row
            row = []
        row.append((at, box))
    yield row


def _rooms(pages: Pages, beside: str = "") -> Iterator[Box]:
    title = pages.style.words(msg("Answers"))
    return pages.rooms(partial(pages.turn, title, beside=beside), title)


def _draw(
    page: Drawing, box: Box, entry: BookEntry, number: int, size: float, style: Style
) -> None:
    fonts = style.fonts
    page.text(box.x, box.y - size * 0.45, str(number), fonts.bold, size)
    if entry.status in FAULTS:
        fault = style.words(FAULTS[entry.status])
        small = fonts.plain.fitting(fault, size * 0.8, box.width * 0.7)
        page.text(box.right, box.y - size * 0.45, fault, fonts.plain, small, RIGHT)
    draw_board(page, box, entry.puzzle, style.answer_look, entry.digits)
