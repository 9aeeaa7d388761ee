"""What people put round a grid and is no part of it: margins, notes and labels."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from kakuro.formats.grids.fields import BLANKS, SHADED, words
from kakuro.formats.grids.tokens import token
from kakuro.formats.reading import Rows
from kakuro.puzzle.model import MAX_SIDE

_LABEL = re.compile(r"(?:r|row|c|col)?0?([0-9]{1,3})[:.)]?|([a-z])[:.)]?")


def is_ruler(line: str) -> bool:
    """Whether the line numbers or letters the columns, with any separator."""
    labels = re.findall(rf'[^\s,;|"{SHADED}]+', line[: 10 * MAX_SIDE])
    return len(labels) > 2 and _count_up(labels)


def _count_up(labels: Sequence[str]) -> bool:
    """From 0, 1 or A."""
    found = takewhile(bool, (_LABEL.fullmatch(label.lower()) for label in labels))
    values = [int(each[1]) if each[1] else ord(each[2]) for each in found if each]
    counts = (list(range(first, first + len(labels))) for first in (0, 1, ord("a")))
    return len(values) > 1 and values in counts


def grid_columns(rows: Rows, size: Sequence[int]) -> slice:
    """The grid's columns, without margins, notes, or row numbers, which would pass for givens."""
    counts = Counter(text for row in rows for text in row)
    worded = (text for text, count in counts.items() if count == 1 and words(text))
    notes = {*BLANKS, *(text for text in worded if " " in text or not token(text).numbers)}
    filled = {at for row in rows for at, text in enumerate(row) if text not in notes}
    start, end = min(filled, default=0), max(filled, default=0) + 1
    if len(rows) < 3 or list(size[-2:]) == [len(rows), end - start]:
        return slice(start, end)
    first, last = (["".join(row[at : at + 1]) for row in rows] for at in (start, end - 1))
    # The top row may lack a row number. A number on the top row alone is the puzzle's number.
    is_numbered = first[0].isdigit() and set(first[1:]) <= set(BLANKS)
    if end - start > 2 and (is_numbered or _count_up(first if first[0] else first[1:])):
        start += 1
    return slice(start, end - 1 if end - start > 2 and _count_up(last) else end)


def with_blocks(rows: Rows) -> Rows:
    """With a block in each shaded cell, and in the gaps of a border whose corner is blank."""
    corner = rows[0][0]
    block = "x" if corner in BLANKS else corner
    is_white_empty = any(row[1:2] == [""] and token(row[0]).numbers for row in rows)
    fills_gaps = any(SHADED in row for row in rows) or (not corner and is_white_empty)
    rows = [[block if text == SHADED else text for text in row] for row in rows]
    if not fills_gaps:
        return rows
    return [[text or block for text in rows[0]], *([row[0] or block, *row[1:]] for row in rows[1:])]
