import pytest

import kakuro
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SHARED, SMALL, needs_shared, random_puzzle

ALL_23 = "\\ 23\\ 23\\ 23\\\n" + "\\23 . . .\n" * 3


@pytest.mark.parametrize(
    ("text", "status", "solutions"),
    [
        (SMALL, "unique", {"1237"}),
        (AMBIGUOUS, "multiple", {"1221", "2112"}),
        (IMPOSSIBLE, "none", set()),
    ],
)
def test_status_and_solutions(text, status, solutions):
    result = kakuro.solve(kakuro.loads(text))
    assert (result.status, set(result.solutions)) == (status, solutions)


def test_agrees_with_cp_sat_on_random_boards():
    statuses = set()
    for seed in range(300):
        puzzle = random_puzzle(seed)
        expected = judge.solutions(puzzle, limit=60)
        result = kakuro.solve(puzzle)
        statuses.add(result.status)
        assert result.status == ("none", "unique", "multiple")[min(len(expected), 2)], seed
        if len(expected) < 60:
            assert set(result.solutions) <= expected, seed
            assert kakuro.solve(puzzle, count=True).count == len(expected), seed
    assert statuses == {"none", "unique", "multiple"}


def test_restarts_change_no_answer():
    results = [(p, kakuro.solve(p)) for p in (random_puzzle(s, side=11) for s in range(120))]
    restarted = [(puzzle, result) for puzzle, result in results if 100 < result.nodes < 3000]
    assert len(restarted) >= 3
    for puzzle, result in restarted[:6]:
        assert len(set(result.solutions)) == len(result.solutions) == len(judge.solutions(puzzle))


def test_counts_the_latin_squares_on_6_8_9():
    assert kakuro.solve(kakuro.loads(ALL_23), count=True).count == 12


def test_a_spent_budget_is_never_an_answer():
    puzzle = kakuro.loads(ALL_23)
    nodes = kakuro.solve(puzzle, count=True).nodes
    for budget in range(nodes):
        result = kakuro.solve(puzzle, budget=budget, count=True)
        assert (result.nodes, result.count) == (budget, None)
        assert result.status == ("multiple" if len(result.solutions) == 2 else "undecided")
    assert kakuro.solve(puzzle, budget=nodes, count=True).count == 12


def test_a_search_deeper_than_the_recursion_limit():
    room = [r"\ 3\ 3\ ", r"\3 . . ", r"\3 . . "]
    puzzle = kakuro.loads("\n".join([line * 36 for line in room] * 30))
    result = kakuro.solve(puzzle)
    assert result.status == "multiple"
    assert result.nodes > 1000


@needs_shared
def test_loose_boards_are_decided():
    for puzzle in kakuro.load_all(SHARED / "loose.txt"):
        assert kakuro.solve(puzzle, budget=50_000).status == "multiple"
