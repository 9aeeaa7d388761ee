"""Files for a newspaper or a site: each puzzle and its solution, cropped to the grid."""

from collections.abc import Iterator

from kakuro.drawing.commands import INCH, MM
from kakuro.formats.titles import credited
from kakuro.printing.entries import BookEntry
from kakuro.printing.names import endings
from kakuro.printing.pdf import pdf, png
from kakuro.printing.single import cropped, only_code
from kakuro.printing.style import Style
from kakuro.puzzle.errors import KakuroError

SQUARE_MM, MOST_MEGAPIXELS = 8, 50


def files(
    named: dict[str, BookEntry], style: Style, kind: str, millimetres: float | None, dpi: int
) -> Iterator[tuple[str, bytes]]:
    for name, entry in named.items():
        width = (millimetres or SQUARE_MM * entry.puzzle.cols) * MM
        drawings = [
            cropped(entry, style, width, is_solved=is_solved) for is_solved in (False, True)
        ]
        drawings += [only_code(entry.code)] if entry.code else []
        title = credited(entry.title or name, entry.author, style.words)
        for suffix, drawing in zip(endings(has_code=bool(entry.code)), drawings, strict=True):
            if (
                kind == "png"
                and drawing.width * drawing.height * (dpi / INCH) ** 2 > MOST_MEGAPIXELS * 1e6
            ):
                raise KakuroError(
                    f"{name}.png would pass {MOST_MEGAPIXELS} megapixels; lower --dpi or --width"
                )
            if kind == "svg":
                from kakuro.printing.svg import svg

                content = svg(drawing, title)
            else:
                content = png(drawing, dpi) if kind == "png" else pdf([drawing], title)
            yield f"{name}{suffix}.{kind}", content
