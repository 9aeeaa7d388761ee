"""The data files of MiniZinc's benchmarks.

`grid_data` has 1 for a white square and 0 for a dark one. `h_clue` and `v_clue` give each clue's
row and column, from 1, and its run's length and sum. Older files add `h`, `w`, `n_h` and `n_v`.
"""

import re
from collections.abc import Iterable
from dataclasses import asdict

from kakuro.formats.checks import SquareRows, checked
from kakuro.formats.lines import Lines
from kakuro.formats.reading import Found, Reading, attempt, block_at, fault
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import BLOCK, DIRECTIONS, EMPTY, Clue, Place

_SIGN = re.compile(r"\b(?:[hv]_clue\s{0,9}=|grid_data\s{0,9}=\s{0,9}(?:\[\||array2d))")
_COMMENT = re.compile(r"%[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ASSIGNMENT = re.compile(r"\b(grid_data|[hv]_clue|n_[hv]|h|w)\s*+=([^;]*)")
_IN_ARRAY = re.compile(r"\s*(?:[-0-9|,;\[\]()\s]*[|,;\[\]()]$|[\[(]+\s*row|array2d)")
_DAMAGED_ROW = re.compile(r"[^|]*(?:,[^|]*|\[)\|(?:\];)?")
_ARRAY2D = re.compile(r"array2d\(1\.\.(\w{1,9}),1\.\.(\w{1,9}),\[([^]]*)\]\)")
_FIELDS = ("row", "col", "len", "sum")
_LONGEST = 1_600_000
"""In characters: more than any array of the largest grid takes."""
Matrix = list[list[int]]


def take(lines: Lines, line: str) -> tuple[int, list[Found]] | None:
    """The statements from here on, until one sets a name again and so starts the next puzzle."""
    if "=" not in line or not _ASSIGNMENT.search(_COMMENT.sub(" ", line)):
        return None
    names: set[str] = set()
    count, is_open = 0, False
    for offset, text in lines.filled():
        code = _COMMENT.sub(" ", text).strip()
        assigned = {found[1] for found in _ASSIGNMENT.finditer(code)}
        if assigned & names:
            break
        if assigned or _DAMAGED_ROW.fullmatch(code) or (is_open and _IN_ARRAY.match(code)):
            names |= assigned
            count, is_open = offset + 1, not code.endswith(";")
        elif code and not re.search(r"=.*;$|\*/$", code):
            break
    text = "\n".join(lines.texts(count))
    return (count, [block_at(lines, attempt(_read, text))]) if _SIGN.search(text) else None


def _read(text: str) -> Reading:
    values: dict[str, str] = {}
    for found in _ASSIGNMENT.finditer(_COMMENT.sub(" ", text)):
        if found[1] in values or len(found[2]) > _LONGEST or re.search(r"\d\s+\d", found[2]):
            raise _damaged(found[1])
        values[found[1]] = "".join(found[2].split())
    shape = _table("grid_data", values, "h")
    rows, cols = len(shape), len(shape[0]) if shape else 0
    check_size(rows, cols)
    _check_count("w", cols, "grid_data", values)
    if any(len(row) != cols or not set(row) <= {0, 1} for row in shape):
        raise _damaged("grid_data")
    grid: SquareRows = [[EMPTY if is_white else BLOCK for is_white in row] for row in shape]
    _add_sums(grid, "across", shape, _table("h_clue", values, "n_h"))
    _add_sums(grid, "down", zip(*shape, strict=True), _table("v_clue", values, "n_v"))
    return checked(Puzzle(grid))


def _table(name: str, values: dict[str, str], count: str) -> Matrix:
    try:
        rows = _rows(values[name], values)
        is_even = name == "grid_data" or all(len(row) == len(_FIELDS) for row in rows)
        if not is_even or not all(re.fullmatch("-?[0-9]{1,9}", n) for row in rows for n in row):
            raise ValueError
    except (KeyError, ValueError):
        raise _damaged(name) from None
    _check_count(count, len(rows), name, values)
    return [list(map(int, row)) for row in rows]


def _rows(value: str, values: dict[str, str]) -> list[list[str]]:
    """Of `[|…|…|]`, `array2d(…)` or a list of records. Raises KeyError or ValueError."""
    if value.startswith("[|") and value.endswith("|]"):
        return [_items(row) for row in value[2:-2].split("|") if row]
    if array := _ARRAY2D.fullmatch(value):
        height, width = (int(values.get(side, side)) for side in array.group(1, 2))
        items = _items(array[3])
        if len(items) != height * width:
            raise ValueError
        return [items[at : at + width] for at in range(0, len(items), width)]
    if not (records := re.fullmatch(r"\[\((.*)\),?\]", value)):
        raise ValueError
    named = (dict(item.split(":") for item in _items(each)) for each in records[1].split("),("))
    return [[record[field] for field in _FIELDS] for record in named]


def _items(text: str) -> list[str]:
    return text.removesuffix(",").split(",")


def _check_count(name: str, count: int, table: str, values: dict[str, str]) -> None:
    if values.get(name, str(count)) != str(count):
        names = {"name": name, "table": table}
        raise fault("in the MiniZinc data, {name} does not agree with {table}", **names)


def _add_sums(grid: SquareRows, way: str, lines: Iterable[Iterable[int]], clues: Matrix) -> None:
    """Each clue must stand on a dark square, before a whole run of its length."""
    lengths = {
        (number, run.start()): len(run[0])
        for number, line in enumerate(lines, 1)
        for run in re.finditer(b"(?<=\0)\1+", bytes(line))
    }
    for row, col, length, total in clues:
        if lengths.pop((row, col) if way == "across" else (col, row), None) != length:
            told = msg("{place}: the {direction} clue does not fit the white squares of grid_data")
            raise FormatError(told.filled(place=Place(row, col).name, direction=DIRECTIONS[way]))
        grid[row - 1][col - 1] = Clue(**asdict(grid[row - 1][col - 1]) | {way: total})


def _damaged(name: str) -> FormatError:
    return fault("in the MiniZinc data, {name} is missing, repeated or damaged", name=name)
