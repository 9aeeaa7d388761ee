from itertools import count

import pytest

import kakuro
from tests.support.boards import SMALL, WIDE
from tests.support.player import Player

pytestmark = pytest.mark.contract

RECIPE = {"rows": 12, "cols": 14, "grade": "hard"}


def answers(player, **fields):
    while not (answer := player.ask("generate", **RECIPE | fields))["link"]:
        yield answer
    yield answer


@pytest.fixture
def slow(start_app):
    """On this clock every round outlasts a request."""
    return Player(start_app(clock=count().__next__))


@pytest.mark.cpython_only("it sets the app's clock")
def test_a_puzzle_is_made_a_slice_at_a_time_and_saves_nothing(slow):
    before = slow.overview()
    *waiting, last = answers(slow, seed=1)
    puzzle = kakuro.loads(last["link"])
    assert (puzzle.rows, puzzle.cols, kakuro.grade(puzzle).grade) == (12, 14, "hard")
    assert 0 <= waiting[0]["progress"] < waiting[-1]["progress"] <= 1
    assert slow.overview() == before


@pytest.mark.cpython_only("it sets the app's clock")
def test_abandoned_requests_do_not_disturb_the_next(slow):
    expected = list(answers(slow, seed=1))
    for seed in range(1, 10):
        next(answers(slow, seed=seed))
    assert list(answers(slow, seed=1)) == expected


def test_a_difficulty_is_made_and_counted_apart(player):
    *_, last = answers(player, rows=8, cols=8, grade="", difficulty=7, seed=1)
    assert kakuro.grade(kakuro.loads(last["link"])).difficulty == 7
    assert player.open(last["link"], difficulty=7).game["source"] == "free:7"


@pytest.mark.cpython_only("it sets the app's clock")
def test_what_cannot_be_made_is_told_in_a_players_words(slow):
    while not (answer := slow.ask("generate", rows=3, cols=3, difficulty=10, seed=1)).get("error"):
        assert not answer["link"]
    assert answer["error"]["message"].startswith("No such puzzle was found at this size.")


@pytest.mark.parametrize(
    "fields",
    [
        {"rows": 2},
        {"cols": 61},
        {"grade": "trial"},
        {"seed": "1"},
        {"difficulty": 3},
        {"grade": "", "difficulty": 11},
        {"grade": "", "difficulty": "3"},
    ],
)
def test_a_bad_recipe_is_refused(player, fields):
    assert player.ask("generate", **RECIPE | {"seed": 1} | fields)["error"]["code"] == "malformed"


def test_a_paused_game_survives_a_restart_and_another_puzzle(start_app):
    Player(start_app()).open(WIDE, grade="easy").enter("1")
    player = Player(start_app())
    player.open(SMALL, grade="hard").enter("2")
    assert player.paused() == ["free:easy", "free:hard"]
    assert player.open(WIDE).game["digits"][0] == 1
