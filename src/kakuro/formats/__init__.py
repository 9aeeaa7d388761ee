"""Puzzles as text: telling the formats apart, reading and writing."""

from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from itertools import chain

from kakuro.formats import document, grid, link, packed, prop, puzzlekit, pzprv3, sized, two_tables
from kakuro.formats.reading import Found, Reading, numbered
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "link": link.write,
    "grid": grid.write,
    "csv": grid.write_csv,
    "json": document.write,
}
OPENING = 1_000_000
"""The characters that are searched for the signs of a format."""


def find(lines: Iterable[str]) -> Iterator[Found]:
    """Every puzzle in these lines, which keep their ends. Raises FormatError when there is none."""
    found = _streamed(iter(lines))
    first = next(found, None)
    if first is None:
        raise FormatError(r"no puzzle found: expected a puzz.link link or a down\across grid")
    yield first
    yield from found


def _streamed(lines: Iterator[str]) -> Iterator[Found]:
    """A text that opens with two links or two JSON lines is read as it arrives."""
    lines = chain([next(lines, "").removeprefix("\ufeff")], lines)
    text = StringIO()
    opening: list[str] = []
    for line in lines:
        text.write(line)
        if line.strip() and not line.startswith("#"):
            opening.append(line)
        if len(opening) == 2:
            break
    for fills_line, reader in ((document.fills_line, document.find), (link.fills_line, link.find)):
        if len(opening) == 2 and all(map(fills_line, opening)):
            return reader(enumerate(chain(StringIO(text.getvalue()), lines), 1))
    text.writelines(lines)
    return _whole(text.getvalue())


def _whole(text: str) -> Iterator[Found]:
    if text.lstrip().startswith("{"):
        is_lines = document.fills_line(text.lstrip().partition("\n")[0])
        return document.find(numbered(text) if is_lines else [(1, text)])
    # A title or a comment may hold anything: a link to the source, say.
    plain = [line for _, line in numbered(text[:OPENING]) if not line.lstrip().startswith("#")]
    opening = "\n".join(plain)
    if pzprv3.SIGN.search(opening):
        return pzprv3.find(text)
    if two_tables.SIGN.search(opening):
        return two_tables.find(text)
    if prop.SIGN.search(opening):
        return sized.find(text, prop.NOTATION)
    if grid.SIGN.search(opening):
        return grid.find(text)
    if puzzlekit.SIGN.search(opening):
        return sized.find(text, puzzlekit.NOTATION)
    if packed.SIGN.search(opening):
        return sized.find(text, packed.NOTATION)
    if any(map(link.is_link, plain)):
        return link.find(numbered(text))
    return grid.find(text)


def read_one(text: str) -> Reading:
    found = find(StringIO(text, newline=None))
    first, others = next(found), sum(1 for _ in found)
    if others:
        raise FormatError(f"expected one puzzle, but found {1 + others}")
    return first.read()


def write(puzzle: Puzzle, format: str) -> str:
    if format not in WRITERS:
        raise FormatError(f"unknown format {format!r}; choose from {', '.join(WRITERS)}")
    return WRITERS[format](puzzle)


def losses(puzzle: Puzzle, format: str) -> list[str]:
    """What writing the puzzle in this format leaves out or changes."""
    if format == "link":
        return link.losses(puzzle)
    return grid.losses(puzzle) if format in ("grid", "csv") else []
