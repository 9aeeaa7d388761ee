"""A board as it was read from a picture."""

from typing import NamedTuple

import numpy as np

from kakuro.puzzle.squares import Place, Square, White
from kakuro.scanning.digits import WrittenDigit
from kakuro.scanning.judging import Judgement
from kakuro.scanning.picture import Array

FULL, ALIKE = 0.8, 0.8
"""An answer has printed digits in a share `FULL` of its white squares, and at least a share `ALIKE`
of its squares match its puzzle's.
"""


class ScannedBoard(NamedTuple):
    verdict: Judgement
    digits: dict[Place, WrittenDigit]
    """Every digit that was read, givens included."""
    corners: Array
    """[row, column], and then as `Picture.cut` takes them."""

    @property
    def written(self) -> dict[Place, WrittenDigit]:
        """The digits that the player wrote, without the givens."""
        grid = self.verdict.grid
        return {
            at: each for at, each in self.digits.items() if grid[at.row - 1][at.col - 1] == White()
        }

    @property
    def is_printed_full(self) -> bool:
        printed = sum(digit.printed > 0.5 for digit in self.digits.values() if digit.value)
        return printed > FULL * self._bare_squares.count(White())

    def is_answer_to(self, other: "ScannedBoard") -> bool:
        """Answers are printed small, so one that was misread need only be much like its puzzle."""
        if self.corners.shape != other.corners.shape or not self.is_printed_full:
            return False
        pairs = list(zip(self._bare_squares, other._bare_squares, strict=True))
        same = sum(mine == theirs for mine, theirs in pairs)
        is_clear = (
            self.verdict.is_solvable and other.verdict.is_solvable and not self.verdict.doubts
        )
        return same == len(pairs) if is_clear else same >= ALIKE * len(pairs)

    @property
    def _bare_squares(self) -> list[Square]:
        squares = (square for line in self.verdict.grid for square in line)
        return [White() if isinstance(square, White) else square for square in squares]

    @property
    def middles(self) -> Array:
        middles: Array = self.corners.mean(axis=(2, 3)).reshape(-1, 2)
        return middles

    @property
    def box(self) -> Array:
        """Its least x and y, and its greatest."""
        points = self.corners.reshape(-1, 2)
        return np.array([points.min(axis=0), points.max(axis=0)])

    def covers(self, points: Array) -> bool:
        """Whether most of the points lie inside the board's box."""
        least, most = self.box
        return bool(((least < points) & (points < most)).all(axis=1).mean() > 0.5)
