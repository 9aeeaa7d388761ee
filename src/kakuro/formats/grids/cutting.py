"""Finding where a grid starts and ends among lines of text, whatever its notation."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise
from typing import NamedTuple

from kakuro.formats.checks import adds_up
from kakuro.formats.grids import borders, side_by_side
from kakuro.formats.grids.fields import BACKSLASH_SUM, BLANKS, SEPARATORS, sides, split, words
from kakuro.formats.grids.notations import notation_of
from kakuro.formats.grids.surroundings import grid_columns, is_ruler, with_blocks
from kakuro.formats.grids.table import Table
from kakuro.formats.grids.tokens import PLAIN, TokenKind, Tokens, token
from kakuro.formats.lines import Lines
from kakuro.formats.reading import fault, line_name
from kakuro.formats.titles import title_from
from kakuro.messages import msg
from kakuro.puzzle.errors import KakuroError, PuzzleError
from kakuro.puzzle.model import MAX_SIDE

_RULE = re.compile(r"\s*(?:[+|┌├└] ?:?[-=─]{2}[-=+|: ─-╋]*|[-=*~─]{3,}\s*)")
_OTHER_FORMAT = re.compile(r'://|kakuro/|^\{"|[])],\s*[\[(]{2}|[]}]\],\s*\[|= *[\[({]\s*(\[|$)')


class GridRow(NamedTuple):
    offset: int
    fields: list[str]
    has_white: bool = False
    """Whether the row has a field that looks like a white square of the rows above."""
    is_apart: bool = False
    """Whether a gap stands above it, in a grid that is not double-spaced."""
    stray: int = 0
    """The number of a line just above it that is no row."""


def take(lines: Lines, line: str) -> tuple[int, list[Table] | list[Lines]] | None:
    is_prose = not re.search("[0-9]", line) and len(set(words(line))) > 1
    if is_prose or sides(line) or is_ruler(line) or _RULE.fullmatch(line):
        return None
    separator = _separator(sample := _sample(lines, 0))
    if not separator or not (scan := _Scan(lines, line, separator)).starts_grid(*sample[1:2]):
        return None
    rows = scan.rows()
    count, table = rows[-1].offset + 1, scan.table(rows)
    is_sized = any(scan.size == [len(rows) - n, len(scan.top) - n] for n in (0, 1))
    fields = {row.offset: row.fields for row in rows}
    parts = scan.kind and not is_sized and side_by_side.at_dark_columns(lines, fields, separator)
    if parts:
        return count, parts
    last = lines.peek(count) or ""
    if re.fullmatch(r"\w+\W?", last) and "\\" in line and not any(lines.filled(count + 1)):
        # The text's last line may be the remains of a row that was cut off.
        stray = msg("line {line} is not part of the grid", line=lines.number + count)
        table = replace(table, warnings=(stray,))
    return (count, [table]) if rows[2:] or table.is_like_a_puzzle else None


def _sample(lines: Lines, offset: int) -> list[str]:
    return list(islice((text for _, text in lines.filled(offset) if not _RULE.fullmatch(text)), 4))


def _separator(sample: list[str]) -> str | None:
    """The likeliest separator in these lines. All are tried: commas and bars occur in squares."""
    choices = [each for each in SEPARATORS if len(split(sample[0], each)) > 1]

    def fitness(separator: str) -> tuple[bool, int, int, bool]:
        rows = [split(line, separator) for line in sample]
        notation = notation_of(rows[:2])
        even = [row for row in rows if len(row) == len(rows[0])]
        is_known = bool(notation and not notation.strangers(rows[:2]))
        has_borders = Tokens(even).has_borders()
        return is_known, 2 * len(even) + 3 * has_borders, has_borders * len(rows[0]), bool(notation)

    return max(choices, key=fitness) if choices[1:] else next(iter(choices), None)


class _Scan:
    def __init__(self, lines: Lines, line: str, separator: str) -> None:
        self.lines, self.separator, self.top = lines, separator, split(line, separator)
        self.kind = borders.sum_kind(self.top)
        """The kind of the top row's sums. None if that row is damaged or missing."""
        signs = (text for text in self.top if self.kind and not token(text).numbers)
        self.blocks = {self.top[0], *signs}
        self.above = lines.nearest()
        near = [each for each in self.above if re.search(r"\w", each)][:3]
        self.size = [side for each in reversed(near) for side in sides(each)][-2:]
        fits = {len(self.top), len(self.top) - 1} & {*self.size}
        if self.size and not fits and not sides(self.above[0]):
            self.size = []  # Numbers that neither fit nor stand just above are no size.
        self.seen: set[TokenKind | str] = set()
        """The kinds and the words in the rows so far."""

    def starts_grid(self, below: str = "") -> bool:
        """Marked sums, such as `4/`, start a grid. Other fields need a similar row `below`."""
        has_sums = self.kind not in (None, PLAIN) or any(map(BACKSLASH_SUM.fullmatch, self.top))
        if not (self._is_row(self.top) or (self.kind and len(self.top) > 2)):
            return False
        second = split(below, self.separator)
        if has_sums or len(second) != len(self.top):
            return has_sums
        if borders.is_all_blocks(self.top) and self.top[0] == second[0]:
            return True
        return sum(text not in BLANKS for text in self.top) > 1 and not borders.is_top_row(below)

    def rows(self) -> list[GridRow]:
        rows = [GridRow(0, self.top)]
        for row, following in pairwise(chain(self._rows_below(), [GridRow(0, [])])):
            if self._ends_before(row, following, rows):
                break
            # Past the size limit only the latest row is kept, to show where the grid ends.
            rows[MAX_SIDE + 1 :] = [row]
        return rows

    def table(self, rows: list[GridRow]) -> Table:
        first = self.lines.number
        error: KakuroError | None = None
        if len(rows) > MAX_SIDE:
            tall = msg("line {line} is row {row}; the limit is {most}x{most}", most=MAX_SIDE)
            error = PuzzleError(tall.filled(line=first + rows[MAX_SIDE].offset, row=MAX_SIDE + 1))
        elif stray := next((row.stray for row in rows if row.stray), 0):
            error = fault("line {line} is inside the grid but is not a row of squares", line=stray)
        columns = grid_columns([row.fields for row in rows], self.size)
        return Table(
            with_blocks([row.fields[columns] or [""] for row in rows]),
            where=line_name(first),
            lines=[first + row.offset for row in rows],
            column=self.lines.column + columns.start,
            size=self.size,
            title=title_from([each for each in self.above if not (sides(each) or is_ruler(each))]),
            error=error,
        )

    def _rows_below(self) -> Iterator[GridRow]:
        """The lines below the top row that could be rows. One other line may stand among them."""
        last, stray, is_tight = GridRow(0, self.top), 0, False
        for offset, line in self.lines.filled(1):
            self.seen.update(words(" ".join(last.fields)), (token(t).kind for t in last.fields))
            fields = split(line, self.separator)
            is_label = fields[0] != last.fields[0] and not self.size[1:] and is_ruler(line)
            if is_label or _RULE.fullmatch(line):
                continue
            if _OTHER_FORMAT.search(line) or (sides(line) and not len(fields) == len(self.top) > 2):
                return
            if self._is_row(fields):
                has_gap = offset > last.offset + 1
                is_apart = bool(stray) or (has_gap and is_tight)
                yield (last := GridRow(offset, fields, self._has_white(fields), is_apart, stray))
                stray, is_tight = 0, is_tight or not has_gap
            elif stray:
                return
            elif not line.lstrip().startswith("#"):
                stray = self.lines.number + offset

    def _is_row(self, fields: list[str]) -> bool:
        """A row with a typing slip counts, so that the slip is reported. A title does not."""
        filled = [text for text in fields if text not in BLANKS] or [""]
        # A word that a line repeats, or that the rows above have, is part of the notation.
        counts = Counter(words(" ".join(filled)))
        strange = {word for word, count in counts.items() if count == 1} - self.seen
        worded = [text for text in filled if strange and strange.intersection(words(text))]
        if filled[0] not in worded and any(map(BACKSLASH_SUM.fullmatch, filled)):
            return 2 * len(worded) <= len(filled)
        is_even = len(fields) == len(self.top)
        is_sum = token(filled[0]).numbers and not re.match(r"\w\S* ", filled[0])
        is_cut_off = self.kind and not worded and (is_sum or fields[0] == self.top[0])
        if (is_even or (is_cut_off and filled[1:])) and (filled[0] not in worded or is_sum):
            return 2 * len(worded) < len(fields) or bool(is_sum and self.kind)
        return 2 * sum(token(text).kind in self.seen for text in filled) > len(filled)

    def _has_white(self, fields: list[str]) -> bool:
        pairs = zip(fields, self.top, strict=False)
        dark = {fields[0], *self.blocks}
        squares = (token(text) for text, above in pairs if text not in dark or (above and not text))
        return any(each.kind in self.seen - {self.kind} and each.may_be_white() for each in squares)

    def _ends_before(self, row: GridRow, following: GridRow, rows: list[GridRow]) -> bool:
        """Whether the grid ends above `row`. It does if `row` is another grid's top row. At most
        other doubtful rows, it ends only if the rows so far add up as a puzzle.
        """
        is_alike = row.has_white or row.fields[0] == self.top[0]
        is_due = is_alike and len(self.size) == 2 and len(rows) < self.size[0]
        if not row.is_apart and (is_due or all(borders.is_all_blocks(r.fields) for r in rows)):
            return False
        is_even = len(row.fields) == len(self.top)
        if row.has_white and is_even and not row.is_apart:
            return False
        if (rows[1:] or "" not in row.fields) and self._is_top_row(row, following, rows):
            # With no gap, three or more parts side by side are taken for one board's parts.
            columns = list(zip(*(each.fields for each in rows), strict=False))
            return row.is_apart or not is_even or len(borders.inner_borders(columns)) < 2
        if is_even and self.blocks.issuperset(row.fields[row.fields[0].isdigit() :]):
            return False  # A row of blocks is the grid's bottom edge.
        if row.is_apart and not (is_even and (row.has_white or not rows[1:])):
            return True
        return 1 < len(rows) <= MAX_SIDE and adds_up(self.table(rows).puzzle)

    def _is_top_row(self, row: GridRow, following: GridRow, rows: list[GridRow]) -> bool:
        kind = borders.sum_kind(row.fields, self.blocks)
        has_next = len(following.fields) == len(row.fields) and not following.stray
        if borders.is_all_blocks(row.fields):
            is_dark = borders.is_all_blocks(following.fields) or borders.sum_kind(following.fields)
            return has_next and not following.is_apart and (row.is_apart or not is_dark)
        if not (kind and has_next):
            sample = _sample(self.lines, row.offset) if not row.has_white else []
            return any(map(borders.is_top_row, sample[:1])) and _separator(sample) != self.separator
        # An empty field may be white, and a plain number a digit, so these prove less.
        is_sure = (kind == self.kind or "" not in row.fields) and (kind != PLAIN or row.is_apart)
        across = {token(each.fields[0]).kind for each in rows} - {self.kind, PLAIN}
        return is_sure and kind not in across
