"""Unlocking, the Daily's window, and what a paused game keeps."""

import pytest

import kakuro
from tests.support.boards import SMALL
from tests.support.player import TODAY, Player, solution_of

pytestmark = pytest.mark.contract

DAILY = f"daily:{TODAY}"


def refusal(player, source):
    return player.ask("open", source=source)["error"]


def test_levels_unlock_in_order_and_can_be_replayed(player):
    assert refusal(player, "level:2")["message"] == "Level 2 is still locked."
    player.win("level:1")
    assert not any(player.open("level:1").game["digits"])
    player.win("level:1")
    assert player.open("level:2").game["source"] == "level:2"
    assert refusal(player, "level:3")["code"] == "closed"


@pytest.mark.cpython_only("its 3,000 requests are too slow to run twice")
def test_all_hundred_levels_lead_one_to_the_next(player):
    for number in range(1, 101):
        player.win(f"level:{number}")
    assert player.counts() == (100, 100)


def test_today_and_thirty_days_before_are_open_in_any_order(player):
    for day in (TODAY, "2026-11-25", "2026-12-10"):
        player.win(f"daily:{day}")
    assert "has closed" in refusal(player, "daily:2026-11-24")["message"]
    assert "not open yet" in refusal(player, "daily:2026-12-26")["message"]


def test_a_paused_daily_can_be_finished_after_its_date_closes(player):
    player.open("daily:2026-12-24")
    player.open(DAILY).move("note", 0, 1)
    player.today = "2027-06-01"
    assert player.open(DAILY).game["notes"][0] == "1"
    assert player.enter(solution_of(DAILY))["stage"] == "won"
    assert refusal(player, DAILY)["code"] == refusal(player, "daily:2026-12-24")["code"] == "closed"


def test_opening_a_held_puzzle_in_any_spelling_resumes_it(player):
    for source, puzzle in (("level:1", kakuro.load("level:1")), (SMALL, kakuro.loads(SMALL))):
        held = player.open(source).key
        assert player.open(kakuro.dumps(puzzle, "link")).key == held


def test_a_paused_game_keeps_all_but_its_undo_history(start_app):
    before = Player(start_app()).open(SMALL)
    before.enter("2")
    before.hint()
    before.move("note", 3, 7, milliseconds=61_000)
    for after in (Player(before.app, visit="second"), Player(start_app())):
        game = after.open(SMALL).game
        assert (game["digits"][0], game["notes"][3], game["milliseconds"]) == (2, "7", 61_000)
        assert not game["can_undo"]
    won = after.enter("1237")
    assert (won["mistakes"], won["hints"]) == (1, 1)


def test_the_clock_only_goes_forward_and_stops_at_the_win(player):
    player.open(SMALL)
    for reading in (9000, 9000, 4000):
        player.move("clock", milliseconds=reading)
    assert player.enter("1237")["milliseconds"] == 9000
    assert player.move("clock", milliseconds=50_000)["milliseconds"] == 9000


@pytest.mark.cpython_only("only the command can name a puzzle to start on")
def test_a_locked_level_from_the_command_line_plays_but_unlocks_nothing(start_app):
    player = Player(start_app(featured="level:43"))
    assert player.win("level:43")["source"] == ""
    assert refusal(player, "level:44")["code"] == "closed"


def test_a_board_that_is_already_full_is_emptied_for_play(player):
    assert player.open("\\ 4\\ 9\\\n\\3 1 2\n\\10 3 7").game["digits"] == [0, 0, 0, 0]
