"""Rows of fields that may be a puzzle, and reading them by their notation or by inference."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kakuro.formats.checks import check_size_line, totals
from kakuro.formats.grids import inference
from kakuro.formats.grids.notations import Notation, notation_of
from kakuro.formats.grids.tokens import Tokens, token
from kakuro.formats.reading import NO_GRID, Found, NoPuzzle, Reading, Rows, attempt, cut_off
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import EMPTY

MOST_SLIPS = 2
"""With up to this many unreadable fields, a grid still counts as in a known notation."""
_USUALLY_DARK = {"x", "X", "#", "-1"}


@dataclass(frozen=True)
class Table:
    rows: Rows
    where: Message | str = ""
    lines: Sequence[int] = ()
    """The number of each row's line, if the rows are lines."""
    column: int = 0
    """How many fields stood to the left of the table."""
    size: Sequence[int] = ()
    """The numbers on any size lines above it."""
    title: str = ""
    warnings: tuple[Message, ...] = ()
    error: KakuroError | None = None
    """An error that was found while the table was cut out of the text."""

    @cached_property
    def _notation(self) -> Notation | None:
        return notation_of(self.rows)

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens.unpadded(self.rows)

    @cached_property
    def is_like_a_puzzle(self) -> bool:
        """True even with a slip or two, so that a damaged puzzle is reported and not skipped."""
        if self._notation or not self.tokens.has_borders():
            return bool(self._notation) or self.tokens.has_one_border()
        # Program code has numbers too, but seldom two like tokens in a border that could be sums.
        sides = (self.tokens.top[1:], self.tokens.left[1:])
        kinds = ([kind for kind, numbers in side if min(numbers, default=0) > 2] for side in sides)
        has_pair = any(len(set(side)) < len(side) for side in kinds)
        return has_pair or isinstance(attempt(inference.read, self.tokens), Reading)

    @cached_property
    def block(self) -> Found | NoPuzzle:
        if self.is_like_a_puzzle:
            columns = range(self.column, self.column + len(self.rows[0]))
            return Found(self.where, self.error or attempt(self._read), self.lines, columns)
        if any(max(token(text).numbers, default=0) > 9 for row in self.rows for text in row):
            return NoPuzzle(NO_GRID)
        return NoPuzzle(msg("no sums found, so this is not a puzzle; is it only a solution?"))

    @property
    def puzzle(self) -> Puzzle | None:
        return self.block.puzzle if isinstance(self.block, Found) else None

    def _read(self) -> Reading:
        reading = self._in(self._notation) if self._notation else inference.read(self.tokens)
        check_size_line(self.size, len(self.rows), len(self.rows[0]))
        if len(self.size) < 2 and lacks_rows(reading.puzzle):
            raise cut_off(reading.puzzle.rows + 1)
        return reading.warned(*self.warnings).titled(self.title)

    def _in(self, notation: Notation) -> Reading:
        """Inference takes over if the fields only happen to be those of this notation."""
        rows, corner, slips = self.rows, self.rows[0][0], notation.strangers(self.rows)
        if slips.total() > MOST_SLIPS and self.tokens.has_borders():
            return inference.read(self.tokens)
        outcome = attempt(notation.read, rows, self.size)
        is_doubtful = isinstance(outcome, KakuroError) and slips.keys() <= {corner}
        texts = {text for row in rows for text in row}
        # If no square is left to fill, `x` or `1` may be what stands for white.
        if notation.is_by_hand and all(notation.square(corner, text) != EMPTY for text in texts):
            if any(token(row[0]).numbers and _USUALLY_DARK & {*row[1:2]} for row in rows[1:]):
                return inference.read(self.tokens)
            inner_signs = (texts & _USUALLY_DARK) - {*rows[0], *(row[0] for row in rows)}
            digits = {text for text in texts if text.isdigit() and text != corner}
            is_ours = corner == "\\" and len(self.size) == 2
            is_doubtful |= bool(inner_signs) or (len(digits) == 1 and not is_ours)
        if is_doubtful and self.tokens.has_borders() and (notation.is_by_hand or not self.size[1:]):
            inferred = attempt(inference.read, self.tokens)
            if isinstance(inferred, Reading) and not all(inferred.puzzle.givens):
                return inferred
        if isinstance(outcome, KakuroError):
            raise outcome
        return outcome


def lacks_rows(puzzle: Puzzle) -> bool:
    """Whether the last rows seem lost: the down total is at least 3 above the across total, and
    there are runs of one square, all of them down runs in the last row.
    """
    across, down = totals(puzzle)
    short = [run for run in puzzle.runs if len(run.squares) == 1] if down > across + 2 else []
    ends = {(run.direction, puzzle.whites[run.squares[0]].row) for run in short}
    return ends == {("down", puzzle.rows)}
