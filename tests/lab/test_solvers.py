from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import pytest

import kakuro
from kakuro.lab.comparison import KEPT, Comparison
from kakuro.lab.samples import ALL_23, CROSS, SAMPLES
from kakuro.lab.solvers import KERNEL, SOLVERS
from kakuro.lab.wrong_baseline import WRONG_BASELINE
from kakuro.puzzle import digits
from tests.support import judge
from tests.support.boards import random_puzzle


def test_all_five_find_the_same_solutions_on_thousands_of_boards():
    kinds, seed = Counter(), 0
    while kinds.total() < 3000:
        seed += 1
        puzzle = random_puzzle(seed, side=4)
        if len(puzzle.whites) > 6:
            continue
        compared = Comparison(puzzle, 4000).finish()
        assert not compared.disagreement, seed
        if len(compared.finished) == 5 and compared.finished[0].found <= KEPT:
            (solutions,) = {frozenset(attempt.kept) for attempt in compared.attempts}
            assert {attempt.solutions for attempt in compared.attempts} == {len(solutions)}, seed
            kinds[min(len(solutions), 2)] += 1
            if seed % 20 == 0:
                assert solutions == judge.solutions(puzzle, limit=KEPT + 1), seed
    assert min(kinds[0], kinds[1], kinds[2]) >= 200


def test_inference_only_ever_saves_nodes_on_larger_boards():
    for seed in range(120):
        compared = Comparison(random_puzzle(seed, side=5), 4000).finish()
        assert not compared.disagreement, seed
        first, second, third, *_ = (attempt.nodes for attempt in compared.attempts)
        assert first >= second >= third, seed


def test_white_squares_on_the_edge_of_the_grid():
    puzzle = kakuro.Puzzle([[kakuro.White(), kakuro.White(3)], [kakuro.Clue(5), kakuro.White()]])
    compared = Comparison(puzzle).finish()
    assert [a.kept for a in compared.attempts] == [{f"{d}35" for d in "12456789"}] * 5


@pytest.mark.parametrize(
    ("board", "white", "count"),
    list(zip(SAMPLES, (4, 4, 9, 5, 6), (1, 0, 12, 4, 1), strict=True)),
    ids=lambda value: getattr(value, "name", ""),
)
def test_the_built_in_boards(board, white, count):
    expected = judge.solutions(board.puzzle, limit=99)
    assert (len(board.puzzle.whites), len(expected)) == (white, count)
    compared = Comparison(board.puzzle, 20_000).finish()
    assert len(compared.agreeing) == (4 if board is ALL_23 else 5)
    assert all(attempt.kept == expected for attempt in compared.finished)


def test_every_clue_23_is_the_latin_squares_on_6_8_9():
    rows = ["".join(row) for row in permutations("689")]
    latin = {
        "".join(square)
        for square in permutations(rows, 3)
        if all(len(set(column)) == 3 for column in zip(*square, strict=True))
    }
    _, totals, sets, runs, _ = Comparison(ALL_23.puzzle, 1000).finish().attempts
    assert sets.kept == runs.kept == latin
    assert (len(latin), totals.nodes, sets.nodes) == (12, 525, 93)


def test_the_combination_table_against_brute_force():
    for length in range(1, 10):
        for total in range(50):
            expected = [way for way in combinations(range(1, 10), length) if sum(way) == total]
            assert [digits.DIGITS[way] for way in digits.combinations(total, length)] == expected


@pytest.mark.parametrize("solver", SOLVERS.values(), ids=SOLVERS)
def test_a_budget_one_short_gives_no_count_and_slices_change_nothing(solver):
    puzzle = SAMPLES[3].puzzle
    (whole,) = Comparison(puzzle, solvers=[solver]).finish().attempts
    (short,) = Comparison(puzzle, whole.nodes - 1, [solver]).finish().attempts
    assert (short.finished, short.solutions, short.nodes) == (False, None, whole.nodes - 1)
    sliced = Comparison(puzzle, whole.nodes, [solver])
    for nodes in range(1, whole.nodes + 1):
        sliced.advance(1)
        assert sliced.attempts[0].nodes == nodes
    assert (sliced.finish().attempts[0].solutions, sliced.attempts[0].kept) == (4, whole.kept)


def test_an_unfinished_solver_gets_no_ratio_and_no_agreement():
    compared = Comparison(ALL_23.puzzle, 100).finish()
    assert list(map(str, compared.gains)) == [
        "Adding candidate sets takes 93 nodes; without that, it did not finish in 100 nodes."
    ]
    alone = Comparison(ALL_23.puzzle, 30).finish()
    assert (alone.agreeing, alone.gains) == ([], [])
    assert str(alone.verdict) == "Only Kernel finished, so nothing confirms its count."


def test_the_wrong_baseline_finds_two_on_the_cross_and_is_caught():
    compared = Comparison(CROSS.puzzle, solvers=[*SOLVERS.values(), WRONG_BASELINE]).finish()
    assert compared.attempts[-1].kept == {"2113", "1222"}
    assert compared.agreeing == []
    assert str(compared.verdict).endswith("found 2. Only Wrong baseline has 1222.")


@pytest.mark.parametrize("length", [2, 4], ids=["few", "more than are kept"])
def test_equal_counts_of_different_solutions_are_a_disagreement(length):
    def row(given):
        return kakuro.Puzzle([[kakuro.White(given), *[kakuro.White()] * length]])

    other = replace(KERNEL, name="Other", start=lambda _: KERNEL.start(row(2)))
    compared = Comparison(row(1), solvers=[KERNEL, other]).finish()
    assert compared.attempts[0].solutions == compared.attempts[1].solutions
    assert compared.disagreement
