import inspect
import random
import sys
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict
from itertools import count

import pytest

import kakuro
from kakuro import KakuroError, Puzzle, White
from kakuro.generator.filling import Filling
from kakuro.generator.layouts import shape_of
from kakuro.generator.random_numbers import Random
from kakuro.generator.sieve import Sieve
from kakuro.puzzle.digits import combinations
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.propagation import candidates_from, propagate
from tests.support import judge
from tests.support.boards import SMALL, dense_shape, loosened
from tests.support.shapes import assert_well_shaped

GRADES = ["easy", "medium", "hard", "expert"]


def share_of_white(puzzle):
    return 100 * len(puzzle.whites) / ((puzzle.rows - 1) * (puzzle.cols - 1))


def links(puzzles, library=kakuro):
    return [library.dumps(puzzle, "link") for puzzle in puzzles]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    ("rows", "cols", "count"),
    [(5, 5, 4), (6, 9, 4), (10, 10, 6), (16, 16, 2), (22, 5, 1), (14, 22, 1), (31, 46, 1)],
)
def test_one_solution_and_exactly_the_grade(compiled, rows, cols, count, grade):
    for puzzle in kakuro.generate_many(count, rows, cols, grade=grade, seed=rows):
        assert (puzzle.rows, puzzle.cols) == (rows, cols)
        assert_well_shaped(puzzle)
        assert share_of_white(puzzle) >= 64
        assert len(judge.solutions(puzzle)) == 1
        assert kakuro.grade(puzzle).grade == grade


@pytest.mark.parametrize(("rows", "cols"), [(10, 10), (9, 12), (11, 11)])
def test_symmetry(rows, cols):
    def symmetries(**options):
        puzzle = kakuro.generate(rows, cols, seed=1, **options)
        assert_well_shaped(puzzle, off_centre=1)
        whites = set(puzzle.whites)
        turned = {(rows + 2 - row, cols + 2 - col) for row, col in whites}
        return whites == turned, whites == {(row, cols + 2 - col) for row, col in whites}

    assert symmetries() == (True, False)
    assert symmetries(symmetry="mirror") == (False, True)
    assert symmetries(symmetry="none") == (False, False)


def test_the_largest_size_without_symmetry(compiled):
    puzzle = kakuro.generate(60, 60, symmetry="none", seed=1)
    assert_well_shaped(puzzle, off_centre=1)
    assert len(judge.solutions(puzzle)) == 1


@pytest.mark.parametrize("white", [55, 64, 78])
def test_the_share_of_white(white):
    puzzle = kakuro.generate(12, 12, white=white, seed=1)
    assert_well_shaped(puzzle)
    assert share_of_white(puzzle) == pytest.approx(white, abs=1.5)


def test_puzzles_are_not_dull(compiled):
    puzzles = list(kakuro.generate_many(30, 12, 12, seed=1))
    digits = Counter("".join(kakuro.solve(puzzle).solutions[0] for puzzle in puzzles))
    runs = [run for puzzle in puzzles for run in judge.runs_in(puzzle.grid)]
    fixed = sum(len(combinations(total, len(places))) == 1 for total, places in runs)
    assert min(digits[digit] for digit in "123456789") > 0.06 * digits.total()
    assert 0.3 < fixed / len(runs) < 0.55
    assert {len(places) for _, places in runs} >= set(range(2, 9))


@pytest.mark.parametrize("grade", GRADES)
def test_a_layout_keeps_its_shape_and_loses_its_sums_and_digits(grade):
    level = kakuro.load("level:80")
    grid = [list(row) for row in level.grid]
    row, col = level.whites[0]
    grid[row - 1][col - 1] = White(5)
    puzzle = kakuro.generate(layout=Puzzle(grid), grade=grade, seed=1)
    assert (puzzle.whites, any(puzzle.givens)) == (level.whites, False)
    assert (kakuro.grade(puzzle).grade, len(judge.solutions(puzzle))) == (grade, 1)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_seed_gives_the_same_puzzles_on_any_executor(pool):
    alone = links(kakuro.generate_many(20, 7, 7, seed=5))
    with pool(3) as executor:
        assert links(kakuro.generate_many(20, 7, 7, seed=5, executor=executor)) == alone
    assert links([kakuro.generate(7, 7, seed=5)]) == alone[:1]
    assert not set(alone) & set(links(kakuro.generate_many(20, 7, 7, seed=6)))


