"""Shaping, breaking lines, and the fonts that people download."""

import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import ImageChops

from kakuro.printing.fonts import our_files
from tests.support.printed import ink, printed, text_of, texts
from tests.support.server import run

OURS, DEVANAGARI, THAI = our_files()
NOTO_CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
BOOK = ["level:1", "level:2", "--no-rules"]


def title_lines(page):
    """The text of the largest type, by its baseline."""
    pieces = list(texts(page))
    largest, lines = max(size for _, size, _ in pieces), {}
    for text, size, (_, bottom, _, top) in pieces:
        if size == largest:
            line = next((y for y in lines if bottom < y < top), (bottom + top) / 2)
            lines[line] = lines.get(line, "") + text
    return [*lines.values()]


def fonts_in(pdf):
    return {name.decode() for name in re.findall(rb"/BaseFont /\w+\+([^/]+)", pdf.read_bytes())}


@pytest.mark.parametrize(
    "title", ["किताब क्षत्रिय पूर्वार्द्ध", "น้ำที่ปู่ทำ", "Kakuro की पहेलियाँ", "Office affine Việt"]
)
def test_shaped_text_can_be_searched_and_copied(need, pdf, title):
    page = printed(pdf, *BOOK, "--title", title)[1]
    assert title in text_of(page)
    assert page.get_textpage().search(title.split()[0]).get_next()
    need(shutil.which("pdftotext"), "Poppler")
    assert title in subprocess.check_output(["pdftotext", "-f", "2", pdf, "-"], encoding="utf-8")


def test_hindi_is_shaped_though_latin_comes_first(pdf):
    def width(title):
        page = printed(pdf, *BOOK, "--title", title, "--font", DEVANAGARI)[0]
        boxes = [box for _, size, box in texts(page) if size > 50]
        return max(box[2] for box in boxes) - min(box[0] for box in boxes)

    # Three letters join into one, which is narrower than two.
    assert width("A क्ष") < width("A कष") - 20


@pytest.mark.parametrize(
    ("language", "title", "word"),
    [
        ("ja", "冬の夜に解くカックロの本", "カックロ"),
        ("en", "毎日たのしむカックロとパズル", "カックロ"),
        ("zh-Hans", "漫长冬日数和谜题精选", "数和"),
        ("th", "ปริศนาตัวเลขคาคุโระสำหรับผู้เริ่มต้น", "คาคุโระ"),
    ],
)
def test_a_title_breaks_between_phrases(need, pdf, language, title, word):
    need(NOTO_CJK.exists(), "the font Noto Sans CJK")
    options = ["--title", title, "--language", language, "--font", NOTO_CJK, "--paper", "6x9"]
    lines = title_lines(printed(pdf, *BOOK, *options)[0])
    assert ("".join(lines), len(lines) > 1) == (title, True)
    assert any(word in line for line in lines)


@pytest.mark.parametrize(
    ("language", "region"), [("ja", "jp"), ("ko", "kr"), ("zh-Hans", "sc"), ("zh-Hant", "tc")]
)
def test_a_postscript_collection_gives_the_font_for_the_language(need, pdf, language, region):
    need(NOTO_CJK.exists(), "the font Noto Sans CJK")
    printed(pdf, *BOOK, "--language", language, "--font", NOTO_CJK)
    assert {name.split("-")[0] for name in fonts_in(pdf)} == {f"NotoSansCJK{region}"}


def test_a_variable_font_prints_as_its_regular_and_its_bold_do(pdf, tmp_path):
    def instance(name, weight):
        font, subsetter = TTFont(THAI), Subsetter()
        subsetter.populate(unicodes=range(32, 127))
        subsetter.subset(font)
        instantiateVariableFont(font, {"wght": weight, "wdth": 100}).save(tmp_path / name)
        return tmp_path / name

    def title_page(*fonts):
        options = [part for font in fonts for part in ("--font", font)]
        return ink(printed(pdf, *BOOK, "--title", "Sums", *options)[0], 2)

    # As with Noto Sans JP, its default is its thinnest.
    thin = instance("thin.ttf", (100, 100, 900))
    regular, bold = instance("regular.ttf", 400), instance("bold.ttf", 700)
    collection = TTCollection()
    collection.fonts = [TTFont(bold), TTFont(instance("light.ttf", 200)), TTFont(regular)]
    collection.save(tmp_path / "all.ttc")
    expected = title_page(regular, bold)
    for fonts, is_same in (([thin], True), ([tmp_path / "all.ttc"], True), ([bold], False)):
        unlike = ImageChops.difference(title_page(*fonts), expected).point(lambda grey: grey > 128)
        assert (sum(unlike.tobytes()) < 20) == is_same


def test_a_font_with_wide_digits_keeps_the_rules_on_small_paper(need, pdf):
    need(NOTO_CJK.exists(), "the font Noto Sans CJK")
    options = ["--paper", "4x6", "--language", "ko", "--font", NOTO_CJK]
    for page in printed(pdf, "level:1", "level:60", *options):
        for text, size, (left, _, right, _) in texts(page):
            assert (size >= 7, left >= 34, right <= 288 - 35) == (True, True, True), text


def test_a_font_that_is_cut_off_is_refused(pdf, tmp_path):
    (tmp_path / "own.ttf").write_bytes(OURS.read_bytes()[:100_000])
    finished = run("print", "level:1", "--font", tmp_path / "own.ttf", "-o", pdf)
    assert (finished.returncode, "cannot be embedded" in finished.stderr) == (2, True)


def test_the_same_book_is_the_same_file(pdf, tmp_path):
    for path in (pdf, tmp_path / "again.pdf"):
        printed(path, *BOOK, "--language", "hi")
    assert pdf.read_bytes() == (tmp_path / "again.pdf").read_bytes()
    assert [each.get_title() for each in pypdfium2.PdfDocument(pdf).get_toc()][-1] == "उत्तर"


@pytest.mark.parametrize(("rights", "status"), [(2, 2), (0x100, 2), (4, 0), (6, 0)])
def test_a_font_is_embedded_only_if_it_may_be(pdf, tmp_path, rights, status):
    font = TTFont(OURS)
    font["OS/2"].fsType = rights
    font.save(tmp_path / "own.ttf")
    finished = run("print", "level:1", "--font", tmp_path / "own.ttf", "-o", pdf)
    assert (finished.returncode, "forbids embedding" in finished.stderr) == (status, bool(status))


def test_a_long_chinese_title_wraps(pdf, tmp_path):
    font = TTFont(OURS)
    for table in (each for each in font["cmap"].tables if each.isUnicode()):
        table.cmap = {ord("数"): "M"}  # Some Chinese fonts have not even digits.
    font.save(tmp_path / "own.ttf")
    page = printed(pdf, "level:1", "level:2", "--title", "数" * 30, "--font", tmp_path / "own.ttf")[
        0
    ]
    boxes = [page.get_textpage().get_charbox(at) for at in range(30)]
    assert len({round(top) for _, bottom, _, top in boxes if top - bottom > 30}) > 1
    assert "2 puzzles, easy" in text_of(page)
