"""From a picture's or a PDF's bytes to grey pages. The site has a canvas do this instead."""

import warnings
from contextlib import closing
from ctypes import c_ulong, c_ushort
from io import BytesIO

import numpy as np
import pypdfium2
from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile
from pypdfium2 import raw

from kakuro.drawing.commands import EXAMPLE_TAG
from kakuro.messages import Numeral, msg
from kakuro.puzzle.errors import FormatError
from kakuro.scanning.picture import Array, Picture

MOST_MEGAPIXELS, MOST_PAGES = 70, 1000
MOST_JPEG_MEGAPIXELS = 250
"""A JPEG is decoded at a fraction of its size, so it may be as large as a phone's 200 MP."""
LONGEST, PAGE_PIXELS = 3200, 2400
"""The longer side that a picture is kept within, and that a page is drawn at."""
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF's orientation. Pillow's own `exif_transpose` fails if any other tag is ill-typed."""
DAMAGED_PDF = msg("the PDF is damaged or cut off")


class Document:
    """A picture is one page. Raises FormatError."""

    def __init__(self, data: bytes) -> None:
        self._data, self._pdf = data, _pdf(data) if b"%PDF-" in data[:1024] else None
        self.pages = 1 if self._pdf is None else len(self._pdf)

    def page(self, index: int) -> Picture:
        if self._pdf is None:
            return Picture(_picture(self._data))
        try:
            with closing(self._pdf[index]) as page:
                _remove_examples(page)
                bitmap = page.render(PAGE_PIXELS / max(page.get_size()), grayscale=True)
                return Picture(np.asarray(bitmap.to_pil()))
        except (pypdfium2.PdfiumError, ValueError):
            raise FormatError(DAMAGED_PDF) from None

    def __enter__(self) -> "Document":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pdf is not None:
            self._pdf.close()


def _remove_examples(page: pypdfium2.PdfPage) -> None:
    """The diagrams in a book of ours are sound boards, but they are not its puzzles."""
    name, length = (c_ushort * 64)(), c_ulong()
    wanted = f"{EXAMPLE_TAG}\0".encode("utf-16-le")
    for index in reversed(range(raw.FPDFPage_CountObjects(page))):
        part = raw.FPDFPage_GetObject(page, index)
        if raw.FPDFPageObj_CountMarks(part) == 1:
            raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(part, 0), name, 128, length)
            if bytes(name)[: length.value] == wanted and raw.FPDFPage_RemoveObject(page, part):
                raw.FPDFPageObj_Destroy(part)


def _picture(data: bytes) -> Array:
    is_jpeg = data.startswith(b"\xff\xd8")
    most = MOST_JPEG_MEGAPIXELS if is_jpeg else MOST_MEGAPIXELS
    too_large = msg("the picture is larger than the limit of {most} megapixels", most=most)
    try:
        with warnings.catch_warnings(action="ignore"):
            # `Image.open` has a limit of its own, which is below what some phones take.
            file, kinds = BytesIO(data), ["PNG", "WEBP", "GIF"]
            image = JpegImageFile(file) if is_jpeg else Image.open(file, formats=kinds)
            if image.width * image.height > most * 1e6:
                raise FormatError(too_large)
            factor = -(-max(image.size) // LONGEST)
            image.draft("L", (max(1, image.width // factor), max(1, image.height // factor)))
            grey = _grey(image).reduce(-(-max(image.size) // LONGEST))
            turn = UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            return np.asarray(grey if turn is None else grey.transpose(turn))
    except Image.DecompressionBombError:
        raise FormatError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise FormatError(msg("the picture is damaged or cut off")) from None


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("L")
    paper, clear = Image.new("L", image.size, 255), image.convert("RGBA")
    paper.paste(clear.convert("L"), mask=clear.getchannel("A"))
    return paper


def _pdf(data: bytes) -> pypdfium2.PdfDocument:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = msg("the PDF is encrypted; save a copy without its password")
        raise FormatError(locked if "password" in str(error).lower() else DAMAGED_PDF) from None
    if len(pdf) > MOST_PAGES:
        limit = msg("the PDF has {pages} pages; the limit is {most}", most=Numeral(MOST_PAGES))
        raise FormatError(limit.filled(pages=Numeral(len(pdf))))
    return pdf
