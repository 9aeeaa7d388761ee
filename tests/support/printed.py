"""Reading a finished PDF back."""

import ctypes

import pypdfium2
from pypdfium2 import raw

from tests.support.server import run

IMPRINT = ["--title", "Winter Sums", "--subtitle", "For Erdős", "--author", "The Shed"]


def printed(path, *arguments, stdin=None):
    finished = run("print", *arguments, "-o", path, stdin=stdin)
    assert finished.returncode == 0, finished.stderr
    return pypdfium2.PdfDocument(path.read_bytes()) if path.suffix == ".pdf" else path.read_text()


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def ink(page, scale=0.5):
    return page.render(scale=scale, grayscale=True).to_pil().point(lambda grey: 255 - grey)


def finest(page):
    """Its thinnest line and its smallest type, in points."""
    lines, sizes, number = [99], [99], ctypes.c_float()
    fill, is_stroked = ctypes.c_int(), ctypes.c_int()
    for each in page.get_objects():
        if each.type == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(each, number)
            sizes.append(number.value)
        elif raw.FPDFPath_GetDrawMode(each, fill, is_stroked) and is_stroked.value:
            raw.FPDFPageObj_GetStrokeWidth(each, number)
            lines.append(number.value)
    return min(lines), min(sizes)


def texts(page):
    """Each piece of text with its size, and its left, bottom, right and top."""
    letters, size = page.get_textpage(), ctypes.c_float()
    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=letters):
        raw.FPDFTextObj_GetFontSize(each, size)
        yield each.extract().strip(), size.value, each.get_bounds()
