"""The solve map agrees with the grade, and each of its claims with the reader or with Hint."""

from gettext import NullTranslations

import pytest

import kakuro
from kakuro.reasoning.explanation import explained, run_starts
from kakuro.reasoning.position import Position
from kakuro.reasoning.solve_map import SolveMap
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, beside, practice
from tests.support.reader import read

GRADES = ["easy", "medium", "hard", "expert"]


def puzzles(grade):
    return [kakuro.generate(9, 9, grade=grade, hide_sums=seed % 3, seed=seed) for seed in range(9)]


@pytest.mark.parametrize("grade", GRADES)
def test_every_square_falls_once_with_its_digit_and_the_hardest_tier_is_the_grade(grade):
    for puzzle in puzzles(grade):
        squares = [each for fallen in SolveMap(puzzle, "unique") for each in fallen]
        placed = sorted(each.proof[-1].placed for each in squares)
        assert placed == [*enumerate(map(int, *judge.solutions(puzzle)))]
        assert str(max(each.technique.tier for each in squares)) == grade
        assert [each.shade for each in squares] == sorted(each.shade for each in squares)


@pytest.mark.parametrize("grade", GRADES[:2])
def test_the_proofs_of_the_first_round_each_stand_on_the_empty_board(grade):
    for puzzle in puzzles(grade):
        solve_map, starts = SolveMap(puzzle, "unique"), run_starts(puzzle)
        for each in next(iter(solve_map)):
            words = NullTranslations()
            read(
                puzzle, [explained(solve_map.position, step, starts, words) for step in each.proof]
            )


def test_a_bottleneck_of_an_easy_puzzle_is_the_one_square_that_is_ready():
    found = 0
    for puzzle in puzzles("easy"):
        solve_map = SolveMap(puzzle, "unique")
        for fallen in solve_map:
            ready = Position(puzzle, solve_map.position.digits).ready_squares
            assert [each.square for each in fallen] == ready
            is_narrow = len(ready) == 1 and fallen[0].technique.name != "last-square"
            assert {each.is_bottleneck for each in fallen} == {is_narrow}
            found += is_narrow
    assert found > 3


def test_two_puzzles_side_by_side_are_never_down_to_one_step():
    puzzle = kakuro.load("level:100")
    assert any(each.is_bottleneck for fallen in SolveMap(puzzle, "unique") for each in fallen)
    twice = SolveMap(beside(puzzle, puzzle), "unique")
    assert not any(each.is_bottleneck for fallen in twice for each in fallen)


def test_a_trial_is_on_the_map():
    link, _, _ = practice("trial")[0]
    squares = [each for fallen in SolveMap(kakuro.loads(link), "unique") for each in fallen]
    assert "trial" in {each.technique.name for each in squares}


def test_with_several_solutions_it_goes_as_far_as_logic_does():
    level = kakuro.load("level:30")
    solve_map = SolveMap(beside(level, kakuro.loads(AMBIGUOUS)), "multiple")
    assert sum(map(len, solve_map)) == len(level.whites)
    assert str(solve_map.stopped).endswith("one solution. No technique decides another square.")
    assert list(SolveMap(kakuro.loads(IMPOSSIBLE), "none")) == []
