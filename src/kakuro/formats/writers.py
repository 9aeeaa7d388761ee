"""The formats that are written."""

from collections.abc import Callable
from dataclasses import dataclass

from kakuro.formats.grids import writing
from kakuro.formats.links import link
from kakuro.formats.programs import document, minizinc
from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle


@dataclass(frozen=True, slots=True)
class Writer:
    write: Callable[[Puzzle], str]
    suffix: str
    losses: Callable[[Puzzle], list[Message]] = lambda puzzle: []
    """What writing the puzzle leaves out or changes."""
    is_one_line: bool = False
    """Otherwise an empty line parts the puzzles that are written to one file."""
    holds_several: bool = True
    download: Message | None = None
    """Its button under Share, if it has one."""


WRITTEN = {
    "link": Writer(link.write, ".txt", link.losses, is_one_line=True),
    "grid": Writer(writing.write, ".txt", writing.losses, download=msg("Text")),
    "csv": Writer(writing.write_csv, ".csv", writing.losses, download=msg("CSV")),
    "minizinc": Writer(minizinc.write, ".mzn", holds_several=False),
    "json": Writer(document.write, ".json", is_one_line=True, download=msg("JSON")),
}
