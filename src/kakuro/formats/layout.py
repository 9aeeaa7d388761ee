"""A layout as a setter types it: white and dark squares, perhaps given digits, and no sums."""

import re

from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, EMPTY, Square, White

SQUARES: dict[str, Square] = dict.fromkeys("._", EMPTY) | dict.fromkeys("#xX\\~", BLOCK)
SQUARES |= {str(digit): White(digit) for digit in range(1, 10)}
OUTSIDE = "~"
WORD = re.compile(r"[^\W\d_xX]{2}")
ROW = re.compile(r"(?=.{0,3}[._])[._#xX\\~]{4}")
SUM = re.compile(r"\d[\d\\]|\\\d")
SEPARATORS = re.compile(r'[\s,;|"`\ufeff]')
LIMIT = 20_000
"""In characters. A longer text is not taken for a layout."""


def is_drawing(text: str) -> bool:
    rows = _rows(text) if len(text) <= LIMIT and "{" not in text else {}
    if not re.search("[1-9]", "".join(rows.values())):
        return bool(rows)
    # Digits are givens only if nothing says that they may be sums.
    drawn, lines = [*rows.values()], text.split("\n")
    border = {*drawn[0], *(row[0] for row in drawn)}
    return (
        all(SQUARES.get(mark) == BLOCK for mark in border)
        and {*"".join(drawn)} <= SQUARES.keys()
        and "." in "".join(drawn)
        and not any(SUM.search(lines[number - 1]) for number in rows)
    )


def read(text: str) -> Puzzle:
    """The clue border is added where it was left out."""
    rows = _rows(text)
    first, last = min(rows), max(rows)
    for number, line in enumerate(text.split("\n"), 1):
        if first < number < last and _is_title(line):
            raise FormatError(f"line {number} interrupts the layout; give one layout at a time")
    for number, row in rows.items():
        if stray := next((mark for mark in row if mark not in SQUARES), None):
            raise FormatError(f"line {number} has {stray!r}; write . for white and # for dark")
        if len(row) != len(rows[first]):
            raise FormatError(
                f"line {number} has {len(row)} squares, but line {first} has {len(rows[first])}; "
                "write . for every white square"
            )
    drawn = list(rows.values())
    border = OUTSIDE if OUTSIDE in "".join(drawn) else "#"
    if any(SQUARES[row[0]] == EMPTY for row in drawn):
        drawn = [border + row for row in drawn]
    if any(SQUARES[mark] == EMPTY for mark in drawn[0]):
        drawn.insert(0, border * len(drawn[0]))
    puzzle = Puzzle([[SQUARES[mark] for mark in row] for row in drawn])
    return puzzle.presented(
        (row, col) for (row, col), _ in puzzle.squares() if drawn[row - 1][col - 1] == OUTSIDE
    )


def _rows(text: str) -> dict[int, str]:
    """By line number, without titles."""
    lines = enumerate(text.split("\n"), 1)
    rows = {number: SEPARATORS.sub("", line) for number, line in lines if not _is_title(line)}
    return {number: row for number, row in rows.items() if row}


def _is_title(line: str) -> bool:
    """Words beside a row do not make it a title: skipping it would change the shape."""
    return bool(WORD.search(line)) and not ROW.search(SEPARATORS.sub("", line))
