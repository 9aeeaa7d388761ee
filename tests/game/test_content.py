"""The frozen levels and Dailies."""

from datetime import date, timedelta
from hashlib import sha256
from statistics import correlation

import pytest

import kakuro
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.quick_grade import rate
from tests.support import judge
from tests.support.shapes import assert_well_shaped, clue_squares

BANDS = [(range(1, 21), 6, 12, 8), (range(21, 66), 8, 30, 24), (range(66, 101), 10, 48, 28)]
DAYS = [date(2026, 1, 1) + timedelta(day) for day in range(7305)]


@pytest.fixture(scope="module")
def levels():
    return {number: kakuro.load(f"level:{number}") for number in range(1, 101)}


@pytest.fixture(scope="module")
def dailies():
    return [kakuro.load(f"daily:{day}") for day in DAYS]


def test_no_level_or_daily_ever_changes(levels, dailies):
    # These values are a promise to players. If the test fails, mend the change, not the value.
    def digest(puzzles):
        return sha256("\n".join(kakuro.dumps(p, "link") for p in puzzles).encode()).hexdigest()

    assert (
        digest(levels.values())
        == "dbf54411edfb493cdff288c89e5844a0ef9db8eee632576be4b81487b93528d7"
    )
    assert digest(dailies) == "8010e4c35ff7db0b0cc7966b3a6b5f7d360b6e801cdfd832b8fcb7522794611e"


@pytest.mark.parametrize(("numbers", "side", "first", "last"), BANDS)
def test_a_band_has_its_size_evenly_falling_clues_and_rising_effort(
    levels, numbers, side, first, last
):
    for step, number in enumerate(numbers):
        assert (levels[number].rows, levels[number].cols) == (side, side)
        on_the_line = first + (last - first) * step / (len(numbers) - 1)
        assert abs(clue_squares(levels[number]) - on_the_line) <= 0.5
    efforts = [kakuro.grade(levels[number]).effort for number in numbers]
    assert correlation(list(numbers), efforts) > 0.9


def test_every_level_is_well_shaped_and_needs_no_guess(levels):
    for number, puzzle in levels.items():
        assert_well_shaped(puzzle)
        assert kakuro.explain(puzzle).grade in (("easy",) if number <= 20 else ("easy", "medium"))


def test_every_daily_is_well_shaped_and_needs_no_guess(dailies):
    for puzzle in dailies:
        assert (puzzle.rows, puzzle.cols, clue_squares(puzzle)) == (8, 8, 27)
        assert_well_shaped(puzzle)
        assert kakuro.solve(puzzle).status == "unique"
        assert rate(puzzle, Tier.MEDIUM)


def test_cp_sat_finds_the_same_one_solution(levels, dailies):
    for puzzle in [*levels.values(), *dailies[::25]]:
        assert judge.solutions(puzzle) == set(kakuro.solve(puzzle).solutions)
        assert kakuro.solve(puzzle).status == "unique"


def test_no_two_are_alike_and_layouts_vary(levels, dailies):
    assert len({*levels.values(), *dailies}) == 7405
    assert len({puzzle.whites for puzzle in levels.values()}) == 100
    for start in range(0, len(dailies), 100):
        year = dailies[start : start + 365]
        assert len({puzzle.whites for puzzle in year}) == len(year)


def test_every_date_has_a_daily_and_they_repeat_after_twenty_years(dailies):
    assert kakuro.load("daily:2046-01-01") == dailies[0]
    assert kakuro.load("daily:2025-12-31") == dailies[-1]
