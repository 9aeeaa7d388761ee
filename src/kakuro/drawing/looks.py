"""The colours and the type of a board."""

from dataclasses import dataclass
from typing import NamedTuple

from kakuro.drawing.colours import Colour
from kakuro.drawing.commands import SMALLEST, THINNEST, FontMeasures

LARGEST_SUM, WIDEST_SUM = 0.46, 0.48
"""The limits of a sum's font size and of its width, as shares of a square's side."""


class Ink(NamedTuple):
    font: FontMeasures
    colour: Colour = 0


@dataclass(frozen=True, kw_only=True)
class Look:
    dark: Colour
    """Of clue squares and blocks."""
    sums: Ink | None
    """The ink of the sums and their diagonals. None leaves both out, as in a small answer."""
    digits: Ink
    """For givens, framed digits and candidates, and in place of `entered` or `broken` if None."""
    entered: Ink | None = None
    broken: Ink | None = None
    lines: Colour = 0
    sum_size: float = 0.39
    """As a share of a square, unless that would be too small to print."""
    digit_size: float = 0.7
    has_discs: bool = False
    """Each sum is black, in a white disc."""
    is_hatched: bool = False
    """A photocopier drops a pale grey, but keeps black lines."""


def legible_side(font: FontMeasures) -> float:
    """The side of the smallest square whose sums fit in type of the size `SMALLEST`."""
    return SMALLEST * max(1 / LARGEST_SUM, font.width("44", 1) / WIDEST_SUM)


def line_width(side: float) -> float:
    # The line is thinner than `THINNEST` only on squares that are too small for any book.
    return max(min(THINNEST, side / 13), side / 48)


def frame_width(side: float) -> float:
    return max(line_width(side) * 1.6, side / 18)
