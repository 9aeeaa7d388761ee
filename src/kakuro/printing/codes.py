"""A link as a QR code."""

from itertools import groupby
from typing import NamedTuple

import segno

from kakuro.drawing.commands import INCH, Box, Drawing
from kakuro.puzzle.errors import KakuroError

MODULE = 5 * INCH / 300
"""Five dots at 300 dpi, which is 0.42 mm. A phone's camera reads little that is finer."""
QUIET = 4 * MODULE
"""The white that a scanner needs all round."""


class Code(NamedTuple):
    rows: tuple[bytes, ...]

    @classmethod
    def of(cls, link: str) -> "Code":
        """As small as it can be, with as much error correction as then fits."""
        try:
            return cls(tuple(map(bytes, segno.make_qr(link, error="L").matrix)))
        except segno.DataOverflowError:
            raise KakuroError(
                f"its link has {len(link):,} characters, which is too many for a QR code"
            ) from None

    @property
    def side(self) -> float:
        return len(self.rows) * MODULE

    def draw(self, drawing: Drawing, x: float, y: float) -> None:
        for number, row in enumerate(self.rows):
            left = x
            for is_dark, modules in groupby(row):
                width = len(list(modules)) * MODULE
                if is_dark:
                    drawing.fill(Box(left, y + number * MODULE, width, MODULE), 0)
                left += width
