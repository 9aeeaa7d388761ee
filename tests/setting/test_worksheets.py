"""A child's worksheet, and a class set."""

import re

import pytest
from PIL import ImageStat

import kakuro
from tests.support import judge
from tests.support.printed import ink, printed, text_of, texts
from tests.support.server import run

CHILDS = ["--size", "5x5", "--max-digit", 6, "--max-sum", 12, "--difficulty", 1, "--seed", 1]


def test_a_worksheet_speaks_to_a_child_and_has_its_key_apart(pdf):
    sheet, key = printed(pdf, "level:1", "level:2", "--worksheet", "--title", "Year 4")
    words = text_of(sheet)
    assert words.startswith("Year 4 Name Date Write a number from 1 to 9 in each white square.")
    assert re.findall(r"(\d) \+ (\d) = (\d)", words) == [("6", "2", "8"), ("3", "2", "5")]
    assert not re.search(r"(?i)\b(run|clue|digit|easy|difficulty|answer)", words)
    assert (words.count("Room for working"), text_of(key).startswith("Answers")) == (2, True)
    left, _, right, _ = ink(sheet, 1).crop((0, 330, 297, 400)).getbbox()
    assert (right - left) / 6 >= 14 / 25.4 * 72


@pytest.mark.parametrize(
    "options", [["--per-page", 1], ["--per-page", 4], ["--paper", "a5"], ["--large-print"]], ids=str
)
def test_each_puzzle_has_room_for_working_inside_the_margins(pdf, options):
    sources = [f"pack:first:{number}" for number in range(10, 14)]
    pages = [*printed(pdf, *sources, "--worksheet", "--no-answers", *options)]
    assert " ".join(map(text_of, pages)).count("Room for working") == 4
    for page in filter(text_of, pages):
        (width, height), (left, top, right, bottom) = page.get_size(), ink(page, 1).getbbox()
        assert min(left, top, width - right, height - bottom) >= 34


@pytest.mark.parametrize("threshold", [60, 190])
def test_a_photocopy_without_greys_still_reads(pdf, tmp_path, threshold):
    pale = ink(printed(pdf, "level:30", "--worksheet")[0], 200 / 72)
    dark = ink(printed(tmp_path / "dark.pdf", "level:30", "--worksheet", "--grid", "dark")[0])
    assert ImageStat.Stat(pale).mean[0] < ImageStat.Stat(dark).mean[0] / 2
    pale.point(lambda grey: 255 * (grey < threshold)).save(tmp_path / "copy.png")
    assert kakuro.load(tmp_path / "copy.png") == kakuro.load("level:30")


def test_a_class_set_has_different_sheets_and_a_key_by_their_numbers(pdf):
    made = run("generate", *CHILDS, "--count", 12).stdout
    done = run("print", "-", "--sheets", 4, "-o", pdf, stdin=made)
    assert (done.returncode, done.stderr) == (0, "")
    *sheets, key = printed(pdf, "-", "--sheets", 4, stdin=made)
    assert [re.findall(r"Sheet \d+", text_of(page)) for page in sheets] == [
        [f"Sheet {number}"] for number in (1, 2, 3, 4)
    ]
    (name,) = {re.search(r"Set \w{4}", text_of(page))[0] for page in (*sheets, key)}
    assert name not in text_of(printed(pdf.with_stem("other"), "level:1", "--sheets", 1)[0])
    puzzles = list(kakuro.load_all(pdf))
    assert sorted(kakuro.dumps(each, "link") for each in puzzles) == sorted(made.split())
    pieces = list(texts(key))
    heads = {text: box for text, _, box in pieces if text.startswith("Sheet")}
    for number in range(4):
        left, bottom, *_ = heads[f"Sheet {number + 1}"]
        under = "".join(
            text for text, _, (x, y, *_) in pieces if -2 < x - left < 330 and 0 < bottom - y < 125
        )
        own = enumerate(puzzles[3 * number : 3 * number + 3], 1)
        assert under == "".join(f"{at}{min(judge.solutions(each))}" for at, each in own)


def test_a_set_for_thirty_has_a_page_each_and_no_sums_twice(pdf):
    made = run("generate", *CHILDS, "--givens", 2, "--count", 120).stdout
    assert run("print", "-", "--sheets", 30, "-o", pdf, stdin=made).stderr == ""
    pages = [*map(text_of, printed(pdf, "-", "--sheets", 30, stdin=made))]
    assert ["Name" in page for page in pages[:31]] == [True] * 30 + [False]
    assert re.findall(r"Sheet (\d+)", " ".join(pages[30:])) == [*map(str, range(1, 31))]
    assert len(pages) <= 33


@pytest.mark.parametrize(
    ("each", "options"),
    [
        (5, []),
        (1, ["--paper", "a5", "--large-print"]),
        (4, ["--site", "https://example.org/"]),
    ],
)
def test_each_pupil_has_one_page_with_room_for_working(pdf, each, options):
    made = run("generate", *CHILDS, "--count", 2 * each).stdout
    *sheets, _ = map(text_of, printed(pdf, "-", "--sheets", 2, *options, stdin=made))
    assert [sheet.count("Room for working") for sheet in sheets] == [each, each]


def test_what_a_worksheet_has_no_place_for_is_pointed_out(pdf):
    said = run("print", "level:1", "--worksheet", "--author", "Ann", "-o", pdf).stderr
    assert "no title page for --author" in said


def test_difficulties_are_shared_out_evenly_or_else_that_is_said(pdf):
    def made(*difficulties):
        puzzles = (kakuro.generate(8, 8, difficulty=d, seed=n) for n, d in enumerate(difficulties))
        return "\n".join(kakuro.dumps(each, "link") for each in puzzles)

    assert run("print", "-", "--sheets", 2, "-o", pdf, stdin=made(3, 3, 1, 1)).stderr == ""
    assert [kakuro.grade(each).difficulty for each in kakuro.load_all(pdf)] == [1, 3, 1, 3]
    said = run("print", "-", "--sheets", 2, "-o", pdf, stdin=made(3, 1, 1, 1)).stderr
    assert "sheets 1 and 2 differ in difficulty" in said
