"""What stands round a puzzle: its number, how hard it is, its QR code, and lines to write on."""

from kakuro.drawing.commands import RIGHT, SMALLEST, THINNEST, Box, Circle, Drawing
from kakuro.messages import msg
from kakuro.printing.codes import QUIET
from kakuro.printing.entries import BookEntry
from kakuro.printing.lines import wrapped
from kakuro.printing.scale import Scale
from kakuro.printing.style import Style

BEFORE_CODE = 1.5 * QUIET


def draw_label(
    page: Drawing,
    box: Box,
    name: str,
    entry: BookEntry,
    size: float,
    style: Style,
    scale: Scale | None,
) -> None:
    """Just above the box: the name on the left, how hard it is on the right, and any title."""
    fonts, y = style.fonts, box.y - size * 0.5
    size = max(SMALLEST, min(size, box.width / 9))
    # On a worksheet the number is plain, since a child needs it only to find the answer.
    font = fonts.plain if style.book.is_worksheet else fonts.display
    large = size * (1.35 if name.isdigit() and not entry.title and scale else 1)
    page.text(box.x, y, name, font, large)
    if scale:
        left = box.x + font.width(name, large) + size / 2
        small = max(SMALLEST, min(size * 0.75, box.width / 14))
        _draw_level(page, Box(left, y, box.right - left, small), entry, style, scale)
    if entry.title:
        height = max(SMALLEST, fonts.bold.fitting(entry.title, size, box.width))
        title = fonts.bold.shortened(entry.title, height, box.width)
        page.text(box.x, y - size * 1.2, title, fonts.bold, height)


def _draw_level(page: Drawing, line: Box, entry: BookEntry, style: Style, scale: Scale) -> None:
    """Draw how hard it is, in words and, if they fit, dots. `line.height` is the font size."""
    font, size, (reached, steps) = style.fonts.plain, line.height, scale.level(entry)
    choices = map(style.heading, [scale.words(entry), *[entry.grade] * scale.has_grade])
    words = next((each for each in choices if font.width(each, size) <= line.width), "")
    step, right = size * 0.66, line.right
    if steps and font.width(words, size) + (steps + 1) * step <= line.width:
        right -= (steps + 0.5) * step
        for at in range(steps):
            x, y = right + (at + 1.1) * step, line.y - size * 0.32
            page.add(Circle(x, y, size * 0.26, 0.15 if at < reached else 0.8))
    page.text(right, line.y, words, font, size, RIGHT)


def draw_blank(page: Drawing, line: Box, words: str, style: Style, colour: float = 0) -> None:
    """Words, and a line to write on after them. The line's height is the type's size."""
    font, size = style.fonts.plain, line.height
    page.text(line.x, line.y, words, font, size, colour=colour)
    x = line.x + font.width(words, size) + size / 2
    page.line(x, line.y + 1, line.right - x, 0, THINNEST, colour)


def code_room(entry: BookEntry) -> float:
    """The room that the entry's QR code takes, under the board or beside it."""
    return BEFORE_CODE + entry.code.side + QUIET if entry.code else 0


def draw_code(
    page: Drawing, box: Box, entry: BookEntry, style: Style, *, is_beside: bool = False
) -> None:
    """Draw the QR code beside the box or under it, with a caption if the caption fits."""
    if not (code := entry.code):
        return
    if is_beside:
        x, y = box.right + BEFORE_CODE, box.bottom - code.side
        room = Box(x, box.y, code.side, y - BEFORE_CODE - box.y)
    else:
        x, y = box.x, box.bottom + BEFORE_CODE
        left = x + code.side + BEFORE_CODE
        room = Box(left, y + code.side / 3, box.right - left, code.side * 2 / 3)
    code.draw(page, x, y)
    font, size = style.fonts.plain, max(SMALLEST, style.text_size * 0.7)
    grey = 0 if style.book.is_worksheet else 0.3
    lines = wrapped(style.words(msg("Scan to play, or for a Hint.")), font, size, room.width)
    if len(lines) * size * 1.2 <= room.height:
        for above, line in enumerate(reversed(lines)):
            page.text(room.x, room.bottom - above * size * 1.2, line, font, size, colour=grey)
