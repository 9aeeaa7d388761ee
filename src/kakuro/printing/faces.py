"""One font file at one weight: which letters it has, their shaping, and their outlines."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from kakuro.puzzle.errors import KakuroError

EM = 2000
"""Every face is scaled to this many units to the em, whatever its file uses."""
REGULAR, SEMIBOLD, BOLD, BLACK = 400, 600, 700, 900
MOST_GLYPHS = 14
"""The most glyphs in a cluster. No word needs more, and more might overflow one PDF glyph."""
THICKENING, SLANT = 0.026, 0.2
"""For a family that has no bold, or no italic."""
REGIONS = {"ja": "JP", "ko": "KR", "zh-Hans": "SC", "zh-Hant": "TC"}
"""How the fonts of a collection are named, where it has one for each of these languages."""


class Cluster(NamedTuple):
    """Letters that are drawn as one, such as a syllable of Hindi. Most are a single letter."""

    face: "Face"
    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    """Each with its x and y."""
    width: int
    """Before kerning."""

    def draw(self, pen: Any) -> None:
        for glyph, x, y in self.glyphs:
            self.face.font.draw_glyph_with_pen(glyph, TransformPen(pen, (1, 0, 0, 1, x, y)))


class Face:
    def __init__(self, face: Any, weight: int, *, is_italic: bool) -> None:
        """As near to that weight and slope as a variable font goes. A fixed one stays as it is."""
        self.font = hb.Font(face)
        self.font.scale = EM, EM
        self.font.set_variations(
            {"wght": weight, "wdth": 100, "ital": is_italic, "slnt": -12 * is_italic}
        )
        self.weight = self._axis("wght", hb.StyleTag.WEIGHT)
        slope = self._axis("ital", hb.StyleTag.ITALIC), self._axis("slnt", hb.StyleTag.SLANT_ANGLE)
        self.is_italic = any(slope)
        names = hb.OTNameIdPredefined
        family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
        self.family: str = family or ""
        name = self.family if face.has_var_data else face.get_name(names.POSTSCRIPT_NAME)
        self.name = re.sub("[^A-Za-z0-9-]", "", name or "") or "Font"
        if face.has_var_data:
            self.name += {REGULAR: "-Regular", BOLD: "-Bold"}.get(self.weight, f"-{self.weight}")
        stretch = abs(self._axis("wdth", hb.StyleTag.WIDTH) - 100)
        self.distance = self.is_italic != is_italic, stretch, abs(self.weight - weight)
        """How far the face is from the slope, width and weight that were asked for."""
        if weight - self.weight >= 200 and self.weight < SEMIBOLD:
            self.font.synthetic_bold = THICKENING, THICKENING, False
            self.name += "-Thickened"
        if is_italic and not self.is_italic:
            self.font.synthetic_slant = SLANT
            self.name += "-Slanted"

    def _axis(self, tag: str, style: Any) -> int:
        """A style value, clamped to its axis, since HarfBuzz reports whatever was asked for."""
        value = self.font.get_style_value(style)
        for axis in self.font.face.axis_infos:
            if axis.tag == tag:
                value = min(max(value, axis.min_value), axis.max_value)
        return int(value)

    def has(self, letter: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(letter)))

    def shaped(self, text: str, language: str) -> Iterator[tuple[Cluster, int]]:
        """Text in one script, from left to right. Each cluster comes with how far it advances."""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        buffer.language, buffer.direction = language, "ltr"
        buffer.guess_segment_properties()
        # Figures that hang below the line would not sit in their squares.
        hb.shape(self.font, buffer, {"lnum": True})
        clusters: dict[int, list[tuple[int, Any]]] = {}
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            clusters.setdefault(info.cluster, []).append((info.codepoint, position))
        ends = [*clusters, len(text)][1:]
        for (start, parts), end in zip(clusters.items(), ends, strict=True):
            glyphs, x = [], 0
            for glyph, position in parts:
                glyphs.append((glyph, x + position.x_offset, position.y_offset))
                x += position.x_advance
            if len(parts) > MOST_GLYPHS:
                raise KakuroError(f"cannot draw {text[start:end][:9]!r}...: too many letters join")
            width = x if parts[1:] else self.font.get_glyph_h_advance(parts[0][0])
            yield Cluster(self, text[start:end], tuple(glyphs), width), x


def nearest_faces(
    paths: Sequence[Path], weight: int, language: str, *, is_italic: bool
) -> list[Face]:
    """The nearest face of each family, that of the language first. Raises KakuroError."""
    families: dict[str, list[Face]] = {}
    for path in paths:
        faces = [Face(each, weight, is_italic=is_italic) for each in _fonts_in(path)]
        for face in sorted(
            faces, key=lambda each: REGIONS.get(language) not in each.family.split()
        ):
            families.setdefault(face.family, []).append(face)
    return [min(faces, key=lambda face: face.distance) for faces in families.values()]


@cache
def _fonts_in(path: Path) -> list[Any]:
    """The faces in a font file. A collection (.ttc) has several."""
    try:
        with path.open("rb") as file:
            blob = hb.Blob.from_file_path(path)
            faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count)]
            tables = [TTFont(file, fontNumber=index, lazy=True) for index in range(len(faces))]
            ends = [t.offset + t.length for each in tables for t in each.reader.tables.values()]
            metrics = [each.get("OS/2") for each in tables]
    except OSError as error:
        raise KakuroError(f"{path} cannot be read: {error.strerror}") from None
    except Exception:  # fontTools passes on whatever its readers raise.
        raise KakuroError(f"{path} cannot be embedded: it is damaged") from None
    if max(ends, default=0) > path.stat().st_size:
        raise KakuroError(f"{path} cannot be embedded: it is cut off")
    if not faces or not all({"glyf", "CFF ", "CFF2"} & {*each.table_tags} for each in faces):
        raise KakuroError(f"{path} cannot be embedded: give a .ttf, .otf or .ttc with outlines")
    # In `fsType`, 2 forbids embedding unless a more lenient bit is set too. The bit 0x100 forbids
    # subsets, and 0x200 allows only bitmaps.
    if any(each and ((each.fsType & 0xE) == 2 or each.fsType & 0x300) for each in metrics):
        raise KakuroError(f"{path}: its licence (fsType) forbids embedding it; choose another font")
    return faces
