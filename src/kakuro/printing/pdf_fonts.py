"""The fonts inside a PDF, made from the clusters that its pages use.

Each cluster becomes one glyph, which is mapped back to its letters. So a syllable whose glyphs
are reordered or joined can still be searched and copied, and a variable or PostScript font
becomes the plain TrueType that every printer takes.
"""

from collections.abc import Callable
from io import BytesIO
from itertools import groupby
from typing import Any
from zlib import crc32

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pydyf import Array, Dictionary, Stream, String

from kakuro.printing.faces import EM, Cluster, Face
from kakuro.printing.fonts import Font

UNITS = 1000 / EM
"""A PDF measures type in thousandths of its size."""
Add = Callable[[Any], bytes]
"""Puts an object in the file, and gives the reference to it."""


class EmbeddedFonts:
    def __init__(self) -> None:
        self._codes: dict[Face, dict[Cluster, int]] = {}

    def operators(self, text: str, font: Font, size: float) -> str:
        """The PDF operators that show the text."""
        parts = []
        for face, clusters in groupby(font.shaped(text), lambda pair: pair[0].face):
            codes, shown = self._codes.setdefault(face, {}), ""
            for cluster, advance in clusters:
                shown += f"<{codes.setdefault(cluster, len(codes) + 1):04x}>"
                if kerning := cluster.width - advance:
                    shown += f"{kerning * UNITS:g}"
            number = [*self._codes].index(face)
            parts.append(f"/F{number} {size:.2f} Tf [{shown.replace('><', '')}] TJ")
        return " ".join(parts)

    def resources(self, add: Add) -> dict[str, bytes]:
        fonts = (_font(face, [*codes], add) for face, codes in self._codes.items())
        return {f"F{number}": add(font) for number, font in enumerate(fonts)}


def _font(face: Face, clusters: list[Cluster], add: Add) -> Any:
    program, bounds = _true_type(face, clusters)
    # Six capitals before its name say that it is a subset, and tell one subset from another.
    name = "/" + "".join(chr(65 + crc32(program) // 26**at % 26) for at in range(6))
    name += f"+{face.name}"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "FontWeight": round(face.weight, -2),
        "Flags": 4,
        "FontBBox": Array(round(each * UNITS) for each in bounds),
        "ItalicAngle": 0,
        "Ascent": 880,
        "Descent": -220,
        "CapHeight": 700,
        "StemV": 80,
        "FontFile2": add(Stream([program], {"Length1": len(program)}, compress=True)),
    }
    system = {"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": Dictionary(system),
        "CIDToGIDMap": "/Identity",
        "W": Array([1, Array(each.width * UNITS for each in clusters)]),
        "FontDescriptor": add(Dictionary(descriptor)),
    }
    return Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": Array([add(Dictionary(glyphs))]),
            "ToUnicode": add(Stream(_letters(clusters), compress=True)),
        }
    )


def _true_type(face: Face, clusters: list[Cluster]) -> tuple[bytes, tuple[int, ...]]:
    """A TrueType font with a glyph for each cluster, and the box that bounds those glyphs."""
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
    for code, cluster in enumerate(clusters, 1):
        pen = TTGlyphPen(None)
        cluster.draw(Cu2QuPen(pen, max_err=1))
        glyphs[f"g{code}"], widths[f"g{code}"] = pen.glyph(), max(0, cluster.width)
    builder = FontBuilder(EM)
    builder.setupGlyphOrder([*glyphs])
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=round(0.88 * EM), descent=round(-0.22 * EM))
    builder.setupNameTable({"familyName": face.name, "psName": face.name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    # The timestamps are fixed, so that the same book always gives the same bytes.
    builder.font.recalcTimestamp = False
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)
    builder.save(file := BytesIO())
    head = builder.font["head"]
    return file.getvalue(), (head.xMin, head.yMin, head.xMax, head.yMax)


def _letters(clusters: list[Cluster]) -> list[str]:
    """The map from codes to text. A section of it may have a hundred lines."""
    pairs = [
        f"<{code:04x}> <{cluster.text.encode('utf-16-be').hex()}>"
        for code, cluster in enumerate(clusters, 1)
    ]
    sections = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    return [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        *("\n".join([f"{len(each)} beginbfchar", *each, "endbfchar"]) for each in sections),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
