"""Grids that stand side by side. Each gets lines of its own, to be read like any others."""

import re
from bisect import bisect
from itertools import pairwise, zip_longest

from kakuro.formats.grids.borders import inner_borders, is_top_row
from kakuro.formats.grids.fields import BLANKS
from kakuro.formats.grids.neighbours import is_answer
from kakuro.formats.grids.tokens import token
from kakuro.formats.lines import Lines, is_blank

_DIVIDERS = (r" *\t *", r" *\|+ *", " {2,}")


def take(lines: Lines, line: str) -> tuple[int, list[Lines]] | None:
    """Split grids that have another separator between them than inside them, as from `paste`."""
    indent = line[: len(line) - len(line.lstrip(" "))]
    for divider in _DIVIDERS:
        tops = re.split(divider, line.strip())
        if len(tops) > 1 and all(map(is_top_row, tops)):
            rows: list[list[str]] = []
            while not is_blank(below := lines.peek(len(rows)) or ""):
                pieces = re.split(divider, below.removeprefix(indent).rstrip(" "))
                if rows and len(pieces) > len(tops):
                    break
                rows.append(pieces)
            columns = zip_longest(*rows, fillvalue="")
            return len(rows), _titled(lines, [Lines(each, lines.number) for each in columns])
    return None


def at_dark_columns(lines: Lines, rows: dict[int, list[str]], separator: str) -> list[Lines]:
    """Split one table into its grids, or give [] for one grid. `rows` is keyed by line offset."""
    spans = [each.span() for each in re.finditer(r"\S+", lines.peek() or "")]
    is_spaced = separator == " " and len(spans) == len(rows[0])
    if is_spaced and len(set(map(len, rows.values()))) > 1:
        rows = {offset: _under(spans, lines.peek(offset) or "") for offset in rows}
    columns = list(zip_longest(*rows.values(), fillvalue=""))
    gaps = [start - end for (_, end), (start, _) in pairwise(spans)] if is_spaced else []
    starts = _starts(columns, [0, *gaps] if gaps else [0] * len(columns))
    parts = []
    for start, end in pairwise([*starts, len(columns)] if starts[1:] else []):
        fields = (rows.get(offset, [])[start:end] for offset in range(max(rows) + 1))
        texts = list(map((" " if is_spaced else "\t").join, fields))
        parts.append(Lines(texts, lines.number, lines.column + start))
    return _titled(lines, parts)


def _under(spans: list[tuple[int, int]], line: str) -> list[str]:
    """Put each field in the top row's column above it, since one grid may be the shorter."""
    starts, fields = [start for start, _ in spans], [""] * len(spans)
    for field in re.finditer(r"\S+", line):
        at = max(0, bisect(starts, field.end() - 1) - 1)
        fields[at] = f"{fields[at]} {field[0]}".lstrip()
    return fields


def _starts(columns: list[tuple[str, ...]], gaps: list[int]) -> list[int]:
    """The first column of each grid. `gaps` has the spaces before each field of the top row."""
    filled = [at for at, column in enumerate(columns) if not set(column) <= set(BLANKS)]
    inner = inner_borders(columns[filled[0] :], filled[0])
    # With no gap, parts that are only two squares wide are more likely those of one puzzle.
    widths = [end - start for start, end in pairwise([filled[0], *inner, filled[-1] + 1])]
    starts = [filled[0], *(at for at in inner if min(widths) > 3 or gaps[at] > gaps[1])]
    spaced = (at for before, at in pairwise(filled) if at > before + 1)
    starts = sorted({*starts, *(at for at in spaced if any(token(t).numbers for t in columns[at]))})
    middle = (filled[0] + filled[-1] + 1) // 2
    halves = (columns[filled[0] : middle], columns[middle : filled[-1] + 1])
    left, right = ([list(row) for row in zip(*half, strict=True)] for half in halves)
    return [filled[0], middle] if is_answer(left, right) or is_answer(right, left) else starts


def _titled(lines: Lines, parts: list[Lines]) -> list[Lines]:
    """Give each part the lines above it. A line with a title or a size for each part is split."""
    for line in reversed(lines.nearest() if parts else []):
        titles = [each for each in re.split(r"\s{2,}|\t|[,;]{2,}", line) if not is_blank(each)]
        for at, part in enumerate(parts):
            part.above.append(titles[at] if len(titles) == len(parts) else line)
    return parts
