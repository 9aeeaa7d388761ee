"""The list of what `export` has written to a folder, as CSV and as a workbook."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from openpyxl import Workbook, load_workbook

from kakuro import formats
from kakuro.checking.givens import needs_givens
from kakuro.printing.entries import BookEntry
from kakuro.puzzle.errors import KakuroError

CSV, WORKBOOK = "manifest.csv", "manifest.xlsx"
LONGEST_CELL = 32_767
"""Excel's limit."""


class ManifestRow(NamedTuple):
    name: str
    grade: str = ""
    difficulty: str = ""
    link: str = ""
    solution: str = ""
    givens: str = ""
    """A column only if some puzzle has them."""
    title: str = ""
    """A column only in the workbook, where it cannot be taken for a formula."""
    author: str = ""
    """A column only in the workbook, and only if some puzzle has an author."""

    @classmethod
    def of(cls, entry: BookEntry) -> "ManifestRow":
        """The row's name is left empty, for `names.named` to choose."""
        puzzle, rating = entry.puzzle, entry.rating
        grade, difficulty = (str(rating.tier), str(rating.difficulty)) if rating else ("", "")
        givens = "".join(str(digit or ".") for digit in puzzle.givens) * any(puzzle.givens)
        link = entry.link or ("" if needs_givens(puzzle) else formats.write(puzzle, "link"))
        return cls("", grade, difficulty, link, entry.solution, givens, entry.title, entry.author)

    @property
    def puzzle(self) -> tuple[str, ...]:
        """What tells one puzzle from another, wherever its link leads."""
        sums = "/".join(self.link.rstrip("/").split("/")[-3:])
        # A puzzle that needs its givens has no link to puzz.link.
        return "" if self.givens and self.solution else sums, self.solution, self.givens


def read(folder: Path) -> list[ManifestRow]:
    """Read the CSV, the workbook or both. Raises KakuroError if one was edited, since writing it
    again would lose the edit.
    """
    cells = _in_workbook(folder / WORKBOOK) if (folder / WORKBOOK).exists() else None
    if not (folder / CSV).exists():
        return cells or []
    try:
        with (folder / CSV).open(encoding="utf-8-sig", newline="") as file:
            head, *lines = [line for line in csv.reader(file) if line] or [
                [*ManifestRow._fields[:5]]
            ]
        rows = [ManifestRow(*line) for line in lines]
    except (OSError, ValueError, TypeError, csv.Error):
        raise _changed(folder / CSV) from None
    # A spreadsheet that saves it again rounds the solutions, and rewrites names such as 001.
    is_ours = tuple(head) in (ManifestRow._fields[:5], ManifestRow._fields[:6])
    if not is_ours or not all(re.fullmatch("[1-9]*", row.solution) for row in rows):
        raise _changed(folder / CSV)
    if cells is None:
        return rows
    if [_fitted(row[:6]) for row in rows] != [_fitted(row[:6]) for row in cells]:
        raise _changed(folder / CSV)
    return [ManifestRow(*row[:6], *other[6:]) for row, other in zip(rows, cells, strict=True)]


def _in_workbook(path: Path) -> list[ManifestRow]:
    try:
        book = load_workbook(path)
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise _changed(path) from None
    cells = [row for sheet in book.worksheets for row in sheet.iter_rows()]
    texts = [[str(cell.value or "") for cell in row] for row in cells]
    has_comment = any(cell.comment for row in cells for cell in row)
    if has_comment or book.properties.identifier != _digest(texts):
        raise _changed(path)
    head, *rows = filter(any, texts)
    return [
        ManifestRow(**{name: text for name, text in zip(head, row, strict=False) if name})
        for row in rows
    ]


def _fitted(texts: Iterable[str]) -> list[str]:
    return [text if len(text) <= LONGEST_CELL else f"see {CSV}" for text in texts]


def _changed(path: Path) -> KakuroError:
    return KakuroError(f"{path} is not as `export` writes it; move it away")


def _digest(rows: Iterable[Sequence[str]]) -> str:
    """A digest of the cells. It is stored in the workbook, so that later edits can be noticed."""
    filled = [(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row) if text]
    return sha256(json.dumps(filled).encode()).hexdigest()


def files(rows: Sequence[ManifestRow]) -> dict[str, bytes]:
    width = 6 if any(row.givens for row in rows) else 5
    table = [ManifestRow._fields, *rows]
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(row[:width] for row in table)
    end = 8 if any(row.author for row in rows) else 7
    cells = [_fitted((*row[:width], *row[6:end])) for row in table]
    return {CSV: text.getvalue().encode(), WORKBOOK: _workbook(cells)}


def _workbook(rows: list[list[str]]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Puzzles", "A2"
    for row, texts in enumerate(rows, 1):
        for col, text in enumerate(texts, 1):
            if text.isdigit() and rows[0][col - 1] == "difficulty":
                sheet.cell(row, col, int(text))
            elif text:
                cell = sheet.cell(row, col, text)
                cell.data_type, cell.number_format = "s", "@"
    for letter, column in zip("ABCDEFGH", zip(*rows, strict=True), strict=False):
        sheet.column_dimensions[letter].width = min(40, max(map(len, column))) + 2
    book.properties.creator, book.properties.identifier = "Kakuro", _digest(rows)
    book.save(file := BytesIO())
    return file.getvalue()
