"""The few marks that a page is made of, in PDF and in SVG.

Lengths are points from the top left. A grey runs from 0, black, to 1, white.
"""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple, Protocol
from xml.sax.saxutils import escape

from reportlab.pdfgen.canvas import Canvas

from kakuro.printing.fonts import PLAIN, Font

MM = 72 / 25.4
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Pen(Protocol):
    def fill(self, box: Box, grey: float) -> None: ...
    def line(self, x: float, y: float, dx: float, dy: float, width: float, grey: float) -> None: ...
    def dot(self, x: float, y: float, radius: float, grey: float) -> None: ...
    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: Font,
        size: float,
        at: float = LEFT,
        grey: float = 0,
    ) -> None: ...


class PdfPen:
    def __init__(self, width: float, height: float, title: str) -> None:
        self._file, self._height = BytesIO(), height
        # Left to itself, a canvas refers to Helvetica without embedding it.
        first: Any = PLAIN.name  # The type stubs take this for a number.
        self._canvas = Canvas(self._file, (width, height), initialFontName=first, lang="en")
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("kakuro")

    def fill(self, box: Box, grey: float) -> None:
        self._canvas.setFillGray(grey)
        self._canvas.rect(box.x, self._height - box.y, box.width, -box.height, stroke=0, fill=1)

    def line(self, x: float, y: float, dx: float, dy: float, width: float, grey: float) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(width)
        self._canvas.line(x, self._height - y, x + dx, self._height - y - dy)

    def dot(self, x: float, y: float, radius: float, grey: float) -> None:
        self._canvas.setFillGray(grey)
        self._canvas.circle(x, self._height - y, radius, stroke=0, fill=1)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: Font,
        size: float,
        at: float = LEFT,
        grey: float = 0,
    ) -> None:
        self._canvas.setFillGray(grey)
        self._canvas.setFont(font.name, size)
        self._canvas.drawString(x - at * font.width(text, size), self._height - y, text)

    @contextmanager
    def sideways(self, box: Box) -> Iterator[Box]:
        """Draw in a box as if the page were turned a quarter clockwise."""
        self._canvas.saveState()
        self._canvas.translate(box.x + self._height, self._height - box.y - box.height)
        self._canvas.rotate(90)
        yield Box(0, 0, box.height, box.width)
        self._canvas.restoreState()

    def bookmark(self, heading: str) -> None:
        self._canvas.bookmarkPage(heading)
        self._canvas.addOutlineEntry(heading, heading)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()


class SvgPen:
    def __init__(self, width: float, height: float, title: str) -> None:
        self._size, self._title = (width, height), title
        self._marks: list[str] = []
        self._fonts: dict[str, Font] = {}

    def fill(self, box: Box, grey: float) -> None:
        self._marks.append(f'<rect {_numbers(**box._asdict())} fill="{_colour(grey)}"/>')

    def line(self, x: float, y: float, dx: float, dy: float, width: float, grey: float) -> None:
        ends = _numbers(x1=x, y1=y, x2=x + dx, y2=y + dy)
        self._marks.append(f'<line {ends} stroke="{_colour(grey)}" stroke-width="{width:.2f}"/>')

    def dot(self, x: float, y: float, radius: float, grey: float) -> None:
        self._marks.append(f'<circle {_numbers(cx=x, cy=y, r=radius)} fill="{_colour(grey)}"/>')

    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: Font,
        size: float,
        at: float = LEFT,
        grey: float = 0,
    ) -> None:
        self._fonts[font.name] = font
        anchor = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}[at]
        self._marks.append(
            f'<text {_numbers(x=x, y=y)} font-family="{font.name}, sans-serif" '
            f'font-size="{size:.2f}" text-anchor="{anchor}" fill="{_colour(grey)}">'
            f"{escape(text)}</text>"
        )

    def finish(self) -> bytes:
        width, height = self._size
        faces = "".join(
            f"@font-face{{font-family:{name};"
            f"src:url(data:font/ttf;base64,{b64encode(font.path.read_bytes()).decode()})}}"
            for name, font in self._fonts.items()
        )
        start = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / MM:.1f}mm" '
            f'height="{height / MM:.1f}mm" viewBox="0 0 {width:.2f} {height:.2f}">'
        )
        head = f"<title>{escape(self._title)}</title><style>{faces}</style>"
        return "\n".join([start, head, *self._marks, "</svg>\n"]).encode()


def _numbers(**values: float) -> str:
    return " ".join(f'{name}="{value:.2f}"' for name, value in values.items())


def _colour(grey: float) -> str:
    return "#" + f"{round(grey * 255):02x}" * 3
