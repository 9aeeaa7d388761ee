"""The solving aids, and the moves that big boards and several selected squares need."""

import json
import random
from itertools import combinations

import pytest

import kakuro
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE, random_puzzle
from tests.support.player import Player, solution_of
from tests.support.saves import restore

pytestmark = pytest.mark.contract

GIVEN = SMALL.replace(".", "1", 1)


def code(answer):
    return answer["error"]["code"]


def position(game):
    return game["digits"], game["notes"]


def about(player, action, **fields):
    return player.ask(action, key=player.key, **fields)


def ways(player, square):
    return about(player, "ways", square=player.name(square))["runs"]


def bookmarks(player):
    return about(player, "bookmarks")["bookmarks"]


def go_back(player):
    assert player.hint()["kind"] in ("dead-end", "violation")
    return player.move("go-back")


def scribbled(player, seed):
    """An odd puzzle with a few digits entered at random."""
    dice, text = random.Random(seed), kakuro.dumps(random_puzzle(seed), "json")
    player.open_afresh(text)
    for square in dice.sample(
        range(len(player.game["digits"])), min(seed % 4, len(player.game["digits"]) - 1)
    ):
        player.move("enter", square, dice.randint(1, 9))
    return player


def brute_force(player, run):
    """The sets of digits that the run's clue and the digits in it allow."""
    total, squares = (player.puzzle["runs"][run][key] for key in ("total", "squares"))
    entered = [digit for square in squares if (digit := player.game["digits"][square])]
    fitting = [
        set(digits)
        for digits in combinations(range(1, 10), len(squares))
        if total in (None, sum(digits))
        and sum(digit in entered for digit in digits) == len(entered)
    ]
    return fitting, set(entered)


def text(digits):
    return "".join(map(str, sorted(digits)))


def test_aids_are_off_until_chosen(start_app):
    player = Player(start_app())
    off = dict.fromkeys(("combinations", "note_tools", "bookmarks", "timer"), "off")
    assert player.overview()["settings"].items() > off.items()
    player.post("set", name="timer", value="on")
    assert Player(start_app()).overview()["settings"].items() > (off | {"timer": "on"}).items()


def test_several_squares_are_noted_and_erased_as_one_move(player):
    player.open(GIVEN).move("note", 2, 5)
    player.move("enter", 1, 2)
    squares = [player.name(square) for square in range(4)]
    assert player.move("note", digit=5, squares=squares)["notes"] == ["", "", "5", "5"]
    assert player.move("note", digit=5, squares=squares)["notes"] == ["", "", "", ""]
    before = position(player.move("undo"))
    assert position(player.move("erase", squares=squares)) == ([1, 0, 0, 0], [""] * 4)
    assert position(player.move("undo")) == before == ([1, 2, 0, 0], ["", "", "5", "5"])


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("note", {"digit": 1, "squares": ["r2c2", "r1c1"]}),
        ("erase", {"squares": "r2c2"}),
        ("erase", {"squares": [0]}),
        ("undo", {"step_strikes": [{"run": 0, "combination": "89", "struck": True}]}),
        ("fill-notes", {"scope": "row"}),
        ("fill-notes", {"scope": "down"}),
        ("strike", {"run": 4, "combination": "12"}),
        ("strike", {"run": 0, "combination": "89"}),
        ("to-bookmark", {"bookmark": 10**30}),
    ],
)
def test_a_malformed_aid_changes_nothing(player, action, fields):
    before = player.open(SMALL).game
    assert code(player.attempt(action, **fields)) == "malformed"
    assert player.resume().game == before


def test_ways_agree_with_brute_force(player):
    for seed in range(30):
        scribbled(player, seed)
        for square, white in enumerate(player.puzzle["whites"]):
            for run, shown in zip(white["runs"], ways(player, square), strict=True):
                fitting, entered = brute_force(player, run)
                fitting = fitting if player.puzzle["runs"][run]["total"] else []
                assert shown == {
                    "run": run,
                    "combinations": [{"digits": text(way), "struck": False} for way in fitting],
                    "entered": text(entered),
                    "needed": text(set.intersection(*fitting or [set()]) - entered),
                }


def test_filled_notes_come_from_the_two_clues_alone_and_are_undone_at_once(player):
    for seed in range(30):
        before = position(scribbled(player, seed).game)
        expected = []
        for white, digit in zip(player.puzzle["whites"], before[0], strict=True):
            found = (brute_force(player, run) for run in white["runs"])
            across, down = (set().union(*fitting) - entered for fitting, entered in found)
            expected.append("" if digit else text(across & down))
        assert position(player.move("fill-notes", scope="board")) == (before[0], expected)
        assert not any(expected) or position(player.move("undo")) == before


