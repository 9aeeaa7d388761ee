import json
import re
from xml.etree import ElementTree

import pytest

import kakuro
from kakuro.printing.rules import EXAMPLE
from kakuro.puzzle.squares import White
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, tiled
from tests.support.pictures import FONTS
from tests.support.printed import ink, printed, text_of
from tests.support.server import run

LEVELS = [f"level:{number}" for number in range(1, 13)]
BARE = ["--no-rules", "--no-answers"]
SVG = "{http://www.w3.org/2000/svg}"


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
    printed(pdf, *LEVELS, "--title", "Sums", "--font", FONTS / "VeraIt.ttf")
    content = pdf.read_bytes()
    fonts = set(re.findall(rb"/BaseFont /([^/]+)", content))
    assert len(fonts) == content.count(b"/FontFile2") > 0
    assert all(b"Oblique" in name for name in fonts)
    assert b"/Subtype /Image" not in content


@pytest.mark.parametrize(
    ("paper", "per_page", "size", "pages"),
    [
        ("A4", 1, (595, 842), 1 + 12),
        ("letter", 6, (612, 792), 1 + 2),
        ("6x9", 2, (432, 648), 2 + 6),
        ("8.5x11", 4, (612, 792), 2 + 3 + 1),
        ("A5", 2, (420, 595), 2 + 6),
        ("130 x 200 mm", 1, (369, 567), 2 + 12),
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
    assert len(boxes) >= len(book) - 3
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
        ("a.pdf", ["--paper", "148x210"], "for millimetres, add mm"),
        ("a.pdf", ["--paper", "big"], "such as 6x9"),
        ("a.pdf", ["--isbn", "978-3-16-148410-1"], "last digit"),
        ("a.pdf", ["--author", "カ"], "in the author's name"),
        ("a.pdf", ["--cover", "cover.pdf"], "a cover is for a bound book"),
        ("a.pdf", ["--front", "missing.txt"], "missing.txt cannot be read"),
        ("a.pdf", ["--title", "שלום"], "only set left to right"),
        ("a.pdf", ["--font", "missing.ttf"], "missing.ttf cannot be read"),
        ("a.pdf", ["--colour", "#12345"], "six hexadecimal digits"),
        ("a.pdf", ["--volume", 0], "--volume must be from 1 to 999"),
        ("a.pdf", ["--grid", "discs", "--save-ink"], "--save-ink is --grid pale"),
        (
            "a.pdf",
            ["level:1", "level:2", "--sheets", 2],
            "not 3; give 2 for 1 each, or 4 for 2 each",
        ),
        ("a.pdf", ["--sheets", 1, "--sections", "grade"], "a class set has no sections"),
        ("a.pdf", ["--title", "x" + "\u0301" * 99], "too many letters join"),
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
    texts = [each.get("aria-label") for each in root.iter(f"{SVG}g") if len(each)]
    assert (root.findtext(f"{SVG}title"), sorted(texts[2:])) == (title, clues(kakuro.loads(SMALL)))
    assert texts[0].startswith("Easy")
    assert not list(root.iter(f"{SVG}script"))


def test_an_svg_has_its_answer_only_if_asked(tmp_path):
    plain, both = (printed(tmp_path / "a.svg", "-", *o, stdin=SMALL) for o in ([], ["--answers"]))
    assert ('aria-label="7"' in plain, 'aria-label="7"' in both) == (False, True)


def test_one_giant_takes_only_its_own_pages(pdf):
    assert len(printed(pdf, *LEVELS, "pack:giant:1")) <= len(printed(pdf, *LEVELS)) + 3


def test_a_file_that_is_read_is_never_written_over(pdf):
    printed(pdf, "level:1")
    before = pdf.read_bytes()
    for arguments in ([pdf], ["level:2", "--front", pdf]):
        assert (run("print", *arguments, "-o", pdf).returncode, pdf.read_bytes()) == (2, before)


def test_a_solution_is_printed_as_its_puzzle(pdf):
    link = kakuro.dumps(kakuro.generate(9, 9, grade="expert", seed=1), "link")
    (solved,) = printed(pdf, "-", *BARE, stdin=run("solve", link).stdout)
    assert text_of(solved) == text_of(printed(pdf, link, *BARE)[0])
    assert "Expert" in text_of(solved)


LINK = "https://puzz.link/p?kakuro/2/2/n493a"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"Erdős & <Şişli>\n{SMALL}\n# Việt{SMALL}\n{SMALL}", ["Erdős & <Şişli>", "Việt", None]),
        (f'"Sums, ""hard""",,\n{kakuro.dumps(kakuro.loads(SMALL), "csv")}', ['Sums, "hard"']),
        (f"Monday\n{LINK}\n{LINK}\nTuesday: {LINK}\n", ["Monday", None, "Tuesday"]),
        (f"# Mine\n\n{LINK}\nA caption\n\n{LINK}\n{LINK} Friday\n", [None, None, "Friday"]),
        (
            f'id,date,title,url\n1,2027-01-04,"Snow, ice",{LINK}\n2,2027-01-05,,{LINK}\n',
            ["Snow, ice", "2027-01-05"],
        ),
        (f"url\n{LINK}\n", [None]),
        (kakuro.dumps(kakuro.loads(SMALL), "json")[:-1] + ',"date":"2027-01-04"}', ["2027-01-04"]),
    ],
    ids=["grids", "CSV", "links", "captions", "a table", "a header", "JSON"],
)
def test_a_title_survives_into_json_and_is_printed(pdf, text, titles):
    lines = run("convert", "-", "--to", "json", stdin=text).stdout
    assert [json.loads(line).get("title") for line in lines.splitlines()] == titles
    *_, page = map(text_of, printed(pdf, "-", *BARE, stdin=lines))
    assert all(title in page for title in titles if title)


def test_a_dated_puzzle_has_its_date_and_a_title_that_cannot_be_drawn_is_left_out(pdf):
    assert "2026-12-25" in text_of(printed(pdf, "week:2026-12-25")[0])
    finished = run("print", "-", "-o", pdf, stdin=f"カックロ\n{SMALL}")
    assert (finished.returncode, "without its title" in finished.stderr) == (0, True)


def test_the_example_on_the_rules_page_has_one_solution():
    assert judge.solutions(EXAMPLE.puzzle) == {EXAMPLE.solution}


def test_a_filled_grid_is_printed_empty(pdf):
    puzzle = kakuro.load("level:1")
    digits = map(int, kakuro.solve(puzzle).solutions[0])
    rows = [[White(next(digits)) if isinstance(s, White) else s for s in r] for r in puzzle.grid]
    filled, empty = (
        [text_of(page) for page in printed(pdf, "-", *BARE, stdin=kakuro.dumps(each, "json"))]
        for each in (kakuro.Puzzle(rows), puzzle)
    )
    assert filled == empty
