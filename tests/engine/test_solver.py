import signal
import subprocess
import sys
from dataclasses import astuple
from functools import cache

import pytest

import kakuro
from kakuro.puzzle.rules import is_solved
from kakuro.solver import counting
from tests.support import judge
from tests.support.boards import (
    AMBIGUOUS,
    IMPOSSIBLE,
    SHARED,
    SMALL,
    dense_shape,
    loosened,
    needs_shared,
    random_puzzle,
    tiled,
    with_totals,
)


def all_white(side, total):
    return kakuro.loads("\\" + f" {total}\\" * side + f"\n\\{total}{' .' * side}" * side)


def holds(puzzle, result):
    fillings = [[int(digit) for digit in solution] for solution in set(result.solutions)]
    return len(fillings) == len(result.solutions) and all(is_solved(puzzle, f) for f in fillings)


@cache
def judged(seed, side, limit):
    puzzle = random_puzzle(seed, side=side)
    return puzzle, judge.solutions(puzzle, limit)


@pytest.fixture(params=["compiled", "interpreted"])
def solve(request):
    return request.getfixturevalue(request.param).solve


@pytest.mark.parametrize(
    ("text", "status", "solutions"),
    [
        (SMALL, "unique", {"1237"}),
        (AMBIGUOUS, "multiple", {"1221", "2112"}),
        (IMPOSSIBLE, "none", set()),
    ],
)
def test_status_and_solutions(solve, text, status, solutions):
    result = solve(kakuro.loads(text))
    assert (result.status, set(result.solutions)) == (status, solutions)


def test_agrees_with_cp_sat_on_random_boards(solve):
    statuses = set()
    for seed in range(300):
        puzzle, expected = judged(seed, 5, 60)
        result = solve(puzzle)
        statuses.add(result.status)
        assert result.status == ("none", "unique", "multiple")[min(len(expected), 2)], seed
        if len(expected) < 60:
            assert set(result.solutions) <= expected, seed
            assert solve(puzzle, count=True).count == len(expected), seed
    assert statuses == {"none", "unique", "multiple"}


def test_boards_that_need_a_long_search(solve):
    results = [(seed, solve(random_puzzle(seed, side=12))) for seed in range(150)]
    longest = sorted(results, key=lambda each: -each[1].nodes)[:8]
    assert longest[0][1].nodes > 100
    for seed, result in longest:
        puzzle, expected = judged(seed, 12, 2)
        assert len(result.solutions) == len(expected), seed
        assert holds(puzzle, result), seed


def test_compiled_and_interpreted_agree_to_the_node(compiled, interpreted):
    for seed in range(150):
        puzzle = random_puzzle(seed, side=4 + seed % 9)
        for options in ({}, {"budget": 7}, {"count": True, "budget": 150}):
            ours, theirs = (each.solve(puzzle, **options) for each in (compiled, interpreted))
            assert astuple(ours) == astuple(theirs), (seed, options)


@pytest.mark.parametrize(
    ("side", "total", "latin_squares"), [(3, 23, 12), (4, 10, 576), (5, 15, 161_280)]
)
def test_counts_the_latin_squares(compiled, side, total, latin_squares):
    assert compiled.solve(all_white(side, total), count=True).count == latin_squares


def test_counts_of_loose_boards_agree_with_cp_sat(solve):
    counts = []
    for level in range(21, 36):
        puzzle = loosened(kakuro.load(f"level:{level}"), level)
        counts.append(solve(puzzle, count=True).count)
        if counts[-1] < 400:
            assert counts[-1] == len(judge.solutions(puzzle, 400)), level
    assert sum(20 < count < 400 for count in counts) >= 3


def test_a_spent_budget_is_never_an_answer(solve):
    puzzle = all_white(3, 23)
    nodes = solve(puzzle, count=True).nodes
    for budget in range(nodes):
        result = solve(puzzle, budget=budget, count=True)
        assert (result.nodes, result.count) == (budget, None)
        assert result.status == ("multiple" if len(result.solutions) == 2 else "undecided")
        assert holds(puzzle, result)
    assert solve(puzzle, budget=nodes, count=True).count == 12
    assert solve(puzzle, budget=10**30, count=True).count == 12


