"""Puzzles as text: finding, reading and writing them."""

from collections.abc import Iterable, Iterator
from io import StringIO

from kakuro.formats.blocks import cut
from kakuro.formats.lines import Lines
from kakuro.formats.links import link
from kakuro.formats.reading import Found, NoPuzzle, Reading, fault
from kakuro.formats.writers import WRITTEN
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

_NOTHING = msg("no puzzle found: expected a puzz.link link or a down\\across grid")


def find(lines: Iterable[str]) -> Iterator[Found]:
    """Every puzzle in these lines, sound or damaged. Raises FormatError when there is none."""
    return puzzles_among(cut(Lines(lines)))


def puzzles_among(blocks: Iterable[Found | NoPuzzle]) -> Iterator[Found]:
    """The puzzles. If there is none, raises FormatError with the first reason that a block has."""
    reason, has_puzzle = None, False
    for block in blocks:
        if isinstance(block, Found):
            has_puzzle = True
            yield block
        else:
            reason = reason or block.reason
    if not has_puzzle:
        raise FormatError(reason or _NOTHING)


def without_citation(found: list[Found]) -> list[Found]:
    """A puzzle with a link to itself, as a credit to its source, is one puzzle."""
    if len(found) != 2 or found[0].is_link == found[1].is_link:
        return found
    one, other = (each.puzzle and each.puzzle.emptied().presented() for each in found)
    return [each for each in found if not (each.is_link and one and one == other)]


def read_one(text: str) -> Reading:
    if plain := link.read_plain(text):
        return Reading(plain)
    found = without_citation(list(find(StringIO(text, newline=None))))
    if len(found) > 1:
        raise fault("expected one puzzle, but found {number}", number=len(found))
    return found[0].read()


def write(puzzle: Puzzle, format: str, title: str = "", author: str = "") -> str:
    """The title and the author go into the formats that have a place for them."""
    if format not in WRITTEN:
        raise FormatError(f"unknown format {format!r}; choose from {', '.join(WRITTEN)}")
    writer = WRITTEN[format]
    return writer.write(puzzle, title, author) if writer.holds_title else writer.write(puzzle)


def losses(puzzle: Puzzle, format: str) -> list[Message]:
    writer = WRITTEN[format]
    lost = writer.losses(puzzle)
    if puzzle.outside and not writer.holds_variants:
        lost.append(msg("this format cannot hold the outline, so the board is a rectangle"))
    if puzzle.hides_sums and not writer.holds_variants:
        lost.append(msg("this format cannot say that the missing sums are hidden on purpose"))
    return lost
