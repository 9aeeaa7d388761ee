"""One board on a sheet of its own size."""

from kakuro.printing.boards import code_room, draw_code, draw_label, draw_puzzle, frame_width
from kakuro.printing.codes import QUIET, Code
from kakuro.printing.entries import Entry
from kakuro.printing.marks import MM, Box, Sheet
from kakuro.printing.style import Style


def cropped(entry: Entry, style: Style, width: float, *, is_solved: bool) -> Sheet:
    """The grid reaches every edge."""
    puzzle = entry.puzzle
    rim = frame_width(width / puzzle.cols) / 2
    side = (width - 2 * rim) / puzzle.cols
    sheet = _white(width, side * puzzle.rows + 2 * rim)
    box = Box(rim, rim, side * puzzle.cols, side * puzzle.rows)
    draw_puzzle(sheet, box, puzzle, style, entry.solution if is_solved else "")
    return sheet


def labelled(entry: Entry, style: Style, *, has_answer: bool) -> Sheet:
    """Under its title and grade if it has a title, and above its solution if that is wanted."""
    side, size = (16 if style.large_print else 10) * MM, style.text_size * 1.3
    entry = entry._replace(title=style.title or entry.title)
    box = Box(
        3, 3 + 2.6 * size * bool(entry.title), side * entry.puzzle.cols, side * entry.puzzle.rows
    )
    bottom = box.bottom + code_room(entry)
    below = box._replace(y=bottom + side)
    width = max(box.width, entry.code.side + 2 * QUIET if entry.code else 0)
    sheet = _white(width + 6, (below.bottom if has_answer else bottom) + 3)
    draw_code(sheet, box._replace(x=box.x + QUIET, width=box.width - QUIET), entry, style)
    if entry.title:
        draw_label(sheet, box, "", entry, size, style)
    draw_puzzle(sheet, box, entry.puzzle, style)
    if has_answer:
        draw_puzzle(sheet, below, entry.puzzle, style, entry.solution)
    return sheet


def only_code(code: Code) -> Sheet:
    sheet = _white(code.side + 2 * QUIET, code.side + 2 * QUIET)
    code.draw(sheet, QUIET, QUIET)
    return sheet


def _white(width: float, height: float) -> Sheet:
    sheet = Sheet(width, height)
    sheet.fill(Box(0, 0, width, height), 1)
    return sheet
