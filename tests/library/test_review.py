"""`kakuro.review`: a proof for the square that the player chose."""

import random
from dataclasses import asdict

import pytest

import kakuro
from kakuro.reasoning.ladder import LADDER
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, needs_shared, practice, random_puzzle
from tests.support.fillings import Board
from tests.support.solves import false_steps, real_solves

pytestmark = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")


def shuffled(puzzle, seed):
    """The moves of a solution, in an order that no person would choose."""
    pairs = zip(puzzle.whites, kakuro.solve(puzzle).solutions[0], puzzle.givens, strict=True)
    moves = [(*place, int(digit)) for place, digit, given in pairs if not given]
    return random.Random(seed).sample(moves, len(moves))


def assert_sound(puzzle, moves):
    review = kakuro.review(puzzle, moves)
    assert list(false_steps(puzzle, review)) == []
    assert [(each.row, each.col, each.digit) for each in review.moves] == moves
    board = Board(puzzle)
    for move in review.moves:
        place = move.row, move.col
        board.digits[place] = 0
        if move.right and len(board.candidates(place)) == 1:
            assert len(move.steps) == 1
        if move.steps:
            assert (move.steps[-1].placed, len(move.steps) <= 14) == (((*place, move.digit),), True)
        board.digits[place] = move.digit if move.right else 0
    return review.moves


def test_each_move_is_judged_and_proved_from_the_right_digits_alone():
    moves = [(3, 3, 7), (2, 2, 3), (3, 2, 3), (3, 3, 0), (3, 2, 0), (2, 3, 2)]
    reviewed = kakuro.review(kakuro.loads(SMALL), moves).moves
    assert [move.right for move in reviewed] == [True, False, True, True, True, True]
    assert [len(move.steps) for move in reviewed] == [1, 0, 1, 0, 0, 2]
    assert reviewed[2].steps[0].text == "10 across has 7 so far. So its last square is 3."


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_in_any_order_the_proofs_follow_from_their_words(grade):
    reviewed = []
    for seed in range(12):
        puzzle = kakuro.generate(9, 9, grade=grade, seed=seed)
        reviewed += assert_sound(puzzle, shuffled(puzzle, seed))
    assert all(move.right for move in reviewed)
    assert sum(bool(move.steps) for move in reviewed) > 0.9 * len(reviewed)
    assert any(step.placed for move in reviewed for step in move.steps[:-1])


@pytest.mark.parametrize("name", [technique.name for technique in LADDER])
def test_a_digit_that_hint_proves_gets_a_proof_too(name):
    for link, _, _ in practice(name):
        puzzle = kakuro.loads(link)
        moves = [each for step in kakuro.explain(puzzle).steps for each in step.placed]
        digits = {}
        for move in assert_sound(puzzle, moves):
            if not move.steps:
                assert kakuro.hint(puzzle, digits).placed != (move.row, move.col, move.digit)
            digits[move.row, move.col] = move.digit
        assert_sound(puzzle, shuffled(puzzle, 1))


def test_on_odd_boards_a_digit_is_right_if_a_solution_has_it_with_the_others():
    for seed in range(150):
        puzzle, dice = random_puzzle(seed, side=4), random.Random(seed)
        free = [
            place for place, given in zip(puzzle.whites, puzzle.givens, strict=True) if not given
        ]
        if not free or not (solutions := list(kakuro.solutions(puzzle))):
            continue
        moves = [(*dice.choice(free), dice.randint(1, 9)) for _ in range(20)] + shuffled(puzzle, 0)
        right = {}
        for move in assert_sound(puzzle, moves):
            right[square := puzzle.whites.index((move.row, move.col))] = str(move.digit)
            assert move.right == any(all(s[at] == d for at, d in right.items()) for s in solutions)
            if not move.right:
                del right[square]


def test_a_free_choice_is_right_and_has_no_proof():
    puzzle = kakuro.loads(AMBIGUOUS)
    for solution in judge.solutions(puzzle):
        moves = [(*place, int(d)) for place, d in zip(puzzle.whites, solution, strict=True)]
        reviewed = kakuro.review(puzzle, moves).moves
        assert [(m.right, len(m.steps)) for m in reviewed] == [(True, 0), *[(True, 1)] * 3]


def test_it_says_when_its_budget_ran_out(monkeypatch):
    monkeypatch.setattr("kakuro.reasoning.reviewing.PROOF_BUDGET", 1)
    starved, after = kakuro.review(kakuro.loads(SMALL), [(3, 3, 7), (3, 2, 3)]).moves
    assert (starved.steps, "budget" in starved.stopped) == ((), True)
    assert (len(after.steps), after.stopped) == (1, None)


def test_it_is_the_same_without_a_compiler_and_speaks_the_language(interpreted):
    for source in ("course:30", "course:46", "course:54"):
        moves = shuffled(kakuro.load(source), 2)
        plain = interpreted.review(interpreted.load(source), moves)
        assert asdict(plain) == asdict(kakuro.review(kakuro.load(source), moves))
    (move,) = kakuro.review(kakuro.loads(SMALL), [(2, 2, 1)], language="de").moves
    assert move.steps == kakuro.hint(kakuro.loads(SMALL), language="de").steps


@pytest.mark.parametrize(
    ("text", "moves", "message"),
    [
        (SMALL, "1237", "moves must be a list"),
        (SMALL, (2, 2, 1), "move 1 must be three whole numbers"),
        (SMALL, [(2, 2, 1), (2, 2)], "move 2 must be three whole numbers"),
        (SMALL, [(1, 1, 1)], r"move 1: \(1, 1\) is not a white square"),
        (SMALL, [(2, 2, 10)], "10 is not 1 to 9"),
        (SMALL.replace(".", "1", 1), [(2, 2, 0)], "is given"),
        (IMPOSSIBLE, [], "no solution"),
    ],
)
def test_bad_moves_are_named(text, moves, message):
    with pytest.raises(kakuro.KakuroError, match=message):
        kakuro.review(kakuro.loads(text), moves)


@needs_shared
def test_real_solves_are_proved():
    solves = list(real_solves())[::12]
    reviewed = [move for link, moves in solves for move in assert_sound(kakuro.loads(link), moves)]
    assert sum(bool(move.steps) for move in reviewed) >= 0.98 * len(reviewed)
