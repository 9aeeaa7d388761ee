"""`--front` and `--back`: Markdown, plain text and PDF."""

import pytest
from PIL import Image
from pypdfium2 import raw
from reportlab.pdfgen.canvas import Canvas

from tests.support.printed import printed, text_of, texts
from tests.support.server import run

MARKDOWN = """\
Welcome
=======
There are *forty* puzzles, **all** fair, at [our site](https://example.org/a). <b>2*3</b> &amp;

<!-- Not for
print -->
##\xa0You need
- A pencil, which is long enough to need a second line in so narrow a book as this one is
- An eraser

  7. soft
  7. clean

![A logo](my%20pictures/logo.png)
"""


def own_page(pdf, name, text):
    (pdf.parent / name).write_text(text, "utf-8")
    return printed(pdf, "level:1", "--paper", "6x9", "--front", pdf.parent / name)[0]


def test_markdown_has_headings_emphasis_lists_and_pictures(pdf, tmp_path):
    (tmp_path / "my pictures").mkdir()
    Image.new("RGB", (600, 300), "red").save(tmp_path / "my pictures" / "logo.png")
    page = own_page(pdf, "front.MD", MARKDOWN)
    assert (
        "There are forty puzzles, all fair, at our site (https://example.org/a). <b>2*3</b> & "
        "You need • A pencil"
    ) in text_of(page)
    assert "• An eraser 7. soft 8. clean" in text_of(page)
    pieces = list(texts(page))
    objects = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
    fonts = {
        text: each.get_font().get_base_name()
        for (text, *_), each in zip(pieces, objects, strict=True)
    }
    weights = [fonts[text].split("-")[-1] for text in ("Welcome", "There are", "forty", "all")]
    assert weights == ["Black", "Regular", "It", "Bold"]
    left = {text.split()[-1]: box[0] for text, _, box in pieces if text}
    assert left["need"] + 10 < left["eraser"] == pytest.approx(left["is"], abs=1)
    assert left["eraser"] + 10 < left["soft"]
    (picture,) = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    x, bottom, right, top = picture.get_bounds()
    assert (right - x, top - bottom) == pytest.approx((144, 72), abs=0.1), "at 300 dpi"
    assert picture.get_bitmap().to_pil().mode == "L"


def test_a_large_picture_keeps_within_the_margins(pdf, tmp_path):
    Image.new("L", (3000, 9000)).save(tmp_path / "tall.png")
    (picture,) = own_page(pdf, "a.md", "![](tall.png)").get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = picture.get_bounds()
    assert min(left, bottom, 432 - right, 648 - top) >= 36
    assert top - bottom == pytest.approx(3 * (right - left), abs=0.1)


def test_plain_text_keeps_its_stars_and_says_so(pdf, tmp_path):
    text = "There are *forty*.\n\n    2*3*4 and a_b_c\n* one\n7. two\n---"
    assert "There are *forty*. 2*3*4 and a_b_c * one 7. two ---" in text_of(
        own_page(pdf, "a.txt", text)
    )
    said = run("print", "level:1", "--front", tmp_path / "a.txt", "-o", pdf).stderr
    assert "'*forty*' is printed as it stands; a Markdown file ends in .md" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("![](gone.png)", "gone.png cannot be read: No such file"),
        ("![](https://example.org/a.png)", "is not a file"),
        ("Hello\n\n| a | b |\n|---|---|\n| 1 | 2 |", "line 3: a table cannot be set"),
        (">" * 30 + " lost", "nested 6 deep"),
        ("&#x30AB;", "cannot draw 'カ'"),
        (" \n", "it is empty"),
        ("{\\rtf1 Hello}", "it is rich text"),
        pytest.param("a" + "\n" * 200_000, "the limit is 200,000", id="long"),
    ],
)
def test_what_cannot_be_set_is_named(pdf, tmp_path, text, cause):
    (tmp_path / "a.md").write_text(text)
    done = run("print", "level:1", "--back", tmp_path / "a.md", "-o", pdf)
    assert (done.returncode, "a.md: " in done.stderr, pdf.exists()) == (2, True, False)
    assert cause in done.stderr


def test_the_setters_own_pages_stand_at_the_front_and_the_back(pdf, tmp_path):
    (tmp_path / "front.txt").write_text(
        "\ufeff# Welcome\r\nTwo\r\nlines.\r\n\r\n" + "More. " * 900, "utf-8"
    )
    for name, size in (("back.pdf", (432, 648)), ("a4.pdf", (595, 842))):
        canvas = Canvas(str(tmp_path / name), size)
        canvas.drawString(100, 100, "Also by us")
        canvas.save()
    options = ["level:1", "level:2", "--paper", "6x9", "--front", tmp_path / "front.txt", "--back"]
    pages = list(map(text_of, printed(pdf, *options, tmp_path / "back.pdf")))
    assert ("Welcome 5" in pages[2], pages[-2:]) == (True, ["Also by us", ""])
    assert (pages[4].startswith("Welcome"), "Two lines." in pages[4]) == (True, True)
    assert " ".join(pages).count("More.") == 900
    refused = run("print", *options, tmp_path / "a4.pdf", "-o", pdf)
    assert (refused.returncode, "the book is 6x9" in refused.stderr) == (2, True)
