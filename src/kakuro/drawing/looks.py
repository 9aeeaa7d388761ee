"""The colours and the type of a board."""

from dataclasses import dataclass
from typing import NamedTuple

from kakuro.drawing.colours import Colour
from kakuro.drawing.commands import SMALLEST, THINNEST, FontMeasures

LARGEST_SUM, WIDEST_SUM = 0.46, 0.48
"""Its type's size, and its width, as shares of a square."""


class Ink(NamedTuple):
    font: FontMeasures
    colour: Colour = 0


@dataclass(frozen=True, kw_only=True)
class Look:
    dark: Colour
    """Of clue squares and blocks."""
    sums: Ink | None
    """With their diagonals. A small answer has neither."""
    digits: Ink
    """Given or framed ones, candidates, and any others that have no ink of their own."""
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
    """Of the smallest square whose sums can have the smallest type."""
    return SMALLEST * max(1 / LARGEST_SUM, font.width("44", 1) / WIDEST_SUM)


def line_width(side: float) -> float:
    # Only on squares too small for any book is it thinner than the thinnest.
    return max(min(THINNEST, side / 13), side / 48)


def frame_width(side: float) -> float:
    return max(line_width(side) * 1.6, side / 18)
