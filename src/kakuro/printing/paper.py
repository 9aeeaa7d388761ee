"""Sizes of paper, and what Amazon KDP asks of a paperback."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kakuro.drawing.commands import INCH, MM, SMALLEST, Drawing
from kakuro.puzzle.errors import KakuroError

GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (10**9, 0.875))
"""KDP's least inner margin, in inches, up to so many pages."""
ELBOW_ROOM = 0.375
"""Inches added to KDP's least inner margin, since people write in these books."""
STOCKS = {"white": 0.002252, "cream": 0.0025}
"""The inches of spine for a page."""
FEWEST_PAGES = 24
MOST_PAGES = {
    (8.25, 6): (800, 750),
    (8.25, 8.25): (800, 750),
    (8.27, 11.69): (780, 730),
    (8.5, 8.5): (590, 550),
    (8.5, 11): (590, 550),
}
"""KDP's most pages on white and on cream paper, for trims that allow fewer than `USUAL_MOST`."""
USUAL_MOST = (828, 776)


class Paper(NamedTuple):
    width: float
    height: float
    margin: float
    is_bound: bool = False

    @classmethod
    def named(cls, name: str) -> "Paper":
        text = name.lower().replace(" ", "").replace(",", ".")
        if text in LOOSE:
            return LOOSE[text]
        number = r"(\d{1,4}(?:\.\d+)?)"
        match = re.fullmatch(
            f'{number}[x×]{number}(in|"|mm|cm)?', "148x210mm" if text == "a5" else text
        )
        if not match:
            raise KakuroError(
                "the paper must be a4, letter, a5, or a size such as 6x9 or 130x200mm"
            )
        unit = {"mm": MM, "cm": 10 * MM}.get(match[3], INCH)
        width, height = float(match[1]) * unit, float(match[2]) * unit
        if not all(4 * INCH <= side <= 20 * INCH for side in (width, height)):
            raise KakuroError("a side of the paper must be 4 to 20 inches; for millimetres, add mm")
        return cls(width, height, (0.6 if width > 7.5 * INCH else 0.5) * INCH, is_bound=True)

    @property
    def inches(self) -> tuple[float, float]:
        return round(self.width / INCH, 2), round(self.height / INCH, 2)

    def inner_margins(self) -> Iterator[tuple[int, float]]:
        """Pairs of a number of pages and the inner margin that is enough for up to that many."""
        for pages, least in GUTTERS:
            yield pages, (least + ELBOW_ROOM) * INCH if self.is_bound else self.margin


LOOSE = {"a4": Paper(210 * MM, 297 * MM, 15 * MM), "letter": Paper(612, 792, 15 * MM)}


def broken_rules(paper: Paper, stock: str, pages: Sequence[Drawing]) -> Iterator[str]:
    """A warning for each KDP rule that is broken. `page_order` and `fitting` keep the others."""
    (width, height), count = paper.inches, len(pages)
    most = MOST_PAGES.get(paper.inches, USUAL_MOST)[stock == "cream"]
    if not (4 <= width <= 8.5 and 6 <= height <= 11.69):
        yield f"KDP's trims are 4 to 8.5 by 6 to 11.69 inches, and this is {width:g}x{height:g}"
    if count < FEWEST_PAGES:
        yield f"KDP needs at least {FEWEST_PAGES} pages, and this has {count}; add puzzles"
    if count > most:
        yield f"KDP takes at most {most} pages of this size on {stock}, and this has {count:,}"
    size, number = min((page.smallest_type, number) for number, page in enumerate(pages, 1))
    if round(size, 2) < SMALLEST:
        yield (
            f"KDP needs type of at least {SMALLEST} pt, and page {number} has {size:.1f}; "
            "try fewer on a page, or larger paper"
        )
