"""Puzzles as text: telling the formats apart, reading and writing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from kakuro.formats import document, grid, link
from kakuro.formats.reading import Reading
from kakuro.formats.table import tables
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "link": link.write,
    "grid": grid.write,
    "csv": grid.write_csv,
    "json": document.write,
}


@dataclass(frozen=True, slots=True)
class Found:
    """A puzzle in a text. Reading comes later, so that a bad one does not stop the others."""

    line: int
    read: Callable[[], Reading]


def find(text: str) -> Iterator[Found]:
    """Every puzzle in the text, in order. Raises FormatError when there is none."""
    text = text.removeprefix("\ufeff")
    lines = text.splitlines()
    # A grid may name its source in a title or a comment.
    has_grid = any("\\" in line and not line.lstrip().startswith("#") for line in lines)
    if text.lstrip().startswith("{"):
        found = (Found(line, partial(document.read, each)) for line, each in document.pieces(text))
    elif not has_grid and any(link.is_link(line) for line in lines if not line.startswith("#")):
        found = (Found(number, partial(link.read, line)) for number, line in link.lines(lines))
    else:
        found = (Found(table.line, partial(grid.read, table)) for table in tables(text))
    first = next(found, None)
    if first is None:
        raise FormatError(r"no puzzle found: expected a puzz.link link or a down\across grid")
    yield first
    yield from found


def read_one(text: str) -> Reading:
    first, *others = find(text)
    if others:
        raise FormatError(f"expected one puzzle, but found {1 + len(others)}")
    return first.read()


def write(puzzle: Puzzle, format: str) -> str:
    if format not in WRITERS:
        raise FormatError(f"unknown format {format!r}; choose from {', '.join(WRITERS)}")
    return WRITERS[format](puzzle)


def losses(puzzle: Puzzle, format: str) -> list[str]:
    """What writing the puzzle in this format leaves out."""
    if format == "link" and any(puzzle.givens):
        return ["a link cannot hold given digits, so they are left out"]
    return []
