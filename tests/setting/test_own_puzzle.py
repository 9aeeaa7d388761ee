"""A setter's commands: `generate --keep`, hidden sums and outlines in print, and the solve map."""

import json
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook
from PIL import Image

import kakuro
from kakuro import formats
from tests.support import judge
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.printed import printed, text_of
from tests.support.server import run

BIRTHDAY = r"""For Ann
by Bo
\    19\  \   \   \    \
\8   .    .   \   \    \
\    .    .   .   \    \
\    .    .   .   .    .
\    \    \   .   .    .
\    \    \   \7  .    .
"""
HEART = kakuro.generate(layout="heart", hide_sums=2, seed=1)
SOURCE = formats.write(HEART, "json", "For Ann", "Bo")
SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    "text", [BIRTHDAY, "\n".join(map(";".join, map(str.split, BIRTHDAY.split("\n")[2:])))]
)
def test_a_typed_grid_is_filled_round_its_sums_with_no_warning(text):
    finished = run("generate", "--keep", "-", "--count", 3, "--seed", 1, "--to", "link", stdin=text)
    puzzles = [kakuro.loads(link) for link in finished.stdout.split()]
    assert (len(set(puzzles)), finished.stderr) == (3, "")
    for puzzle in puzzles:
        assert (puzzle[1, 2].down, puzzle[2, 1].across, puzzle[6, 4].across) == (19, 8, 7)
        assert len(judge.solutions(puzzle)) == 1


def test_the_default_format_holds_all_and_the_title_stays():
    made = run("generate", "--keep", "-", "--hide-sums", 1, "--seed", 1, stdin=BIRTHDAY).stdout
    assert formats.read_one(run("generate", "--keep", "-", stdin=BIRTHDAY).stdout).author == "Bo"
    assert json.loads(made).items() > {"title": "For Ann", "author": "Bo", "hidden_sums": 1}.items()
    assert run("solve", "-", stdin=made).stderr == ""
    assert (
        kakuro.loads(run("generate", "--layout", "Heart", "--json").stdout).outside == HEART.outside
    )
    assert "cannot hold the outline" in run("generate", "--layout", "ring", "--to", "link").stderr


def test_a_grid_with_givens_alone_is_filled():
    finished = run("generate", "--keep", "-", stdin="x x x x\nx . . .\nx . 8 .\nx . . 7")
    assert kakuro.loads(finished.stdout).givens == (0, 0, 0, 0, 8, 0, 0, 0, 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,x,x,x\n19\\,,,\nx,,,\nx,,,", "the down sum 19 has no run, so it cannot be kept"),
        ("x x x x\n9 . . .\nx . . .", "no sums found"),
        ("x x x x\nx . 19 .\nx . . . .", "row "),
    ],
)
def test_a_number_that_cannot_be_kept_is_never_dropped(text, message):
    finished = run("generate", "--keep", "-", stdin=text)
    assert (finished.returncode, finished.stdout, message in finished.stderr) == (2, "", True)


def test_a_conflict_is_named_and_a_board_that_will_not_settle_is_shown():
    finished = run(
        "generate", "--keep", "-", stdin=BIRTHDAY.replace("19", "24").replace("\\8", "\\3")
    )
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "3 across from row 2, column 2 and 24 down from row 2, column 2." in finished.stderr
    stuck = "\\ 5\\ 5\\ \\ \\ 3\\\n\\5 . . \\ . .\n\\5 . . \\ . ."
    finished = run("generate", "--keep", "-", "--budget", 200, stdin=stuck)
    assert (finished.returncode, finished.stderr.split()[-6:]) == (
        1,
        ["\\5", "?", "?", "\\", ".", "."],
    )


@pytest.mark.parametrize(
    "more", [["--layout", "heart"], ["--white", 60], ["--size", 9], ["--hide-sums", -1]]
)
def test_options_that_do_not_go_with_keep_are_refused(more):
    finished = run("generate", "--keep", "-", *more, stdin=BIRTHDAY)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("style", ["dark", "pale"])
def test_an_export_has_no_ink_outside_the_outline(tmp_path, style):
    options = ["-o", tmp_path, "--format", "png", "--grid", style]
    assert run("export", "-", *options, stdin=SOURCE).returncode == 0
    picture = Image.open(tmp_path / "for-ann.png").convert("L")
    side = picture.width / HEART.cols
    for (row, col), square in HEART.squares():
        inner = [round(side * each) for each in (col - 0.85, row - 0.85, col - 0.15, row - 0.15)]
        is_blank = picture.crop(inner).getextrema()[0] == 255
        assert is_blank == ((row, col) in HEART.outside or square == kakuro.White())
    assert picture.crop((0, 0, round(side * 0.8), round(side * 1.8))).getextrema()[0] == 255
    rows = list(load_workbook(tmp_path / "manifest.xlsx").active.values)
    assert [row[-2:] for row in rows] == [("title", "author"), ("For Ann", "Bo")]
    assert run("export", "level:1", *options).returncode == 0
    assert list(load_workbook(tmp_path / "manifest.xlsx").active.values)[1] == rows[1]


def test_a_book_names_the_author_and_explains_its_question_marks(tmp_path):
    words = " ".join(map(text_of, printed(tmp_path / "a.pdf", "-", "--rules", stdin=SOURCE)))
    assert "For Ann · by Bo" in words
    assert "A question mark is a hidden sum" in words
    assert kakuro.svg(HEART).count(">?</text>") == 2
    own = printed(tmp_path / "b.pdf", "-", "--author", "Bo", stdin=SOURCE)
    assert "by Bo" not in " ".join(map(text_of, own))


def mapped(tmp_path, text, *more):
    finished = run("explain", "-", "--map", tmp_path / "map.svg", *more, stdin=text)
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    return finished, root, [each.text for each in root.iter(f"{SVG}text")]


def test_the_map_is_drawn_with_its_key_and_each_squares_proof(tmp_path):
    finished, root, texts = mapped(tmp_path, f"<b>Ann & Bo\n{SMALL.strip()}")
    assert (finished.returncode, "r2c2 = 1" in finished.stdout) == (0, True)
    assert texts[0] == "<b>Ann & Bo"
    assert "".join(texts[5:13]) == "1D2A2A3A"
    assert {"It can be started here", "Crossing (easy)"} < set(texts)
    assert len([*root.iter(f"{SVG}circle")]) == 2
    proofs = [each.findtext(f"{SVG}title") for each in root.iter(f"{SVG}rect") if len(each)]
    assert (len(proofs), proofs[0]) == (4, "3 across is 1+2 and 4 down is 1+3. Only 1 is in both.")


def test_a_map_shows_where_logic_stops(tmp_path):
    finished, _, texts = mapped(tmp_path, AMBIGUOUS, "--language", "de")
    assert (finished.returncode, texts.count("?"), texts[-1]) == (
        1,
        5,
        "Mit Logik nicht erreichbar",
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["level:1", "level:2", "--map", "m.svg"], "one at a time"),
        (["level:1", "--map", "m.png"], ".svg"),
    ],
)
def test_a_map_that_cannot_be_drawn_is_refused(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    finished = run("explain", *arguments)
    assert (finished.returncode, message in finished.stderr, [*tmp_path.iterdir()]) == (2, True, [])
