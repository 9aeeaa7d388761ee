r"""The `down\across` grid: one line a row, with spaces, bars, tabs, commas or semicolons."""

import re
from collections.abc import Sequence

from kakuro.formats.reading import Reading, checked
from kakuro.formats.table import Table
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import BLOCK, EMPTY, Clue, Place, Puzzle, Square, White, check_size


def read(table: Table) -> Reading:
    check_size(len(table.lines), 0)
    rows = _without_margins(table.rows())
    check_size(len(rows), max(map(len, rows)))
    dark = _dark_spellings(rows[0][0], table.mark)
    grid = [
        [_square(text, table.mark, dark, Place(row, col)) for col, text in enumerate(fields, 1)]
        for row, fields in enumerate(rows, 1)
    ]
    if not any(isinstance(square, Clue) and square != BLOCK for row in grid for square in row):
        raise FormatError(r"no sums found: a clue square is written down\across, such as 16\7")
    _check_size_line(table.size, len(rows), len(rows[0]))
    if _is_back_to_front(grid):
        swapped = [[Clue(s.down, s.across) if isinstance(s, Clue) else s for s in r] for r in grid]
        return checked(swapped, r"the sums are written across\down; read that way", *table.warnings)
    return checked(grid, *table.warnings)


def _without_margins(rows: list[list[str]]) -> list[list[str]]:
    """Drop the empty columns around a grid, as a spreadsheet or a closing separator leaves them."""
    margin = min(next((at for at, text in enumerate(row) if text), 0) for row in rows)
    rows = [row[margin:] or [""] for row in rows]
    # The top row is all dark, so unless dark squares are empty it shows the width.
    if rows[0][0]:
        width = max(at for row in rows for at, text in enumerate(row, 1) if text)
        rows = [row[:width] for row in rows]
    return rows


def _dark_spellings(corner: str, mark: str) -> set[str]:
    """Programs disagree on '-', '0' and the empty field, but the top-left square is dark."""
    dark = {"x", "X", "#"} if mark == "-" else {"x", "X", "#", "-1"}
    if not re.search("[1-9]", corner) and len(corner) <= 5:
        dark.add(corner)
    return dark


def _square(text: str, mark: str, dark: set[str], place: Place) -> Square:
    if text in dark:
        return BLOCK
    if re.fullmatch(r"[-.0]?|_+", text):
        return EMPTY
    if re.fullmatch("[1-9]", text):
        return White(int(text))
    half = r"\s*(?:([0-9]{1,4})|-)?\s*"
    if clue := re.fullmatch(half + re.escape(mark) + half, text[:40]):
        down, across = (int(total or 0) or None for total in clue.groups())
        return Clue(across, down)
    raise FormatError(
        f"{place}: {text[:20]!r} is not a square; write . for white, "
        f"{mark if mark != '-' else 'x'} for a block, or down{mark}across such as 16{mark}7"
    )


def _check_size_line(size: list[int], rows: int, cols: int) -> None:
    # One number alone is more likely the puzzle's number than its size.
    if len(size) >= 2 and sorted(size[-2:]) not in (sorted((rows - n, cols - n)) for n in (0, 1)):
        raise FormatError(
            f"the size line says {size[-2]}x{size[-1]}, but the grid is {rows}x{cols}"
        )


def _is_back_to_front(grid: list[list[Square]]) -> bool:
    """Whether the top row has only across sums and the left column only down sums."""
    top = [square for square in grid[0] if isinstance(square, Clue)]
    left = [row[0] for row in grid if isinstance(row[0], Clue)]
    right_way = any(clue.down for clue in top) or any(clue.across for clue in left)
    return not right_way and any(c.across for c in top) and any(c.down for c in left)


def fields(puzzle: Puzzle, digits: Sequence[int], empty: str) -> list[list[str]]:
    """The text of each square, with `digits` in the white ones."""
    entered = iter(digits)
    return [
        [
            f"{square.down or ''}\\{square.across or ''}"
            if isinstance(square, Clue)
            else str(next(entered) or empty)
            for square in row
        ]
        for row in puzzle.grid
    ]


def write(puzzle: Puzzle, digits: Sequence[int] | None = None) -> str:
    rows = _bordered(fields(puzzle, digits or puzzle.givens, "."))
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.ljust(width) for text in row).rstrip() for row in rows)


def write_csv(puzzle: Puzzle) -> str:
    # Empty fields are the custom, but a white top row or left column would pass for a margin.
    at_edge = any(1 in place for place in puzzle.whites)
    rows = _bordered(fields(puzzle, puzzle.givens, "." if at_edge else ""))
    return "\n".join(",".join(row) for row in rows)


def _bordered(rows: list[list[str]]) -> list[list[str]]:
    """Readers take the top-left square for dark, so a white one needs a row above it."""
    return rows if "\\" in rows[0][0] else [["\\"] * len(rows[0]), *rows]