@pytest.mark.parametrize(
    ("scope", "notes"),
    [
        ("square", ["1", "", "", "7"]),
        ("across", ["1", "12", "", "7"]),
        ("down", ["1", "", "13", "7"]),
        ("board", ["1", "12", "13", "7"]),
    ],
)
def test_filling_keeps_to_its_scope_and_to_what_the_player_ruled_out(player, scope, notes):
    player.open(SMALL).move("note", 3, 7)
    assert player.move("fill-notes", 0, scope=scope)["notes"] == notes


@pytest.mark.parametrize("fills_meanwhile", [False, True])
def test_notes_that_a_wrong_digit_took_return_but_not_those_ruled_out(player, fills_meanwhile):
    player.open(kakuro.dumps(kakuro.load("level:60"), "link"))
    filled = player.move("fill-notes", scope="board")["notes"]
    for square, notes in enumerate(filled):
        if square and len(notes) > 2:
            filled = player.move("note", square, int(notes[0]))["notes"]
    for digit in range(1, 10):
        player.move("enter", 0, digit)
        if fills_meanwhile:
            player.move("fill-notes", scope="board")
        player.move("erase", 0)
        again = player.move("fill-notes", scope="board")["notes"]
        assert all(set(now) >= set(before) for now, before in zip(again, filled, strict=True))
        assert fills_meanwhile or again == filled


def test_filling_heeds_strikes_only_if_asked_and_while_they_stand(player):
    def filled(**fields):
        return player.move("fill-notes", scope="board", **fields)["notes"][3]

    player.open(SMALL).move("strike", run=1, combination="46")
    assert (filled(), filled(strikes=True)) == ("1234678", "12378")
    player.move("strike", run=1, combination="46")
    assert filled(strikes=True) == "1234678"


def test_go_back_is_offered_only_where_it_can_work(player):
    for source, is_offered in ((SMALL, True), (IMPOSSIBLE, False)):
        assert not player.open(source).enter("2")["can_go_back"]
        assert player.hint()["kind"] == "dead-end"
        assert player.game["can_go_back"] == is_offered


def test_filling_one_square_starts_afresh(player):
    player.open(SMALL).move("note", 3, 7)
    assert player.move("fill-notes", 3, scope="square")["notes"][3] == "1234678"


def test_a_strike_narrows_what_is_needed_is_undoable_and_is_saved(start_app):
    def across():
        shown = ways(player, 2)[0]
        return [way["digits"] for way in shown["combinations"] if way["struck"]], shown["needed"]

    player = Player(start_app()).open(SMALL)
    run = player.puzzle["whites"][2]["runs"][0]
    for combination in ("19", "28", "46"):
        player.move("strike", run=run, combination=combination)
    player.move("undo")
    assert across() == (["19", "28"], "")
    player.move("redo")
    player = Player(start_app()).open(SMALL)
    assert across() == (["19", "28", "46"], "37")
    player.move("strike", run=run, combination="28")
    assert across() == (["19", "46"], "")
    player.move("clear")
    assert across() == ([], "")


def test_a_bookmark_is_saved_and_returning_to_it_is_undoable(start_app):
    player = Player(start_app()).open(SMALL)
    player.move("note", 3, 7)
    marked = position(player.enter("1"))
    player.move("bookmark", milliseconds=5000)
    player.move("bookmark")
    later = position(player.enter("29"))
    player = Player(start_app()).open(SMALL)
    assert bookmarks(player) == [{"id": 1, "milliseconds": 5000, "filled": 1, "current": False}]
    assert position(player.move("to-bookmark", bookmark=1)) == marked
    assert bookmarks(player)[0]["current"]
    assert position(player.move("undo")) == later
    player.move("remove-bookmark", bookmark=1)
    assert code(player.attempt("to-bookmark", bookmark=1)) == "unavailable"


def test_bookmarks_are_work_that_belongs_to_one_game(player):
    other = Player(player.app).open("level:1")
    player.open(SMALL).enter("1")
    player.move("bookmark")
    player.move("clear")
    assert code(other.attempt("remove-bookmark", bookmark=1)) == "unavailable"
    assert [game["bookmarks"] for game in player.games("paused")] == [1]
    assert bookmarks(player.open(WIDE)) == []


