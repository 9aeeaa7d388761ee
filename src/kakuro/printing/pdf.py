"""Drawing commands as PDF, and through that as PNG."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from io import BytesIO
from typing import Any, cast

from pydyf import PDF, Array, Dictionary, Stream, String

from kakuro.drawing.colours import Colour
from kakuro.drawing.commands import (
    EXAMPLE_TAG,
    INCH,
    Circle,
    Drawing,
    Fill,
    Line,
    PlacedPicture,
    Polygon,
    Text,
    Turned,
)
from kakuro.printing.fonts import Font
from kakuro.printing.pdf_fonts import Add, EmbeddedFonts

ARC = 0.5523
"""How far a Bézier curve's handles reach, for a quarter of a circle."""


def pdf(
    pages: Sequence[Drawing],
    title: str = "",
    done: Callable[[int], None] = lambda _: None,
    language: str = "en",
) -> bytes:
    """`done` is called after each page with the number of pages written."""
    document, painter = PDF(), _Painter()

    def add(item: Any) -> bytes:
        document.add_object(item)
        return cast(bytes, item.reference)

    add(resources := Dictionary())
    for number, page in enumerate(pages, 1):
        content = "\n".join([f"1 0 0 -1 0 {page.height:.3f} cm", *painter.operators(page)])
        # pydyf's own compression is several times slower, and saves only a hundredth of the size.
        stream = Stream([zlib.compress(content.encode())], {"Filter": "/FlateDecode"})
        entries = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": Array([0, 0, page.width, page.height]),
            "Resources": resources.reference,
            "Contents": add(stream),
        }
        document.add_page(Dictionary(entries))
        done(number)
    resources.update(painter.resources(add))
    places = zip(pages, document.page_references, strict=True)
    if bookmarks := [(page.bookmark, place) for page, place in places if page.bookmark]:
        document.catalog["Outlines"] = _outline(bookmarks, add)
    document.catalog["Lang"] = String(language)
    document.info.update(Title=String(title), Creator=String("kakuro"))
    document.write(file := BytesIO(), version=b"1.4")
    return file.getvalue()


def png(drawing: Drawing, dpi: int) -> bytes:
    import pypdfium2

    document, file = pypdfium2.PdfDocument(pdf([drawing])), BytesIO()
    # The renderer rounds up, so this aims just short of the nearest pixel.
    scale = (round(drawing.width * dpi / INCH) - 0.01) / drawing.width
    document[0].render(scale, grayscale=True).to_pil().save(file, "PNG", dpi=(dpi, dpi))
    document.close()
    return file.getvalue()


def _outline(bookmarks: list[tuple[str, bytes]], add: Add) -> bytes:
    parent = add(root := Dictionary({"Type": "/Outlines", "Count": len(bookmarks)}))
    items = [
        Dictionary({"Title": String(name), "Parent": parent, "Dest": Array([page, "/Fit"])})
        for name, page in bookmarks
    ]
    references = [*map(add, items)]
    for at in range(1, len(items)):
        items[at - 1]["Next"], items[at]["Prev"] = references[at], references[at - 1]
    root.update(First=references[0], Last=references[-1])
    return parent


class _Painter:
    def __init__(self) -> None:
        self._fonts = EmbeddedFonts()
        self._shown = cache(self._fonts.operators)
        self._pictures: dict[PlacedPicture, str] = {}

    def operators(self, drawing: Drawing) -> Iterator[str]:
        for each in drawing.commands:
            if isinstance(each, Text):
                shown = self._shown(each.text, cast(Font, each.font), each.size)
                place = f"1 0 0 -1 {each.left:.2f} {each.y:.2f} Tm"
                yield f"{_ink(each.colour)} BT {place} {shown} ET"
            elif isinstance(each, Fill):
                yield "{} {:.2f} {:.2f} {:.2f} {:.2f} re f".format(_ink(each.colour), *each.box)
            elif isinstance(each, Line):
                x, y, dx, dy, width, colour = each
                yield _painted(f"{x:.2f} {y:.2f} m {x + dx:.2f} {y + dy:.2f} l", colour, width)
            elif isinstance(each, Polygon):
                start, *rest = (f"{x:.2f} {y:.2f}" for x, y in each.points)
                yield _painted(f"{start} m {' l '.join(rest)} l h", each.colour, each.width)
            elif isinstance(each, Circle):
                painted = _painted(_circle(each.radius), each.colour, each.width)
                yield f"q 1 0 0 1 {each.x:.2f} {each.y:.2f} cm {painted} Q"
            elif isinstance(each, PlacedPicture):
                box, picture = each.box, each._replace(box=each.box._replace(x=0, y=0))
                name = self._pictures.setdefault(picture, f"P{len(self._pictures)}")
                place = f"{box.width:.2f} 0 0 {-box.height:.2f} {box.x:.2f} {box.bottom:.2f} cm"
                yield f"q {place} /{name} Do Q"
            elif isinstance(each, Turned):
                turn = "0 1 -1 0" if each.is_clockwise else "0 -1 1 0"
                yield f"q {turn} {each.x:.2f} {each.y:.2f} cm"
                yield from self.operators(each.drawing)
                yield "Q"
            else:
                yield f"/{EXAMPLE_TAG} BMC"
                yield from self.operators(each.drawing)
                yield "EMC"

    def resources(self, add: Add) -> dict[str, Any]:
        pictures = {name: add(_image(picture)) for picture, name in self._pictures.items()}
        return {"Font": Dictionary(self._fonts.resources(add)), "XObject": Dictionary(pictures)}


def _image(picture: PlacedPicture) -> Any:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.pixels[0],
        "Height": picture.pixels[1],
        "ColorSpace": "/DeviceGray" if picture.is_grey else "/DeviceRGB",
        "BitsPerComponent": 8,
        "Filter": "/DCTDecode",
    }
    return Stream([picture.jpeg], entries)


def _painted(path: str, colour: Colour, width: float) -> str:
    if width:
        return f"{_ink(colour).upper()} {width:.2f} w {path} S"
    return f"{_ink(colour)} {path} f"


@cache
def _circle(radius: float) -> str:
    r, h = f"{radius:.2f}", f"{radius * ARC:.2f}"
    return (
        f"{r} 0 m {r} {h} {h} {r} 0 {r} c -{h} {r} -{r} {h} -{r} 0 c "
        f"-{r} -{h} -{h} -{r} 0 -{r} c {h} -{r} {r} -{h} {r} 0 c h"
    )


@cache
def _ink(colour: Colour) -> str:
    if isinstance(colour, tuple):
        return "{:.4f} {:.4f} {:.4f} rg".format(*(part / 255 for part in colour))
    return f"{colour:g} g"