@pytest.mark.filterwarnings("ignore:.*another grid")
def test_independent_regions_are_solved_and_counted_apart(solve):
    room = [r"\ 3\ 3\ ", r"\3 . . ", r"\3 . . "]
    puzzle = kakuro.loads("\n".join([line * 36 for line in room] * 30))
    result = solve(puzzle, count=True)
    assert (result.status, result.count) == ("multiple", 2 ** (36 * 30))
    assert result.nodes <= 4 * 36 * 30
    assert holds(puzzle, result)


def test_a_search_deeper_than_the_recursion_limit(compiled):
    puzzle = dense_shape(50)
    result = compiled.solve(puzzle, count=True, budget=5000)
    assert (result.status, result.nodes, result.count) == ("multiple", 5000, None)
    assert compiled.solve(puzzle).nodes > sys.getrecursionlimit()
    assert holds(puzzle, result)


def test_the_largest_loose_board_is_decided(compiled):
    puzzle = loosened(dense_shape(200), 1)
    result = compiled.solve(puzzle, budget=100_000)
    assert result.status == "multiple"
    assert holds(puzzle, result)


def test_compiled_and_interpreted_agree_beyond_the_window(compiled, interpreted):
    puzzle = loosened(dense_shape(40), 1)
    assert astuple(compiled.solve(puzzle)) == astuple(interpreted.solve(puzzle))


def test_counting_pays_for_the_size_of_a_region(compiled, monkeypatch):
    choices, choose = [], counting._Counter._choose
    monkeypatch.setattr(counting._Counter, "_choose", lambda *a: choices.append(a) or choose(*a))
    result = compiled.solve(dense_shape(60), count=True, budget=6000)
    assert (result.nodes, result.count) == (6000, None)
    assert 0 < len(choices) < 300


def test_the_largest_size_needs_no_search(solve):
    puzzle = tiled(200)
    result = solve(puzzle, budget=0)
    assert result.status == "unique"
    assert holds(puzzle, result)


def test_a_slip_in_a_loose_board_is_seen_without_search(solve):
    for level in range(90, 101):
        puzzle = loosened(kakuro.load(f"level:{level}"), level)
        run = next(run for run in puzzle.runs if len(run.squares) == 3 and run.total < 24)
        slipped = with_totals(puzzle, {(run.clue, run.direction): run.total + 1})
        assert solve(slipped, budget=0).status == "none"


def test_loose_boards_take_few_nodes(solve):
    for seed in range(35):
        puzzle = loosened(kakuro.load(f"level:{66 + seed}"), seed)
        result = solve(puzzle, budget=2000)
        assert result.status == "multiple"
        assert holds(puzzle, result)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX timers")
@pytest.mark.parametrize(("side", "count"), [(60, False), (16, True)])
def test_ctrl_c_stops_a_compiled_search(compiled, side, count):
    script = f"""
import signal, kakuro
from tests.support.boards import dense_shape, loosened
# Several, since the search is lucky with some.
puzzles = [loosened(dense_shape({side}, 8), seed) for seed in range(1, 6)]
signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))
signal.setitimer(signal.ITIMER_REAL, 0.5)
for puzzle in puzzles:
    kakuro.solve(puzzle, budget=10**15, count={count})
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert ended.returncode == -signal.SIGINT
    assert b"solver" in ended.stderr


@needs_shared
def test_published_and_loose_boards(solve):
    rows = (SHARED / "published.tsv").read_text().splitlines()[1:]
    for puzzle, row in zip(kakuro.load_all(SHARED / "published.txt"), rows, strict=True):
        result = solve(puzzle)
        assert result.status == "unique"
        assert result.solutions[0] in row.split("\t")
    for puzzle in kakuro.load_all(SHARED / "loose.txt"):
        result = solve(puzzle, budget=20_000)
        assert result.status == "multiple"
        assert holds(puzzle, result)
