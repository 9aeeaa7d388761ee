"""The names of exported puzzles, in a folder that may hold earlier ones."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import chain, count
from pathlib import Path

from kakuro.printing.manifest import Row
from kakuro.puzzle.errors import KakuroError

KINDS = ("pdf", "svg", "png")
ENDINGS = ("", "-solution")
LONGEST_NAME = 50
DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
"""Windows has no files of these names."""


class Folder:
    """What an export finds in its folder."""

    def __init__(self, path: Path, manifest: Sequence[Row]) -> None:
        files = (each for each in path.glob("*.*") if each.suffix.lower()[1:] in KINDS)
        self._files: dict[str, list[Path]] = {}
        for file in files:
            self._files.setdefault(_folded(file.stem), []).append(file)
        self.rows = {row.name: row for row in manifest if self.files(row.name)}
        """Those of the manifest whose files are still there."""

    def files(self, name: str) -> list[Path]:
        """The puzzle of this name and its solution, in any format."""
        return [file for end in ENDINGS for file in self._files.get(_folded(name + end), [])]

    def is_taken(self, row: Row) -> bool:
        """Whether its name is that of another puzzle, or of files that are not ours."""
        earlier = self.rows.get(row.name)
        return earlier.puzzle != row.puzzle if earlier else bool(self.files(row.name))


def named(rows: Sequence[Row], folder: Folder, start: date | None) -> list[Row]:
    """Dates from `start`; or else each title as a safe name, or a number that is free."""
    if start:
        if (date.max - start).days < len(rows) - 1:
            raise KakuroError("the dates would run past the year 9999")
        return [row._replace(name=str(start + timedelta(day))) for day, row in enumerate(rows)]
    earlier: dict[tuple[str, str], list[str]] = {}
    for row in folder.rows.values():
        earlier.setdefault(row.puzzle, []).append(row.name)
    width, number = max(3, len(str(len(rows)))), 0
    numbers = {int(name) for name in folder.rows if name.isdecimal()}
    found: list[Row] = []
    used: set[str] = set()

    def free_numbers(place: int) -> Iterator[str]:
        nonlocal number
        for number in count(max(place, number + 1)):  # noqa: B020
            if number not in numbers and not folder.files(name := f"{number:0{width}}"):
                yield name

    for place, row in enumerate(rows, 1):
        stem = _safe(row.title)
        # A puzzle that is there already keeps its name.
        own = rf"{re.escape(stem)}(-\d+)?" if stem else r"\d+"
        kept = (name for name in earlier.get(row.puzzle, []) if re.fullmatch(own, name))
        copies = chain([stem], (f"{stem}-{copy}" for copy in count(2)))
        choices = chain(kept, copies if stem else free_numbers(place))
        name = next(
            each
            for each in choices
            if not ({each + end for end in ENDINGS} & used or DEVICES.fullmatch(each))
        )
        used.update(name + end for end in ENDINGS)
        found.append(row._replace(name=name))
    return found


def _safe(title: str) -> str:
    """Its letters and digits, with their marks: many scripts write vowels and tones so."""
    kept = " "
    for each in _folded(title):
        is_mark = unicodedata.category(each).startswith("M") and kept[-1] != " "
        kept += each if each.isalnum() or is_mark else " "
    return "-".join(kept.split())[:LONGEST_NAME].rstrip("-")


def _folded(name: str) -> str:
    """Some file systems do not tell letter cases apart, or two spellings of an accent."""
    return unicodedata.normalize("NFC", name.lower())
