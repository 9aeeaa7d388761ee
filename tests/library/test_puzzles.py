"""Puzzles and results at the prompt, and what a wrong argument gets."""

import json
import pickle
import re
import subprocess
import sys
from dataclasses import asdict
from itertools import islice, product
from pathlib import Path
from xml.etree import ElementTree

import pytest

import kakuro
from kakuro import Clue, Puzzle, White
from tests.support import judge
from tests.support.boards import SMALL, WIDE, loosened

PUZZLE = kakuro.loads(SMALL)
TWELVE = kakuro.loads("\\ 23\\ 23\\ 23\\\n" + "\\23 . . .\n" * 3)


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall("{*}text")]


def test_a_puzzle_shows_itself():
    assert str(PUZZLE) == "\\   4\\  9\\\n\\3  .   .\n\\10 .   ."
    assert repr(kakuro.loads(WIDE)) == "<Puzzle 3x6, 8 white>"
    assert texts(PUZZLE._repr_svg_()) == ["4", "9", "3", "10"]


def test_a_square_is_found_by_the_numbers_in_whites():
    assert [PUZZLE[place] for place in PUZZLE.whites] == [White()] * 4
    assert (PUZZLE[1, 2], PUZZLE[3, 1]) == (Clue(down=4), Clue(across=10))
    for place in ((0, 1), (1, 0), (-1, 1), (4, 1), (1, 4)):
        with pytest.raises(IndexError, match=r"from \(1, 1\) to \(3, 3\)"):
            PUZZLE[place]


def test_a_puzzle_from_a_link_is_the_one_from_its_grid():
    for level in range(1, 101, 9):
        linked = kakuro.load(f"level:{level}")
        built = kakuro.loads(kakuro.dumps(linked, "json"))
        assert (linked, hash(linked), linked.grid) == (built, hash(built), built.grid)
        assert pickle.loads(pickle.dumps(linked)) == built
    assert Puzzle([[Clue(3), White(), White()]]) != Puzzle([[Clue(3, 1), White(), White()]])


@pytest.mark.filterwarnings("ignore:the across sums add up")
def test_a_result_shows_itself_and_stays_plain_data():
    result = kakuro.solve(PUZZLE)
    assert result.grid == ((None, None, None), (None, 1, 2), (None, 3, 7))
    assert str(result) == "# one solution\n\\   4\\  9\\\n\\3  1   2\n\\10 3   7"
    assert texts(result._repr_svg_())[4:] == [*"1237", "one solution"]
    assert result == kakuro.SolveResult("unique", ("1237",), 0, 1)
    assert json.dumps(asdict(result)) == (
        '{"status": "unique", "solutions": ["1237"], "nodes": 0, "count": 1}'
    )
    assert pickle.loads(pickle.dumps(result)).grid == result.grid
    none = kakuro.solve(kakuro.loads("\\ 4\\ 9\\\n\\3 . .\n\\11 . ."))
    assert (none.grid, str(none)) == (None, "# no solution")
    assert str(kakuro.solve(TWELVE, count=True)).startswith("# 12 solutions\n")


@pytest.mark.filterwarnings("ignore:the across sums add up")
def test_solutions_lists_each_once_as_counting_and_the_judge_have_them(interpreted):
    boards = [loosened(kakuro.load(f"level:{level}"), level) for level in range(1, 13)]
    counts = []
    for puzzle in (PUZZLE, TWELVE, *boards):
        count = kakuro.solve(puzzle, count=True).count
        if count < 5000:
            listed = list(kakuro.solutions(puzzle))
            assert len(listed) == len(set(listed)) == count
            assert judge.solutions(puzzle) <= set(listed)
            assert all(kakuro.check(puzzle, each).solved for each in listed[::7])
            counts.append(count)
    assert len(counts) > 8
    assert max(counts) > 500
    slowly = interpreted.solutions(interpreted.loads(str(TWELVE)))
    assert list(slowly) == list(kakuro.solutions(TWELVE))
    assert list(kakuro.solutions(kakuro.loads("\\ 4\\ 9\\\n\\3 . .\n\\11 . ."))) == []


