"""Collections as data: one more, and one that only a later release has."""

import json
from hashlib import sha256

import pytest

import kakuro
from kakuro.app import App
from kakuro.content.collections import COLLECTIONS, Collection
from kakuro.content.keys import Numbers
from kakuro.messages import msg
from tests.support.boards import SMALL
from tests.support.player import TODAY, Player
from tests.support.saves import SAVE, query
from tests.support.transfer import exported, take

MINI = Collection(
    name="pack:mini",
    address="mini",
    title=msg("Minis"),
    puzzle_title=msg("Mini {key}"),
    keys=Numbers(5),
    file="levels.txt",
    digest="",
)


@pytest.fixture
def later_player(monkeypatch, player):
    """In a release that has the Minis. `monkeypatch.undo()` goes back to this one."""
    monkeypatch.setitem(COLLECTIONS, MINI.name, MINI)
    player.win("pack:mini:3", milliseconds=9000)
    player.open("pack:mini:2").enter("5")
    player.open("pack:mini:5").enter("4")
    return player


def rows(folder):
    return set(query(folder / SAVE, "SELECT * FROM games"))


@pytest.mark.parametrize("collection", COLLECTIONS.values(), ids=COLLECTIONS)
def test_each_file_is_as_its_description_says(collection):
    assert sha256("\n".join(collection.links).encode()).hexdigest() == collection.digest
    if isinstance(collection.keys, Numbers):
        assert len(collection.links) == collection.keys.count
    assert [each.address for each in COLLECTIONS.values()].count(collection.address) == 1
    assert collection.name == collection.name.lower() != "free"


def test_a_description_is_all_that_a_collection_needs(later_player):
    player = later_player
    assert kakuro.load("pack:mini:3") == kakuro.load("level:3")
    for source in ("level:1", f"daily:{TODAY}", SMALL):
        player.open(source).enter("1")
    assert player.paused() == ["pack:mini:2", "pack:mini:5", "level:1", f"daily:{TODAY}", ""]
    assert player.wins() == [("pack:mini:3", 9000)]
    described = player.ask("collections")["collections"][-1]
    assert (described["title"], described["count"], described["sizes"]) == ("Minis", 5, ["6×6"] * 5)
    assert (
        "pack:mini:1 to pack:mini:5" in player.ask("open", source="pack:mini:6")["error"]["message"]
    )


def test_a_save_keeps_the_rows_of_an_unknown_collection(
    later_player, monkeypatch, start_app, folder
):
    before = rows(folder)
    monkeypatch.undo()
    player = Player(start_app())
    assert "notice" not in player.overview()
    for number in range(1, 13):
        player.win(f"level:{number}")
    player.open(SMALL).enter("1")
    assert before <= rows(folder)
    monkeypatch.setitem(COLLECTIONS, MINI.name, MINI)
    assert player.open("pack:mini:5").game["digits"][0] == 4


def test_a_progress_file_carries_an_unknown_collection_through(later_player, monkeypatch, tmp_path):
    text = exported(later_player)
    monkeypatch.undo()
    other = Player(App(tmp_path))
    assert take(other, text)["solved"] == 1
    sent, kept = (json.loads(each) for each in (text, exported(other)))
    for progress in (sent, kept):
        progress["plays"].sort(key=lambda play: play["name"])
    assert kept == sent
    other.app.close()
