from itertools import count

import pytest

from kakuro.lab import by_run, by_square, comparison
from kakuro.puzzle import digits
from tests.support.boards import SMALL
from tests.support.player import Player

pytestmark = pytest.mark.contract


def all_23(player):
    return player.ask("lab")["boards"][2]["source"]


@pytest.mark.cpython_only("it sets the app's clock")
def test_a_search_goes_in_slices_with_moves_between(start_app):
    player = Player(start_app(clock=count(step=0.001).__next__)).open("level:1")
    progress = player.ask("lab-start", search="a", source=all_23(player), budget=1000)
    slices = 0
    while progress["running"]:
        assert progress["verdict"] is None
        assert player.move("enter", 0, slices % 9 + 1)["digits"][0] == slices % 9 + 1
        progress = player.ask("lab-advance", search="a")
        slices += 1
    assert slices >= 10
    assert [result["solutions"] for result in progress["results"]] == [None, 12, 12, 12, 12]
    assert progress["results"][0]["shortfall"] == "did not finish in 1,000 nodes"


def test_a_stopped_or_long_forgotten_search_is_gone(player):
    for name in range(20):
        player.ask("lab-start", search=str(name), source="level:1")
        assert "error" not in player.ask("lab-advance", search="0", nodes=1)
    player.ask("lab-stop", search="0")
    for name in "01":
        assert player.ask("lab-advance", search=name)["error"]["code"] == "gone"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"source": "nonsense"}, "puzzle"),
        ({"solvers": []}, "malformed"),
        ({"solvers": ["wrong-baseline"]}, "malformed"),
        ({"solvers": [["kernel"]]}, "malformed"),
        ({"solvers": ["kernel"] * 6}, "malformed"),
        ({"budget": -1}, "malformed"),
    ],
)
def test_refusals(player, fields, code):
    assert player.ask("lab-start", **{"source": SMALL} | fields)["error"]["code"] == code


def test_combinations(player):
    answer = player.ask("combinations", sum=8, length=3)
    assert answer["combinations"] == [[1, 2, 5], [1, 3, 4]]
    assert (answer["always"], answer["never"]) == ([1], [6, 7, 8, 9])
    assert player.ask("combinations", sum=2, length=2)["always"] == []


def failing(player):
    lab = player.ask("lab")
    ids = [check["id"] for check in (*lab["checks"], lab["demonstration"])]
    return {id for id in ids if not player.ask("lab-check", check=id)["passed"]}


def test_every_self_check_passes(player):
    assert failing(player) == set()


@pytest.mark.parametrize(
    ("owner", "name", "fault", "noticed_by"),
    [
        (digits, "combinations", lambda total, length: (), {"table", "corner", "latin"}),
        (by_square.Tally, "adds_up", lambda run: True, {"corner", "rules"}),
        (by_run, "_digit_sets", lambda total, length: [], {"latin"}),
        (comparison.Attempt, "solutions", property(lambda self: self.found), {"budget"}),
        (comparison.Comparison, "disagreement", None, {"wrong-baseline"}),
    ],
)
@pytest.mark.cpython_only("it patches the app's code")
def test_each_self_check_can_fail(player, monkeypatch, owner, name, fault, noticed_by):
    monkeypatch.setattr(owner, name, fault)
    assert failing(player) >= noticed_by
