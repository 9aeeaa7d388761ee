"""Progress files: exporting and merging games."""

import json
import random
import re

import pytest

from tests.support.boards import LONG, SMALL, WIDE
from tests.support.player import TODAY, solution_of
from tests.support.saves import FIXTURES, VERSIONS
from tests.support.transfer import RECORDS, SAMPLE, boards, drafts, exported, swap, take


def sharing(device, digits="1"):
    """Two devices that hold the same paused game."""
    one, other = device().open(SMALL), device()
    one.enter(digits, milliseconds=1000)
    take(other, exported(one))
    return one, other.open(SMALL)


def test_a_version_1_progress_file_opens_whole(player):
    assert take(player, SAMPLE) == {"solved": 1, "paused": 4, "drafts": 1, "settings": 3}
    chosen = {"mistakes": "hide", "theme": "dark", "timer": "on"}
    assert player.overview()["settings"].items() > chosen.items()
    assert (player.wins(), player.counts()) == ([("level:1", 42_000)], (5, 1))
    assert sorted(boards(player)) == ["104", "12", "5"]
    assert drafts(player) == [7]
    game = player.open(SMALL.replace(".", "1", 1)).game
    assert (game["notes"][3], game["milliseconds"], game["struck"]) == ("79", 9000, ["1 46"])
    (bookmark,) = player.ask("bookmarks", key=player.key)["bookmarks"]
    assert (bookmark["milliseconds"], bookmark["current"]) == (8500, False)
    won = player.enter(".237")
    assert (won["mistakes"], won["hints"]) == (1, 1)


def test_a_file_with_whole_records_opens_whole(player):
    assert take(player, RECORDS) == {"solved": 1, "paused": 1}
    assert json.loads(exported(player)) == json.loads(RECORDS)
    stages = [game["stage"] for game in player.overview()["games"]]
    assert sorted(stages) == ["dismissed", "opened", "paused", "won"]


def test_a_file_with_colours_and_what_was_learnt_opens_whole(player):
    text = (FIXTURES / "progress-1-colours-learnt.json").read_text()
    assert take(player, text) == {"solved": 1, "paused": 1}
    assert json.loads(exported(player)) == json.loads(text)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_save_comes_through_a_file_unchanged(device, version):
    old, new = device(version), device()
    take(new, exported(old))
    assert exported(new) == exported(old)
    assert (new.paused(), new.wins(), new.counts()) == (old.paused(), old.wins(), old.counts())


@pytest.mark.parametrize("is_copy", [False, True])
def test_every_game_reaches_another_device_with_its_whole_record(device, is_copy):
    one, other = device(), device()
    for day in range(1, 17):
        one.open(f"daily:2026-12-{day:02}").move("hint", milliseconds=day)
        one.enter("99", milliseconds=day * 100)
        one.move("bookmark")
        one.hint()
    for day in range(1, 4):
        one.ask("dismiss", key=one.open(f"daily:2026-12-{day:02}").key)
    for day in range(4, 7):
        one.win(f"daily:2026-12-{day:02}")
    one.open(SMALL, title="Never begun")
    one.ask("dismiss", key=one.open(WIDE).key)
    text = one.ask("export", copy=is_copy)["text"]
    assert device().ask("import", text=text)["others"] == 5
    assert take(other, text) == {"solved": 3, "paused": 10}
    assert other.ask("export", copy=True) == one.ask("export", copy=True)
    assert other.counts() == (16, 3)


@pytest.mark.parametrize("name", ["12", "a/b #c", "x" * 64])
def test_a_game_of_any_name_gets_a_key_that_an_address_can_hold(player, name):
    progress = json.loads(SAMPLE)
    take(player, json.dumps(progress | {"plays": [progress["plays"][1] | {"name": name}]}))
    (game,) = player.games("paused")
    assert re.fullmatch("[0-9a-f]+-[0-9a-f]+", game["key"])
    assert json.loads(exported(player))["plays"][0]["name"] == name


