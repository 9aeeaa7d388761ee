"""A bound book and its cover, read back from their PDFs and held to KDP's rules."""

import re

import pypdfium2
import pytest

import kakuro
from tests.support.printed import IMPRINT, finest, ink, printed, text_of
from tests.support.server import run

GRADES = ["easy", "medium", "hard"]


def links(count, side=8, grades=("hard", "easy", "medium")):
    made = (
        kakuro.generate(side, side, grade=grades[n % len(grades)], seed=n) for n in range(count)
    )
    return "".join(kakuro.dumps(puzzle, "link") + "\n" for puzzle in made)


def margins(page, number):
    """Inner, and the least of the others, in inches."""
    (width, height), (left, top, right, bottom) = page.get_size(), ink(page, 1).getbbox()
    inner, outer = (left, width - right) if number % 2 else (width - right, left)
    return inner / 72, min(outer, top, height - bottom) / 72


@pytest.mark.parametrize(
    "options",
    [
        ["4x6"],
        ["5x8"],
        ["a5"],
        ["6x9"],
        ["6x9", "--per-page", 4],
        ["6x9", "--grid", "discs", "--per-page", 6],
        ["5x8", "--grid", "pale", "--language", "hi"],
        ["6x9", "--large-print", "--language", "th"],
        ["8.25x6"],
        ["8.5x11", "--large-print"],
    ],
    ids=str,
)
def test_a_bound_book_keeps_every_rule(pdf, options):
    finished = run(
        "print",
        "-",
        "-o",
        pdf,
        *IMPRINT,
        "--sections",
        "grade",
        "--paper",
        *options,
        stdin=links(36),
    )
    assert (finished.returncode, "warning" in finished.stderr) == (0, False)
    book, content = pypdfium2.PdfDocument(pdf), pdf.read_bytes()
    assert (len(book) >= 24, len(book) % 2, list(book.get_toc())) == (True, 0, [])
    assert content.count(b"/Type0") == content.count(b"/FontFile2")
    blanks = "".join("x" if text_of(page) else " " for page in book)
    assert "   " not in blanks
    for number, page in enumerate(book, 1):
        if text_of(page):
            (line, size), (inner, other) = finest(page), margins(page, number)
            assert min(line - 0.75, size - 7, inner - 0.375, other - 0.25) >= 0, number


@pytest.mark.parametrize(("count", "gutter"), [(140, 0.375), (160, 0.5), (720, 0.875)])
def test_the_gutter_grows_with_the_book(pdf, count, gutter):
    options = ["--paper", "6x9", "--per-page", 1, "--no-answers", "--no-rules"]
    book = printed(pdf, *["level:100"] * count, *options)
    assert margins(book[10], 11)[0] == pytest.approx(gutter + 0.375, abs=0.03)


@pytest.mark.parametrize(
    ("count", "options", "rule"),
    [
        (3, ["6x9"], "at least 24 pages, and this has"),
        (600, ["8.5x11", "--per-page", 1, "--no-answers"], "at most 590 pages"),
        (130, ["6x9", "--per-page", 6], "type of at least 7 pt, and page"),
        (130, ["9x12"], "this is 9x12"),
    ],
)
def test_a_rule_that_the_setter_breaks_is_named(pdf, count, options, rule):
    finished = run("print", *["level:100"] * count, "-o", pdf, "--paper", *options)
    (warning,) = (line for line in finished.stderr.splitlines() if "warning" in line)
    assert (finished.returncode, rule in warning) == (0, True)


def test_sections_contents_and_pointers_lead_to_the_right_pages(pdf):
    options = ["--paper", "6x9", "--sections", "grade", "--sort", "--isbn", "9783161484100"]
    source = links(18)
    pages = ["", *map(text_of, printed(pdf, "-", *IMPRINT, *options, "--year", 2027, stdin=source))]
    assert all(words in pages[1] for words in ("Winter Sums", "For Erdős", "The Shed"))
    assert all(words in pages[2] for words in ("© 2027 The Shed", "ISBN 9783161484100"))
    listed = dict(
        re.findall(
            r"(How to play|Techniques|Combinations|Easy|Medium|Hard|Answers) (\d+)", pages[3]
        )
    )
    assert len(listed) == 7
    assert all(pages[int(page)].startswith(name) for name, page in listed.items())
    assert all(int(listed[name]) % 2 for name in ("Easy", "Medium", "Hard", "Answers"))
    first = next(number for number, page in enumerate(pages) if "Answer on page" in page)
    assert first % 2
    labels = re.findall(
        r"(\d+) (Easy|Medium|Hard)\b.*?Answer on page (\d+)",
        " ".join(page for page in pages if "Answer on page" in page),
    )
    read = list(kakuro.load_all(pdf))
    assert sorted(kakuro.dumps(each, "link") for each in read) == sorted(source.split())
    for (number, grade, page), puzzle in zip(labels, read, strict=True):
        assert kakuro.grade(puzzle).grade == grade.lower()
        assert number + kakuro.solve(puzzle).solutions[0] in pages[int(page)].replace(" ", "")
    order = [(GRADES.index(each.grade), each.difficulty) for each in map(kakuro.grade, read)]
    assert order == sorted(order)


def test_only_the_techniques_that_the_book_needs_are_taught(pdf):
    def taught(grade):
        return " ".join(
            map(text_of, printed(pdf, "-", "--paper", "6x9", stdin=links(4, 9, [grade])))
        )

    easy, expert = taught("easy"), taught("expert")
    assert ("Crossing (easy)" in easy, "(medium)" in easy, "(expert)" in expert) == (
        True,
        False,
        True,
    )


def test_a_book_is_made_again_from_its_options(tmp_path):
    (tmp_path / "puzzles.txt").write_text(links(4))
    (options := tmp_path / "book.toml").write_text(
        'sources = ["puzzles.txt", "level:1"]\noutput = "book.pdf"\npaper = "6x9"\n'
        'per-page = 2\nsave_ink = true\nrules = false\nvolume = 2\ntitle = "From the file"\n'
    )
    assert run("print", "--options", options, "--title", "Typed").returncode == 0
    typed = ["--paper", "6x9", "--per-page", 2, "--save-ink", "--no-rules", "--title", "Typed"]
    typed += ["--volume", 2]
    expected = printed(tmp_path / "typed.pdf", tmp_path / "puzzles.txt", "level:1", *typed)
    kept = pypdfium2.PdfDocument(tmp_path / "book.pdf")
    assert [ink(page).tobytes() for page in kept] == [ink(page).tobytes() for page in expected]


def test_a_typed_grid_or_name_is_weighed_against_the_options(pdf, tmp_path):
    (options := tmp_path / "book.toml").write_text(
        'output = "a.pdf"\ncover = "c.pdf"\npaper = "6x9"\ngrid = "discs"\n'
    )
    said = run("print", "level:1", "--options", options, "--save-ink", "-o", pdf).stderr
    assert "the cover is still" in said
    printed(tmp_path / "pale.pdf", "level:1", "--paper", "6x9", "--grid", "pale")
    assert pdf.read_bytes() == (tmp_path / "pale.pdf").read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('titel = "A"', "no option 'titel'"),
        ('sort = "yes"', "true or false"),
        ("title = A", "not TOML"),
    ],
)
def test_a_slip_in_the_options_is_named(pdf, tmp_path, text, cause):
    (tmp_path / "book.toml").write_text(text)
    finished = run("print", "level:1", "-o", pdf, "--options", tmp_path / "book.toml")
    assert (finished.returncode, cause in finished.stderr, pdf.exists()) == (2, True, False)
