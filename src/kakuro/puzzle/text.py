r"""A board as a `down\across` grid."""

from collections.abc import Iterable, Sequence

from kakuro.puzzle.squares import Clue, Square


def fields(
    grid: Sequence[Sequence[Square]], digits: Iterable[object], empty: str
) -> list[list[str]]:
    """The text of each square, with `digits` in the white ones."""
    entered = iter(digits)
    rows = [
        [
            f"{square.down or ''}\\{square.across or ''}"
            if isinstance(square, Clue)
            else str(next(entered) or empty)
            for square in row
        ]
        for row in grid
    ]
    # Readers take the top-left square for dark, so a white one needs a row above it.
    return rows if "\\" in rows[0][0] else [["\\"] * len(grid[0]), *rows]


def aligned(rows: list[list[str]]) -> str:
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.ljust(width) for text in row).rstrip() for row in rows)


def shape(grid: Iterable[Iterable[Square]]) -> list[str]:
    """A line for each row, with `.` for a white square and `#` for a dark one."""
    return ["".join("#" if isinstance(s, Clue) else "." for s in row) for row in grid]
