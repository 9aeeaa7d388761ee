"""The frozen Week and packs, and how they are played."""

from contextlib import closing
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

import kakuro
from kakuro.app import App
from kakuro.reasoning.quick_grade import rate
from tests.support import judge
from tests.support.player import TODAY, Player
from tests.support.shapes import assert_well_shaped
from tests.support.transfer import exported, take

FIRST_MONDAY = date(2025, 12, 29)
WEEK = [(10, 2), (10, 4), (12, 5), (12, 6), (12, 8), (14, 9), (14, 10)]
# These values are a promise to players. If a test fails, mend the change, not the value.
WEEK_DIGEST = "c5fcfd6c0e92e7c304ed3fadc1c87c78f4cd1561e771ea52c63ea98e198eda2a"
PACK_DIGESTS = {
    "first": "f1e20c33b001fe81d90061e6c3ca0496869f4dfe0a948be69cfeb280b3bbee5a",
    "classic": "97f2ecc5bc5dbf4c036d635f4c6926d71af7d1e6c002ca3745be880a381e4b67",
    "tough": "089fd21d38117e079d8cbca0f826f8296c46bc63bb09b73796ece9f202e39932",
    "fiendish": "79b1141fabfac4c1d81d9e26805140e255bdfa919a1137a357b23091cb8709d7",
    "giant": "06deb81d5b7d51c283f25710c91a19bc7cc42c011035e8acc661b055d177c3c7",
}


@pytest.fixture(scope="module")
def days():
    return [kakuro.load(f"week:{FIRST_MONDAY + timedelta(day)}") for day in range(522 * 7)]


def pack(name):
    return [kakuro.load(f"pack:{name}:{number}") for number in range(1, 51)]


def digest(puzzles):
    return sha256("\n".join(kakuro.dumps(p, "link") for p in puzzles).encode()).hexdigest()


def is_symmetric(puzzle):
    turned = {(puzzle.rows + 2 - row, puzzle.cols + 2 - col) for row, col in puzzle.whites}
    return turned == set(puzzle.whites)


def described(player, name):
    return next(each for each in player.ask("collections")["collections"] if each["name"] == name)


def test_no_puzzle_ever_changes_or_comes_twice(days):
    assert digest(days) == WEEK_DIGEST
    assert {name: digest(pack(name)) for name in PACK_DIGESTS} == PACK_DIGESTS
    assert len({*days, *(each for name in PACK_DIGESTS for each in pack(name))}) == 3654 + 250


def test_every_day_is_dense_symmetric_and_as_hard_as_its_weekday(compiled, days):
    for at, puzzle in enumerate(days):
        side, difficulty = WEEK[at % 7]
        assert (puzzle.rows, puzzle.cols) == (side, side)
        assert_well_shaped(puzzle)
        assert is_symmetric(puzzle)
        assert len(puzzle.whites) >= 0.7 * (side - 1) ** 2
        assert kakuro.solve(puzzle).status == "unique"
        assert rate(puzzle).difficulty == difficulty


def test_a_week_rises_in_effort_and_cp_sat_agrees(days):
    for monday in range(0, len(days), 7 * 29):
        week = days[monday : monday + 7]
        efforts = [kakuro.grade(puzzle).effort / len(puzzle.whites) for puzzle in week]
        assert efforts == sorted(efforts)
        for puzzle in week:
            assert judge.solutions(puzzle) == set(kakuro.solve(puzzle).solutions)


def test_the_weeks_go_round_and_keep_their_weekdays(days):
    assert kakuro.load(f"week:{FIRST_MONDAY + timedelta(weeks=522)}") == days[0]
    assert kakuro.load("week:2025-12-28") == days[-1]


@pytest.mark.parametrize("name", PACK_DIGESTS)
def test_a_pack_rises_and_is_as_its_list_says(compiled, player, name):
    puzzles, listed = pack(name), described(player, f"pack:{name}")
    graded = [kakuro.grade(puzzle) for puzzle in puzzles]
    assert [each.difficulty for each in graded] == listed["difficulties"]
    assert [f"{each.rows}×{each.cols}" for each in puzzles] == listed["sizes"]
    assert {each.grade for each in graded} <= {"easy", "medium", "hard", "expert"}
    assert all(a.difficulty <= b.difficulty and a.effort <= b.effort for a, b in pairwise(graded))
    for puzzle in puzzles:
        assert_well_shaped(puzzle)
        assert is_symmetric(puzzle)
        assert kakuro.solve(puzzle).status == "unique"
    for puzzle in puzzles[::5]:
        assert judge.solutions(puzzle) == set(kakuro.solve(puzzle).solutions)


def test_the_week_keeps_the_dailys_calendar(player):
    def refusal(days):
        day = date.fromisoformat(TODAY) + timedelta(days)
        return player.ask("open", source=f"week:{day}").get("error", {}).get("message")

    assert [refusal(days) for days in (-31, -30, 0, 1)] == [
        "The puzzle of 2026-11-24 has closed.",
        None,
        None,
        "The puzzle of 2026-12-26 is not open yet.",
    ]
    assert described(player, "week")["difficulties"] == [difficulty for _, difficulty in WEEK]


def test_progress_in_them_moves_to_another_device(player, tmp_path):
    player.win("pack:first:4")
    player.open(f"week:{TODAY}").enter("1")
    player.open(kakuro.dumps(kakuro.load("level:1"), "link"), difficulty=7).enter("2")
    with closing(App(tmp_path)) as app:
        other = Player(app)
        take(other, exported(player))
        assert (other.wins(), other.paused()) == (player.wins(), [f"week:{TODAY}", "free:7"])
