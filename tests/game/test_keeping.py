"""No game is thrown away, and what tells games and drafts apart."""

import json

import pytest

import kakuro
from tests.support.boards import LONG, SMALL, WIDE
from tests.support.player import TODAY, Player, solution_of

pytestmark = pytest.mark.contract

DAILY = f"daily:{TODAY}"


def test_every_puzzle_keeps_its_own_paused_game(player, start_app):
    sources = [f"daily:2026-12-{day:02}" for day in range(1, 15)]
    sources += ["pack:first:1", "pack:first:2", "level:1", SMALL, WIDE, LONG]
    for at, source in enumerate(sources):
        player.open(source).move("enter", 0, at % 9 + 1, milliseconds=at)
    player = Player(start_app())
    assert player.counts() == (len(sources), 0)
    for at, source in enumerate(sources):
        game = player.open(source).game
        assert (game["digits"][0], game["milliseconds"]) == (at % 9 + 1, at)


def test_the_game_played_last_comes_last_whatever_the_clock_says(player):
    for source, now in (("level:1", "09:00"), (DAILY, "08:00"), ("level:1", "07:00")):
        player.open(source).move("note", 0, 1, now=f"{TODAY}T{now}")
    player.open("pack:first:1")
    assert player.paused() == [DAILY, "level:1"]


def test_a_dismissed_game_comes_back_whole_and_its_puzzle_starts_afresh(player, start_app):
    first = player.open(SMALL).enter("1", milliseconds=7000)["key"]
    player.move("bookmark")
    player.move("note", 3, 7)
    assert player.ask("dismiss", key=first) == player.ask("dismiss", key=first) == {}
    player = Player(start_app())
    assert player.open(SMALL).game["digits"] == [0, 0, 0, 0]
    assert (player.paused(), player.counts()) == ([], (1, 0))
    game = player.ask("restore", key=first)["game"]
    assert (game["digits"], game["notes"][3], game["milliseconds"]) == ([1, 0, 0, 0], "7", 7000)
    assert len(player.ask("bookmarks", key=first)["bookmarks"]) == 1
    assert player.open(SMALL).key == first


def test_a_game_that_is_brought_back_changes_places_with_a_later_one_of_its_puzzle(player):
    player.ask("dismiss", key=(first := player.open(DAILY).enter("1")["key"]))
    second = player.open(DAILY).enter("2")["key"]
    for _ in range(2):
        player.ask("restore", key=first)
    stages = [(game["key"], game["stage"]) for game in player.overview()["games"]]
    assert stages == [(second, "dismissed"), (first, "paused")]


def test_a_move_but_not_the_clock_brings_back_a_game_that_another_tab_dismissed(player):
    player.ask("dismiss", key=player.open(SMALL).enter("1")["key"])
    assert player.move("clock", milliseconds=900)["stage"] == "dismissed"
    assert player.enter(".2")["stage"] == "paused"


@pytest.mark.parametrize("first_move", ["note", "hint", "bookmark"])
def test_a_game_counts_from_its_first_move(player, first_move):
    player.win("level:1", milliseconds=5000)
    before = player.ask("export")
    for source in ("level:2", DAILY, "level:1"):
        player.open(source).move("clock", milliseconds=3000)
        player.move("erase", 0)
    player.ask("dismiss", key=player.open("pack:first:1").key)
    assert (player.counts(), player.ask("export")) == ((1, 1), before)
    assert player.open("level:1").move(first_move, 0, 1)["milliseconds"] == 3000
    assert (player.paused(), player.counts()) == (["level:1"], (2, 1))


def test_an_untouched_puzzle_of_ones_own_is_kept(player):
    link = kakuro.dumps(kakuro.generate(6, 6, grade="easy", seed=1), "link")
    player.open(link, grade="easy")
    player.open(SMALL)
    free, _ = player.games("opened")
    assert (free["source"], player.ask("share", key=free["key"])["link"]) == ("free:easy", link)


def test_every_win_keeps_its_replay(player):
    keys = [player.win(SMALL)["key"] for _ in range(12)]
    assert [len(player.ask("replay", key=key)["moves"]) for key in keys] == [4] * 12
    assert player.ask("open", source=SMALL)["last_win"] == keys[-1]


def test_a_wins_record_has_its_moves_hints_and_mistakes_with_their_times(player):
    player.open(SMALL).move("hint", milliseconds=10)
    player.move("enter", 0, 2, milliseconds=20)
    player.move("undo", milliseconds=30)
    player.move("note", 3, 7, milliseconds=40)
    player.enter(solution_of(SMALL), milliseconds=50)
    (win,) = json.loads(player.ask("export")["text"])["plays"]
    assert win["log"] == [
        [10, {"hint": ["fill", [0], "crossing"]}],
        [20, 0, 2, {"mistake": True}],
        [30, 0, 0],
        [40, 3, -64],
        *([50, square, digit] for square, digit in enumerate((1, 2, 3, 7))),
    ]


def test_a_list_is_told_of_all_the_work(player):
    player.open(LONG).move("note", digit=1, squares=["r2c2", "r2c3"])
    player.move("strike", run=0, combination="129")
    player.move("bookmark")
    (game,) = player.games("paused")
    assert [game[kind] for kind in ("filled", "noted", "struck", "bookmarks")] == [0, 2, 1, 1]


def test_an_overview_can_be_asked_for_only_what_has_changed(player):
    player.win("level:1")
    player.open(SMALL).enter("1")
    player.open(WIDE).enter("1")
    *earlier, last = player.overview()["games"]
    player.open(SMALL).enter(".2")
    later = player.ask("overview", since=last["turn"])
    assert [game["filled"] for game in later["games"]] == [1, 2]
    assert later["sum_of_turns"] == sum(game["turn"] for game in [earlier[0], *later["games"]])


def test_a_game_has_its_title_and_the_time_of_its_last_move(player):
    def label():
        (game,) = player.games("opened", "paused")
        return game["title"], game["time"]

    player.open(SMALL, title=" Sunday\n\ud800paper " + "x" * 199, now="2026-12-25T08:00:59")
    assert label() == ("Sunday paper " + "x" * 107, "2026-12-25T08:00")
    player.enter("1", now="2026-12-26T09:30")
    player.enter(".2")
    assert label()[1] == "2026-12-26T09:30"
    assert player.attempt("undo", now="teatime")["error"]["code"] == "malformed"


def test_a_draft_keeps_its_title_through_changes(player):
    def save(total, **fields):
        grid = [[{}, {}], [{"across": total}, 0]]
        assert player.ask("draft-save", draft="a", grid=grid, **fields) == {}

    save(5, version="1", now="2026-12-25T08:00")
    renamed = player.ask("draft-rename", draft="a", title=" Sunday ", author="Bo")
    assert renamed == {"title": "Sunday", "author": "Bo"}
    save(6, version="2", after="1", now="2026-12-26T09:30")
    (listed,) = player.ask("drafts")["drafts"]
    assert (listed["title"], listed["time"]) == ("Sunday", "2026-12-26T09:30")
    assert listed["author"] == "Bo"
    assert player.ask("draft-rename", draft="b", title="")["error"]["code"] == "gone"
