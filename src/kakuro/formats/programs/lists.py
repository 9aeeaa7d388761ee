"""A list as a table, whatever its squares are: pairs, objects or calls, in rows or all in one."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from kakuro.formats.checks import adds_up
from kakuro.formats.grids.table import Table
from kakuro.formats.lines import is_comment
from kakuro.formats.programs.literals import Call
from kakuro.formats.reading import NO_GRID, Found, Rows, line_name
from kakuro.messages import Message
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import MAX_SIDE

ANSWER = re.compile("solution|(?<!un)solved|answer|correct", re.IGNORECASE)
"""Matches the name of a JSON member that holds an answer, and so no part of the puzzle."""
_ONE_SUM = re.compile(r"(?<![\w\\])(?:([1-9][0-9]?)\\+|\\+[1-9][0-9]?)(?![\w\\])")
MOST_VALUES = 30
"""In one square."""
Keys = tuple[str | int, ...]
Values = dict[Keys, str]


def in_rows(items: list[object]) -> Rows:
    """Empty, unless it is a list of rows."""
    rows = [item for item in items if isinstance(item, list) and item]
    return _texts(_squares(rows)) if len(rows) == len(items) > 1 and rows[0][1:] else []


def rearranged(items: list[object], rows: Rows, where: Message | str) -> Table | None:
    """The likeliest table from pairing the fields or folding the list into rows. Plain numbers may
    look like a puzzle by chance, so their table must also read without an error.
    """
    is_plain = all(isinstance(item, int | list) for item in items)
    tables = (Table(each, where) for each in (_paired(rows), *_folded(items)) if each)
    bordered = (each for each in tables if each.tokens.has_borders() and each.is_like_a_puzzle)
    likely = (each for each in bordered if each.puzzle or not is_plain)
    return max(likely, key=lambda each: (adds_up(each.puzzle), bool(each.puzzle)), default=None)


def square_on_each_line(lines: Collection[str], end: int) -> list[Table | Found]:
    """Any grid in lines that hold one square each. `end` is the number of the line after them."""
    texts = (text.strip() for text in lines if not is_comment(text))
    squares: list[object] = list(filter(None, texts))
    first = end - len(lines)
    for skip in range(min(4, len(squares) - 8)):
        if (table := rearranged(squares[skip:], [], line_name(first))) and table.puzzle:
            return [replace(table, lines=[first])]
    # A grid inside other markup, such as HTML, cannot be read. If its sums show, it is reported.
    sums = [(at, way) for at, text in enumerate(lines, first) for way in _ONE_SUM.findall(text)]
    has_both = min(sum(bool(way) == is_down for _, way in sums) for is_down in (True, False)) > 1
    return [Found(line_name(sums[0][0]), FormatError(NO_GRID), [sums[0][0]])] if has_both else []


def _paired(rows: Rows) -> Rows:
    """For tables in which each square takes two numbers."""
    if any(len(row) % 2 or not all(text.lstrip("-").isdigit() for text in row) for row in rows):
        return []
    return [[f"{a}, {b}" for a, b in zip(row[::2], row[1::2], strict=True)] for row in rows]


def _folded(items: list[object]) -> Iterator[Rows]:
    """A flat list cut into rows, at each possible width. Only at one do the sums fit the runs."""
    widths = [n for n in range(3, min(len(items) // 3, MAX_SIDE) + 1) if len(items) % n == 0]
    for squares in _squares([items]) if widths and len(items) <= MAX_SIDE**2 else ():
        for width in widths:
            if len(items) // width <= MAX_SIDE:
                yield _texts([squares[at : at + width] for at in range(0, len(items), width)])


def _squares(rows: list[list[object]]) -> list[list[Values]]:
    """Each item's values by path, or [] if any item has too many values to be a square."""
    squares = [[dict(islice(_values(each, ()), MOST_VALUES + 1)) for each in row] for row in rows]
    return squares if all(len(each) <= MOST_VALUES for row in squares for each in row) else []


def _values(value: object, path: Keys) -> Iterator[tuple[Keys, str]]:
    if len(path) > 5:
        yield path, "..."
    elif isinstance(value, dict) and value:
        for key in sorted(value):
            yield from () if ANSWER.search(key) else _values(value[key], (*path, key))
    elif isinstance(value, list | tuple) and (value or isinstance(value, Call)):
        if isinstance(value, Call):
            yield (*path, -1), value.name
        for at, item in enumerate(value):
            # A keyword argument goes by its name, wherever it stands.
            is_named = isinstance(item, dict) and isinstance(value, Call)
            yield from _values(item, path if is_named else (*path, at))
    else:
        yield path, "null" if value is None else re.sub(r"(?<=[0-9])\.0?$", "", str(value).strip())


def _texts(squares: list[list[Values]]) -> Rows:
    """Each square as text. Coordinates are dropped, and a code for its type becomes a letter."""
    placed = [(r, c, each) for r, row in enumerate(squares) for c, each in enumerate(row)]
    places, types = set(), set()
    for path in filter(None, placed[0][2] if placed else ()):
        column = [each.get(path, "") for _, _, each in placed]
        counts = [
            [str(at[axis] + first) for *at, _ in placed] for axis in (0, 1) for first in (0, 1)
        ]
        if len(set(column)) == len(column) or column in counts:
            places.add(path)
        elif set(column) <= set("0123") and _is_in_both_borders(squares, path):
            types.add(path)
    return [[_text(each, places, types) for each in row] for row in squares]


def _is_in_both_borders(squares: list[list[Values]], path: Keys) -> bool:
    """True of a square's type code. A sum is set in only one border, and a given in neither."""
    borders = (squares[0][1:], [each for row in squares[1:] for each in row[:1]])
    return all(any(each[path] != "0" for each in border) for border in borders)


def _text(values: Values, places: set[Keys], types: set[Keys]) -> str:
    shown = {at: "ABCD"[int(text)] if at in types else text for at, text in values.items()}
    names = {at: "".join(f"{key}: " for key in at if isinstance(key, str)) for at in values}
    texts = [names[at] + shown[at] for at in values if at not in places]
    return "".join(texts) if list(values) == [()] else f"({', '.join(texts)})"
