"""The Course's puzzles, each claim about them proved again, and what counts as learnt."""

import json

import pytest

import kakuro
from kakuro.reasoning.ladder import LADDER
from tests.support import judge
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.pencil import TECHNIQUES, is_finished_below
from tests.support.player import Player, puzzle_of, solution_of
from tests.support.reader import read
from tests.support.saves import SAVE, edit, query, restore
from tests.support.transfer import exported, take

NAMES = [technique.name for technique in LADDER[:-1]]
TIERS = {technique.name: str(technique.tier) for technique in LADDER}
ONE_CROSSING = {"crossing": 1, "combinations": 1}


def sources(name):
    return [f"course:{3 * NAMES.index(name) + number}" for number in (1, 2, 3)]


def play_unaided(player, source, digits=None):
    """In the order of its explanation, as a person who knew the techniques might."""
    puzzle = puzzle_of(source)
    placed = [each for step in kakuro.explain(puzzle).steps for each in step.placed]
    player.open(source)
    for row, col, digit in placed[:digits]:
        player.move("enter", puzzle.whites.index((row, col)), digit)
    return player


def test_the_course_follows_the_ladder(player):
    (course,) = (each for each in player.ask("collections")["collections"] if each["teaches"])
    assert [each["name"] for each in course["teaches"]] == NAMES == [*TECHNIQUES, "rectangle"]
    assert (course["name"], course["count"]) == ("course", 54)
    assert len({kakuro.load(source) for name in NAMES for source in sources(name)}) == 54


@pytest.mark.parametrize("name", NAMES)
def test_its_puzzles_need_their_technique_and_nothing_later(name):
    for source in sources(name):
        puzzle = kakuro.load(source)
        told = kakuro.explain(puzzle)
        assert judge.solutions(puzzle) == {solution_of(source)}
        assert (told.solved, told.grade, len(puzzle.whites) <= 45) == (True, TIERS[name], True)
        read(puzzle, told.steps)
        # Hint says the combinations inside the step that uses them.
        said = "no-repeats" if name == "combinations" else name
        assert max((step.technique for step in told.steps), key=NAMES.index) == said
        assert not is_finished_below(puzzle, name)
        if name != "rectangle":
            assert is_finished_below(puzzle, NAMES[NAMES.index(name) + 1])


@pytest.mark.parametrize("name", NAMES)
def test_any_two_of_its_puzzles_teach_a_technique_and_none_later(device, name):
    for left_out in sources(name):
        player = device()
        for source in {*sources(name)} - {left_out}:
            play_unaided(player, source)
        counts = player.learnt()
        assert counts[name] == 2
        assert TIERS[name] == "easy" or max(counts, key=NAMES.index) == name


@pytest.mark.contract
def test_a_technique_is_learnt_in_any_game_and_stays_learnt(start_app):
    player = play_unaided(Player(start_app()), "pack:fiendish:1")
    assert not player.overview()["is_examined"]
    counts = player.learnt()
    assert counts["crossing"] == 2
    assert {TIERS[name] for name in counts} >= {"medium", "hard"}
    assert Player(start_app()).overview()["learnt"] == counts


def test_digits_that_hint_gave_teach_nothing(player):
    for source in sources("naked-pair"):
        player.open(source).follow_hints(writes_notes=False)
    assert player.learnt() == {}


def test_nor_does_a_digit_that_rests_on_an_earlier_hint(player):
    player.open(SMALL)
    (hinted,) = player.hint()["squares"]
    player.move("enter", 3, 7)
    player.move("enter", hinted, 1)
    assert player.learnt() == {}


def test_nor_does_a_digit_that_was_found_by_trying_others(player):
    puzzle = puzzle_of(source := sources("bounds")[0])
    player.open(source)
    for row, col, digit in (each for step in kakuro.explain(puzzle).steps for each in step.placed):
        for tried in (digit % 9 + 1, digit):
            player.move("enter", puzzle.whites.index((row, col)), tried)
    assert (player.has_won, player.learnt()) == (True, {})


def test_the_same_digit_counts_once_however_often_it_is_played(player):
    for _ in range(3):
        player.open_afresh(SMALL).enter("1")
        assert player.learnt() == ONE_CROSSING


def test_with_mistakes_hidden_an_unfinished_game_gives_no_digit_away(player):
    player.ask("set", name="mistakes", value="hide")
    player.open(SMALL).enter("12")
    assert player.learnt() == {}
    player.enter("..37")
    assert player.learnt() == ONE_CROSSING | {"last-square": 2}


def test_a_free_choice_in_an_ambiguous_puzzle_shows_no_technique(player):
    player.open(AMBIGUOUS).enter("1221")
    assert player.learnt() == {"last-square": 2}


def test_the_search_is_the_same_however_it_is_sliced(start_app, device):
    ticks = iter(range(10**6))
    slow, quick = Player(start_app(clock=lambda: next(ticks))), device()
    for player in (slow, quick):
        for source in (*sources("area-sum"), *sources("dealing")):
            play_unaided(player, source)
    assert not slow.ask("examine")["is_examined"]
    assert slow.learnt() == quick.learnt()


def test_what_is_learnt_travels_and_adds_up(device):
    one, other, third = device(), device(), device()
    one.open(SMALL).enter("1")
    play_unaided(other, sources("crossing")[0], digits=1)
    for player in (one, other):
        assert player.learnt() == ONE_CROSSING
        # Without the games, from which it could be worked out again.
        text = json.dumps(json.loads(exported(player)) | {"plays": []})
        take(third, text)
        take(third, text)
        assert third.overview()["learnt"]["crossing"] == 1 + (player is other)


@pytest.mark.parametrize("spoilt", [[], {"bounds": "ab"}, {"bounds": [1]}, {"": ["a"]}])
def test_a_damaged_list_of_techniques_is_named(player, spoilt):
    text = json.dumps(json.loads(exported(player)) | {"learnt": spoilt})
    assert "list of techniques" in player.ask("import", text=text)["error"]["message"]


def test_games_from_before_the_course_count(folder, start_app):
    restore(folder, 6)
    assert Player(start_app()).learnt()["last-square"] == 2


def test_after_games_are_lost_to_damage_new_ones_still_count(folder, start_app):
    player = Player(start_app())
    player.open(AMBIGUOUS).enter("9999")
    assert player.learnt() == {}
    player.app.close()
    assert query(folder / SAVE, "SELECT turn FROM examined") == [(5,)]
    for backup in folder.glob("*.backup"):
        backup.unlink()
    edit(folder, "UPDATE games SET state = '{'")
    player = Player(start_app())
    player.open(SMALL).enter("1")
    assert player.learnt() == ONE_CROSSING
