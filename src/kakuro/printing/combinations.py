"""The table of every way to make each sum."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kakuro.drawing.commands import RIGHT, THINNEST, Box
from kakuro.messages import msg, msg_in
from kakuro.printing.fonts import Font
from kakuro.printing.pages import Pages
from kakuro.puzzle.digits import DIGITS, combinations, sum_range
from kakuro.reasoning.phrases import SPELLED

SIZES = (0.72, 0.78, 0.84, 0.9, 0.96)
"""The font sizes to try, as shares of the body text's size."""
LEADING, LABEL = 1.28, 2.3


class TableRow(NamedTuple):
    column: int
    y: float
    length: int
    total: int
    lines: list[str]
    has_heading: bool


def combination_table(pages: Pages) -> None:
    """In the largest type that takes no more pages than the smallest."""
    style, fonts, room = pages.style, pages.style.fonts, pages.room(has_heading=True)
    sizes = [share * style.text_size for share in SIZES]
    lengths = {
        size: _rows(fonts.bold, size, *room[2:])[-1].column // _columns(room.width, size)[0]
        for size in sizes
    }
    size = max(size for size in sizes if lengths[size] <= lengths[sizes[0]])
    (count, width), step, turned = _columns(room.width, size), size * LEADING, 0
    for row in _rows(fonts.bold, size, *room[2:]):
        if row.column // count == turned:
            room, turned = pages.turn(title := style.words(msg("Combinations"))), turned + 1
            if turned == 1:
                pages.list_as(title)
        page, x, y = pages.page, room.x + row.column % count * (width + 1.5 * size), room.y + row.y
        if row.has_heading:
            heading = msg_in("a heading", "{number} squares", number=SPELLED[row.length])
            page.text(x, y - step * 0.3, style.heading(heading), fonts.bold, size)
            page.line(x, y, width, 0, THINNEST)
        is_alone = len(combinations(row.total, row.length)) == 1
        font, label, ink = (fonts.bold, 0.25, 1) if is_alone else (fonts.plain, 0.88, 0)
        page.fill(Box(x, y + 0.3 * size, 1.8 * size, len(row.lines) * step), label)
        page.text(x + 1.45 * size, y + step, str(row.total), fonts.bold, size, RIGHT, ink)
        for number, line in enumerate(row.lines, 1):
            page.text(x + LABEL * size, y + number * step, line, font, size)


def _columns(width: float, size: float) -> tuple[int, float]:
    """The number of columns, and the width of each."""
    gap = 1.5 * size
    count = max(1, int((width + gap) / (14 * size)))
    return count, (width + gap) / count - gap


@cache
def _rows(font: Font, size: float, width: float, height: float) -> list[TableRow]:
    rows, column, y, step = [], 0, 0.0, size * LEADING
    room, space = _columns(width, size)[1] - LABEL * size, font.width(" ", size)
    digit = max(font.width(each, size) for each in "123456789")
    for length, total, is_first in _sums():
        ways = ["".join(map(str, DIGITS[way])) for way in combinations(total, length)]
        fit = max(1, int((room + space) / (length * digit + space)))
        lines = [" ".join(ways[at : at + fit]) for at in range(0, len(ways), fit)]
        if y and y + (len(lines) + 3 * is_first) * step > height:
            column, y = column + 1, 0.0
        if has_heading := is_first or not y:
            y += step * (2.1 if y else 1.3)
        rows.append(TableRow(column, y, length, total, lines, has_heading))
        y += len(lines) * step
    return rows


def _sums() -> Iterator[tuple[int, int, bool]]:
    """For each possible sum: the run's length, the sum, and whether it is that length's lowest."""
    for length in range(2, 10):
        lowest, highest = sum_range(length)
        yield from ((length, total, total == lowest) for total in range(lowest, highest + 1))
