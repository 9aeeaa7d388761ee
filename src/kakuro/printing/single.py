"""One board in a drawing of its own size."""

from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import MM, Box, Drawing
from kakuro.drawing.looks import frame_width
from kakuro.printing.codes import QUIET, Code
from kakuro.printing.entries import BookEntry
from kakuro.printing.labels import code_room, draw_code, draw_label
from kakuro.printing.scale import Scale
from kakuro.printing.style import Style


def cropped(entry: BookEntry, style: Style, width: float, *, is_solved: bool) -> Drawing:
    """The grid reaches every edge."""
    puzzle = entry.puzzle
    rim = frame_width(width / puzzle.cols) / 2
    side = (width - 2 * rim) / puzzle.cols
    drawing = _white(width, side * puzzle.rows + 2 * rim)
    box = Box(rim, rim, side * puzzle.cols, side * puzzle.rows)
    draw_board(drawing, box, puzzle, style.look, entry.digits if is_solved else ())
    return drawing


def labelled(entry: BookEntry, style: Style) -> Drawing:
    """Under its title and grade if it has a title, and above its solution if that is wanted."""
    has_answer = bool(style.book.answers)
    side, size = (16 if style.book.large_print else 10) * MM, style.text_size * 1.3
    entry = entry._replace(title=style.title or entry.title)
    box = Box(
        3, 3 + 2.6 * size * bool(entry.title), side * entry.puzzle.cols, side * entry.puzzle.rows
    )
    bottom = box.bottom + code_room(entry)
    below = box._replace(y=bottom + side)
    width = max(box.width, entry.code.side + 2 * QUIET if entry.code else 0)
    drawing = _white(width + 6, (below.bottom if has_answer else bottom) + 3)
    draw_code(drawing, box._replace(x=box.x + QUIET, width=box.width - QUIET), entry, style)
    if entry.title:
        draw_label(drawing, box, "", entry, size, style, Scale())
    draw_board(drawing, box, entry.puzzle, style.look)
    if has_answer:
        draw_board(drawing, below, entry.puzzle, style.look, entry.digits)
    return drawing


def only_code(code: Code) -> Drawing:
    drawing = _white(code.side + 2 * QUIET, code.side + 2 * QUIET)
    code.draw(drawing, QUIET, QUIET)
    return drawing


def _white(width: float, height: float) -> Drawing:
    drawing = Drawing(width, height)
    drawing.fill(Box(0, 0, width, height), 1)
    return drawing
