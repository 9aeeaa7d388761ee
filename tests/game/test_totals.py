"""The page's limits on the total of selected squares, against every filling that there is."""

import random
import shutil
from itertools import product

import pytest

from tests.support import node
from tests.support.boards import AMBIGUOUS, LONG, SMALL
from tests.support.player import solution_of

LIMITS = "({puzzle, squares, ...marks}) => page.limitsOfTotal(puzzle, marks, squares)"
SUMLESS = "\\ \\ 9\\\n\\3 . .\n\\ . ."


@pytest.fixture(autouse=True)
def _node(need):
    need(shutil.which("node"), "Node.js and npm")


def limits(cases):
    found = node.answers("board/totals.js", LIMITS, cases)
    return [each and (each["least"], each["most"]) for each in found]


def test_the_limits_heed_clues_digits_notes_and_repeats(player):
    """The top row is 12 across in three squares, of which the first is in 4 down."""
    puzzle = player.open(LONG).puzzle

    def case(squares, digits="", notes=()):
        size = len(puzzle["whites"])
        marks = {"digits": [*map(int, digits.ljust(size, "0"))], "notes": [*notes] + [""] * size}
        return marks | {"puzzle": puzzle, "squares": squares}

    cases = [
        (case([0, 1, 2]), (12, 12)),
        (case([0]), (1, 3)),
        (case([1, 2], "3"), (9, 9)),
        (case([0, 1], notes=["13", "13"]), (4, 4)),
        (case([0, 1], notes=["1", "1"]), None),
        (case([0, 1], "11"), None),
    ]
    assert limits([each for each, _ in cases]) == [expected for _, expected in cases]


def fillings(puzzle):
    def is_kept(run, digits):
        held = [digits[square] for square in run["squares"]]
        return len(set(held)) == len(held) and run["total"] in (None, sum(held))

    every = product(range(1, 10), repeat=len(puzzle["whites"]))
    return [each for each in every if all(is_kept(run, each) for run in puzzle["runs"])]


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_no_filling_that_agrees_with_the_digits_and_notes_goes_beyond_the_limits(player):
    chance, cases, totals = random.Random(1), [], []
    for source in (SMALL, AMBIGUOUS, SUMLESS, "level:1", "pack:fiendish:1", "pack:giant:1"):
        puzzle = player.open(source).puzzle
        size = len(puzzle["whites"])
        answers = fillings(puzzle) if size == 4 else [[*map(int, solution_of(source))]]
        for answer in chance.choices(answers, k=40):
            squares = chance.sample(range(size), chance.randint(1, min(size, 30)))
            digits = [digit * (chance.random() < 0.3) for digit in answer]
            noted = ("".join(map(str, {digit, chance.randint(1, 9)})) for digit in answer)
            notes = [each * (chance.random() < 0.5) for each in noted]
            cases.append({"puzzle": puzzle, "squares": squares, "digits": digits, "notes": notes})
            totals.append(sum(answer[square] for square in squares))
    for (least, most), total in zip(limits(cases), totals, strict=True):
        assert least <= total <= most
