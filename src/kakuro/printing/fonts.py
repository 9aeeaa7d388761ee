"""The fonts, all embedded: Bitstream Vera, which comes with ReportLab, or the user's own."""

import struct
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kakuro.puzzle.errors import KakuroError

LONGEST_TITLE = 120


@dataclass(frozen=True, slots=True)
class Font:
    name: str
    path: Path
    characters: frozenset[int]

    def width(self, text: str, size: float) -> float:
        return pdfmetrics.stringWidth(text, self.name, size)

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        return list(simpleSplit(text, self.name, size, width))

    def fitting(self, text: str, size: float, width: float) -> float:
        """The size, or a smaller one at which the text is no wider than `width`."""
        return min(size, width / (self.width(text, 1) or 1))


@cache
def load_font(path: Path, name: str) -> Font:
    try:
        font = TTFont(name, str(path))
    except (TTFError, OSError, struct.error, LookupError) as error:
        raise KakuroError(f"{path} cannot be embedded as a TrueType font: {error}") from None
    pdfmetrics.registerFont(font)
    return Font(name, path, frozenset(code for code, n in font.face.charToGlyph.items() if n))


PLAIN = load_font(Path(str(files("reportlab") / "fonts" / "Vera.ttf")), "Vera")
BOLD = load_font(PLAIN.path.with_name("VeraBd.ttf"), "VeraBold")


def drawable(title: str, font: Font) -> str:
    """The title as it will be drawn. Raises KakuroError sooner than print boxes or a muddle."""
    title = " ".join(unicodedata.normalize("NFC", title).split())
    if len(title) > LONGEST_TITLE:
        raise KakuroError(f"the title has {len(title)} characters; the limit is {LONGEST_TITLE}")
    if missing := [each for each in dict.fromkeys(title) if ord(each) not in font.characters]:
        named = ", ".join(f"{each!r} (U+{ord(each):04X})" for each in missing[:5])
        raise KakuroError(
            f"the font cannot draw {named} in the title; give --font a TrueType file that can"
        )
    for each in title:
        if unicodedata.bidirectional(each) in ("R", "AL") or unicodedata.category(each)[0] == "M":
            raise KakuroError(
                f"cannot draw {each!r} in the title: letters are only set one by one, left to right"
            )
    return title
