import random
import re
from collections import Counter
from dataclasses import asdict

import pytest

import kakuro
from kakuro.reasoning import explanation
from kakuro.reasoning.ladder import LADDER, Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.propagation import candidates_from, propagate
from tests.support import judge, pencil
from tests.support.boards import (
    AMBIGUOUS,
    IMPOSSIBLE,
    SHARED,
    SMALL,
    beside,
    dense_shape,
    loosened,
    needs_shared,
    practice,
    random_puzzle,
    tiled,
    with_totals,
)
from tests.support.interpreted import interpreted_kakuro


def assert_sound(puzzle, told, solutions):
    index = {place: square for square, place in enumerate(puzzle.whites)}
    for step in told.steps:
        assert step.placed or step.removed
        assert re.fullmatch(r"[A-Z0-9].{15,270}\.", step.text), step.text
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
        ("crossing", "3 across is 1+2 and 4 down is 1+3. Only 1 is in both.", ((2, 2, 1),)),
        ("last-square", "3 across has 1 so far. So its last square is 2.", ((2, 3, 2),)),
    ]


@pytest.mark.parametrize(("text", "why"), [(AMBIGUOUS, "no further"), (IMPOSSIBLE, "contradict")])
def test_nothing_is_made_up_where_nothing_follows(text, why):
    told = kakuro.explain(kakuro.loads(text))
    assert (told.grade, told.solved, told.steps) == (None, False, ())
    assert why in told.stopped


def test_a_wrong_given_is_blamed_and_not_the_clues():
    puzzle = kakuro.load("level:60")
    solution, grid = kakuro.solve(puzzle).solutions[0], [list(row) for row in puzzle.grid]
    (top, left), (row, col) = puzzle.whites[0], puzzle.whites[-1]
    wrong = int(solution[-1]) % 9 + 1
    grid[top - 1][left - 1], grid[row - 1][col - 1] = map(kakuro.White, (int(solution[0]), wrong))
    blame = (
        f"The clues have a solution, but none with the given {wrong} in row {row}, column {col}."
    )
    for ask in (kakuro.explain, kakuro.grade):
        assert ask(kakuro.Puzzle(grid)).stopped == blame


def test_grade_counts_the_steps_that_explain_gives():
    links = {link for technique in LADDER for link, _, _ in practice(technique.name)}
    for puzzle in (kakuro.load("level:100"), *map(kakuro.loads, sorted(links))):
        used = Counter(step.technique for step in kakuro.explain(puzzle).steps)
        assert dict(kakuro.grade(puzzle).techniques) == used


def test_the_steps_are_the_same_without_a_compiler(tmp_path):
    plain = interpreted_kakuro(tmp_path)
    for link, _, _ in (practice(technique.name)[0] for technique in LADDER):
        assert asdict(plain.explain(plain.loads(link))) == asdict(
            kakuro.explain(kakuro.loads(link))
        )


def test_an_ambiguous_puzzle_is_called_so():
    puzzle = kakuro.loads(AMBIGUOUS)
    assert "more than one solution" in kakuro.explain(puzzle).stopped
    assert "more than one solution" in kakuro.grade(puzzle).stopped


def test_reasoning_on_a_large_loose_board_ends_with_its_budget():
    puzzle = loosened(dense_shape(60), 1)
    told = kakuro.explain(puzzle)
    assert "more than one solution. The budget for reasoning ran out" in told.stopped
    assert told.steps
    assert_sound(puzzle, told, kakuro.solve(puzzle).solutions)


def test_a_search_that_ran_out_is_told(monkeypatch):
    monkeypatch.setattr("kakuro.library.steps.STATUS_BUDGET", 0)
    assert "The search ran out" in kakuro.grade(kakuro.loads(AMBIGUOUS)).stopped


def test_a_puzzle_with_one_solution_has_no_budget(monkeypatch):
    for name in ("WHOLE_BUDGET", "EARNED", "PROOF_BUDGET"):
        monkeypatch.setattr(explanation, name, 0)
    assert kakuro.explain(kakuro.load("level:100")).solved


def test_each_digit_earns_the_budget_to_reach_an_ambiguous_corner(monkeypatch):
    monkeypatch.setattr(explanation, "WHOLE_BUDGET", 5_000)
    told = kakuro.explain(beside(tiled(40), kakuro.loads(AMBIGUOUS)))
    assert sum(len(step.placed) for step in told.steps) == len(tiled(40).whites)


def test_no_step_loses_any_solution_of_a_random_board():
    for seed in range(400):
        puzzle = random_puzzle(seed, side=6)
        if solutions := judge.solutions(puzzle, limit=12):
            told = kakuro.explain(puzzle)
            assert_sound(puzzle, told, solutions)
            assert not told.solved or len(solutions) == 1


# Combinations are no step of their own: they are said in the step that uses them.
@pytest.mark.parametrize("name", [each.name for each in LADDER if each.name != "combinations"])
def test_no_technique_loses_a_solution_of_an_ambiguous_board(name):
    """Its practice boards, made ambiguous by erasing sums, or by a part that has two solutions."""
    fired = False
    for seed, (link, _, _) in enumerate(practice(name)):
        puzzle, dice = kakuro.loads(link), random.Random(seed)
        erased = {(run.clue, run.direction): None for run in dice.sample(puzzle.runs, 2)}
        for loose in (with_totals(puzzle, erased), beside(puzzle, kakuro.loads(AMBIGUOUS))):
            told, solutions = kakuro.explain(loose), judge.solutions(loose, limit=200)
            assert_sound(loose, told, solutions)
            assert not told.solved or len(solutions) == 1
            fired |= len(solutions) > 1 and name in {step.technique for step in told.steps}
    assert fired


def finishes(puzzle, tier):
    candidates = candidates_from(puzzle.givens)
    is_sound = propagate(Position(puzzle), candidates, tier) is None
    return is_sound and all(mask.bit_count() == 1 for mask in candidates)


def test_the_grade_is_the_lowest_tier_that_finishes():
    links = {link for technique in LADDER[:-1] for link, _, _ in practice(technique.name)}
    grades = set()
    levels = [kakuro.load(f"level:{number}") for number in range(5, 101, 5)]
    for puzzle in (*levels, *map(kakuro.loads, sorted(links))):
        finishing = [str(t) for t in (Tier.EASY, Tier.MEDIUM, Tier.HARD) if finishes(puzzle, t)]
        graded = kakuro.grade(puzzle).grade
        assert graded in (finishing[:1] or ("expert", "trial", None))
        grades.add(graded)
    assert grades >= {"easy", "medium", "hard", "expert"}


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
    assert steps <= 1.06 * squares


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_a_ladder_that_shares_no_code_gives_the_same_grade(grade):
    first_beyond = {"easy": "needed-digit", "medium": "naked-pair", "hard": "area-sum"}
    for seed in range(8):
        puzzle = kakuro.generate(6, 7, grade=grade, seed=seed, symmetry="none")
        enough = (tier for tier, up in first_beyond.items() if pencil.is_finished_below(puzzle, up))
        assert next(enough, "expert") == kakuro.grade(puzzle).grade == grade, kakuro.dumps(puzzle)
