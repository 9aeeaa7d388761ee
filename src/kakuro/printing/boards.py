"""One puzzle, or its answer, with its label."""

from itertools import groupby

from kakuro.messages import msg
from kakuro.printing.codes import QUIET
from kakuro.printing.entries import Entry
from kakuro.printing.marks import CENTRE, RIGHT, SMALLEST, THINNEST, Box, Colour, Sheet
from kakuro.printing.style import Style
from kakuro.puzzle.model import Clue, Puzzle

LARGEST_SUM = 0.46
"""As a share of a square, in the font that we ship."""
LEGIBLE = SMALLEST / LARGEST_SUM
"""The smallest square whose sums can have the smallest type."""
BEFORE_CODE = 1.5 * QUIET


def draw_label(sheet: Sheet, box: Box, name: str, entry: Entry, size: float, style: Style) -> None:
    """Just above the box: the name on the left, how hard it is on the right, and any title."""
    (plain, bold, _), y = style.faces, box.y - size * 0.5
    size, small = (
        max(SMALLEST, min(size, box.width / 9)),
        max(SMALLEST, min(size * 0.75, box.width / 14)),
    )
    sheet.text(box.x, y, name, bold, size)
    room = box.width - bold.width(name, size) - small / 2
    words = map(style.heading, (entry.hardness, entry.grade))
    if fitting := next((each for each in words if plain.width(each, small) <= room), ""):
        sheet.text(box.right, y, fitting, plain, small, RIGHT)
    if entry.title:
        height = max(SMALLEST, bold.fitting(entry.title, size, box.width))
        sheet.text(
            box.x, y - size * 1.2, bold.shortened(entry.title, height, box.width), bold, height
        )


def code_room(entry: Entry) -> float:
    """What its QR code takes under the board, or beside it."""
    return BEFORE_CODE + entry.code.side + QUIET if entry.code else 0


def draw_code(
    sheet: Sheet, box: Box, entry: Entry, style: Style, *, is_beside: bool = False
) -> None:
    """With words above it, or under the box with words beside it. They are left out if too long."""
    if not (code := entry.code):
        return
    if is_beside:
        x, y = box.right + BEFORE_CODE, box.bottom - code.side
        room = Box(x, box.y, code.side, y - BEFORE_CODE - box.y)
    else:
        x, y = box.x, box.bottom + BEFORE_CODE
        left = x + code.side + BEFORE_CODE
        room = Box(left, y + code.side / 3, box.right - left, code.side * 2 / 3)
    code.draw(sheet, x, y)
    font, size = style.faces.plain, max(SMALLEST, style.text_size * 0.7)
    lines = font.wrapped(style.words(msg("Scan to play, or for a Hint.")), size, room.width)
    if len(lines) * size * 1.2 <= room.height:
        for above, line in enumerate(reversed(lines)):
            sheet.text(room.x, room.bottom - above * size * 1.2, line, font, size, colour=0.3)


def draw_puzzle(
    sheet: Sheet, box: Box, puzzle: Puzzle, style: Style, digits: str = "", dark: Colour = 0.25
) -> None:
    dark, ink = (0.88, 0.0) if style.save_ink else (dark, 1.0)
    side = _draw_squares(
        sheet, box, puzzle, dark, digits or "".join(map(str, puzzle.givens)), style
    )
    font = style.faces.bold
    share = min(LARGEST_SUM, max(0.42 if style.large_print else 0.39, SMALLEST / side))
    size = font.fitting("44", side * share, side * 0.48)
    drop = size * font.digit_height / 2
    for (row, col), square in puzzle.squares():
        if isinstance(square, Clue) and (square.across or square.down):
            x, y = box.x + (col - 1) * side, box.y + (row - 1) * side
            sheet.line(x, y, side, side, _thin(side), ink)
            for total, across, down in ((square.across, 0.7, 0.24), (square.down, 0.3, 0.76)):
                if total:
                    sheet.text(
                        x + across * side,
                        y + down * side + drop,
                        str(total),
                        font,
                        size,
                        CENTRE,
                        ink,
                    )
    _draw_lines(sheet, box, puzzle)


def draw_answer(sheet: Sheet, box: Box, entry: Entry, style: Style) -> None:
    """Without the clues, which would be too small to read."""
    _draw_squares(sheet, box, entry.puzzle, 0.88 if style.save_ink else 0.7, entry.solution, style)
    _draw_lines(sheet, box, entry.puzzle)


def frame_width(side: float) -> float:
    return max(_thin(side) * 1.6, side / 18)


def _thin(side: float) -> float:
    # Only on squares too small for any book is it thinner than the thinnest.
    return max(min(THINNEST, side / 13), side / 48)


def _draw_squares(
    sheet: Sheet, box: Box, puzzle: Puzzle, dark: Colour, digits: str, style: Style
) -> float:
    side = box.width / puzzle.cols
    for row, line in enumerate(puzzle.grid):
        x = box.x
        for is_dark, squares in groupby(line, lambda square: isinstance(square, Clue)):
            width = side * len(list(squares))
            if is_dark:
                sheet.fill(Box(x, box.y + row * side, width, side), dark)
            x += width
    font = style.faces.plain
    size = side * 0.7
    for (row, col), digit in zip(puzzle.whites, digits, strict=False):
        if digit != "0":
            baseline = box.y + (row - 0.5) * side + size * font.digit_height / 2
            sheet.text(box.x + (col - 0.5) * side, baseline, digit, font, size, CENTRE)
    return side


def _draw_lines(sheet: Sheet, box: Box, puzzle: Puzzle) -> None:
    side = box.width / puzzle.cols
    thin, thick = _thin(side), frame_width(side)
    for row in range(puzzle.rows + 1):
        width = thin if row % puzzle.rows else thick
        sheet.line(box.x - thick / 2, box.y + row * side, box.width + thick, 0, width)
    for col in range(puzzle.cols + 1):
        sheet.line(box.x + col * side, box.y, 0, box.height, thin if col % puzzle.cols else thick)
