"""Winning, violations, mistakes, notes and undo, through the app's requests."""

import json
import random
import re

import pytest

from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, LONG, SMALL, WIDE

pytestmark = pytest.mark.contract


def broken(game):
    return [(found["kind"], found["squares"]) for found in game["violations"]]


def test_the_last_right_digit_wins_and_a_row_may_repeat_across_runs(player):
    game = player.open(WIDE).enter("1217372.")
    assert (game["stage"], game["violations"]) == ("paused", [])
    assert player.enter(".......9")["stage"] == "won"


def test_a_full_board_with_a_broken_run_is_not_won_until_it_is_mended(player):
    assert player.open(SMALL).enter("1238")["stage"] == "paused"
    assert player.enter("...7")["stage"] == "won"


def test_a_won_game_takes_no_more_moves(player):
    player.win(SMALL)
    assert player.move("erase", 0)["digits"] == player.move("undo")["digits"] == [1, 2, 3, 7]


@pytest.mark.parametrize("filling", ["1221", "2112"])
def test_any_valid_filling_of_an_ambiguous_puzzle_wins_without_mistakes(player, filling):
    assert "more than one solution" in player.open(AMBIGUOUS).game["announcement"]
    assert player.enter("9...")["wrong"] == []
    assert player.enter(filling)["mistakes"] == 0


def test_a_puzzle_with_no_solution_opens_and_says_so(player):
    assert "no solution" in player.open(IMPOSSIBLE).game["announcement"]
    assert player.open(SMALL).game["announcement"] is None


def test_nobody_loses_and_no_digit_is_refused(player):
    player.open(SMALL)
    for digit in [8, 9] * 30:
        assert player.move("enter", 0, digit)["digits"][0] == digit
    assert player.enter("1237")["mistakes"] == 60


def test_a_given_digit_cannot_be_changed(player):
    player.open(SMALL.replace(".", "1", 1))
    for game in (player.move("enter", 0, 5), player.move("erase", 0), player.move("clear")):
        assert (game["digits"], game["can_undo"]) == ([1, 0, 0, 0], False)
    assert player.enter(".237")["mistakes"] == 0


@pytest.mark.parametrize(
    ("digits", "expected"),
    [
        ("22.", [("repeat", [0, 1])]),
        (".85", [("too-much", [1, 2])]),
        ("124", [("wrong-total", [0, 1, 2])]),
        ("121", [("repeat", [0, 2]), ("wrong-total", [0, 1, 2])]),
        (".75", []),  # equals its clue while unfinished
        (".12", []),  # needs a 9, which 4 down cannot take
        ("...1.1", [("repeat", [3, 5])]),
        ("...1", []),
        ("..1", []),  # 16 down is out of reach
    ],
)
def test_the_three_violations_and_nothing_else(player, digits, expected):
    assert broken(player.open(LONG).enter(digits)) == expected


def test_a_violation_names_its_run(player):
    (violation,) = player.open(SMALL).enter("5")["violations"][1:]
    run = player.puzzle["runs"][violation["run"]]
    assert (run["total"], run["direction"], run["clue"]) == (4, "down", {"row": 1, "col": 2})


def test_mistakes_are_shown_by_default_and_are_not_violations(player):
    game = player.open(SMALL).enter("2..7")
    assert (game["wrong"], game["violations"]) == ([0], [])


def test_with_mistakes_hidden_nothing_sent_tells_a_wrong_digit_from_a_right_one(player):
    player.ask("set", name="mistakes", value="hide")
    player.open(SMALL)
    answers = []
    for digit in (1, 2):
        player.move("enter", 0, digit)
        told = [player.game, player.ask("resume", key=player.key), player.overview()]
        text = re.sub(r'turns?": \d+', "", json.dumps(told))
        answers.append(text.replace(f'"digits": [{digit}, ', ""))
    assert answers[0] == answers[1]
    assert broken(player.enter(".2")) == [("repeat", [0, 1]), ("wrong-total", [0, 1])]
    assert player.enter("1237")["mistakes"] == 1
    assert "mistake" not in json.dumps(player.games("won"))


def test_notes_toggle_and_a_filled_square_takes_none(player):
    player.open(SMALL).enter(".2")
    for square, digit in [(0, 3), (0, 1), (0, 5), (0, 5), (1, 4)]:
        player.move("note", square, digit)
    assert player.game["notes"] == ["13", "", "", ""]
    assert player.move("erase", 0)["notes"][0] == ""


def test_a_digit_clears_notes_in_its_two_runs_only_and_undo_brings_them_back(player):
    player.open(WIDE)
    for square in range(8):
        player.move("note", square, 1)
        player.move("note", square, 2)
    after = player.move("enter", 0, 1)
    assert after["notes"] == ["", "2", "12", "12", "2", "12", "12", "12"]
    assert player.move("undo")["notes"] == ["12"] * 8
    assert player.move("redo")["notes"] == after["notes"]


def test_undo_and_redo_walk_any_history(player):
    dice = random.Random(1)
    boards = [(player.open(WIDE).game["digits"], player.game["notes"])]
    for _ in range(200):
        action = dice.choices(["enter", "note", "erase", "clear"], [8, 12, 4, 1])[0]
        game = player.move(action, dice.randrange(8), dice.randint(1, 4))
        if (game["digits"], game["notes"]) != boards[-1]:
            boards.append((game["digits"], game["notes"]))
    for action, expected in (("undo", boards[-2::-1]), ("redo", boards[1:])):
        walked = [player.move(action) for _ in expected]
        assert [(game["digits"], game["notes"]) for game in walked] == expected
        assert not player.game[f"can_{action}"]


def test_a_new_move_ends_redo(player):
    player.open(SMALL).enter("12")
    player.move("undo")
    assert not player.enter("..3")["can_redo"]


@pytest.mark.cpython_only("its 4,000 requests are too slow to run twice")
def test_the_history_holds_the_last_2000_moves(player):
    player.open(SMALL).enter("1")
    for _ in range(2000):
        player.move("note", 1, 5)
    undone = 0
    while player.game["can_undo"]:
        player.move("undo")
        undone += 1
    assert (undone, player.game["digits"]) == (2000, [1, 0, 0, 0])


def test_undo_lowers_no_count_and_redo_raises_none(player):
    player.open(SMALL).hint()
    player.enter("2")
    for action in ("undo", "redo", "undo", "undo"):
        player.move(action)
    results = player.enter("1237")
    assert (results["mistakes"], results["hints"]) == (1, 1)
