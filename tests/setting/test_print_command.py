import re
from xml.etree import ElementTree

import pypdfium2
import pytest

import kakuro
from kakuro.printing.fonts import PLAIN
from kakuro.printing.front import EXAMPLE
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, tiled
from tests.support.server import run

LEVELS = [f"level:{number}" for number in range(1, 13)]
BARE = ["--no-rules", "--no-answers"]
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "book.pdf"


def printed(path, *arguments, stdin=None):
    finished = run("print", *arguments, "-o", path, stdin=stdin)
    assert finished.returncode == 0, finished.stderr
    return pypdfium2.PdfDocument(path.read_bytes()) if path.suffix == ".pdf" else path.read_text()


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def ink(page):
    return page.render(scale=0.5, grayscale=True).to_pil().point(lambda grey: 255 - grey)


def clues(puzzle):
    return sorted(str(total) for total, _ in judge.runs_in(puzzle.grid))


def test_generated_puzzles_make_a_book(pdf):
    links = run("generate", "--size", 8, "--grade", "hard", "--count", 8, "--seed", 1).stdout
    book = printed(pdf, "-", "--title", "Crème & <Sums>", "--per-page", 4, stdin=links)
    title, rules, table, *puzzles, answers = map(text_of, book)
    assert (title.split(" 8 puzzles, hard")[0], len(puzzles)) == ("Crème & <Sums>", 2)
    assert "must add up to its clue" in rules
    assert "16 79 17 89" in table
    assert table.endswith("45 123456789")
    for number, page in enumerate(puzzles, 4):
        assert page.startswith((f"{number} Crème & <Sums>", f"Crème & <Sums> {number}"))
        assert page.count("Hard") == 4
    for number, link in enumerate(links.split(), 1):
        (solution,) = judge.solutions(kakuro.loads(link))
        assert f"{number}{solution}" in answers.replace(" ", "")


def test_it_is_all_vectors_and_every_font_is_embedded(pdf):
    printed(pdf, *LEVELS, "--title", "Sums", "--font", PLAIN.path.with_name("VeraIt.ttf"))
    content = pdf.read_bytes()
    fonts = re.findall(rb"/BaseFont /(\S+)", content)
    assert len(fonts) == content.count(b"/FontFile2") == 3
    assert any(b"Oblique" in name for name in fonts)
    assert b"/Subtype /Image" not in content


@pytest.mark.parametrize(
    ("paper", "per_page", "size", "pages"),
    [
        ("A4", 1, (595, 842), 1 + 12),
        ("letter", 6, (612, 792), 1 + 2),
        ("6x9", 2, (432, 648), 2 + 6),
        ("8.5x11", 4, (612, 792), 2 + 3 + 1),
    ],
)
def test_paper_and_puzzles_on_a_page(pdf, paper, per_page, size, pages):
    book = printed(pdf, *LEVELS, "--paper", paper, "--per-page", per_page, *BARE)
    assert [tuple(map(round, page.get_size())) for page in book] == [size] * pages
    assert text_of(book[2]).count("Easy") == per_page


@pytest.mark.parametrize("large_print", [[], ["--large-print"]])
def test_a_bound_book_keeps_clear_of_the_spine_and_the_edges(pdf, large_print):
    book = printed(pdf, *LEVELS, "--paper", "6x9", "--title", "Wide " * 24, *large_print)
    boxes = {number: box for number, page in enumerate(book, 1) if (box := ink(page).getbbox())}
    assert len(boxes) >= len(book) - 2
    for number, (left, top, right, bottom) in boxes.items():
        inner, outer = (left, 216 - right) if number % 2 else (216 - right, left)
        assert min(inner - 9, outer, top, 324 - bottom) >= 16, number


def test_saving_ink_saves_ink(pdf):
    usual, pale = (
        sum(ink(printed(pdf, "level:70", *o)[0]).tobytes()) for o in ([], ["--save-ink"])
    )
    assert pale < usual / 2


@pytest.mark.parametrize(
    ("text", "fault"), [(AMBIGUOUS, "more than one solution"), (IMPOSSIBLE, "no solution")]
)
def test_a_faulty_puzzle_is_printed_only_if_the_user_insists(pdf, text, fault):
    pdf.write_text("the last good book")
    finished = run("print", "level:1", "-", "-o", pdf, stdin=text)
    assert (finished.returncode, pdf.read_text()) == (1, "the last good book")
    assert f"standard input: refused, without --force: it has {fault}" in finished.stderr
    *_, puzzles, answers = map(text_of, printed(pdf, "level:1", "-", "--force", stdin=text))
    assert "Not graded" in puzzles
    assert fault in answers


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.pdf", ["--title", "カックロ"], "the font cannot draw 'カ' (U+30AB)"),
        ("a.pdf", ["--title", "x" * 121], "the limit is 120"),
        ("a.pdf", ["--font", __file__], "cannot be embedded"),
        ("a.pdf", ["--per-page", 6, "--large-print"], "try fewer on a page"),
        ("a.pdf", ["-"], "puzzle 2 is 100x100"),
        ("a.pdf", ["level:0"], "level"),
        ("a.svg", ["level:2"], "an SVG holds one puzzle"),
        ("a.png", [], "must end in .pdf or .svg"),
        ("missing/a.pdf", [], "cannot be written"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, name, options, message):
    huge = kakuro.dumps(tiled(100))
    finished = run("print", "level:100", *options, "-o", tmp_path / name, stdin=huge)
    assert (finished.returncode, list(tmp_path.iterdir())) == (2, [])
    assert message in finished.stderr


def test_an_svg_has_the_clues_and_its_title_stays_text(tmp_path):
    title = "</text><script>&\"'"
    root = ElementTree.fromstring(printed(tmp_path / "a.SVG", "-", "--title", title, stdin=SMALL))
    texts = [each.text for each in root.iter(f"{SVG}text") if each.text]
    assert (texts[:2], sorted(texts[2:])) == ([title, "Easy"], clues(kakuro.loads(SMALL)))
    assert not list(root.iter(f"{SVG}script"))


def test_the_example_on_the_rules_page_has_one_solution():
    assert judge.solutions(EXAMPLE.puzzle) == {EXAMPLE.solution}
