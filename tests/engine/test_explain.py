import re

import pytest

import kakuro
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SHARED, SMALL, needs_shared, random_puzzle


def assert_sound(puzzle, told, solutions):
    index = {place: square for square, place in enumerate(puzzle.whites)}
    for step in told.steps:
        assert step.placed or step.removed
        assert re.fullmatch(r"[A-Z0-9].{15,250}\.", step.text), step.text
        assert "None" not in step.text
        for solution in solutions:
            for row, col, digit in step.placed:
                assert int(solution[index[row, col]]) == digit, step
            for row, col, digits in step.removed:
                assert int(solution[index[row, col]]) not in digits, step


def test_a_whole_explanation():
    told = kakuro.explain(kakuro.loads(SMALL))
    assert (told.grade, told.solved) == ("easy", True)
    assert [(step.technique, step.text, step.placed) for step in told.steps[:2]] == [
        ("crossing", "3 across is 1+2 and 4 down is 1+3. Only one digit is in both.", ((2, 2, 1),)),
        ("last-square", "3 across has 1 so far. Its last square makes up the rest.", ((2, 3, 2),)),
    ]


@pytest.mark.parametrize(("text", "why"), [(AMBIGUOUS, "no further"), (IMPOSSIBLE, "contradict")])
def test_nothing_is_made_up_where_nothing_follows(text, why):
    told = kakuro.explain(kakuro.loads(text))
    assert (told.grade, told.solved, told.steps) == (None, False, ())
    assert why in told.stopped


def test_no_step_loses_any_solution_of_a_random_board():
    techniques = set()
    for seed in range(400):
        puzzle = random_puzzle(seed, side=6)
        if solutions := judge.solutions(puzzle, limit=12):
            told = kakuro.explain(puzzle)
            assert_sound(puzzle, told, solutions)
            assert not told.solved or len(solutions) == 1
            techniques |= {step.technique for step in told.steps}
    assert techniques >= {
        *("last-square", "no-repeats", "combinations", "crossing"),
        *("needed-digit", "bounds", "struck-combinations", "orderings", "trial"),
    }


@needs_shared
def test_every_published_puzzle_is_explained_to_the_end():
    answers = [line.split() for line in (SHARED / "published.tsv").read_text().splitlines()[1:]]
    steps = squares = 0
    for puzzle, (name, by_runs, digits) in zip(
        kakuro.load_all(SHARED / "published.txt"), answers, strict=True
    ):
        told = kakuro.explain(puzzle)
        assert told.solved, name
        assert told.grade in (("expert",) if by_runs == "no" else ("easy", "medium", "hard")), name
        steps, squares = steps + len(told.steps), squares + len(digits)
        assert_sound(puzzle, told, [digits])
    assert steps <= 1.6 * squares
