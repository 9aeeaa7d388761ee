"""A sheet's cells as lines of text, for the pass that finds the puzzles in any text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from kakuro.formats.blocks import cut
from kakuro.formats.grids.fields import SHADED, words
from kakuro.formats.grids.tokens import token
from kakuro.formats.lines import Lines
from kakuro.formats.links import link
from kakuro.formats.reading import Found, NoPuzzle
from kakuro.puzzle.errors import FormatError

MAX_CELLS = 2_000_000
"""The count includes empty rows, and the empty cells before the last cell of a row."""
_TITLE = re.compile(r"[^\W\d_]|\d-\d")
CellPlace = tuple[int, int]
"""A row and a column, from 1."""


class Cell(NamedTuple):
    text: str = ""
    colour: str = ""
    is_date: bool = False
    is_covered: bool = False
    """Whether it is merged with a cell before it, which has text."""
    target: str = ""
    """The address of a link behind its text."""


def check_count(cells: int) -> None:
    if cells > MAX_CELLS:
        raise FormatError(f"the workbook has more than the limit of {MAX_CELLS:,} cells")


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    cells: dict[CellPlace, Cell] = field(default_factory=dict)
    row_colours: dict[int, str] = field(default_factory=dict)
    column_colours: dict[int, str] = field(default_factory=dict)
    """A cell that has no format of its own takes its row's colour, or else its column's."""

    def __getitem__(self, spot: CellPlace) -> Cell:
        if spot in self.cells:
            return self.cells[spot]
        return Cell(colour=self.row_colours.get(spot[0], self.column_colours.get(spot[1], "")))

    def address(self, spot: CellPlace) -> str:
        return f"{self.name}!{get_column_letter(spot[1])}{spot[0]}"


def blocks(sheet: Sheet) -> Iterator[Found | NoPuzzle]:
    """In reading order."""
    placed: list[tuple[CellPlace, Found | NoPuzzle]] = []
    columns: dict[int, list[int]] = defaultdict(list)
    for (row, col), cell in sorted(sheet.cells.items()):
        if text := _own_text(sheet, (row, col)):
            placed += (((row, col), each) for each in cut(Lines(text.splitlines())))
        elif cell.text:
            columns[col].append(row)
    # An empty column parts the sheet into strips, so that grids may stand at any height.
    for _, pairs in groupby(enumerate(sorted(columns)), lambda pair: pair[1] - pair[0]):
        cols = [col for _, col in pairs]
        placed += _Strip(sheet, {(row, col) for col in cols for row in columns[col]}).blocks()
    for spot, block in sorted(placed, key=lambda pair: pair[0]):
        yield block._replace(where=sheet.address(spot)) if isinstance(block, Found) else block


def _own_text(sheet: Sheet, spot: CellPlace) -> str:
    """The text of a cell that is read by itself: a link with its title, or a whole puzzle."""
    cell, (row, col) = sheet[spot], spot
    address = next(filter(link.looks_like_one, (cell.target, cell.text)), "")
    if not address or cell.text.startswith("{"):
        return cell.text if address or cell.text.count("\n") > 1 else ""
    texts = (sheet[row, each].text for each in (col, col - 1, col + 1))
    title = next((text for text in texts if _TITLE.search(text) and not link.is_link(text)), "")
    return f"{' '.join(title.split())}\n{address}"


class _Strip:
    """Columns that have no empty one among them."""

    def __init__(self, sheet: Sheet, typed: set[CellPlace]) -> None:
        self.sheet, self.typed = sheet, typed
        self.cols = range(min(col for _, col in typed), max(col for _, col in typed) + 1)
        rows = {row for row, _ in typed}
        self.rows = sorted(rows | {row + 1 for row in rows})
        """The row of each line. One empty row stands for any number."""
        check_count(len(rows) * len(self.cols))
        sums = sorted(spot for spot in typed if _is_sum(sheet[spot].text))
        # Squares that follow a sum are mostly white. Those up to a row's first sum are dark.
        after = (sheet[each] for row, col in sums for each in ((row + 1, col), (row, col + 1)))
        colours = Counter(cell.colour for cell in after if not _is_sum(cell.text))
        self.white = {"", *(colour for colour, _ in colours.most_common(1))}
        firsts = dict(reversed(sums))
        border = ((row, at) for row, col in firsts.items() for at in range(self.cols[0], col))
        self.dark = {sheet[spot].colour for spot in (*sums, *border)} - self.white

    def blocks(self) -> Iterator[tuple[CellPlace, Found | NoPuzzle]]:
        lines = ("\t".join(self._field((row, col)) for col in self.cols) for row in self.rows)
        for block in cut(Lines(lines, number=0)):
            if isinstance(block, Found):
                rows = [self.rows[line] for line in block.lines or [0]]
                cols = [self.cols[0] + at for at in block.columns]
                error = self._doubt(product(rows, cols))
                yield (rows[0], cols[0]), block._replace(outcome=error or block.outcome)
            else:
                yield (0, 0), block

    def _field(self, spot: CellPlace) -> str:
        cell = self.sheet[spot]
        if spot in self.typed:
            return re.sub(r"[\t\r\n]", " ", cell.text)
        return SHADED if cell.is_covered or cell.colour in self.dark else ""

    def _doubt(self, grid: Iterable[CellPlace]) -> FormatError | None:
        """An error for a cell that may be misread: a date, or a colour of unknown meaning."""
        for spot in grid:
            if self.sheet[spot].is_date:
                return FormatError(
                    f"{self.sheet.address(spot)} holds a date or a time, which is what a "
                    "spreadsheet makes of 16-7 or 16:7; type the sums as 16\\7"
                )
            if not (self._field(spot) or self.sheet[spot].colour in self.white):
                return FormatError(
                    f"the colour of {self.sheet.address(spot)} may mean dark or white; "
                    "type x in it if it is dark, or . if it is white"
                )
        return None


def _is_sum(text: str) -> bool:
    """Whether it is a sum in any notation. A lone digit may be a given, and a word is a heading."""
    return len(text) > 1 and bool(token(text).numbers) and not words(text)