def test_solutions_is_lazy_and_never_ends_quietly_before_the_last():
    loose = loosened(kakuro.generate(20, 20, seed=1), 1)
    assert len(set(islice(kakuro.solutions(loose), 50))) == 50
    ran_out = 0
    for budget in range(40):
        try:
            assert len(list(kakuro.solutions(TWELVE, budget=budget))) == 12
        except kakuro.BudgetError:
            ran_out += 1
    assert 12 <= ran_out < 40


def test_combinations():
    assert kakuro.combinations(15, 3, include=[9], exclude=[1]) == [(2, 4, 9)]
    assert kakuro.combinations(10, 2) == [(1, 9), (2, 8), (3, 7), (4, 6)]
    assert sum(len(kakuro.combinations(*each)) for each in product(range(-1, 48), repeat=2)) == 511
    assert kakuro.combinations(10, 2, (1,), (1,)) == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kakuro.solve("level:43"), "must be a Puzzle (kakuro.load opens"),
        *(
            (lambda function=function: function(SMALL), "must be a Puzzle")
            for function in (kakuro.dumps, kakuro.solutions, kakuro.hint, kakuro.svg)
        ),
        (lambda: kakuro.explain(None), "must be a Puzzle"),
        (lambda: kakuro.grade(PUZZLE.grid), "must be a Puzzle"),
        (lambda: kakuro.check(SMALL, "1237"), "must be a Puzzle"),
        (lambda: kakuro.solve(PUZZLE, budget="9"), "budget must be a number"),
        (lambda: kakuro.solve(PUZZLE, progress=True), "progress must be a function"),
        (lambda: kakuro.generate(6, 6, seed="2027-01-01"), "seed must be a whole number"),
        (lambda: kakuro.generate("6x6", 6), "a side must be 3 to 60"),
        (lambda: kakuro.generate(layout="level:1"), "layout must be a Puzzle"),
        (lambda: kakuro.generate(6, 6, grade="hrad"), "easy, medium, hard or expert"),
        (lambda: kakuro.generate_many(2.5, 6, 6), "count must be a whole number"),
        (lambda: kakuro.generate_many(2, 6, 6, grad="easy"), "no option 'grad'"),
        (lambda: kakuro.load(PUZZLE), "source must be a path"),
        (lambda: kakuro.loads(Path("a.txt")), "kakuro.load opens a file"),
        (lambda: kakuro.dumps(PUZZLE, "pdf"), "choose from"),
        (lambda: Puzzle(SMALL.split()[0]), "rows of White and Clue"),
        (lambda: PUZZLE[1], "puzzle[row, col]"),
        (lambda: kakuro.combinations("10", 2), "total must be a whole number"),
        (lambda: kakuro.combinations(10, 2, [0]), "include must hold only digits"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(kakuro.KakuroError, match=re.escape(message)):
        call()


def test_a_budget_may_be_any_number():
    assert kakuro.solve(TWELVE, budget=float("inf"), count=True).count == 12
    assert kakuro.solve(TWELVE, budget=1e3).status == "multiple"


def test_mypy_refuses_a_misspelt_choice(tmp_path):
    right = [
        'generate(6, 6, grade="hard")',
        "check(p, {(2, 2): 1})",
        "check(p, dict(zip(p.whites, '12')))",
    ]
    wrong = [
        'generate(6, 6, grade="hrad")',
        'generate_many(2, symmetry="x")',
        'dumps(p, "lnk")',
        "slove(p)",
    ]
    calls = "".join(f"kakuro.{call}\n" for call in right + wrong)
    (path := tmp_path / "use.py").write_text(f'import kakuro\np = kakuro.load("level:1")\n{calls}')
    command = [sys.executable, "-m", "mypy", path]
    said = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert re.findall(r"use.py:(\d+): error", said.stdout) == ["6", "7", "8", "9"]
