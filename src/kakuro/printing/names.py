"""The names of exported puzzles, in a folder that may hold earlier ones."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain, count
from pathlib import Path

from kakuro.printing.manifest import ManifestRow
from kakuro.puzzle.errors import KakuroError

KINDS = ("pdf", "svg", "png")
ENDINGS = ("", "-solution", "-qr")
LONGEST_NAME = 50
DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
"""Windows has no files of these names."""


def endings(*, has_code: bool) -> tuple[str, ...]:
    """Of the files that are written for a puzzle."""
    return ENDINGS if has_code else ENDINGS[:-1]


class Folder:
    """What an export finds in its folder."""

    def __init__(self, path: Path, manifest: Sequence[ManifestRow]) -> None:
        files = (each for each in path.glob("*.*") if each.suffix.lower()[1:] in KINDS)
        self._files: dict[str, list[Path]] = {}
        for file in files:
            self._files.setdefault(_folded(file.stem), []).append(file)
        self.rows = {row.name: row for row in manifest if self.files(row.name)}
        """The manifest's rows whose files still exist, by name."""

    def files(self, name: str) -> list[Path]:
        """The puzzle of this name, its solution and its QR code, in any format."""
        return [file for end in ENDINGS for file in self._files.get(_folded(name + end), [])]

    def is_taken(self, row: ManifestRow) -> bool:
        """Whether the row's name belongs to another puzzle, or to files that we did not write."""
        earlier = self.rows.get(row.name)
        return earlier.puzzle != row.puzzle if earlier else bool(self.files(row.name))


def named(rows: Sequence[ManifestRow], folder: Folder, start: date | None) -> list[ManifestRow]:
    """Name the rows by date from `start`. Without it, use each title, or else a free number."""
    if start:
        if (date.max - start).days < len(rows) - 1:
            raise KakuroError("the dates would run past the year 9999")
        return [row._replace(name=str(start + timedelta(day))) for day, row in enumerate(rows)]
    names = _kept(rows, folder)
    used = {name + end for name in names.values() for end in ENDINGS}
    numbers = {int(name) for name in folder.rows if name.isdecimal()}
    width, number = max(3, len(str(len(rows)))), 0

    def is_free(name: str) -> bool:
        """Of "Sunday" and "Sunday solution", only one can have the name that it asks for."""
        others = {each for end in ENDINGS for each in (name + end, name.removesuffix(end))} - {name}
        is_used = {name + end for end in ENDINGS} & used or others & folder.rows.keys()
        return not (is_used or DEVICES.fullmatch(name))

    for at, row in enumerate(rows):
        if at in names:
            continue
        if stem := _safe(row.title):
            names[at] = next(filter(is_free, chain([stem], (f"{stem}-{n}" for n in count(2)))))
        else:
            free = (n for n in count(max(at, number) + 1) if n not in numbers)
            spelt = (f"{n:0{width}}" for n in free)
            names[at] = next(each for each in spelt if is_free(each) and not folder.files(each))
            number = int(names[at])
        used.update(names[at] + end for end in ENDINGS)
    return [row._replace(name=names[at]) for at, row in enumerate(rows)]


def _kept(rows: Sequence[ManifestRow], folder: Folder) -> dict[int, str]:
    """The names to keep, by index in `rows`, for puzzles already there by title or number."""
    earlier: dict[tuple[str, ...], list[str]] = {}
    for row in folder.rows.values():
        earlier.setdefault(row.puzzle, []).append(row.name)
    names = {}
    for at, row in enumerate(rows):
        own = rf"{re.escape(stem)}(-\d+)?" if (stem := _safe(row.title)) else r"\d+"
        choices = earlier.get(row.puzzle, [])
        if name := next((each for each in choices if re.fullmatch(own, each)), None):
            choices.remove(name)
            names[at] = name
    return names


def _safe(title: str) -> str:
    """The title as a file name. Combining marks stay: many scripts use them for vowels or tones."""
    kept = " "
    for each in _folded(title):
        is_mark = unicodedata.category(each).startswith("M") and kept[-1] != " "
        kept += each if each.isalnum() or is_mark else " "
    return "-".join(kept.split())[:LONGEST_NAME].rstrip("-")


def _folded(name: str) -> str:
    """Some file systems do not tell letter cases apart, or two spellings of an accent."""
    return unicodedata.normalize("NFC", name.lower())
