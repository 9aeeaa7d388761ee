"""The Penpa+ links that are written, unpacked here in the way of Penpa+'s own `load`."""

import json
import zlib
from base64 import b64decode
from html import unescape
from itertools import accumulate

import pytest

import kakuro
from kakuro import formats
from tests.support import judge
from tests.support.boards import AMBIGUOUS, WIDE, random_puzzle
from tests.support.server import run

pytestmark = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")


def unpacked(link):
    fields = dict(part.split("=")[:2] for part in link.partition("#")[2].split("&"))
    texts = {
        k: zlib.decompress(b64decode(f"{v}=="), -15).decode() for k, v in fields.items() if k != "m"
    }
    return fields["m"], texts["p"].split("\n"), texts.get("a")


def test_any_puzzle_is_read_back_exactly():
    puzzles = [random_puzzle(seed, side=8) for seed in range(150)]
    puzzles = [each for each in puzzles if any(run.total for run in each.runs)]
    puzzles += [
        kakuro.generate(layout=name, hide_sums=3, givens=2, seed=1) for name in ("heart", "window")
    ]
    for puzzle in puzzles:
        assert kakuro.loads(kakuro.dumps(puzzle, "penpa")) == puzzle


@pytest.mark.parametrize(
    "text",
    [
        "Ann, 19 & 8",
        "PizzO JazZ null",
        "<img src=x onerror=alert(1)>",
        "%2C%2F &lt; &#60;",
        "by 数和:",
    ],
)
def test_a_title_and_an_author_stay_text(text):
    link = formats.write(kakuro.loads(WIDE), "penpa", text, text[::-1])
    reading = formats.read_one(link)
    assert (reading.title, reading.author, reading.warnings) == (text, text[::-1], ())
    settings = unpacked(link)[1][0].replace("zO", "null").split(",")
    assert (len(settings), "<" in settings[15]) == (21, False)
    assert unescape(settings[15].replace("%2C", ",")) == f"Title: {text}"


@pytest.mark.parametrize("size", [(6, 6), (7, 7), (6, 9), (9, 6)], ids=str)
def test_it_opens_for_solving_in_the_middle_of_the_canvas_and_checks_the_answer(size):
    puzzle = kakuro.generate(*size, givens=2, seed=1)
    mode, lines, answer = unpacked(kakuro.dumps(puzzle, "penpa"))
    _, cols, rows, side, _, _, _, wide, high, middle, *_ = lines[0].split(",")
    width, area = int(cols) + 4, (int(cols) + 4) * (int(rows) + 4)
    assert (mode, int(rows), int(cols)) == ("solve", *size)
    assert (int(wide), int(high)) == ((size[1] + 1) * int(side), (size[0] + 1) * int(side))
    kind, point = divmod(int(middle), area)
    right, down = [(0.5, 0.5), (1, 1), (0.5, 1), (1, 0.5)][kind]
    assert (point // width + down, point % width + right) == (2 + size[0] / 2, 2 + size[1] / 2)
    assert len([*accumulate(json.loads(lines[5]))]) == size[0] * size[1]
    assert [json.loads(part) for part in lines[2].split("~")][1:] == ["sudoku", ["1", 9]]
    points = [str((row + 1) * width + col + 1) for row, col in puzzle.whites]
    digits, given = (
        dict(zip(points, *judge.solutions(puzzle), strict=True)),
        json.loads(lines[3])["number"],
    )
    assert [marks[0] for marks in given.values()] == [digits[point] for point in given]
    entered = sorted(f"{point},{digit}" for point, digit in digits.items() if point not in given)
    assert (len(given), answer) == (2, json.dumps([[], [], [], [], entered, []]).replace(" ", ""))


def test_without_one_solution_it_has_no_answer_check_and_says_so():
    finished = run("convert", "-", "--to", "penpa", stdin=f"Sunday\nby Ann\n{AMBIGUOUS.strip()}")
    assert (finished.returncode, unpacked(finished.stdout.strip())[2]) == (0, None)
    assert "no answer check" in finished.stderr
    reading = formats.read_one(finished.stdout)
    assert (reading.title, reading.author) == ("Sunday", "Ann")
