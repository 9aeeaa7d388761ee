"""The fonts, all embedded: Source Sans Pro, or the setter's own."""

import re
import struct
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kakuro.formats.titles import LONGEST_TITLE
from kakuro.puzzle.errors import KakuroError

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_PIECES = re.compile(f"[「『（《]*[{_WIDE}][、。，．：；！？」』）》ー]* *|[^ {_WIDE}]+ *")  # noqa: RUF001
"""A line may break after a space, or between Chinese or Japanese characters."""


class Font:
    def __init__(self, name: str, path: Path) -> None:
        """Raises KakuroError."""
        self.name, self.path = name, path
        try:
            font = TTFont(name, str(path))
            face: Any = font.face
            rights = face.get_table("OS/2")[8:10] if "OS/2" in face.table else b""
        except (TTFError, OSError, struct.error, LookupError) as error:
            raise KakuroError(f"{path} cannot be embedded as a TrueType font: {error}") from None
        # Restricted, with nothing more lenient; or only whole; or only as bitmaps.
        if (allowed := int.from_bytes(rights)) & 0xE == 2 or allowed & 0x300:
            raise KakuroError(
                f"{path}: its licence (fsType) forbids embedding it; choose another font"
            )
        pdfmetrics.registerFont(font)
        self._characters = frozenset(chr(code) for code, n in font.face.charToGlyph.items() if n)
        self.digit_height = min(max(font.face.capHeight / 1000, 0.6), 0.74)
        """As a share of its size."""

    def has(self, text: str) -> bool:
        return self._characters.issuperset(text)

    def drawing(self, text: str) -> "Font":
        """The setter's own words have been checked, but their font may lack the letters of ours."""
        return self if self.has(text) else PLAIN

    def width(self, text: str, size: float) -> float:
        return _width(text, self.drawing(text).name) * size

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        lines = [""]
        for piece in _PIECES.findall(text):
            for part in piece if self.width(piece.rstrip(), size) > width else [piece]:
                if lines[-1] and self.width(lines[-1] + part.rstrip(), size) > width:
                    lines.append("")
                lines[-1] += part
        return [line.strip() for line in lines]

    def fitting(self, text: str, size: float, width: float) -> float:
        """The size, or a smaller one at which the text is no wider than `width`."""
        return min(size, width / (self.width(text, 1) or 1))

    def shortened(self, text: str, size: float, width: float) -> str:
        if self.width(text, size) <= width + 0.01:
            return text
        while text and self.width(text + "...", size) > width:
            text = text[:-1].rstrip()
        return text + "..."


@lru_cache(maxsize=4096)
def _width(text: str, font: str) -> float:
    return pdfmetrics.stringWidth(text, font, 1)


class Faces(NamedTuple):
    plain: Font
    bold: Font
    display: Font

    @staticmethod
    @cache
    def of(path: Path | None) -> "Faces":
        if path:
            return Faces(*[Font(f"Own{Faces.of.cache_info().currsize}", path)] * 3)
        return Faces(PLAIN, _ours("Semibold"), _ours("Black"))


def _ours(weight: str) -> Font:
    file = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return Font(weight, Path(str(file)))


PLAIN = _ours("Regular")


def drawable(text: str, font: Font, what: str, longest: int = LONGEST_TITLE) -> str:
    """The text as it will be drawn. Raises KakuroError sooner than print boxes or a muddle."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > longest:
        raise KakuroError(f"{what} has {len(text):,} characters; the limit is {longest:,}")
    check_letters(text, font, what)
    return text


def check_letters(text: str, font: Font, what: str) -> None:
    for each in text:
        if unicodedata.bidirectional(each) in ("R", "AL") or unicodedata.category(each)[0] == "M":
            raise KakuroError(
                f"cannot draw {each!r} in {what}: its script needs shaping, and letters are only "
                "set one by one, left to right"
            )
    if missing := [each for each in dict.fromkeys(text) if not font.has(each)]:
        named = ", ".join(f"{each!r} (U+{ord(each):04X})" for each in missing[:5])
        raise KakuroError(
            f"the font cannot draw {named} in {what}; give --font a TrueType file that can"
        )
