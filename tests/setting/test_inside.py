"""The inside of a book: its lessons, its grids, its scale, and its use of the page."""

import re
from functools import cache
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops

import kakuro
from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import Box, Drawing
from kakuro.drawing.marks import Marks
from kakuro.game.practice import smallest_exercise
from kakuro.printing.book import Book
from kakuro.printing.pdf import pdf as as_pdf
from kakuro.printing.style import Style
from kakuro.printing.svg import svg
from kakuro.printing.techniques import marks_of
from kakuro.puzzle.digits import DIGITS
from kakuro.reasoning.ladder import LADDER
from tests.support import judge
from tests.support.printed import ink, printed, text_of, texts
from tests.support.server import run

GRADES = ["Easy", "Medium", "Hard", "Expert"]


@cache
def overlapping():
    """In the order of neither scale, and no order makes both rise."""
    puzzles = [kakuro.generate(8, 8, grade=GRADES[1 + n % 3].lower(), seed=n) for n in range(20)]
    pairs = sorted(
        (GRADES.index(g.grade.title()), g.difficulty) for g in map(kakuro.grade, puzzles)
    )
    assert [d for _, d in pairs] != sorted(d for _, d in pairs)
    return "\n".join(kakuro.dumps(each, "link") for each in puzzles)


@pytest.mark.parametrize(
    "options",
    [
        ["--sections", "grade", "--sort"],
        ["--sections", "grade"],
        ["--sections", "difficulty"],
        ["--sort"],
    ],
    ids=str,
)
def test_the_scale_never_goes_back(pdf, options):
    book = printed(pdf, "-", "--paper", "6x9", "--no-rules", *options, stdin=overlapping())
    words = " ".join(text for text in map(text_of, book) if "Answer on page" in text)
    grades = [*map(GRADES.index, re.findall("|".join(GRADES), words))]
    difficulties = [*map(int, re.findall(r"ifficulty (\d+)", words))]
    assert (grades, difficulties) == (sorted(grades), sorted(difficulties))
    assert len(grades if "grade" in options else difficulties) == 20


def test_puzzles_in_no_order_have_both_grade_and_difficulty(pdf):
    book = printed(pdf, "-", "--no-rules", stdin=overlapping())
    labels = re.findall(r"(\w+), difficulty (\d+)", " ".join(map(text_of, book)))
    graded = map(kakuro.grade, map(kakuro.loads, overlapping().split()))
    assert labels == [(each.grade.title(), str(each.difficulty)) for each in graded]


def test_a_puzzle_alone_on_a_page_has_a_place_for_the_date_and_time(pdf):
    page = printed(pdf, "level:90", "level:91", "--paper", "6x9", "--no-rules")[2]
    assert "Date Time Room for working" in text_of(page)
    rows = ink(page, 1).point(lambda grey: grey > 20).getprojection()[1]
    assert max(map(len, "".join(map(str, rows)).split("1"))) < 45


def test_each_technique_that_is_taught_has_a_diagram(pdf):
    book = printed(pdf, "-", "--paper", "6x9", stdin=overlapping())
    lessons = [page for page in book if "In this diagram" in text_of(page)]
    taught = re.findall(r"\((?:easy|medium|hard|expert)\)", " ".join(map(text_of, book)))
    assert len(taught) > 10
    for page in lessons:
        sums = [text for text, _, _ in texts(page) if text.isdigit() and int(text) > 9]
        assert len(sums) >= 3 * text_of(page).count("In this diagram")
    assert sum(text_of(page).count("In this diagram") for page in lessons) == len(taught)


@pytest.mark.parametrize("technique", LADDER, ids=lambda each: each.name)
def test_a_diagram_is_true_of_its_puzzle(technique):
    exercise = smallest_exercise(technique)
    (solution,), (digits, marks) = judge.solutions(exercise.position.puzzle), marks_of(exercise)
    assert all(digit in (0, int(right)) for digit, right in zip(digits, solution, strict=True))
    assert marks.runs
    assert all(digits[square] or square in marks.candidates for square in marks.framed)
    assert all(digits[square] or square in marks.candidates for square in marks.ringed)
    for square, kept in marks.candidates.items():
        assert not digits[square]
        assert int(solution[square]) in DIGITS[kept & ~marks.struck.get(square, 0)]


@pytest.mark.parametrize(
    ("marks", "element"),
    [
        (Marks(runs=[0]), "polygon"),
        (Marks(area=[0, 1]), "rect"),
        (Marks(framed=[0]), "polygon"),
        (Marks(ringed=[0]), "circle"),
        (Marks(candidates={0: 0b11}), "g"),
        (Marks(candidates={0: 0b1}, struck={0: 0b10}), "line"),
    ],
)
def test_every_mark_shows_in_grey_and_in_svg(marks, element):
    def drawn(marks):
        drawing = Drawing(180, 180)
        draw_board(
            drawing, Box(0, 0, 180, 180), kakuro.load("level:1"), Style(Book()).look, (), marks
        )
        found = ElementTree.fromstring(svg(drawing, "")).findall(f"{{*}}{element}")
        return ink(pypdfium2.PdfDocument(as_pdf([drawing]))[0], 2), len(found)

    (bare, before), (marked, after) = drawn(Marks()), drawn(marks)
    assert ImageChops.difference(bare, marked).getextrema()[1] >= 0.1 * 255
    assert after > before


@pytest.mark.parametrize(
    ("grid", "ground", "disc"), [("dark", 64, 64), ("pale", 224, 224), ("discs", 26, 255)]
)
def test_each_grid_has_its_look_and_scans(tmp_path, grid, ground, disc):
    done = run(
        "export", "level:1", "pack:tough:9", "--grid", grid, "--format", "png", "-o", tmp_path
    )
    assert done.returncode == 0, done.stderr
    picture = Image.open(tmp_path / "001.png").copy()
    side = picture.width / 6
    # A block, and the top of the square beside it, just above its sum.
    greys = [picture.getpixel((x * side, y * side)) for x, y in ((0.5, 0.5), (1.32, 0.56))]
    assert greys == pytest.approx([ground, disc], abs=2)
    assert kakuro.load(tmp_path / "002.png") == kakuro.load("pack:tough:9")