def test_bookmarks_have_a_limit(player):
    player.open(SMALL)
    for number in range(20):
        player.move("note", number // 9, number % 9 + 1)
        player.move("bookmark")
    player.move("note", 3, 1)
    assert "20 bookmarks" in player.attempt("bookmark")["error"]["message"]


@pytest.mark.parametrize("mistakes", ["show", "hide"])
def test_going_back_after_a_restart_finds_the_position_before_the_mistake(start_app, mistakes):
    player, solution = Player(start_app()), solution_of("level:1")
    player.ask("set", name="mistakes", value=mistakes)
    player.open("level:1").enter("9")
    player.enter(solution[:3])
    sound = position(player.move("note", 12, 6))
    player.enter("...9" + solution[4:6])
    stuck = position(player.move("note", 11, 1))
    player = Player(start_app()).open("level:1")
    assert position(go_back(player)) == sound
    assert player.game["hint"] is None
    assert position(player.move("undo")) == stuck


@pytest.mark.parametrize("digits", ["1", "2"])
def test_going_back_tells_nothing_that_hint_has_not(player, digits):
    player.open(SMALL).enter(digits)
    assert code(player.attempt("go-back")) == "unavailable"


def test_going_back_to_a_cleared_board_brings_nothing_back(player):
    player.open(SMALL).enter("1")
    player.move("clear")
    player.enter(".9")
    assert go_back(player)["digits"] == [0, 0, 0, 0]


def test_going_back_accepts_any_of_several_solutions(player):
    for first in (1, 2):
        player.open(AMBIGUOUS).move("clear")
        player.enter(f"{first}..{3 - first}")
        assert go_back(player)["digits"] == [first, 0, 0, 0]


def test_there_is_no_way_back_without_a_solution(player):
    player.open(IMPOSSIBLE).enter("1")
    player.hint()
    assert "has no solution" in player.attempt("go-back")["error"]["message"]


def test_a_version_1_game_goes_back_and_replays_without_recorded_moves(folder, start_app):
    restore(folder, 1)
    player = Player(start_app()).open(GIVEN)
    player.move("note", 1, 2)
    assert position(go_back(player)) == ([1, 0, 0, 0], ["", "", "", "79"])
    player.enter(".237")
    first = about(player, "replay")["moves"][0]
    assert (first["milliseconds"], [each["square"] for each in first["changes"]]) == (8000, [2, 3])


@pytest.mark.parametrize(
    ("source", "digits", "kept"),
    [
        (SMALL, "193", [1, 0, 3, 0]),
        (AMBIGUOUS, "112", [1, 0, 2, 0]),
        (AMBIGUOUS, "221", [2, 0, 1, 0]),
    ],
    ids=["one solution", "first of two", "second of two"],
)
def test_without_recorded_moves_only_the_wrong_digits_go(player, source, digits, kept):
    player.open(source).enter(digits)
    # As a save of version 1 left it: one step stands for all the work.
    progress = json.loads(player.ask("export")["text"])
    (game,) = progress["plays"]
    marks = [mark for _, (made, _) in game["paused"]["moves"] for mark in made]
    game["paused"] |= {"moves": [[0, [marks, []]]], "mistakes": []}
    player.ask("dismiss", key=player.key)
    game["name"] = "old"
    player.ask("import", text=json.dumps(progress))
    player.resume("old")
    assert go_back(player)["digits"] == kept


def test_the_replay_shows_every_position_once_the_game_is_won(start_app):
    player = Player(start_app()).open(GIVEN)
    moves = [("note", 1, 2), ("enter", 2, 9), ("undo",), ("enter", 1, 2), ("enter", 2, 3)]
    seen = [(n, *position(player.move(*move, milliseconds=n))) for n, move in enumerate(moves)]
    player.move("strike", run=0, combination="12")
    assert code(about(player, "replay")) == "unavailable"
    player = Player(start_app()).open(GIVEN)
    seen.append((99, *position(player.move("enter", 3, 7, milliseconds=99))))
    replay, shown = about(player, "replay"), []
    digits, notes = replay["digits"], [""] * 4
    for move in replay["moves"]:
        for change in move["changes"]:
            digits[change["square"]], notes[change["square"]] = change["digit"], change["notes"]
        shown.append((move["milliseconds"], digits[:], notes[:]))
    assert (shown, replay["puzzle"]) == (seen, player.puzzle)
