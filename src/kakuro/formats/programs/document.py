"""The project's own JSON, which is the one format that holds any puzzle exactly.

A white square is its given digit or 0; a dark one is an object with any `across` and `down` sums.
The members `outside` and `hidden_sums` change no solution, so a release that passes them over still
reads the right puzzle, and they need no new version.
"""

import json
from collections.abc import Iterable, Mapping

from kakuro.formats.checks import checked
from kakuro.formats.reading import Reading, fault
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import Clue, Direction, Place, Square, White

VERSION = 1
SquareValue = int | dict[Direction, int]
"""A white square is its given digit or 0, and a dark one holds its sums."""


def read(members: Mapping[str, object]) -> Reading:
    if members.get("version") != VERSION:
        raise fault("this release reads only version {version} of the JSON format", version=VERSION)
    puzzle, hidden = Puzzle(squares(members.get("grid"))), members.get("hidden_sums") or 0
    if not isinstance(hidden, int):
        raise fault('the JSON\'s "hidden_sums" must be the number of runs without a sum')
    is_meant = hidden is True or (hidden > 0 and hidden == len(puzzle.sumless))
    outside = _places(members.get("outside") or [], puzzle)
    puzzle = puzzle.presented(outside, hides_sums=is_meant)
    for place in sorted(outside - puzzle.outside):
        raise fault('{place}: only an unused block can be "outside"', place=place.name)
    if hidden and not is_meant:
        told = msg('"hidden_sums" says {said}, but the number of runs without a sum is {found}')
        return checked(puzzle, told.filled(said=hidden, found=len(puzzle.sumless)))
    return checked(puzzle)


def _places(listed: object, puzzle: Puzzle) -> set[Place]:
    places, rows, cols = set(), range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)
    for each in listed if isinstance(listed, list) else [None]:
        match each:
            case [int(row), int(col)] if row in rows and col in cols:
                places.add(Place(row, col))
            case _:
                raise fault('the JSON\'s "outside" must list squares of the grid as [row, column]')
    return places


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
    optional = {
        "title": title,
        "author": author,
        "hidden_sums": puzzle.hides_sums and len(puzzle.sumless),
        "outside": sorted(puzzle.outside),
    }
    members = {name: value for name, value in optional.items() if value}
    document = {"format": "kakuro", "version": VERSION, **members, "grid": values(puzzle.grid)}
    return json.dumps(document, separators=(",", ":"))


def values(grid: Iterable[Iterable[Square]]) -> list[list[SquareValue]]:
    """The inverse of `squares`."""
    return [[_value(square) for square in row] for row in grid]


def _value(square: Square) -> SquareValue:
    if isinstance(square, White):
        return square.given or 0
    sums: dict[Direction, int | None] = {"across": square.across, "down": square.down}
    return {direction: total for direction, total in sums.items() if total}
