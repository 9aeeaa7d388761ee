"""What people put round a grid and is no part of it: margins, notes and labels."""

import re
from collections import Counter
from collections.abc import Sequence

from kakuro.formats.grids.fields import BLANKS, SHADED, words
from kakuro.formats.grids.tokens import token
from kakuro.formats.reading import Rows
from kakuro.puzzle.model import MAX_SIDE

_LABEL = re.compile(r"(?:r|row|c|col)?0?([0-9]{1,3})[:.)]?|([a-z])[:.)]?")


def is_ruler(line: str) -> bool:
    """Whether it numbers or letters the columns, however it is split."""
    labels = re.findall(rf'[^\s,;|"{SHADED}]+', line[: 10 * MAX_SIDE])
    return len(labels) > 2 and _count_up(labels)


def _count_up(labels: Sequence[str]) -> bool:
    """From 0, 1 or A."""
    values = []
    for label in labels:
        if not (found := _LABEL.fullmatch(label.lower())):
            return False
        values.append(int(found[1]) if found[1] else ord(found[2]))
    return len(values) > 1 and any(
        values == list(range(first, first + len(values))) for first in (0, 1, ord("a"))
    )


def grid_columns(rows: Rows, size: Sequence[int]) -> slice:
    """Those that are left without margins and notes, and without row numbers, which would pass
    for given digits."""
    counts = Counter(text for row in rows for text in row)
    notes = {
        text
        for text, count in counts.items()
        if count == 1 and words(text) and (" " in text or not token(text).numbers)
    }
    notes.update(BLANKS)
    filled = {at for row in rows for at, text in enumerate(row) if text not in notes}
    start, end = min(filled, default=0), max(filled, default=0) + 1
    if len(rows) < 3 or list(size[-2:]) == [len(rows), end - start]:
        return slice(start, end)
    first, last = (["".join(row[at : at + 1]) for row in rows] for at in (start, end - 1))
    # The border's own row may have no number, or be the only one with any: the puzzle's.
    is_numbered = first[0].isdigit() and set(first[1:]) <= set(BLANKS)
    if end - start > 2 and (is_numbered or _count_up(first if first[0] else first[1:])):
        start += 1
    return slice(start, end - 1 if end - start > 2 and _count_up(last) else end)


def with_blocks(rows: Rows) -> Rows:
    """With a block in each shaded cell, and in the gaps of a border whose corner is blank."""
    corner = rows[0][0]
    block = "x" if corner in BLANKS else corner
    is_white_empty = any(row[1:2] == [""] and token(row[0]).numbers for row in rows)
    has_shade = any(SHADED in row for row in rows)
    fills_gaps = has_shade or (not corner and is_white_empty)
    return [
        [
            block if text == SHADED or (fills_gaps and not text and 0 in (row, col)) else text
            for col, text in enumerate(fields)
        ]
        for row, fields in enumerate(rows)
    ]
