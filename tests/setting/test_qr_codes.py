"""`--site` for print and export. The codes are read back by ZXing, which shares no code with us."""

import csv
import json

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

import kakuro
from tests.support.boards import tiled
from tests.support.printed import printed, text_of
from tests.support.publisher import NEEDS_ITS_GIVEN
from tests.support.server import run

SITE = ["--site", "https://example.org/kakuro/"]
SOURCES = ["level:1", "level:50", "level:100", "pack:classic:9", "pack:tough:30"]


def links(*sources, stdin=None):
    return run("convert", *sources, "--to", "link", *SITE, stdin=stdin).stdout.split()


def at_300_dpi(page):
    return page.render(scale=300 / 72, grayscale=True).to_pil()


def decoded(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return {row["name"]: row["link"] for row in csv.DictReader(file)}


@pytest.mark.parametrize(
    "options",
    [[], ["--per-page", 6], ["--paper", "6x9", "--save-ink"], ["--worksheet", "--large-print"]],
    ids=str,
)
def test_each_puzzle_has_one_code_that_decodes_from_the_page(tmp_path, options):
    sources = SOURCES[:4] if "--large-print" in options else SOURCES
    book = printed(tmp_path / "book.pdf", *sources, *SITE, "--no-rules", *options)
    found = [link for page in book for link in decoded(at_300_dpi(page))]
    assert sorted(found) == sorted(links(*sources))


def test_a_board_that_is_turned_has_its_code_too(tmp_path):
    wide = kakuro.dumps(kakuro.load("pack:giant:30").transposed(), "json")
    book = printed(tmp_path / "wide.pdf", "-", *SITE, "--paper", "7x10", stdin=wide)
    (code,) = zxingcpp.read_barcodes(at_300_dpi(book[0]))
    assert ([code.text], abs(code.rotation)) == (links("-", stdin=wide), 90)


@pytest.mark.parametrize("per_page", [4, 6], ids=["under", "beside"])
def test_a_board_with_a_code_still_scans(tmp_path, per_page):
    sources = SOURCES[1:]
    book = printed(tmp_path / "book.pdf", *sources, *SITE, "--per-page", per_page, "--no-rules")
    (page,) = (page for page in book if "Answer on page" in text_of(page))
    at_300_dpi(page).save(tmp_path / "page.png")
    done = run("convert", tmp_path / "page.png", "--to", "link")
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == [kakuro.dumps(kakuro.load(each), "link") for each in sources]


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_export_writes_a_code_and_lists_its_link(tmp_path, kind):
    text = f"Ladder\nby Ann Lee\n{NEEDS_ITS_GIVEN}"
    done = run("export", "-", "level:9", "-o", tmp_path, "--format", kind, *SITE, stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    listed = manifest(tmp_path)
    assert [*listed.values()] == links("-", "level:9", stdin=text)
    for name, link in listed.items():
        path = tmp_path / f"{name}-qr.{kind}"
        with path.open("rb") as file:
            picture = (
                Image.open(file) if kind == "png" else at_300_dpi(pypdfium2.PdfDocument(file)[0])
            )
            assert decoded(picture) == [link]
    read = json.loads(run("convert", listed["ladder"], "--to", "json").stdout)
    assert (read["title"], read["author"], read["grid"][1][1]) == ("Ladder", "Ann Lee", 1)


def test_a_second_export_knows_its_puzzles_and_leaves_no_code_of_a_replaced_one(tmp_path):
    def export(source, *options):
        done = run("export", source, "-o", tmp_path, "--start", "2027-01-04", *options)
        assert done.returncode == 0, done.stderr

    export("level:9")
    export("level:9", *SITE)
    assert manifest(tmp_path) == {"2027-01-04": links("level:9")[0]}
    assert (tmp_path / "2027-01-04-qr.pdf").exists()
    export("level:10", "--replace")
    assert not (tmp_path / "2027-01-04-qr.pdf").exists()


def test_a_puzzle_too_large_for_a_code_is_refused(tmp_path):
    done = run("export", "-", "-o", tmp_path / "new", *SITE, stdin=kakuro.dumps(tiled(70), "json"))
    assert done.returncode == 2
    assert "too many for a QR code" in done.stderr
    assert not (tmp_path / "new").exists()
