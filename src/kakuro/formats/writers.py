"""The formats that are written."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kakuro.formats.grids import writing
from kakuro.formats.links import link, penpa_writing
from kakuro.formats.programs import document, minizinc
from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle


@dataclass(frozen=True, slots=True)
class Writer:
    write: Callable[..., str]
    """It takes the puzzle; and, if it `holds_title`, the title and the author."""
    suffix: str
    losses: Callable[[Puzzle], list[Message]] = lambda puzzle: []
    """What writing the puzzle leaves out or changes."""
    is_one_line: bool = False
    """Otherwise an empty line parts the puzzles that are written to one file."""
    holds_several: bool = True
    holds_title: bool = False
    holds_variants: bool = False
    """Whether the format can hold an outline, and say that sums are hidden on purpose."""
    download: Message | None = None
    """The label of the format's button under Share, if it has one."""


_WHOLE: dict[str, Any] = {"is_one_line": True, "holds_title": True, "holds_variants": True}
WRITTEN = {
    "link": Writer(link.write, ".txt", link.losses, is_one_line=True),
    "grid": Writer(writing.write, ".txt", writing.losses, download=msg("Text")),
    "csv": Writer(writing.write_csv, ".csv", writing.losses, download=msg("CSV")),
    "minizinc": Writer(minizinc.write, ".mzn", holds_several=False),
    "json": Writer(document.write, ".json", download=msg("JSON"), **_WHOLE),
    "penpa": Writer(penpa_writing.write, ".txt", penpa_writing.losses, **_WHOLE),
}
