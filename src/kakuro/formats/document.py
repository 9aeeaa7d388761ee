"""The project's own JSON, one puzzle on a line. It is the one format that holds any puzzle exactly.

A white square is its given digit or 0; a dark one is an object with any `across` and `down` sums.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict

from kakuro.formats.reading import Reading, checked
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Clue, Place, Puzzle, Square, White

VERSION = 1


def pieces(text: str) -> Iterator[tuple[int, str]]:
    """The numbered objects of a text: one on each line, or else the whole of it."""
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    yield from lines if lines[0][1].endswith("}") else [(1, text)]


def read(text: str) -> Reading:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"the JSON is damaged: {error}") from None
    if not isinstance(document, dict) or document.get("format") != "kakuro":
        raise FormatError('the JSON is not a known puzzle format: it lacks "format": "kakuro"')
    if document.get("version") != VERSION:
        raise FormatError(f"this release reads only version {VERSION} of the JSON format")
    rows = document.get("grid")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise FormatError('the JSON\'s "grid" must be a list of rows')
    return checked(
        [
            [_square(value, Place(row, col)) for col, value in enumerate(line, 1)]
            for row, line in enumerate(rows, 1)
        ]
    )


def _square(value: object, place: Place) -> Square:
    if type(value) is int:
        return White(value or None)
    if isinstance(value, dict) and all(
        key in ("across", "down") and type(total) is int for key, total in value.items()
    ):
        return Clue(**{key: total for key, total in value.items() if total})
    raise FormatError(f'{place}: a square must be a digit, or an object with "across" and "down"')


def write(puzzle: Puzzle) -> str:
    grid = [[_value(square) for square in row] for row in puzzle.grid]
    return json.dumps({"format": "kakuro", "version": VERSION, "grid": grid}, separators=(",", ":"))


def _value(square: Square) -> object:
    if isinstance(square, White):
        return square.given or 0
    return {key: total for key, total in asdict(square).items() if total}
