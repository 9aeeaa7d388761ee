"""A book's type. Each letter comes from the first font that has it: the setter's, and then ours."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fontTools.unicodedata import script

from kakuro.formats.titles import LONGEST_TITLE
from kakuro.printing.faces import BLACK, BOLD, EM, REGULAR, SEMIBOLD, Cluster, Face, nearest_faces
from kakuro.puzzle.errors import KakuroError

SOURCE_SANS = {REGULAR: "Regular", SEMIBOLD: "Semibold", BOLD: "Bold", BLACK: "Black"}
OTHER_SCRIPTS = {
    "fontpkg_noto_sans_devanagari": "NotoSansDevanagari[wdth,wght].ttf",
    "fontpkg_noto_sans_thai": "NotoSansThai[wdth,wght].ttf",
}
ANY_SCRIPT = ("Zyyy", "Zinh")
"""Of digits, punctuation and accents."""


def our_files(weight: int = REGULAR, *, is_italic: bool = False) -> list[Path]:
    """The italics lack Greek and Cyrillic, so the upright font follows them."""
    name = SOURCE_SANS[weight]
    names = [name.replace("Regular", "") + "It"] * is_italic + [name]
    found = [("font_source_sans_pro", f"SourceSansPro-{each}.ttf") for each in names]
    return [
        Path(str(files(package) / "files" / file))
        for package, file in (*found, *OTHER_SCRIPTS.items())
    ]


class Font:
    def __init__(
        self, own: Sequence[Path], weight: int, language: str, *, is_italic: bool = False
    ) -> None:
        """Raises KakuroError."""
        self.language = language
        # The steps between regular and black that suit our fonts may not suit another.
        own_weight = REGULAR if weight == REGULAR else BOLD
        self._faces = nearest_faces(own, own_weight, language, is_italic=is_italic)
        for path in our_files(weight, is_italic=is_italic):
            self._faces += nearest_faces([path], weight, language, is_italic=is_italic)
        self.shaped = lru_cache(4096)(self._shaped)
        self._length = lru_cache(16384)(lambda text: sum(x for _, x in self.shaped(text)) / EM)

    @cached_property
    def digit_height(self) -> float:
        """As a share of the font's size."""
        ((cluster, _),) = self.shaped("7")
        top: int = cluster.face.font.get_glyph_extents(cluster.glyphs[0][0]).y_bearing
        return min(max(top / EM, 0.6), 0.76)

    def has(self, letter: str) -> bool:
        return _is_invisible(letter) or any(face.has(letter) for face in self._faces)

    def width(self, text: str, size: float) -> float:
        return self._length(text) * size

    def fitting(self, text: str, size: float, width: float) -> float:
        """The size, or a smaller one at which the text is no wider than `width`."""
        return min(size, width / (self.width(text, 1) or 1))

    def shortened(self, text: str, size: float, width: float) -> str:
        if self.width(text, size) <= width + 0.01:
            return text
        clusters = [cluster.text for cluster, _ in self.shaped(text)]
        while clusters and self.width("".join(clusters) + "...", size) > width:
            clusters.pop()
        kept = "".join(clusters)
        words = text[: len(kept) + 1].rpartition(" ")[0]
        return (words if len(words) > len(kept) * 0.7 else kept).rstrip() + "..."

    def _shaped(self, text: str) -> list[tuple[Cluster, int]]:
        """Each cluster, with how far it advances."""
        shaped: list[tuple[Cluster, int]] = []
        letters = zip(self._faces_and_scripts(text), text, strict=True)
        for (face, _), stretch in groupby(letters, lambda pair: pair[0]):
            shaped += face.shaped("".join(letter for _, letter in stretch), self.language)
        return shaped

    def _faces_and_scripts(self, text: str) -> Iterator[tuple[Face, str]]:
        """HarfBuzz shapes one script in one face at a time."""
        face, last = self._faces[0], ""
        for letter in text:
            is_attached = unicodedata.category(letter)[0] == "M" or letter == " "
            if not (_is_invisible(letter) or (is_attached and face.has(letter))):
                face = next((each for each in self._faces if each.has(letter)), face)
            last = last if script(letter) in ANY_SCRIPT else script(letter)
            yield face, last


class Fonts(NamedTuple):
    plain: Font
    bold: Font
    display: Font
    italic: Font
    strong: Font
    strong_italic: Font

    @staticmethod
    @cache
    def of(own: tuple[Path, ...] = (), language: str = "en") -> "Fonts":
        """Raises KakuroError."""
        return Fonts(
            plain=Font(own, REGULAR, language),
            bold=Font(own, SEMIBOLD, language),
            display=Font(own, BLACK, language),
            italic=Font(own, REGULAR, language, is_italic=True),
            strong=Font(own, BOLD, language),
            strong_italic=Font(own, BOLD, language, is_italic=True),
        )


def _is_invisible(letter: str) -> bool:
    """Such as a joiner, a soft hyphen or a variation selector. Shaping obeys or hides it."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def drawable(text: str, font: Font, what: str, longest: int = LONGEST_TITLE) -> str:
    """The text as it will be drawn. Raises KakuroError if it is too long or cannot be drawn."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > longest:
        raise KakuroError(f"{what} has {len(text):,} characters; the limit is {longest:,}")
    check_letters(text, font, what)
    # Shaping raises KakuroError if too many letters join.
    font.shaped(text)
    return text


def check_letters(text: str, font: Font, what: str) -> None:
    letters = dict.fromkeys(text)
    for each in letters:
        if unicodedata.bidirectional(each) in ("R", "AL"):
            raise KakuroError(f"cannot draw {each!r} in {what}: text is only set left to right")
    if missing := [each for each in letters if not font.has(each)]:
        named = ", ".join(f"{each!r} (U+{ord(each):04X})" for each in missing[:5])
        is_east_asian = script(missing[0]) in ("Hani", "Hira", "Kana", "Hang")
        raise KakuroError(
            f"the font cannot draw {named} in {what}; give --font a TrueType file that can"
            + ", such as Noto Sans CJK" * is_east_asian
        )
