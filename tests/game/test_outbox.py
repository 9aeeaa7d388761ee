"""Requests from the page's outbox: taken once, and never refused for what the player has seen."""

from itertools import count

import pytest

from tests.support.boards import SMALL, WIDE
from tests.support.player import Player, solution_of
from tests.support.saves import edit, restore

pytestmark = pytest.mark.contract
GRID = [[{}, {}], [{"across": 5}, 0]]


def entries(*requests, outbox="tab"):
    return [each | {"outbox": outbox, "serial": n} for n, each in zip(count(1), requests)]


def send(player, requests):
    return [player.ask(**request) for request in requests]


def test_however_often_an_outbox_is_replayed_each_request_is_taken_once(player):
    requests = entries(
        {"action": "start", "source": SMALL, "key": "a"},
        {"action": "note", "key": "a", "square": "r2c2", "digit": 3},
        {"action": "set", "name": "theme", "value": "dark"},
        {"action": "draft-save", "draft": "d", "version": "1", "grid": GRID},
    )
    for end in (1, 3, 2, 4, 4):
        assert not [answer for answer in send(player, requests[:end]) if "error" in answer]
    player.ask("set", name="theme", value="light")
    assert all(answer["repeated"] for answer in send(player, requests))
    overview = player.overview()
    assert player.resume("a").game["notes"][0] == "3"
    assert (overview["settings"]["theme"], len(player.paused())) == ("light", 1)


def test_what_was_taken_is_remembered_after_a_restart(player, start_app):
    (note,) = entries(
        {"action": "note", "key": player.open(SMALL).key, "square": "r2c2", "digit": 3}
    )
    send(player, [note])
    player.resume().move("enter", 1, 2)
    assert send(Player(start_app()), [note])[0]["game"]["notes"][0] == "3"


def test_a_move_comes_only_from_an_outbox(player):
    answer = player.ask("enter", key=player.open(SMALL).key, square="r2c2", digit=1)
    assert (answer["error"]["code"], player.counts()) == ("malformed", (0, 0))


def test_a_version_5_save_remembers_what_it_has_taken(folder, start_app):
    restore(folder, 5)
    (note,) = entries({"action": "note", "game": 7, "key": "a", "square": "r2c2", "digit": 3})
    (answer,) = send(Player(start_app()), [note])
    assert (answer["repeated"], answer["game"]["notes"][0]) == (True, "3")


def test_an_entry_left_under_version_5_finds_its_game_among_two_of_one_name(folder, start_app):
    restore(folder, 5)
    edit(folder, "UPDATE identities SET name = 'a' WHERE play = 1")
    move = {"action": "enter", "key": "a", "square": "r3c3", "digit": 7}
    answers = send(Player(start_app()), entries(move | {"game": 1}, move | {"game": 7}, outbox="b"))
    assert [answer["game"]["cols"] for answer in answers] == [3, 6]


def test_levels_won_without_the_app_unlock_the_next(player):
    for number in (1, 2):
        key = f"level-{number}"
        player.post("start", source=f"level:{number}", key=key)
        player.resume(key).enter(solution_of(f"level:{number}"), milliseconds=1000 * number)
    assert player.wins() == [("level:1", 1000), ("level:2", 2000)]
    player.post("start", source="level:9", key="locked")
    assert player.resume("locked").game["source"] == ""


def test_a_start_overwrites_no_game(player):
    key = player.open(WIDE).enter("1")["key"]
    player.post("start", source=SMALL, key=key)
    assert player.resume().game["digits"][:5] == [1, 0, 0, 0, 0]


def test_a_move_for_another_save_finds_no_game(player):
    player.open(SMALL)
    move = {"action": "enter", "key": "elsewhere", "square": "r2c2", "digit": 1}
    assert send(player, entries(move))[0]["error"]["code"] == "gone"


def test_a_late_digit_is_kept_unless_it_would_overwrite_one_unseen(player):
    late = Player(player.app, visit="late").open(SMALL)
    player.open(SMALL).enter("1")
    error = late.attempt("enter", 0, 9)["error"]
    assert (error["code"], error["game"]["digits"]) == ("stale", [1, 0, 0, 0])
    assert player.resume().game["can_undo"]
    assert late.move("enter", 3, 9)["digits"] == [1, 0, 0, 9]
    assert player.resume().move("undo")["digits"] == [1, 0, 0, 9]


def test_a_strike_is_undone_and_redone_after_a_restart(player, start_app):
    player.open(SMALL).move("strike", run=1, combination="46")
    for action, is_struck in (("undo", False), ("redo", True)):
        player.app = start_app()
        step = [{"run": 1, "combination": "46", "struck": is_struck}]
        assert player.move(action, step_strikes=step)["struck"] == ["1 46"] * is_struck


def test_undo_and_redo_follow_the_page_once_the_history_here_has_gone(player):
    player.open(SMALL).enter("1")
    player.visit = "after a restart"
    step = [{"square": "r2c2", "digit": 0, "notes": "12"}]
    assert player.move("undo", step=step)["notes"][0] == "12"
    assert player.move("redo")["digits"][0] == 1
    assert player.attempt("redo", step=[{"square": "r1c1"}])["error"]["code"] == "malformed"


def test_a_closed_tabs_draft_is_kept_beside_one_that_went_on(player):
    def save(total, version, after):
        grid = [[{}, {}], [{"across": total}, 0]]
        return {
            "action": "draft-save",
            "draft": "d",
            "grid": grid,
            "version": version,
            "after": after,
        }

    send(player, [save(1, "1", ""), save(2, "2", "1")])
    late = entries(save(3, "3", "1") | {"keep_both": True}, save(4, "4", "3") | {"keep_both": True})
    send(player, late)
    drafts = [player.ask("draft", draft=each["name"]) for each in player.ask("drafts")["drafts"]]
    assert sorted(each["grid"][1][0]["across"] for each in drafts) == [2, 4]


def test_the_solution_is_sent_only_while_mistakes_are_shown(player):
    assert player.ask("open", source=SMALL)["solution"] == "1237"
    player.ask("set", name="mistakes", value="hide")
    answer = player.ask("open", source=SMALL)
    assert (answer["solution"], answer["game"]["mistakes"]) == (None, None)
