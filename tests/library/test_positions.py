"""Checking, hinting and drawing a partly filled board."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

import kakuro
from tests.support.boards import SMALL

PUZZLE = kakuro.loads(SMALL)
GIVEN = kakuro.loads("\\ 4\\ 9\\\n\\3 1 .\n\\10 . .")


@pytest.mark.parametrize(
    "entries", ["1237", "12\n37", [1, 2, 3, 7], dict(zip(PUZZLE.whites, "1237", strict=True))]
)
def test_a_solution_in_any_form_is_solved(entries):
    assert kakuro.check(PUZZLE, entries) == kakuro.Check(True, ())


ROWS = ((None, None, None), (None, 1, 2), (None, None, 8))


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        np.array(ROWS),
        np.array(ROWS, dtype=float),
        np.array([[0, 0, 0], [0, 1, 2], [0, 0, 8]], dtype=np.uint8),
        np.array([[-1, -1, -1], [-1, 1, 2], [-1, 0, 8]]),
        np.ma.masked_equal([[5, 5, 5], [5, 1, 2], [5, 5, 8]], 5),
        [np.zeros(3, int), np.array([0, 1, 2]), np.array([0, 0, 8])],
        ["###", "#12", "#.8"],
        [["", "", ""], ["", "1", "2"], ["", "", "8"]],
    ],
)
@pytest.mark.parametrize("function", [kakuro.check, kakuro.hint, kakuro.svg])
def test_rows_are_entries_too(function, rows):
    assert function(PUZZLE, rows) == function(PUZZLE, "12.8")


def test_the_grid_of_a_result_is_solved_on_a_board_that_is_not_square():
    puzzle = kakuro.generate(6, 9, seed=1, givens=2)
    grid = kakuro.solve(puzzle).grid
    assert kakuro.check(puzzle, grid).solved
    assert kakuro.hint(puzzle, np.array(grid)).kind == "solved"
    with pytest.raises(ValueError, match=r"must be 6x9 like the puzzle.*not 9x6"):
        kakuro.check(puzzle, np.array(grid).T)


@pytest.mark.parametrize(
    ("entries", "broken"),
    [
        ("12.0", []),
        ({(2, 2): 2}, []),
        (
            "5...",
            [("too-much", (2, 2, "across"), ((2, 2),)), ("too-much", (2, 2, "down"), ((2, 2),))],
        ),
        (
            "1238",
            [
                ("wrong-total", (3, 2, "across"), ((3, 2), (3, 3))),
                ("wrong-total", (2, 3, "down"), ((2, 3), (3, 3))),
            ],
        ),
        ("2.2.", [("repeat", (2, 2, "down"), ((2, 2), (3, 2)))]),
    ],
)
def test_violations(entries, broken):
    checked = kakuro.check(PUZZLE, entries)
    assert not checked.solved
    assert [(each.kind, each.run, each.squares) for each in checked.violations] == broken


def test_givens_need_not_be_entered_and_cannot_be_overwritten():
    assert kakuro.check(GIVEN, ".237").solved
    with pytest.raises(ValueError, match="row 2, column 2 is given as 1"):
        kakuro.check(GIVEN, "2137")


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("123", "each of the 4 white squares, not 3"),
        ("12x7", "row 3, column 2: 'x' is not 1 to 9"),
        ({(2, 2): 10}, "10 is not 1 to 9"),
        ({(1, 1): 1}, "(1, 1) is not the (row, col) of a white square"),
        (1237, "entries must be a string"),
        (np.array(1237), "entries must be a string"),
        ([[1, 2], [3, 7]], "must be 3x3 like the puzzle, with its clue border, not 2x2"),
        ([[0, 0, 0], [0, 1, 2], [0, 3]], "not 3x2 or 3"),
        ([[0, 0, 0], [1, 2, 0], [3, 7, 0]], "row 2, column 1 is dark, so its entry cannot be 1"),
        ([[0, 0, 0], [0, 1, 2], [0, 3, 7.5]], "row 3, column 3: 7.5 is not 1 to 9"),
    ],
)
@pytest.mark.parametrize("function", [kakuro.check, kakuro.hint, kakuro.svg])
def test_bad_entries_are_named(function, entries, message):
    with pytest.raises(kakuro.KakuroError, match=re.escape(message)):
        function(PUZZLE, entries)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_following_hint_solves_the_puzzle(grade):
    puzzle, entries = kakuro.generate(8, 8, grade=grade, seed=3), {}
    for _ in puzzle.whites:
        told = kakuro.hint(puzzle, entries)
        row, col, entries[row, col] = told.placed
        numbered = re.findall(r"(?m)^ *\d+\. (?:r\d+c\d+(?: = \d)? +)+(.*)", told.text)
        assert (numbered or [told.text]) == [step.text for step in told.steps]
    assert kakuro.check(puzzle, entries).solved
    assert kakuro.hint(puzzle, entries).kind == "solved"


def test_hint_blames_a_wrong_digit_and_owns_up_when_it_has_none():
    assert [
        (told.kind, told.blamed, told.placed)
        for told in (kakuro.hint(PUZZLE, "2..."), kakuro.hint(PUZZLE, "5..."))
    ] == [
        ("dead-end", ((2, 2),), None),
        ("violation", ((2, 2),), None),
    ]
    told = kakuro.hint(kakuro.loads("\\ 3\\ 3\\\n\\3 . .\n\\3 . ."))
    assert told.kind == "nothing"
    assert "more than one solution" in told.text


def test_svg_puts_each_digit_in_its_square_and_marks_what_breaks_a_rule():
    digits = [
        (
            each.text,
            int(each.get("y")) // 40 + 1,
            int(each.get("x")) // 40 + 1,
            each.get("text-decoration"),
        )
        for each in ElementTree.fromstring(kakuro.svg(GIVEN, "..4."))
        if each.get("font-size") == "24"
    ]
    assert digits == [("1", 2, 2, "underline"), ("4", 3, 2, "underline")]
    assert "underline" not in kakuro.svg(GIVEN, "..3.")
