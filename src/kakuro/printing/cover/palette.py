"""A cover's colours, from the one that the publisher chose."""

import re
from typing import NamedTuple

from kakuro.drawing.colours import BLACK, WHITE, Rgb, contrast, mixed
from kakuro.puzzle.errors import KakuroError

COLOURS = {
    "navy": "#142952",
    "teal": "#05545e",
    "green": "#1a522e",
    "red": "#8f1c1c",
    "plum": "#521c57",
}
GOLD = (255, 201, 77)
READABLE, STRONG = 4.5, 7
"""WCAG's two levels of contrast. Black or white reaches the first on any colour."""


class Palette(NamedTuple):
    ground: Rgb
    text: Rgb
    accent: Rgb
    """`text` and `accent` can be read on `ground`, and `ground` can be read on them."""
    deep: Rgb
    """The ground, darkened if need be until it can be read on white."""

    @classmethod
    def of(cls, colour: str) -> "Palette":
        """Raises KakuroError. The # may be left out, since a shell takes it for a comment."""
        text = colour.strip().lower()
        if not (match := re.fullmatch("#?([0-9a-f]{6})", COLOURS.get(text, text))):
            raise KakuroError(
                f"the colour {colour!r} is not known; give {', '.join(COLOURS)}, or six "
                "hexadecimal digits, as in '#8a1538'"
            )
        red, green, blue = bytes.fromhex(match[1])
        ground = red, green, blue
        # A light colour looks muddy when half darkened, so the last step is nearly black.
        shades = (mixed(ground, BLACK, share) for share in (0, 0.1, 0.2, 0.3, 0.4, 0.88))
        deep = next(each for each in shades if contrast(each, WHITE) >= STRONG)
        ink = max(WHITE, BLACK, key=lambda each: contrast(each, ground))
        accent = next(each for each in (GOLD, deep, ink) if contrast(each, ground) >= READABLE)
        return cls(ground, ink, accent, deep)