class Immediate(Executor):
    def submit(self, job, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


def ctrl_c_at(call):
    """Python looks for signals as a function starts."""
    calls = count()

    def watch(frame, event, _):
        is_start = event == "call" and not frame.f_code.co_flags & inspect.CO_GENERATOR
        if is_start and next(calls) == call:
            raise KeyboardInterrupt

    return watch


def test_ctrl_c_between_two_puzzles_is_never_lost():
    for call in range(40):
        puzzles = kakuro.generate_many(3, 4, 4, seed=1, executor=Immediate())
        next(puzzles)
        sys.setprofile(ctrl_c_at(call))
        try:
            rest = list(puzzles)
        except KeyboardInterrupt:
            rest = None
        finally:
            sys.setprofile(None)
        assert rest is None, call


@pytest.mark.parametrize(
    "options",
    [{"grade": grade} for grade in GRADES]
    + [{"difficulty": 1}, {"difficulty": 4}, {"difficulty": 8}, {"max_digit": 6}],
    ids=str,
)
def test_a_seed_gives_the_same_puzzles_interpreted(compiled, interpreted, options):
    fast, slow = (
        links(library.generate_many(3, 8, 9, seed=2, **options), library)
        for library in (compiled, interpreted)
    )
    assert fast == slow


def test_without_a_seed_each_puzzle_is_new():
    assert len(set(links(kakuro.generate(10, 10) for _ in range(3)))) == 3


def test_a_batch_repeats_none_and_says_when_there_are_no_more(compiled):
    made = []
    with pytest.raises(KakuroError, match="no different easy 3x3 puzzle"):
        made += kakuro.generate_many(10**6, layout=kakuro.loads(SMALL), grade="easy", seed=1)
    assert len(set(links(made))) == len(made) > 20


@pytest.mark.parametrize(
    "options",
    [
        {"rows": 10, "cols": 10, "budget": 0},
        {"rows": 20, "cols": 20, "white": 90, "budget": 100},
        {"layout": dense_shape(12), "grade": "easy", "budget": 30},
        {"layout": kakuro.loads(SMALL), "grade": "expert", "budget": 500},
    ],
)
def test_what_cannot_be_made_runs_out_of_budget(options):
    with pytest.raises(KakuroError, match=f"within the budget of {options['budget']} rounds"):
        kakuro.generate(seed=1, **options)


@pytest.mark.parametrize(
    ("sides", "options", "message"),
    [
        ((2, 10), {}, "a side must be 3 to 60"),
        ((4, 11), {}, "the other side must be 10 or less"),
        ((10, 10**9), {}, "a side must be 3 to 60"),
        ((10.0, 10), {}, "a side must be 3 to 60"),
        ((10,), {}, "give the rows and columns"),
        ((10, 10), {"grade": "trial"}, "easy, medium, hard or expert"),
        ((10, 10), {"difficulty": 0}, "difficulty must be from 1 to 10"),
        ((10, 10), {"difficulty": 2.5}, "difficulty must be from 1 to 10"),
        ((10, 10), {"difficulty": 2, "grade": "easy"}, "not both"),
        ((6, 6), {"max_digit": 2}, "largest digit must be from 3 to 9"),
        ((6, 6), {"max_sum": 5}, "largest sum must be from 6 to 45"),
        ((3, 3), {"givens": 4}, "givens must be from 0 to 3"),
        ((), {"layout": kakuro.load("level:100"), "max_digit": 3}, "digit and sum allow 3"),
        ((10, 10), {"symmetry": "diagonal"}, "half-turn, mirror or none"),
        ((10, 10), {"white": 0.7}, "a percentage from 40 to 90"),
        ((10, 10), {"layout": kakuro.loads(SMALL)}, "the layout is 3x3, not 10x10"),
    ],
)
def test_a_bad_request_is_refused_at_once(sides, options, message):
    with pytest.raises(KakuroError, match=message):
        kakuro.generate(*sides, **options)
    with pytest.raises(KakuroError, match=message):
        kakuro.generate_many(2, *sides, **options)


@pytest.mark.parametrize("tier", [Tier.EASY, Tier.MEDIUM, Tier.HARD])
def test_the_sieve_leaves_the_doubt_that_the_ladder_leaves(compiled, tier):
    doubt = (0, 0, 4, 6, 7, 8, 9, 10, 11, 12)
    for seed in range(30):
        puzzle = kakuro.generate(8, 9, grade=random.Random(seed).choice(GRADES[:3]), seed=seed)
        puzzle = loosened(puzzle, seed) if seed % 2 else puzzle
        digits = iter(kakuro.solve(puzzle).solutions[0])
        shape = shape_of(puzzle)
        sieve = Sieve(shape, puzzle.cols, tier)
        Filling(sieve, [is_white and int(next(digits)) for is_white in shape], Random(1))
        candidates = candidates_from(puzzle.givens)
        propagate(Position(puzzle), candidates, tier)
        assert sieve.doubt_at(tier) == sum(doubt[mask.bit_count()] for mask in candidates)


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (3, 5), (4, 4), (4, 7), (6, 3)])
def test_the_smallest_sizes(rows, cols):
    for puzzle in kakuro.generate_many(3, rows, cols, seed=1):
        assert (puzzle.rows, puzzle.cols) == (rows, cols)
        assert_well_shaped(puzzle)
        assert len(judge.solutions(puzzle)) == 1


@pytest.mark.parametrize(
    ("side", "max_digit", "max_sum"),
    [(3, 3, 45), (4, 4, 45), (5, 5, 45), (8, 6, 45), (5, 9, 10), (7, 9, 15), (6, 5, 12)],
)
def test_the_one_solution_by_the_ordinary_rules_keeps_a_childs_limits(side, max_digit, max_sum):
    for seed in range(4):
        puzzle = kakuro.generate(side, side, max_digit=max_digit, max_sum=max_sum, seed=seed)
        (solution,) = judge.solutions(puzzle)
        assert_well_shaped(puzzle)
        assert int(max(solution)) <= max_digit
        assert max(total for total, _ in judge.runs_in(puzzle.grid)) <= max_sum


@pytest.mark.parametrize("options", [{}, {"grade": "medium"}, {"difficulty": 3}], ids=str)
def test_a_puzzle_is_as_hard_as_asked_with_its_givens(options):
    for puzzle in kakuro.generate_many(4, 8, 8, givens=5, seed=1, **options):
        graded = asdict(kakuro.grade(puzzle))
        assert sum(map(bool, puzzle.givens)) == 5
        assert (options or {"grade": "easy"}).items() <= graded.items()
        assert len(judge.solutions(puzzle)) == 1


def test_the_dice_are_splitmix64():
    dice = Random(1234567)
    assert [dice.word(), dice.word()] == [6457827717110365317, 3203168211198807973]
