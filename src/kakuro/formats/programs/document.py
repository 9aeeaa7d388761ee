"""The project's own JSON, which is the one format that holds any puzzle exactly.

A white square is its given digit or 0; a dark one is an object with any `across` and `down` sums.
"""

import json
from collections.abc import Iterable, Mapping

from kakuro.formats.reading import fault
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Clue, Place, Puzzle, Square, White, check_size

VERSION = 1


def read(members: Mapping[str, object]) -> Puzzle:
    if members.get("version") != VERSION:
        raise fault("this release reads only version {version} of the JSON format", version=VERSION)
    return Puzzle(squares(members.get("grid")))


def squares(grid: object) -> list[list[Square]]:
    """The squares of a document's "grid", whether or not they make a puzzle."""
    rows = enumerate(rows_of(grid, "grid"), 1)
    return [[_square(each, Place(r, c)) for c, each in enumerate(row, 1)] for r, row in rows]


def rows_of(rows: object, name: str) -> list[list[object]]:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise fault('the JSON\'s "{name}" must be a list of rows', name=name)
    check_size(len(rows), max(map(len, rows), default=0))
    return rows


def _square(value: object, place: Place) -> Square:
    if type(value) is int:
        return White(value or None)
    is_clue = isinstance(value, dict) and value.keys() <= {"across", "down"}
    if isinstance(value, dict) and is_clue and all(type(total) is int for total in value.values()):
        return Clue(**{key: total for key, total in value.items() if total})
    told = msg('{place}: a square must be a digit, or an object with "across" and "down"')
    raise FormatError(told.filled(place=place.name))


def write(puzzle: Puzzle, title: str = "", author: str = "") -> str:
    named = {name: text for name, text in (("title", title), ("author", author)) if text}
    document = {"format": "kakuro", "version": VERSION, **named, "grid": values(puzzle.grid)}
    return json.dumps(document, separators=(",", ":"))


def values(grid: Iterable[Iterable[Square]]) -> list[list[object]]:
    """The inverse of `squares`."""
    return [[_value(square) for square in row] for row in grid]


def _value(square: Square) -> object:
    if isinstance(square, White):
        return square.given or 0
    return {key: total for key in ("across", "down") if (total := getattr(square, key))}
