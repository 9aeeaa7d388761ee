"""The walkthrough and Learn, through the page's requests."""

from itertools import count

import pytest

import kakuro
from kakuro.reasoning.ladder import LADDER
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, practice
from tests.support.player import Player, solution_of

pytestmark = pytest.mark.contract

NAMES = [technique.name for technique in LADDER]


def walk(player, **puzzle):
    answers = [player.ask("walkthrough", **puzzle)]
    while answers[-1]["next"]:
        answers.append(player.ask("walkthrough", **puzzle, **answers[-1]["next"]))
    return [step for answer in answers for step in answer["steps"]], answers


@pytest.mark.cpython_only("it sets the app's clock")
def test_a_walkthrough_fills_the_board_however_it_is_sliced(start_app):
    whole, (answer,) = walk(Player(start_app(clock=lambda: 0)), source="level:100")
    sliced, answers = walk(Player(start_app(clock=count().__next__)), source="level:100")
    assert (sliced, len(answers), answer["stopped"]) == (whole, len(answer["digits"]), None)
    placed = dict(sorted((step["squares"][0], step["digit"]) for step in whole if step["digit"]))
    assert "".join(map(str, placed.values())) == solution_of("level:100")


def test_a_walkthrough_leaves_the_game_alone(player):
    player.open("level:1").enter("9")
    player.hint()
    before = player.resume().game, player.overview()
    steps, _ = walk(player, key=player.key)
    assert steps[0]["text"].startswith(kakuro.explain(kakuro.load("level:1")).steps[0].text)
    walk(player, source=SMALL)
    assert (player.resume().game, player.overview()) == before
    assert player.game["can_undo"]


@pytest.mark.parametrize(
    ("text", "why"),
    [(AMBIGUOUS, "more than one solution. Logic goes no further"), (IMPOSSIBLE, "contradict")],
)
def test_a_walkthrough_says_why_it_ends_early(player, text, why):
    steps, (answer,) = walk(player, source=text)
    assert (steps, why in answer["stopped"]) == ([], True)


@pytest.mark.parametrize(
    "fields",
    [{"digits": d} for d in ("1", "1100", "12x7", "١٢٣٧", 1237)] + [{"near": 4}, {"source": ""}],
)
def test_a_walkthrough_refuses_a_position_that_it_never_gave(player, fields):
    assert player.ask("walkthrough", **{"source": SMALL} | fields)["error"]["code"] == "malformed"


def test_every_technique_has_a_lesson(player):
    assert [lesson["name"] for lesson in player.ask("lessons")["lessons"]] == NAMES
    assert player.ask("lesson", technique="guess")["error"]["code"] == "malformed"


@pytest.mark.parametrize("name", NAMES)
def test_in_a_practice_position_the_technique_is_what_hint_shows(start_app, name):
    player = Player(start_app())
    positions = player.ask("lesson", technique=name)["positions"]
    assert len(positions) >= 3
    for shown, (link, digits, near) in zip(positions, practice(name), strict=True):
        (solution,) = judge.solutions(kakuro.loads(link))
        digit, is_narrowing = int(solution[shown["square"]]), shown["step"]["kind"] == "narrow"
        assert shown["answers"]
        assert digit not in shown["answers"] if is_narrowing else shown["answers"] == [digit]

        player.open(link).move("clear")
        player.enter(digits.replace("0", "."))
        for noted in shown["notes"]:
            assert solution[noted["square"]] in noted["digits"]
            for each in noted["digits"]:
                player.move("note", noted["square"], int(each))
        hint = player.hint(near)
        if name == "combinations":
            # Hint says them in the crossing that uses them.
            assert shown["step"]["text"].split(".")[0].lower() in hint["text"].lower()
        else:
            assert (hint["technique"]["name"], hint["squares"]) == (name, shown["step"]["squares"])
        player.move("clear")


def test_hint_shades_an_area_and_keeps_its_digit_back(player):
    link, digits, near = practice("area-sum")[0]
    player.open(link).enter(digits.replace("0", "."))
    while (hint := player.hint(near))["technique"]["name"] != "area-sum":
        assert hint["area"] == []
    runs = [player.puzzle["runs"][run] for run in hint["runs"]]
    assert set(hint["area"]) == {square for run in runs for square in run["squares"]}
    while hint["kind"] != "fill":
        hint = player.hint()
    assert (hint["struck"], hint["digit"]) == ([], None)