def test_a_win_of_which_only_the_time_was_kept_gets_its_record(device):
    one, other = device(), device()
    key = one.win(SMALL)["key"]
    progress = json.loads(exported(one))
    del progress["plays"][0]["puzzle"]
    take(other, json.dumps(progress))
    assert swap(one, other) == ({}, {"advanced": 1})
    assert len(other.ask("replay", key=key)["moves"]) == 4


def test_copies_of_a_version_1_save_share_the_games_that_were_played(device):
    one, other = device(1), device(1)
    swap(one, other)
    assert (one.paused().count(""), len(one.wins())) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SAMPLE,
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True).replace("\n", "\r\n"),
        SAMPLE.replace('"settings":{', '"later":[],"settings":{"sound":"on",'),
    ],
    ids=["BOM", "reformatted", "unknown members"],
)
def test_how_a_file_was_saved_does_not_matter(player, device, text):
    clean = device()
    take(clean, SAMPLE)
    take(player, text)
    assert exported(player) == exported(clean)


def test_wins_and_unlocked_levels_come_from_both(device):
    one, other = device(), device()
    one.win("level:1", milliseconds=9000)
    one.win("level:2", milliseconds=5000)
    other.win("level:1", milliseconds=7000)
    other.win(f"daily:{TODAY}", milliseconds=3000)
    assert swap(one, other) == ({"solved": 2}, {"solved": 2})
    assert swap(one, other) == ({}, {})
    assert sorted(time for _, time in other.wins()) == [3000, 5000, 7000, 9000]
    other.open("level:3")


def test_the_game_played_last_on_either_device_comes_last(device):
    one, other = device().open(SMALL), device().open(WIDE)
    one.enter("1", now=f"{TODAY}T09:00")
    other.enter("12", now=f"{TODAY}T08:00")
    assert swap(one, other) == ({"paused": 1}, {"paused": 1})
    assert boards(one) == boards(other) == ["1", "12"]
    assert one.move("undo")["digits"] == [0, 0, 0, 0]


def test_an_untouched_board_in_an_earlier_releases_file_is_no_paused_game(player):
    progress = json.loads(SAMPLE)
    level = progress["plays"][1]
    level["paused"]["moves"] = []
    level["paused"]["state"] |= {"digits": [0] * 13, "mistakes": 0}
    assert take(player, json.dumps(progress | {"plays": [level]})).keys() == {"drafts", "settings"}
    assert player.counts() == (0, 0)


def test_an_untouched_puzzle_travels_and_is_no_paused_game(device):
    one, other = device().open(SMALL), device().open(WIDE)
    other.enter("12")
    assert swap(one, other) == ({"paused": 1}, {})
    assert (other.counts(), other.open(SMALL).key) == ((1, 0), one.key)


def test_a_game_that_is_behind_catches_up(device):
    one, other = sharing(device)
    other.enter(".9", milliseconds=4000)
    assert swap(one, other) == ({"advanced": 1}, {})
    assert one.attempt("enter", 1, 2)["error"]["code"] == "stale"
    assert (boards(one), one.counts(), one.resume().game["milliseconds"]) == (["19"], (1, 0), 4000)
    one.hint()
    assert one.move("go-back")["digits"] == [1, 0, 0, 0]


def test_a_new_bookmark_is_reported(device):
    one, other = sharing(device)
    other.move("bookmark")
    assert swap(one, other) == ({"advanced": 1}, {})


def test_both_forks_of_a_game_are_kept_and_each_can_catch_up(device):
    one, other = sharing(device)
    one.enter(".2")
    other.enter("..3")
    assert swap(one, other) == ({"paused": 1}, {"paused": 1})
    other.enter("...7")
    assert swap(one, other) == ({"advanced": 1}, {})
    assert (boards(one), one.counts()) == (["12", "1037"], (2, 0))


def test_a_paused_fork_travels_beside_the_win_of_the_other(device):
    one, other = sharing(device)
    one.enter("..3")
    other.enter(".2")
    take(one, exported(other))
    other.enter("..37")
    assert take(one, exported(other)) == {"solved": 1}
    assert take(other, exported(one)) == {"paused": 1}
    assert boards(one) == boards(other) == ["103"]


