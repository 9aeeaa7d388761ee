"""Filling round a setter's sums and givens, hiding sums, and suggesting changes."""

import pickle
import random
from dataclasses import asdict

import pytest

import kakuro
from kakuro import Puzzle, White
from kakuro.checking.pins import conflicting
from kakuro.checking.searches import Searches
from kakuro.checking.suggestions import suggesting
from kakuro.formats.outlines import OUTLINES
from tests.support import judge
from tests.support.boards import SHARED, loosened, needs_shared, with_some_sums, with_totals

pytestmark = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
STUCK_CORNER = r"""
\   5\  5\  \   \   \
\5  .   .   \   .   .
\5  .   .   \   .   .
"""
"""Whatever is filled in on the right, the left has four solutions."""


def with_givens(puzzle, digits):
    """`digits` maps a place to its given."""
    grid = [list(row) for row in puzzle.grid]
    for (row, col), digit in digits.items():
        grid[row - 1][col - 1] = White(digit)
    return Puzzle(grid)


def assert_kept(kept, made):
    assert made.whites == kept.whites
    assert all(
        old.total in (None, new.total) for old, new in zip(kept.runs, made.runs, strict=True)
    )
    assert all(old in (0, new) for old, new in zip(kept.givens, made.givens, strict=True))
    assert len(judge.solutions(made)) == 1
    assert kakuro.grade(made).grade in ("easy", "medium", "hard", "expert")


@pytest.mark.parametrize("share", [0, 0.1, 0.3, 0.6, 0.9, 1])
def test_the_pins_stay_and_the_rest_is_filled(share):
    for seed in range(8):
        whole = kakuro.generate(9, 10, seed=seed)
        solution = dict(zip(whole.whites, map(int, kakuro.solve(whole).solutions[0]), strict=True))
        givens = {at: solution[at] for at in random.Random(seed).sample(whole.whites, seed % 3)}
        kept = with_givens(with_some_sums(whole, share, seed), givens)
        made = kakuro.generate(keep=kept, seed=seed)
        assert_kept(kept, made)
        assert (made.sumless, sum(map(bool, made.givens))) == ((), len(givens))


@pytest.mark.parametrize(
    "asked",
    [{"difficulty": n} for n in (1, 4, 7, 10)] + [{"grade": g} for g in ("easy", "hard", "expert")],
    ids=str,
)
def test_it_is_as_hard_as_asked(asked):
    kept = with_some_sums(kakuro.generate(10, 10, seed=3, **asked), 0.15, 1)
    made = kakuro.generate(keep=kept, seed=1, **asked)
    assert_kept(kept, made)
    assert asked.items() <= asdict(kakuro.grade(made)).items()


def test_a_childs_limits_hold_round_pins():
    limits = {"max_digit": 6, "max_sum": 15}
    for seed in range(6):
        kept = with_some_sums(kakuro.generate(7, 7, seed=seed, **limits), 0.3, seed)
        made = kakuro.generate(keep=kept, givens=2, seed=seed, **limits)
        assert_kept(kept, made)
        assert max(kakuro.solve(made).solutions[0]) <= "6"
        assert (max(run.total for run in made.runs) <= 15, sum(map(bool, made.givens))) == (True, 2)
    with pytest.raises(kakuro.KakuroError, match=r"16 down .* needs a larger digit or sum"):
        kakuro.generate(keep=kakuro.loads(STUCK_CORNER.replace("5\\ ", "16\\", 1)), **limits)


def test_each_seed_gives_another_and_the_same_one_again():
    kept = with_some_sums(kakuro.load("level:80"), 0.3, 1)
    made = [kakuro.generate(keep=kept, seed=seed % 10) for seed in range(11)]
    assert (len(set(made)), made[0]) == (10, made[10])


@needs_shared
def test_published_shapes_are_filled_round_a_fifth_of_their_sums():
    puzzles = kakuro.load_all(SHARED / "published.txt")
    for seed, puzzle in enumerate([each for each in puzzles if each.rows == each.cols == 10][:15]):
        kept = with_some_sums(puzzle, 0.2, seed)
        assert_kept(kept, kakuro.generate(keep=kept, seed=seed))


def only(puzzle, runs, squares):
    erased = {
        (run.clue, run.direction): None for at, run in enumerate(puzzle.runs) if at not in runs
    }
    givens = {puzzle.whites[square]: puzzle.givens[square] for square in squares}
    return with_givens(with_totals(puzzle.emptied(), erased), givens)


