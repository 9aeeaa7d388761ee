"""Two tables: the board under `Horizontal` with its across sums, and again under `Vertical`."""

import re
from collections import Counter
from itertools import islice

from kakuro.formats.checks import check_widths, checked_either_way, clue
from kakuro.formats.grids.tokens import token
from kakuro.formats.lines import Lines
from kakuro.formats.reading import Found, Reading, Rows, attempt, block_at, cut_off, fault
from kakuro.messages import counted, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import check_size
from kakuro.puzzle.squares import EMPTY, Place, Square

_HEAD = re.compile(r"\W*rows\s*=\s*([0-9]{1,9})\W+col(?:umn)?s\s*=\s*([0-9]{1,9})", re.IGNORECASE)
_HEADING = re.compile(r"\W*(?:col(?:umn)?s\s*=|horizontal\b|vertical\b)", re.IGNORECASE)
_VALUE = re.compile(r'[^\s,;"]+')


def take(lines: Lines, line: str) -> tuple[int, list[Found]] | None:
    head = islice(lines.filled(), 3) if re.match(r'(?i)[\s,;"]*rows\s*=', line) else ()
    if not any(re.search(r"(?i)\b(?:horizontal|vertical)\b", text) for _, text in head):
        return None
    count = lines.end_of(lines.end_of(1, _HEADING.match), _is_row)
    # The second table ends when it has as many values as the first.
    left = sum(len(_VALUE.findall(text)) for text in lines.texts(count) if _is_row(text))
    for offset, text in lines.filled(count := lines.end_of(count, _HEADING.match)):
        if left <= 0 or not _is_row(text):
            break
        count, left = offset + 1, left - len(_VALUE.findall(text))
    return count, [block_at(lines, attempt(_read, lines.text(count)))]


def _is_row(line: str) -> bool:
    """A row with a typing slip counts, so that the slip is reported. A size line does not."""
    values = _VALUE.findall(line[:2000])
    plain = [value for value in values if re.fullmatch("#|[0-9]+", value)]
    return len(plain) >= max(2, len(values) - 1) and bool({"#", "0", "00"} & {*plain} or plain[2:])


def _read(text: str) -> Reading:
    head = _HEAD.match(text)
    _, *parts = re.split(r"\b(Horizontal|Vertical)\b:?", text.title(), maxsplit=2)
    tables = dict(zip(parts[::2], parts[1::2], strict=True))
    if not head or len(tables) < 2:
        raise fault("expected rows=, columns=, a Horizontal table and a Vertical table")
    check_size(rows := int(head[1]), cols := int(head[2]))
    across, down = (_values(name, tables[name], rows, cols) for name in ("Horizontal", "Vertical"))
    return _joined(across, down, cols)


def _values(name: str, table: str, rows: int, cols: int) -> list[str]:
    """Line breaks count for nothing, since real files have them in the wrong places."""
    lines = list(filter(None, map(_VALUE.findall, table.splitlines())))
    if sum(map(len, lines)) != rows * cols:
        odd = next((n for n, line in enumerate(lines) if len(line) != cols), min(rows, len(lines)))
        told = counted(
            "in the {table} table, row {row} does not have {count} square",
            "in the {table} table, row {row} does not have {count} squares",
            cols,
        )
        raise FormatError(told.filled(table=name, row=odd + 1))
    return ["0" if value == "00" else value for line in lines for value in line]


def read_unheaded(across: Rows, down: Rows) -> Reading:
    """Two tables of plain numbers, with any signs for white and dark."""
    if len(across) != len(down):
        raise cut_off(min(len(across), len(down)) + 1)
    values = []
    for table in (across, down):
        check_widths(table, len(across[0]))
        texts = [text for row in table for text in row]
        signs = Counter(text for text in texts if not token(text).numbers and text != texts[0])
        meanings = {texts[0]: "#"} | {white: "0" for white, _ in signs.most_common(1)}
        values.append([meanings.get(text, text) for text in texts])
    return _joined(values[0], values[1], len(across[0]))


def _joined(across: list[str], down: list[str], cols: int) -> Reading:
    if "0" not in across:
        raise fault("no square is 0, so this is a solver's answer and not a puzzle")
    squares: list[Square] = []
    for at, pair in enumerate(zip(across, down, strict=True)):
        place = Place(at // cols + 1, at % cols + 1).name
        if strays := [repr(text[:20]) for text in pair if not re.fullmatch("#|[0-9]{1,4}", text)]:
            told = msg("{place}: {text} is not a square; write 0, # or a sum", place=place)
            raise FormatError(told.filled(text=strays[0]))
        if pair.count("0") == 1:
            raise fault("{place}: the square is white in only one of the two tables", place=place)
        squares.append(EMPTY if "0" in pair else clue(*(text.strip("#") for text in pair)))
    return checked_either_way([squares[at : at + cols] for at in range(0, len(squares), cols)])