def test_a_dismissed_fork_is_not_taken_for_the_one_in_play(device):
    one, other = sharing(device)
    one.enter(".2")
    other.enter("..3")
    take(one, exported(other))
    one.ask("dismiss", key=one.key)
    take(other, exported(one))
    assert boards(other) == ["103"]


def test_a_game_finished_elsewhere_is_finished_here_and_counted_once(device):
    one, other = sharing(device)
    other.enter(".237", milliseconds=6000)
    assert swap(one, other) == ({"solved": 1}, {})
    assert (boards(one), one.counts()) == ([], (1, 1))


def test_a_dismissed_game_comes_back_from_a_backup(player):
    player.open(SMALL).enter("1")
    backup = exported(player)
    player.ask("dismiss", key=player.key)
    player.open(WIDE).enter("12")
    assert take(player, backup) == {"paused": 1}
    assert (boards(player), player.counts()) == (["12", "1"], (2, 0))


@pytest.mark.parametrize("work", ["digits", "notes", "strikes"])
def test_a_board_that_was_cleared_elsewhere_wipes_nothing_and_gets_its_work_back(device, work):
    one, other = device().open(LONG), device()
    match work:
        case "digits":
            one.enter("12")
        case "notes":
            one.move("note", 0, 1)
        case "strikes":
            one.move("strike", run=0, combination="129")
    backup = exported(one)
    take(other, backup)
    other.open(LONG).move("clear")
    assert take(one, exported(other)) == {}
    assert exported(one) == backup
    assert take(other, backup) == {"advanced": 1}
    assert exported(other) == backup


def test_a_fresh_start_elsewhere_is_kept_beside_the_work_here(device):
    one, other = sharing(device, "12")
    other.move("clear")
    other.enter("..3")
    assert swap(one, other) == ({"paused": 1}, {"paused": 1})
    assert (boards(one), swap(one, other)) == (["12", "003"], ({}, {}))


def test_a_corrected_digit_is_no_second_game(device):
    one, other = sharing(device, "19")
    other.enter(".2")
    assert swap(one, other) == ({"advanced": 1}, {})
    assert boards(one) == ["12"]


def test_a_game_that_was_dismissed_elsewhere_stays_here(device):
    one, other = sharing(device)
    other.ask("dismiss", key=other.key)
    assert take(one, exported(other)) == {}
    assert (boards(one), boards(other)) == (["1"], [])


def games(player):
    return json.loads(exported(player))["plays"]


def is_kept(game, merged):
    """Whether its moves live on in a paused game, or the game has been finished."""
    moves = [change for _, change in game["paused"]["moves"]]
    return any(
        each["solved"]
        or [change for _, change in each.get("paused", {}).get("moves", [])][: len(moves)] == moves
        for each in merged
        if each["name"] == game["name"]
    )


def play_a_little(player, dice, clock):
    held = player.games("paused")
    if held and dice.random() < 0.85:
        player.resume(dice.choice(held)["key"])
    else:
        player.open(dice.choice([SMALL, WIDE]))
    if dice.random() < 0.15:
        player.enter(
            solution_of(SMALL if len(player.game["digits"]) == 4 else WIDE), milliseconds=clock
        )
    else:
        player.move("note", dice.randrange(4), dice.randint(1, 9), milliseconds=clock)


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_play_and_imports_loses_no_work_and_doubles_no_win(device, seed):
    dice, players = random.Random(seed), [device() for _ in range(3)]
    files = [exported(players[0])]
    for clock in range(1, 60):
        player = dice.choice(players)
        if dice.random() < 0.6:
            play_a_little(player, dice, clock)
            files.append(exported(player))
            continue
        text = dice.choice(files[-6:])
        both = games(player) + json.loads(text)["plays"]
        take(player, text)
        merged = games(player)
        wins = {(game["name"], game["milliseconds"]) for game in both if game["solved"]}
        assert sorted((g["name"], g["milliseconds"]) for g in merged if g["solved"]) == sorted(wins)
        worked = [
            game for game in both if any(game.get("paused", {}).get("state", {}).get("notes", []))
        ]
        assert all(is_kept(game, merged) for game in worked)
        trails = [json.dumps([g["name"], g["paused"]["moves"]]) for g in merged if "paused" in g]
        assert len(set(trails)) == len(trails)
