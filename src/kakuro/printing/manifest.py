"""The list of what `export` has written to a folder, as CSV and as a workbook."""

import csv
import json
from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from openpyxl import Workbook, load_workbook

from kakuro import formats
from kakuro.printing.entries import Entry
from kakuro.puzzle.errors import KakuroError

CSV, WORKBOOK = "manifest.csv", "manifest.xlsx"
LONGEST_CELL = 32_767
"""Excel's limit."""


class Row(NamedTuple):
    name: str
    grade: str = ""
    difficulty: str = ""
    link: str = ""
    solution: str = ""
    givens: str = ""
    """A column only if some puzzle has them."""
    title: str = ""
    """A column only in the workbook, where it cannot be taken for a formula."""

    @classmethod
    def of(cls, entry: Entry, name: str = "") -> "Row":
        puzzle, rating = entry.puzzle, entry.rating
        grade, difficulty = (str(rating.tier), str(rating.difficulty)) if rating else ("", "")
        givens = "".join(str(digit or ".") for digit in puzzle.givens) * any(puzzle.givens)
        link = formats.write(puzzle, "link")
        return cls(name, grade, difficulty, link, entry.solution, givens, entry.title)

    @property
    def puzzle(self) -> tuple[str, str]:
        """What tells one puzzle from another."""
        return self.link, self.givens


def read(folder: Path) -> list[Row]:
    """Raises KakuroError for a manifest that someone has changed, since that would be lost."""
    titles = _titles(folder / WORKBOOK)
    if not (folder / CSV).exists():
        return []
    try:
        with (folder / CSV).open(encoding="utf-8-sig", newline="") as file:
            head, *rows = [row for row in csv.reader(file) if row] or [[*Row._fields[:5]]]
    except (OSError, ValueError, csv.Error):
        raise _changed(folder / CSV) from None
    is_ours = tuple(head) in (Row._fields[:5], Row._fields[:6])
    if not is_ours or any(len(row) > len(head) for row in rows):
        raise _changed(folder / CSV)
    return [Row(*row)._replace(title=titles.get(row[0], "")) for row in rows]


def _titles(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        book = load_workbook(path)
        head, *rows = ([str(text or "") for text in row] for row in book.worksheets[0].values)
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise _changed(path) from None
    if book.worksheets[1:] or book.properties.identifier != _digest([head, *rows]):
        raise _changed(path)
    return {row[0]: row[-1] for row in rows}


def _changed(path: Path) -> KakuroError:
    return KakuroError(f"{path} is not as `export` writes it; move it away")


def _digest(rows: Iterable[Sequence[str]]) -> str:
    """The workbook carries it, which shows whether its cells have been changed since."""
    return sha256(json.dumps(list(rows)).encode()).hexdigest()


def files(rows: Sequence[Row]) -> dict[str, bytes]:
    width = 6 if any(row.givens for row in rows) else 5
    table = [Row._fields, *rows]
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(row[:width] for row in table)
    cells = [
        [each if len(each) <= LONGEST_CELL else f"see {CSV}" for each in (*row[:width], row[-1])]
        for row in table
    ]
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
    for letter, column in zip("ABCDEFG", zip(*rows, strict=True), strict=False):
        sheet.column_dimensions[letter].width = min(40, max(map(len, column))) + 2
    book.properties.creator, book.properties.identifier = "Kakuro", _digest(rows)
    book.save(file := BytesIO())
    return file.getvalue()
