"""What a Hint marks on a board. No mark depends on colour."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from kakuro.drawing.colours import Colour
from kakuro.drawing.commands import SMALLEST, THINNEST, Box, Circle, Drawing
from kakuro.drawing.looks import Ink
from kakuro.puzzle.digits import DIGITS

SHADE, STRUCK_INK = 0.85, 0.3
ROOMY = 26
"""The smallest square that holds nine candidates of the smallest type."""


@dataclass(frozen=True, kw_only=True)
class Marks:
    """Runs and white squares go by their index. Digits are 9-bit masks."""

    runs: Collection[int] = ()
    """Shaded, with their sums. If there is an `area`, that is shaded in place of their squares."""
    area: Collection[int] = ()
    tints: Mapping[int, Colour] = field(default_factory=dict)
    framed: Collection[int] = ()
    ringed: Collection[int] = ()
    broken: Collection[int] = ()
    candidates: Mapping[int, int] = field(default_factory=dict)
    struck: Mapping[int, int] = field(default_factory=dict)
    """The digits that are drawn crossed out, beside the candidates that stay."""


NO_MARKS = Marks()


def draw_marks(drawing: Drawing, whites: Sequence[Box], marks: Marks, ink: Ink) -> None:
    """Draw the frames, rings and candidates. The shading is drawn earlier, under the board."""
    for box in (whites[square] for square in marks.framed):
        drawing.frame(box.grown(-box.width / 60), box.width / 11, ink.colour)
    for box in (whites[square] for square in marks.ringed):
        width = max(THINNEST, box.width / 30)
        drawing.add(Circle(*box.middle, box.width * 0.44, ink.colour, width))
    for square, kept in marks.candidates.items():
        _draw_candidates(drawing, whites[square], kept, marks.struck.get(square, 0), ink)


def _draw_candidates(drawing: Drawing, box: Box, kept: int, struck: int, ink: Ink) -> None:
    """Close together in the middle, where a ring leaves room."""
    digits = DIGITS[kept | struck]
    rows = max(1, ceil(len(digits) / 3))
    across = ceil(len(digits) / rows)
    size = max(SMALLEST, box.width * (0.26 if rows == 3 else 0.31 if across == 3 else 0.35))
    step, (middle, y) = max(size * 0.78, ink.font.width("8", size) * 1.1), box.middle
    y -= (rows - 1) / 2 * size * 0.95
    for start in range(0, len(digits), across or 1):
        row = digits[start : start + across]
        for at, digit in enumerate(row):
            x = middle + (at - (len(row) - 1) / 2) * step
            is_struck = digit in DIGITS[struck]
            colour = STRUCK_INK if is_struck else ink.colour
            drawing.number((x, y), str(digit), ink.font, size, colour)
            if is_struck:
                dx, dy = size * 0.4, size * 0.3
                drawing.line(x - dx, y + dy, 2 * dx, -2 * dy, max(THINNEST, size / 14), ink.colour)
        y += size * 0.95
