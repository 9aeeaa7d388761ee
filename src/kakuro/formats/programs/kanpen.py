"""Kanpen and PencilBox: the size, then `row column across down` for each dark square, from 0."""

import re
from itertools import islice, takewhile

from kakuro.formats.checks import SquareRows, checked_totals, clue
from kakuro.formats.lines import Lines
from kakuro.formats.reading import Found, Reading, attempt, block_at, cut_off, fault
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import BLOCK, EMPTY

LINK = re.compile(r"kakuro\.html\?problem=([-0-9_/]*)")
_BORDER = re.compile(r"0 [1-9][0-9]* (?:0|-1) -?[0-9]+|[1-9][0-9]* 0 -?[0-9]+ (?:0|-1)")
"""An entry for the top row or left column. The format has no header, so these identify it."""
_ENTRY = re.compile(r"([0-9]{1,4}) ([0-9]{1,4}) (-1|[0-9]{1,4}) (-1|[0-9]{1,4})")
_ANSWER = re.compile(r"\s*\.(?:\s+[.0-9])+\s*$")


def take(lines: Lines, line: str) -> tuple[int, list[Found]] | None:
    if not re.match(r"\s*(?:[0-9]+\s*$|0\s)", line):
        return None
    head = [" ".join(text[:100].split()) for _, text in islice(lines.filled(), 8)]
    sizes = len(list(takewhile(str.isdigit, head)))
    entries = list(takewhile(_is_entry, head[sizes:]))
    # With three lines of one number, the first is a title, and the puzzle starts a line later.
    if sizes > 2 or len(set(filter(_BORDER.fullmatch, entries))) < (4, 3, 2)[sizes]:
        return None
    count = lines.end_of(lines.end_of(lines.end_of(0, bool, sizes), _is_entry), _ANSWER.match)
    found = block_at(lines, attempt(read, lines.text(count)))
    # Half an entry would pass for the next puzzle's size.
    is_cut = not found.puzzle and re.fullmatch("[0-9]+ [0-9]* ?", lines.peek(count) or "")
    return count + bool(is_cut), [found]


def _is_entry(line: str) -> bool:
    """A line with a typing slip counts as an entry, so that the slip is reported."""
    fields = line[:100].split()
    numbers = [text for text in fields if re.fullmatch("-1|[0-9]{1,3}", text)]
    return len(numbers) > 2 and len(fields) < 5 and fields[0] != "-1"


def read(text: str) -> Reading:
    """In a link, / ends a line and _ is a space."""
    lines = (" ".join(line.split()) for line in re.split("[\n/]", text.replace("_", " ")))
    height, width, *entries = *filter(None, lines), "", ""
    if not re.fullmatch("[0-9]{1,9} [0-9]{1,9}", f"{height} {width}"):
        raise cut_off(1)
    check_size(rows := int(height), cols := int(width))
    grid: SquareRows = [
        [EMPTY if row and col else BLOCK for col in range(cols)] for row in range(rows)
    ]
    listed: set[tuple[int, int]] = set()
    for line in takewhile(lambda line: line and not line.startswith(". "), entries):
        entry = _ENTRY.fullmatch(line)
        row, col = (int(entry[1]), int(entry[2])) if entry else (rows, cols)
        if not entry or row >= rows or col >= cols or (row, col) in listed:
            raise fault(
                "{text} does not fit; list each dark square once, as row, column, across, down",
                text=repr(line[:20]),
            )
        listed.add((row, col))
        grid[row][col] = clue(entry[3], entry[4])
    # Every row starts with a dark square.
    if (reached := max((row + 1 for row, _ in listed), default=0)) < rows:
        raise cut_off(reached + 1)
    answer = [line.split() for line in entries[len(listed) :]]
    return checked_totals(Puzzle(grid), needs_every_sum=True).answered(answer)
