"""An Excel workbook as a source of puzzles, and advice for the files that look like one."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice, product
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import range_boundaries
from openpyxl.xml.constants import REL_NS

from kakuro import formats
from kakuro.files import spreadsheets
from kakuro.files.spreadsheets import Cell, CellPlace, Sheet, check_count
from kakuro.formats.reading import Found
from kakuro.puzzle.errors import FormatError, KakuroError

MAX_MB = 10
"""The limit on a workbook's unpacked size, not counting its pictures."""
_EXPORT = "save it as .xlsx or CSV"
_COPY = "copy the grid into a text file, or save it as PDF"
_OTHERS = {
    "xl/workbook.bin": f"a binary Excel workbook is not read; {_EXPORT}",
    "content.xml": f"an OpenDocument file is not read; {_EXPORT}, or as PDF",
    "Index/Document.iwa": f"a Numbers or Pages file is not read; {_EXPORT}, or as PDF",
    "word/document.xml": f"a Word document is not read; {_COPY}",
    "ppt/presentation.xml": f"a PowerPoint file is not read; {_COPY}",
}
_WHITES = {("rgb", "FFFFFF"), ("theme", "0"), ("indexed", "1"), ("indexed", "9")}


def find(data: bytes) -> Iterator[Found]:
    """The grids and links of each sheet in turn. Raises FormatError."""
    return formats.puzzles_among(
        each for sheet in _opened(data) for each in spreadsheets.blocks(sheet)
    )


def _opened(data: bytes) -> list[Sheet]:
    if not data.startswith(b"PK"):
        raise FormatError(
            "an old Excel or Word file, or one with a password, is not read; "
            f"{_EXPORT}, or as PDF, with no password"
        )
    try:
        _check_archive(archive := ZipFile(BytesIO(data)))
        # openpyxl warns of features that it would lose in saving, but we never save.
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(data, archive))
    except KakuroError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise FormatError("the workbook or zip archive is damaged or cut off") from None


def _check_archive(archive: ZipFile) -> None:
    names = set(archive.namelist())
    if "xl/workbook.xml" not in names:
        advice = (advice for name, advice in _OTHERS.items() if name in names)
        raise FormatError(next(advice, "a zip archive is not read; unpack it first"))
    parts = (part for part in archive.infolist() if not part.filename.startswith("xl/media/"))
    if sum(part.file_size for part in parts) > MAX_MB * 1_000_000:
        raise FormatError(f"unpacked, the workbook is larger than the limit of {MAX_MB} MB")


def _sheets(data: bytes, archive: ZipFile) -> Iterator[Sheet]:
    # Without `read_only`, openpyxl makes every cell of a merged range, which may be billions.
    book: Any = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    count = 0
    for source in book.worksheets:
        if source.sheet_state != "visible":
            continue
        source.reset_dimensions()  # The size that a sheet claims may be far from true.
        sheet = Sheet(source.title)
        for row in source.iter_rows():
            check_count(count := count + (len(row) or 1))
            sheet.cells.update({(c.row, c.column): _cell(c) for c in row if c.fill is not None})
        for spot, cell in _set_outside_cells(sheet, source, archive):
            check_count(count := count + 1)
            sheet.cells[spot] = cell
        yield sheet


def _cell(cell: Any) -> Cell:
    value = cell.value
    text = f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)
    is_date = isinstance(value, date | time | timedelta)
    return Cell(text.removesuffix(" 00:00:00").strip(), _colour(cell.fill), is_date)


def _set_outside_cells(
    sheet: Sheet, source: Any, archive: ZipFile
) -> Iterator[tuple[CellPlace, Cell]]:
    """Yields the cells that a merge or a link changes, and sets the sheet's row and column colours.
    In read-only mode openpyxl skips all of these, so they are read from the XML.
    """
    root = ElementTree.fromstring(archive.read(source._worksheet_path))
    last = [max((spot[axis] for spot in sheet.cells), default=0) for axis in (0, 1)]

    def colour(style: str) -> str:
        return _colour(ReadOnlyCell(source, 1, 1, None, style_id=int(style)).fill)

    def spots(cells: str) -> Iterator[CellPlace]:
        left, top, right, bottom = range_boundaries(cells)
        rows = range(top or 1, min(bottom or last[0], last[0] + 1) + 1)
        return product(rows, range(left or 1, min(right or last[1], last[1] + 1) + 1))

    for each in root.iterfind("{*}cols/{*}col[@style]"):
        first, end = int(each.attrib["min"]), min(int(each.attrib["max"]), last[1]) + 1
        sheet.column_colours.update(dict.fromkeys(range(first, end), colour(each.attrib["style"])))
    for each in root.iterfind("{*}sheetData/{*}row[@r][@s]"):
        if each.get("customFormat") in ("1", "true"):
            sheet.row_colours[int(each.attrib["r"])] = colour(each.attrib["s"])
    for each in root.iterfind("{*}mergeCells/{*}mergeCell"):
        merged = spots(each.attrib["ref"])
        first_cell = sheet[next(merged, (0, 0))]
        is_covered = not re.fullmatch(r"[-.0-9?]?|_+", first_cell.text)
        yield from ((spot, Cell("", first_cell.colour, is_covered=is_covered)) for spot in merged)
    for cells, target in _links(root, archive, source._worksheet_path):
        yield from ((spot, sheet[spot]._replace(target=target)) for spot in islice(spots(cells), 1))


def _links(root: ElementTree.Element, archive: ZipFile, part: str) -> Iterator[tuple[str, str]]:
    """The cells of each link, and its address."""
    index = "{}/_rels/{}.rels".format(*part.rsplit("/", 1))
    parts: Any = get_dependents(archive, index) if index in archive.namelist() else []
    targets = {each.Id: each.Target for each in parts}
    for each in root.iterfind("{*}hyperlinks/{*}hyperlink"):
        # Excel stores the part after # separately, and that part holds a whole Penpa+ puzzle.
        halves = (targets.get(each.get(f"{{{REL_NS}}}id")), each.get("location"))
        yield each.attrib["ref"], "#".join(filter(None, halves))
    for each in root.iterfind("{*}sheetData/{*}row/{*}c[@r][{*}f]"):
        if call := re.match(r'(?i)\s*HYPERLINK\(\s*"([^"]*)"\s*[,;)]', each.findtext("{*}f") or ""):
            yield each.attrib["r"], call[1]


def _colour(fill: Any) -> str:
    """A key that is only used to compare fills. It is empty for no fill and for white."""
    if fill.tagname != "patternFill":
        return "gradient"
    colour = fill.fgColor
    name = (colour.type, str(colour.value)[-6:])
    if not fill.patternType or (name in _WHITES and not colour.tint):
        return ""
    return f"{fill.patternType} {name} {colour.tint}"
