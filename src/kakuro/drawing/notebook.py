"""A board as SVG with real text. It has no styles or ids, so many can stand in one page."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple, cast

from kakuro.drawing.board import draw_board
from kakuro.drawing.colours import written
from kakuro.drawing.commands import CENTRE, Box, Drawing, Fill, Text
from kakuro.drawing.looks import Ink, Look, frame_width
from kakuro.drawing.marks import Marks
from kakuro.drawing.svg import elements
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import violations

SIDE, CAPTION_SIZE = 40, 14
FIRST_WIDE = 0x2E80
"""From here on, most characters are as wide as they are high."""
DARK = (43, 48, 59)


class Sans(NamedTuple):
    """The viewer's own sans-serif font. Its widths are unknown, so they are guessed generously."""

    attributes: str = ""
    digit_height: float = 0.72

    def width(self, text: str, size: float) -> float:
        return size * sum(1 if ord(each) >= FIRST_WIDE else 0.6 for each in text)


LOOK = Look(
    dark=DARK,
    sums=Ink(Sans(), 1),
    digits=Ink(Sans(' font-weight="bold"'), DARK),
    entered=Ink(Sans(), (29, 86, 201)),
    broken=Ink(Sans(' text-decoration="underline"'), (198, 40, 40)),
    lines=(125, 133, 148),
    sum_size=0.35,
    digit_size=0.6,
)


def as_svg(puzzle: Puzzle, digits: Sequence[int], caption: str = "") -> str:
    """Entries are blue, or red and underlined if they break a rule."""
    rim = frame_width(SIDE) / 2
    box = Box(rim, rim, puzzle.cols * SIDE, puzzle.rows * SIDE)
    width = round(max(box.width, Sans().width(caption, CAPTION_SIZE)) + 2 * rim)
    height = round(box.bottom + rim + 1.7 * CAPTION_SIZE * bool(caption))
    drawing = Drawing(width, height)
    broken = {square for each in violations(puzzle, digits) for square in each.squares}
    draw_board(drawing, box, puzzle, LOOK, digits, Marks(broken=broken))
    drawing.text(rim, box.bottom + 1.3 * CAPTION_SIZE, caption, Sans(), CAPTION_SIZE, colour=DARK)
    return document(drawing, f"Kakuro, {puzzle.rows}×{puzzle.cols}")


def document(drawing: Drawing, title: str, on_top: Iterable[str] = ()) -> str:
    """A whole SVG on a white background. `on_top` are SVG elements to put over the drawing."""
    width, height = round(drawing.width), round(drawing.height)
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">'
    )
    drawn = Drawing(width, height, [Fill(Box(0, 0, width, height), 1), *drawing.commands])
    named = f"<title>{escape(title)}</title>"
    return "\n".join([start, named, *elements(drawn, _real_text), *on_top, "</svg>"])


def _real_text(text: Text) -> str:
    looks = f'font-size="{text.size:.0f}" fill="{written(text.colour)}"'
    looks += cast(Sans, text.font).attributes + ' text-anchor="start"' * (text.at != CENTRE)
    return f'<text x="{text.x:.0f}" y="{text.y:.0f}" {looks}>{escape(text.text)}</text>'