def test_pins_that_contradict_each_other_are_named_with_none_to_spare():
    conflicts = 0
    for seed in range(40):
        chance = random.Random(seed)
        kept = with_some_sums(kakuro.generate(8, 8, seed=seed), 0.4, seed)
        kept = with_givens(kept, {at: chance.randint(1, 9) for at in chance.sample(kept.whites, 3)})
        pins = conflicting(kept)
        assert bool(pins) == (not judge.solutions(kept, 1))
        if pins:
            conflicts += 1
            runs, squares = map(set, pins)
            assert not judge.solutions(only(kept, runs, squares), 1)
            assert all(judge.solutions(only(kept, runs, squares - {each}), 1) for each in squares)
            assert len(runs) + len(squares) <= 6
            with pytest.raises(kakuro.PuzzleError, match="These pins contradict each other"):
                kakuro.generate(keep=kept, budget=0)
    assert 10 < conflicts < 40


def test_a_budget_that_runs_out_says_where_the_board_would_not_settle():
    with pytest.raises(kakuro.BudgetError, match="300 rounds; it would not settle at") as caught:
        kakuro.generate(keep=kakuro.loads(STUCK_CORNER), budget=300, seed=1)
    from_a_worker = pickle.loads(pickle.dumps(caught.value))
    assert from_a_worker.unsettled == [(2, 2), (2, 3), (3, 2), (3, 3)]


def test_with_few_sums_to_fill_it_soon_gives_up():
    with pytest.raises(kakuro.BudgetError, match="budget of 1,600 rounds"):
        kakuro.generate(keep=kakuro.loads(STUCK_CORNER), seed=1)


def test_with_every_sum_pinned_there_is_nothing_to_try():
    with pytest.raises(kakuro.PuzzleError, match="Every sum is pinned"):
        kakuro.generate(keep=loosened(kakuro.load("level:90"), 1))


@pytest.mark.parametrize("hidden", [1, 3, 7])
@pytest.mark.parametrize(
    "asked", [{"grade": "medium"}, {"grade": "hard"}, {"difficulty": 8}], ids=str
)
def test_exactly_so_many_sums_are_hidden(hidden, asked):
    for made in kakuro.generate_many(3, 10, 10, hide_sums=hidden, seed=1, **asked):
        assert sum(not total for total, _ in judge.runs_in(made.grid)) == hidden
        assert (made.hides_sums, len(judge.solutions(made))) == (True, 1)
        assert asked.items() <= asdict(kakuro.grade(made)).items()


def test_a_pinned_sum_is_never_hidden():
    kept = with_some_sums(kakuro.load("level:70"), 0.5, 2)
    made = kakuro.generate(keep=kept, hide_sums=3, seed=1)
    assert_kept(kept, made)
    assert len(made.sumless) == 3
    with pytest.raises(kakuro.KakuroError, match=f"must be from 0 to {len(kept.sumless)}$"):
        kakuro.generate(keep=kept, hide_sums=len(kept.sumless) + 1)


@pytest.mark.parametrize("name", OUTLINES)
def test_a_ready_shape_can_be_had_at_any_difficulty(name):
    for difficulty in (1, 5, 10):
        made = kakuro.generate(layout=name, difficulty=difficulty, seed=1)
        assert (kakuro.grade(made).difficulty, len(judge.solutions(made))) == (difficulty, 1)
        assert len(made.outside) >= 16
        assert all(2 <= len(places) <= 9 for _, places in judge.runs_in(made.grid))


def suggested(puzzle, free):
    return [[], *suggesting(Searches(puzzle, 10_000), free)][-1]


def nearly_right(count):
    """Puzzles that have several solutions since two crossing sums went up by one."""
    for seed in range(count):
        puzzle = kakuro.generate(8, 8, seed=seed)
        runs = [puzzle.runs[at] for at in random.Random(seed).choice(puzzle.runs_of)]
        if all(run.total < 5 * len(run.squares) for run in runs):
            changed = with_totals(puzzle, {(r.clue, r.direction): r.total + 1 for r in runs})
            yield from [changed] * (kakuro.solve(changed).status == "multiple")


def test_each_suggestion_changes_only_free_sums_and_leaves_one_solution():
    puzzles = list(nearly_right(120))
    assert len(puzzles) > 10
    for puzzle in puzzles:
        assert suggested(puzzle, range(99))
        for change in suggested(puzzle, range(0, 99, 2)):
            assert [run % 2 for run in change] == [0, 0]
            totals = {(puzzle.runs[r].clue, puzzle.runs[r].direction): t for r, t in change.items()}
            assert len(judge.solutions(with_totals(puzzle, totals))) == 1


def test_one_sum_changes_alone_where_another_is_hidden():
    puzzle = kakuro.loads("\\ 4\\ \\\n\\5 . .\n\\5 . .")
    (first, *_) = suggested(puzzle, {0, 1, 2})
    ((run, total),) = first.items()
    changed = with_totals(puzzle, {(puzzle.runs[run].clue, puzzle.runs[run].direction): total})
    assert (len(judge.solutions(puzzle)), len(judge.solutions(changed))) == (2, 1)
