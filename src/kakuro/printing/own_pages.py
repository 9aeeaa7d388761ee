"""The setter's own pages, at the front or the back: a PDF as it is, or text that we set."""

import re
import unicodedata
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

from kakuro.drawing.commands import INCH, THINNEST, Box, PlacedPicture
from kakuro.printing import pictures
from kakuro.printing.fonts import check_letters
from kakuro.printing.pages import Pages
from kakuro.printing.paragraphs import Figure, Paragraph, TextPart, from_markdown, from_text
from kakuro.printing.style import Style
from kakuro.puzzle.errors import KakuroError

MOST_MB, MOST_CHARACTERS = 50, 200_000
MARKDOWN = (".md", ".markdown")
MARKUP = re.compile(r"(?<!\w)\*\w[^*\n]{0,200}\*(?!\w)|!\[[^]\n]{0,200}\]\(")


class OwnPages:
    def __init__(self, path: Path, style: Style) -> None:
        """Raises KakuroError."""
        self.pdf: Any = None
        self.path, self.warning = path, ""
        self._blocks: list[TextPart] = []
        self._pictures: dict[str, PlacedPicture] = {}
        try:
            if path.stat().st_size > MOST_MB * 1e6:
                raise KakuroError(f"{path} is larger than the limit of {MOST_MB} MB")
            data = path.read_bytes()
            if data.startswith(b"%PDF"):
                self.pdf = _opened(path, data, style)
                return
            text = unicodedata.normalize("NFC", data.decode("utf-8-sig"))
        except OSError as error:
            raise KakuroError(f"{path} cannot be read: {error.strerror}") from None
        except UnicodeDecodeError:
            raise KakuroError(f"{path} is neither a PDF nor UTF-8 text") from None
        try:
            self._read(text, path, style)
        except KakuroError as error:
            raise KakuroError(f"{path}: {error}") from None

    def _read(self, text: str, path: Path, style: Style) -> None:
        is_markdown = path.suffix.lower() in MARKDOWN
        if text.startswith("{\\rtf"):
            raise KakuroError("it is rich text; save it as a PDF, Markdown or plain text")
        if (length := len(text if is_markdown else " ".join(text.split()))) > MOST_CHARACTERS:
            raise KakuroError(f"it has {length:,} characters; the limit is {MOST_CHARACTERS:,}")
        self._blocks = [*(from_markdown if is_markdown else from_text)(text, style.fonts)]
        if not self._blocks:
            raise KakuroError("it is empty")
        if not is_markdown and (markup := MARKUP.search(text)):
            self.warning = f"{markup[0]!r} is printed as it stands; a Markdown file ends in .md"
        for block in self._blocks:
            if isinstance(block, Paragraph):
                check_letters(block.text.replace("\n", " "), style.fonts.plain, "its text")
            elif isinstance(block, Figure) and block.source not in self._pictures:
                self._pictures[block.source] = _picture(block.source, path.parent, style)

    def lay(self, pages: Pages) -> None:
        """A PDF's pages are left empty, for `merged`."""
        for _ in range(len(self.pdf) if self.pdf else 0):
            pages.turn(is_bare=True)
        size = pages.style.text_size
        for number, (block, after) in enumerate(pairwise([*self._blocks, None])):
            if isinstance(block, Paragraph) and block.level == 1:
                pages.turn(title := " ".join(block.text.split()))
                pages.list_as(title)
                continue
            if not number:
                pages.turn()
            if isinstance(block, Figure):
                _lay_picture(pages, self._pictures[block.source])
            elif not isinstance(block, Paragraph):
                pages.make_room(2 * size)
                pages.page.line(pages.box.x, pages.y + size / 2, pages.box.width, 0, THINNEST, 0.5)
                pages.y += 1.2 * size
            elif block.level:
                pages.make_room(6 * size)
                pages.lines(block.spans, size * (1.15 if block.level == 2 else 1.05))
                pages.y += size * 0.8
            else:
                pages.lines(block.spans, size, block.indent, block.bullet)
                is_in_list = block.bullet and isinstance(after, Paragraph) and after.bullet
                pages.y += size * (0.25 if is_in_list else 0.8)


def _picture(source: str, folder: Path, style: Style) -> PlacedPicture:
    """The picture in grey, like all of the book's inside, and at `pictures.SHARP` dpi or more."""
    if re.match("[a-z]{2,}:", source, re.IGNORECASE):
        raise KakuroError(f"the picture {source[:60]} is not a file; save it beside this one")
    image = pictures.opened(folder / source).convert("L")
    scale = min(INCH / pictures.SHARP, style.paper.width / image.width)
    return pictures.filling(image, Box(0, 0, image.width * scale, image.height * scale))


def _lay_picture(pages: Pages, picture: PlacedPicture) -> None:
    """Centred. It shrinks by up to two fifths, sooner than leave a gap and start a new page."""
    _, _, width, height = picture.box
    gap = pages.style.text_size / 2
    scale = min(1, pages.box.width / width)
    pages.make_room(0.6 * min(height * scale, pages.box.height) + gap)
    scale = min(scale, (pages.box.bottom - pages.y - gap) / height)
    x = pages.box.middle[0] - width * scale / 2
    pages.page.add(picture._replace(box=Box(x, pages.y + gap, width * scale, height * scale)))
    pages.y += height * scale + 3 * gap


def merged(book: bytes, places: list[tuple[int, OwnPages]]) -> bytes:
    """The book, with each of the setter's PDFs replacing the empty pages from its index on."""
    places = [(start, own) for start, own in places if own.pdf]
    if not places:
        return book
    import pypdfium2

    document, file = pypdfium2.PdfDocument(book), BytesIO()
    for start, own in places:
        for _ in range(len(own.pdf)):
            document.del_page(start)
        document.import_pages(own.pdf, index=start)
    document.save(file)
    return file.getvalue()


def _opened(path: Path, data: bytes, style: Style) -> Any:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(data)
        sizes = [document.get_page_size(index) for index in range(len(document))]
    except pypdfium2.PdfiumError:
        raise KakuroError(f"{path} is damaged or encrypted") from None
    for number, (width, height) in enumerate(sizes, 1):
        if abs(width - style.paper.width) > 1 or abs(height - style.paper.height) > 1:
            raise KakuroError(
                f"{path}: page {number} is {width / INCH:.2f}x{height / INCH:.2f} inches, "
                f"but the book is {style.paper.inches[0]:g}x{style.paper.inches[1]:g}"
            )
    return document
