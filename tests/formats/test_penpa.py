"""Penpa+ links, drawn here as setters draw them."""

import json
import textwrap
import zlib
from base64 import b64encode
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

import pytest

import kakuro
from kakuro.formats import read_one
from tests.support.boards import WIDE

pytestmark = pytest.mark.filterwarnings("error")
PUZZLE = kakuro.loads(WIDE)
REAL = Path(__file__).parents[3] / "shared/puzzles/notations/penpa.txt"
WIDTH, AREA = 12, 12 * 9
"""Of the 3x6 board with a margin of one, and Penpa+'s own frame of two."""
SHORT = {"surface": "zS", "number": "zN", "numberS": "z1", "symbol": "zY", "thermo": "zT"}


def at(row, col):
    return (row + 2) * WIDTH + col + 2


def corner(row, col, which):
    return 4 * (AREA + at(row, col)) + which


def sums(across=1, down=2):
    return {
        corner(*place, which): [str(total), 4]
        for place, square in PUZZLE.squares()
        if isinstance(square, kakuro.Clue)
        for which, total in ((across, square.across), (down, square.down))
        if total
    }


BOARD = [at(*place) for place, _ in PUZZLE.squares()]
DARK = [at(*place) for place, _ in PUZZLE.squares() if place not in PUZZLE.whites]
SYMBOLS = {square: [1, "kakuro", 2] for square in DARK}


def packed(text):
    return "https://example.org/#m=edit&p=" + b64encode(zlib.compress(text, wbits=-15)).decode()


def drawn(grid="square,8,5,38,0,1,1", title="", rules="", board=BOARD, **layers):
    layers = {"command_undo": {"__a": [None]}, "numberS": sums(), "symbol": SYMBOLS} | layers
    marks = json.dumps({"thermo": []} | layers).replace("null", "zO")
    for name, short in SHORT.items():
        marks = marks.replace(f'"{name}"', short)
    answer = json.dumps({"number": {at(2, 2): ["9", 2, "1"]}})
    steps = [later - earlier for earlier, later in pairwise([0, *board])]
    heading = f"{grid},342,228,53,53,0,0,0,0,Title: {title},Author: ,,{rules},OFF,false"
    return packed(f"{heading}\n[1,1,1,1]\n{{}}\n{marks}\n{answer}\n{steps}\n[]".encode())


LINK = drawn()
DRAWINGS = {
    "symbols": LINK,
    "kakuro grid": drawn("kakuro,8,5,38,0,1,1"),
    "solve link": LINK.replace("#m=edit", "?m=solve") + "&a=abc+/=",
    "bare": LINK.partition("#")[2],
    "escaped": LINK[:30] + quote(LINK[30:], safe=""),
    "black": drawn(symbol={}, surface=dict.fromkeys(DARK, 4)),
    "light grey": drawn(symbol={}, surface=dict.fromkeys(DARK, 3)),
    "diagonals": drawn(symbol={}, lineE={f"{AREA + n - WIDTH - 1},{AREA + n}": 2 for n in DARK}),
    "sums in the margin": drawn(symbol={}, board=[n for n in BOARD if n not in DARK]),
    "sums at the sides": drawn(numberS=sums(4 * AREA + 1, 4 * AREA + 3)),
    "bold outline": drawn(lineE={f"{AREA + at(1, 1)},{AREA + at(1, 2)}": 2}),
    "rubbed out": drawn(number={at(2, 2): ["", 1, "1"]}, surface={at(2, 3): None}),
    "wrapped": textwrap.fill(LINK, 72, initial_indent="> ", subsequent_indent="> "),
    "wrapped answer": textwrap.fill(f"{LINK}&a={'1/2/x' * 60}==", 60),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_usual_drawings(name):
    assert kakuro.loads(DRAWINGS[name]) == PUZZLE


def test_givens_and_title():
    reading = read_one(drawn(title="PuzZzZle 1%2C easy", number={at(2, 2): ["1", 1, "1"]}))
    assert reading.puzzle == kakuro.loads(WIDE.replace(".", "1", 1))
    assert reading.title == "Puzzle 1, easy"


@pytest.mark.parametrize("between", ["\n", " ", ",", "\nEasy\n"])
def test_beside_a_puzz_link_link(tmp_path, between):
    (path := tmp_path / "three").write_text(
        between.join([LINK, "kakuro/2/2/n493a", drawn(title="B")])
    )
    assert [puzzle.cols for puzzle in kakuro.load_all(path)] == [6, 3, 6]


@pytest.mark.contract
def test_in_the_game(player):
    puzzle = player.open(LINK).puzzle
    assert [run["total"] for run in puzzle["runs"]] == [run.total for run in PUZZLE.runs]


def test_as_a_source():
    assert kakuro.load(LINK) == PUZZLE


@pytest.mark.parametrize(
    "extra",
    [
        {"thermo": [[at(2, 2), at(2, 3)]]},
        {"killercages": [[at(2, 2), at(2, 3)]]},
        {"surface": {at(2, 2): 3}},
        {"symbol": SYMBOLS | {3 * AREA + at(2, 2): [1, "circle_SS", 2]}},
        {"number": {3 * AREA + at(2, 2): ["V", 1, "5"]}},
        {"numberS": sums() | {corner(2, 2, 0): ["3", 1]}},
        {"lineE": {f"{AREA + at(1, 2)},{AREA + at(2, 2)}": 2}},
        {"rules": "Neighbours are not consecutive."},
    ],
)
def test_warns_of_extra_rules(extra):
    with pytest.warns(kakuro.KakuroWarning, match="rules"):
        assert kakuro.loads(drawn(**extra)) == PUZZLE


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK[:-20], "cut off"),
        (packed(b"square,8,5"), "damaged"),
        (drawn(number=[1]), "damaged"),
        (drawn(board=[0, 10**9]), "damaged"),
        (drawn(board=[]), "damaged"),
        (packed(b" " * 2_000_001), "the limit is 2 MB"),
        (drawn("square,800,5,38,0,1,1"), "the limit is 200x200"),
        (drawn("hex,8,5,38,0,1,1"), "upright grid of squares"),
        (drawn("square,8,5,38,90,1,1"), "upright grid of squares"),
        (drawn(numberS={}), "no sums"),
        (drawn(numberS=sums() | {corner(2, 1, 1): ["A", 4]}), "row 2, column 1: 'A'"),
        (drawn(numberS=sums() | {corner(2, 1, 3): ["7", 4]}), "row 2, column 1: '7'"),
        (drawn(numberS=sums() | {corner(2, 2, 1): ["7", 1]}), "row 2, column 2: '7'"),
        (drawn(number={at(1, 4): ["7", 4, "1"]}), "row 1, column 4: '7'"),
        (drawn(number={at(2, 2): ["12", 1, "1"]}), "row 2, column 2: '12'"),
    ],
    ids=lambda each: each[:24],
)
def test_what_is_not_surely_a_kakuro_is_refused(link, message):
    with pytest.raises(kakuro.KakuroError, match=message):
        kakuro.loads(link)


@pytest.mark.skipif(not REAL.is_file(), reason="no real link at hand")
def test_a_real_link():
    puzzle = read_one(REAL.read_text("utf-8")).puzzle
    assert (puzzle.rows, puzzle.cols, puzzle.grid[1][3]) == (10, 10, kakuro.White(2))
    assert puzzle.grid[1][2] == kakuro.Clue(across=14)
