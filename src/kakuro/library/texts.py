"""Puzzles from files and text, and back."""

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Literal

from kakuro import formats
from kakuro.files import sources
from kakuro.formats.links.link import read_plain
from kakuro.puzzle.arguments import check_puzzle, wrong_type
from kakuro.puzzle.errors import KakuroError, KakuroWarning
from kakuro.puzzle.model import Puzzle

Format = Literal["link", "grid", "csv", "json", "minizinc", "penpa"]


def load(source: sources.Source) -> Puzzle:
    """The one puzzle in a file, a link, '-', or a name such as 'level:43' or 'pack:tough:2'."""
    reading = sources.only_entry(_checked(source)).reading()
    _warn(reading.warnings_without_entries)
    return reading.puzzle


def load_all(source: sources.Source) -> Iterator[Puzzle]:
    """Every puzzle of a collection.

    A bad one does not stop the others. It gets a warning if any follow, and an error at the end.
    """
    errors: list[KakuroError] = []
    told = 0
    for entry in sources.entries(_checked(source)):
        try:
            reading = entry.reading()
        except KakuroError as error:
            errors.append(error)
            continue
        _warn([*errors[told:], *reading.warnings_without_entries])
        told = len(errors)
        yield reading.puzzle
    if errors:
        raise type(errors[0])("; ".join(map(str, errors)))


def loads(text: str) -> Puzzle:
    """The one puzzle in a text, whatever its format."""
    if not isinstance(text, str):
        raise wrong_type("text", "a str (kakuro.load opens a file)", text)
    # Making a `Reading` would take longer than decoding the link.
    if plain := read_plain(text):
        return plain
    reading = formats.read_one(text)
    _warn(reading.warnings)
    return reading.puzzle


def dumps(puzzle: Puzzle, format: Format = "grid") -> str:
    """The puzzle as text. Warns of what the format cannot hold."""
    check_puzzle(puzzle)
    text = formats.write(puzzle, str(format))
    _warn(formats.losses(puzzle, format))
    return text


def _checked(source: sources.Source) -> sources.Source:
    if not isinstance(source, str | os.PathLike):
        raise wrong_type("source", "a path, a link or a name such as 'level:43'", source)
    return source


def _warn(messages: Iterable[object]) -> None:
    for message in messages:
        warnings.warn(str(message), KakuroWarning, stacklevel=3)
