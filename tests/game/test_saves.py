"""The save file, and requests that go wrong."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kakuro import KakuroError
from tests.support.boards import SMALL
from tests.support.player import TODAY, Player
from tests.support.saves import BACKUP, SAVE, edit, restore

GIVEN = SMALL.replace(".", "1", 1)


def leave_progress(start_app):
    player = Player(start_app())
    player.win("level:1")
    player.open(f"daily:{TODAY}").enter("5")
    player.open(SMALL).enter("12")
    player.app.close()


def test_a_version_1_save_opens_whole(folder, start_app):
    restore(folder, 1)
    player = Player(start_app())
    overview = player.overview()
    assert "notice" not in overview
    assert overview["settings"].items() > {"mistakes": "hide", "theme": "dark"}.items()
    assert player.wins() == [("level:1", 42_000)]
    assert player.paused() == ["level:2", f"daily:{TODAY}", ""]
    game = player.open(GIVEN).game
    assert (game["digits"], game["notes"][3], game["milliseconds"]) == ([1, 0, 4, 0], "79", 8000)
    won = player.enter(".237")
    assert (won["mistakes"], won["hints"]) == (1, 1)


def test_a_version_2_save_opens_whole(folder, start_app):
    restore(folder, 2)
    player = Player(start_app())
    overview = player.overview()
    assert "notice" not in overview
    assert (overview["settings"]["theme"], overview["settings"]["timer"]) == ("dark", "on")
    assert (player.wins(), player.counts()) == ([("level:1", 42_000)], (5, 1))
    assert player.resume(player.games("paused")[0]["key"]).game["digits"][:3] == [1, 2, 0]
    assert player.ask("draft", draft="paper")["grid"] == [[{}, {}], [{"across": 7}, 0]]
    assert player.open(GIVEN).game["struck"] == ["1 46"]
    assert player.move("to-bookmark", bookmark=1)["digits"] == [1, 0, 4, 0]
    player.enter(".237")
    assert player.ask("replay", key=player.key)["moves"][0]["milliseconds"] == 8500


@pytest.mark.parametrize("version", [3, 4, 5, 6, 7, 8])
def test_a_save_with_games_at_every_stage_opens_whole(version, folder, start_app):
    restore(folder, version)
    player = Player(start_app())
    overview = player.overview()
    assert "notice" not in overview
    stages = [(game["stage"], game.get("filled")) for game in overview["games"]]
    assert stages[:6] == [
        ("paused", 1),
        ("dismissed", 2),
        ("opened", 0),
        ("won", None),
        ("won", None),
        ("opened", 0),
    ]
    assert player.wins() == [("level:1", 42_000), ("", 4000)]
    assert len(player.ask("replay", key=player.games("won")[0]["key"])["moves"]) == 13
    game = player.open(SMALL).game
    assert (game["title"], game["digits"]) == ("Sunday paper", [1, 0, 0, 0])
    assert len(player.ask("bookmarks", key=player.key)["bookmarks"]) == 1
    assert player.ask("draft", draft="paper")["title"] == "For the club"


def test_a_version_7_save_keeps_its_colours_and_what_was_learnt(folder, start_app):
    restore(folder, 7)
    player = Player(start_app())
    assert player.overview()["learnt"]["last-square"] == 2
    assert player.open("pack:first:1").game["colours"] == {"0": "2", "1": "0001"}


@pytest.mark.parametrize("version", [2, 7])
def test_the_sums_of_a_draft_from_before_pins_are_pinned(version, folder, start_app):
    restore(folder, version)
    assert Player(start_app()).ask("draft", draft="paper")["marks"] == {"r2c1 across": "pinned"}


def test_a_version_8_save_keeps_a_drafts_marks_and_author(folder, start_app):
    restore(folder, 8)
    kept = Player(start_app()).ask("draft", draft="birthday")
    assert kept["marks"] == {"r1c1": "outside", "r1c2 down": "pinned", "r3c1 across": "hidden"}
    assert (kept["title"], kept["author"]) == ("For Ann", "Bo")


@pytest.mark.parametrize("table", ["extras", "moves", "bookmarks", "drafts"])
def test_damage_to_one_table_of_version_2_costs_nothing_else(folder, start_app, table):
    restore(folder, 2)
    column = {"extras": "puzzle", "drafts": "grid"}.get(table, "change")
    edit(folder, f"UPDATE {table} SET {column} = '' WHERE rowid = (SELECT min(rowid) FROM {table})")
    damaged = (folder / SAVE).read_bytes()
    player = Player(start_app())
    answer = player.ask("export")
    assert "carried over" in answer["notice"]
    assert (folder / f"damaged-1-{SAVE}").read_bytes() == damaged
    assert not any(player.ask("import", text=answer["text"])["added"].values())
    assert player.counts() == (5, 1)
    kept = {"extras": player.paused()[3:]} | player.ask("drafts")
    kept |= player.ask("bookmarks", key=player.open(GIVEN).key)
    assert {name for name in ("extras", "bookmarks", "drafts") if not kept[name]} <= {table}


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(folder, start_app):
    folder.mkdir()
    for number in (1, 2):
        (folder / "kakuro.sqlite3").write_bytes(rubbish := b"not a database %d" % number * 99)
        player = Player(start_app())
        assert f"damaged-{number}-kakuro.sqlite3" in player.overview()["notice"]
        assert "notice" not in player.overview()
        assert (folder / f"damaged-{number}-kakuro.sqlite3").read_bytes() == rubbish
        player.win(SMALL)
        player.app.close()


@pytest.mark.parametrize(
    "damage",
    [
        "state = '{'",
        "state = x'ff'",
        "log = replace(log, '1,2', '1,3')",
        "source = 'level:999'",
        "milliseconds = 'soon'",
    ],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_one_damaged_game_costs_nothing_else(folder, start_app, damage, while_running):
    leave_progress(start_app)
    app = while_running and start_app()
    (folder / BACKUP).unlink()
    edit(folder, f"UPDATE games SET {damage} WHERE source = ''")
    player = Player(app or start_app())
    assert "carried over" in player.ask("export")["notice"]
    assert (player.paused(), player.counts()) == ([f"daily:{TODAY}"], (2, 1))


@pytest.mark.parametrize("version", [1, 2, 6])
def test_damage_to_any_page_of_the_file_still_lets_the_game_start(folder, start_app, version):
    restore(folder, version)
    path = folder / "kakuro.sqlite3"
    sound, losses = path.read_bytes(), 0
    for start in range(0, len(sound), 4096):
        (folder / BACKUP).unlink(missing_ok=True)
        path.write_bytes(sound[:start] + b"\xff" * 4096 + sound[start + 4096 :])
        player = Player(start_app())
        assert "damaged" in player.overview()["notice"]
        losses += ("level:1", 42_000) not in player.wins()
        assert "added" in player.ask("import", text=player.ask("export")["text"])
        player.win("level:1")
        player.app.close()
    assert losses <= 2


def test_a_file_from_a_newer_release_is_left_alone(folder, start_app):
    edit(folder, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(KakuroError, match="newer release"):
        start_app()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_full_disk_refuses_the_change_and_takes_it_once_there_is_room(player):
    player.open(SMALL).enter("1")
    large = "\n".join([line * 60 for line in (r"\ 4\ 9\ ", r"\3 . . ", r"\10 . . ")] * 60)
    player.app.database.execute("PRAGMA max_page_count = 1")
    error = player.ask("open", source=large)["error"]
    assert (error["code"], error["message"][-16:]) == ("storage", "the disk is full")
    assert (player.resume().game["digits"][0], player.game["can_undo"]) == (1, True)
    player.app.database.execute("PRAGMA max_page_count = 10000")
    assert player.open(large).game["rows"] == 180


def test_two_servers_see_each_others_moves(start_app):
    first = Player(start_app()).open(SMALL)
    second = Player(start_app(), visit="second").open(SMALL)
    first.enter("1")
    assert second.attempt("enter", 0, 9)["error"]["code"] == "stale"
    second.resume().enter(".2")
    assert first.resume().move("undo")["digits"] == [1, 2, 0, 0]


JUNK = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.integers())


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["overview", "set", "open", "resume", "clock", "enter", "note", "hint"]),
    st.data(),
)
def test_a_malformed_request_gets_a_message_and_changes_nothing(player, action, data):
    before = player.open(SMALL).game
    request = {"action": action, "today": TODAY, "source": SMALL, "name": "theme", "value": "dark"}
    request |= {"key": before["key"], "since": 0, "game": 1, "square": "r2c2", "digit": 1}
    request |= {"visit": "first", "milliseconds": 0, "outbox": "a", "serial": next(player.serials)}
    request[data.draw(st.sampled_from(sorted(request)))] = data.draw(JUNK)
    if error := player.app.handle(request).get("error"):
        assert error["code"] in ("malformed", "puzzle", "gone", "stale")
        assert error["message"]
        assert player.resume().game == before
