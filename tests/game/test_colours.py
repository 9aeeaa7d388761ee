"""Colours for squares and notes are the player's work."""

import json

import pytest

from tests.support.boards import SMALL
from tests.support.transfer import exported, progress, swap, take


@pytest.fixture
def other(device):
    return device()


def coloured(player):
    """Square 0 has colour 2, and its note 1 colour 3. Square 1 has its note 2 in colour 4."""
    player.open(SMALL).move("colour", 0, colour=2)
    player.move("note", 0, 1, colour=3)
    return player.move("note", 1, 2, colour=4)["colours"]


def test_a_colour_given_again_goes_and_another_takes_its_place(player):
    assert coloured(player) == {"0": "23", "1": "004"}
    both = [player.name(0), player.name(1)]
    assert player.move("colour", squares=both, colour=2)["colours"] == {"0": "23", "1": "204"}
    assert player.move("colour", squares=both, colour=2)["colours"] == {"0": "03", "1": "004"}
    assert player.move("note", 0, 1, colour=1)["colours"]["0"] == "01"
    game = player.move("note", 0, 1, colour=1)
    assert (game["notes"][0], game["colours"]) == ("", {"1": "004"})


def test_a_notes_colour_goes_with_the_note_and_a_squares_stays_until_the_board_is_cleared(player):
    before = coloured(player)
    assert player.move("enter", 0, 2)["colours"] == {"0": "2"}
    assert player.move("erase", 0)["colours"] == {"0": "2"}
    assert player.move("clear")["colours"] == {}
    assert [player.move("undo")["colours"] for _ in range(3)] == [{"0": "2"}, {"0": "2"}, before]
    assert player.move("redo")["colours"] == {"0": "2"}


def test_undo_takes_the_pages_word_for_colours_once_the_history_is_lost(player):
    coloured(player)
    player.visit = "later"
    step = {"square": player.name(0), "digit": 0, "notes": "1"}
    assert player.move("undo", step=[step | {"colours": "03"}])["colours"]["0"] == "03"
    # An earlier release left this entry in the outbox.
    assert player.move("undo", step=[step | {"notes": "12"}])["colours"]["0"] == "03"
    assert player.attempt("undo", step=[step | {"colours": "5"}])["error"]["code"] == "malformed"
    assert player.attempt("colour", 0, colour=5)["error"]["code"] == "malformed"


def test_going_back_brings_back_the_colours_of_that_position(player):
    before = coloured(player)
    player.move("enter", 0, 9)
    player.move("colour", 0, colour=1)
    player.hint()
    assert player.move("go-back")["colours"] == before


@pytest.mark.parametrize("is_dismissed", [False, True])
def test_colours_and_their_bookmarks_travel_in_a_progress_file(player, other, is_dismissed):
    before = coloured(player)
    player.move("bookmark")
    after = player.move("colour", 3, colour=1)["colours"]
    player.move("bookmark")
    if is_dismissed:
        player.ask("dismiss", key=player.key)
    take(other, exported(player))
    assert exported(other) == exported(player)
    assert other.resume(player.key).game["colours"] == after
    assert other.games("paused", "dismissed")[0]["coloured"] == 3
    assert other.move("to-bookmark", bookmark=1)["colours"] == before


def test_a_game_without_colours_is_written_with_no_word_of_them(player):
    player.win("level:1")
    player.open(SMALL).move("note", 0, 1)
    player.move("bookmark")
    assert "colour" not in exported(player) + json.dumps(player.games("paused"))


def test_merging_takes_later_colours_and_rubs_none_out(player, other):
    coloured(player)
    take(other, exported(player))
    other.resume(player.key).move("colour", 3, colour=1)
    assert swap(player, other) == ({"advanced": 1}, {})
    other.move("colour", 3, colour=0)
    assert take(player, exported(other)) == {"paused": 1}
    assert [game["coloured"] for game in player.games("paused")] in ([2, 3], [3, 2])


@pytest.mark.parametrize(
    "colours",
    [[[0, [[4, "1"]]]], [[0, [[0, "5"]]]], [[0, [[0, 1]]]], [[3, []]], {"0": []}],
    ids=str,
)
def test_a_file_with_damaged_colours_is_refused(player, other, colours):
    coloured(player)
    fields = progress(player)
    fields["plays"][0]["paused"]["colours"] = colours
    assert "damaged in game 1" in other.ask("import", text=json.dumps(fields))["error"]["message"]
