"""A drawing as an SVG file. Its text is outlined, so that it needs no font."""

from functools import cache
from html import escape
from typing import cast
from zlib import crc32

from fontTools.pens.svgPathPen import SVGPathPen

from kakuro.drawing.colours import written
from kakuro.drawing.commands import MM, Drawing, Text
from kakuro.drawing.svg import elements
from kakuro.printing.faces import EM, Cluster
from kakuro.printing.fonts import Font


def svg(drawing: Drawing, title: str) -> bytes:
    outlines: dict[str, str] = {}
    body = list(elements(drawing, lambda text: _outlined(text, outlines)))
    shapes = (f'<path id="{name}" d="{outline}"/>' for name, outline in outlines.items())
    start = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{drawing.width / MM:.2f}mm" height="{drawing.height / MM:.2f}mm" '
        f'viewBox="0 0 {drawing.width:.2f} {drawing.height:.2f}">'
    )
    head = f"<title>{escape(title)}</title><defs>{''.join(shapes)}</defs>"
    return "\n".join([start, head, *body, "</svg>\n"]).encode()


def _outlined(text: Text, outlines: dict[str, str]) -> str:
    letters, x, scale = "", 0, text.size / EM
    for cluster, advance in cast(Font, text.font).shaped(text.text):
        # The id comes from the outline, so that ids do not clash if two SVGs share a web page.
        name = f"g{crc32(_outline(cluster).encode()):08x}"
        outlines[name] = _outline(cluster)
        letters += f'<use xlink:href="#{name}" x="{x}"/>'
        x += advance
    place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {text.left:.2f} {text.y:.2f})"
    looks = f'fill="{written(text.colour)}" transform="{place}"'
    return f'<g aria-label="{escape(text.text)}" {looks}>{letters}</g>'


@cache
def _outline(cluster: Cluster) -> str:
    cluster.draw(pen := SVGPathPen(None, "{:.0f}".format))
    return str(pen.getCommands())
