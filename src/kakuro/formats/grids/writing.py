r"""Writing the `down\across` grid, with spaces or as CSV."""

from collections.abc import Iterable

from kakuro.formats.checks import adds_up
from kakuro.formats.grids import cutting
from kakuro.formats.grids.table import Table, lacks_rows
from kakuro.formats.lines import Lines
from kakuro.formats.reading import Rows
from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import White
from kakuro.puzzle.text import aligned, fields


def write(puzzle: Puzzle, digits: Iterable[str] | None = None) -> str:
    rows = fields(puzzle.grid, puzzle.givens, ".")
    text = aligned(rows)
    return _size_line(puzzle, rows, text) + (puzzle.as_text(digits) if digits else text)


def write_csv(puzzle: Puzzle) -> str:
    # Empty fields are the custom, but a white top row or left column would pass for a margin.
    at_edge = any(1 in place for place in puzzle.whites)
    rows = fields(puzzle.grid, puzzle.givens, "." if at_edge else "")
    text = "\n".join(map(",".join, rows))
    return _size_line(puzzle, rows, text) + text


def _size_line(puzzle: Puzzle, rows: Rows, text: str) -> str:
    """A size line, or "" if the text is read back whole without one, as it nearly always is."""
    size, lines = f"{len(rows)} {puzzle.cols}\n", Lines(text.split("\n"))
    if lacks_rows(puzzle) or (len(set(puzzle.givens)) == 1 and all(puzzle.givens)):
        return size
    inner = (*rows[1:], *list(zip(*rows, strict=True))[1:])
    if adds_up(puzzle) and not any(all("\\" in text for text in line) for line in inner):
        return ""  # Nearly every puzzle ends here, and skips the trial reading below.
    match cutting.take(lines, lines.peek() or ""):
        case _, [Table() as table] if table.rows == rows:
            return ""
    return size


def losses(puzzle: Puzzle) -> list[Message]:
    if isinstance(puzzle.grid[0][0], White):
        return [msg("a grid cannot start with a white square, so it gains a row of blocks")]
    return []
