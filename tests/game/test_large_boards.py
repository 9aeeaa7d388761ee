"""On a large board that is loose or mistyped, a request does a limited amount of work, once."""

import kakuro
from kakuro.checking import conflicts, searches
from kakuro.game import game
from tests.support.boards import dense_shape, loosened, slipped, tiled


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *a, **k: calls.append(a) or real(*a, **k))
    return calls


def test_a_mistyped_board_is_diagnosed_once_and_mostly_near_the_slip(player, monkeypatch):
    puzzle, run, _ = slipped(tiled(200), 2)
    searched = counting(monkeypatch, searches, "decide")
    whole = counting(monkeypatch, conflicts, "decide"), counting(monkeypatch, game, "solve")
    opened = player.ask("open", source=kakuro.dumps(puzzle, "json"))
    assert run.squares in [puzzle.runs[each].squares for each in opened["diagnosis"]["runs"]]
    assert "ran out" not in opened["diagnosis"]["text"]
    assert sum(len(lines) for lines, *_ in searched) < 40 * len(puzzle.lines)
    searched.clear()
    assert player.ask("resume", key=opened["game"]["key"])["diagnosis"] == opened["diagnosis"]
    assert (searched, *map(len, whole)) == ([], 1, 1)


def test_hint_and_the_walkthrough_say_that_they_ran_out(player):
    source = kakuro.dumps(loosened(dense_shape(30), 1), "json")
    player.open(source)
    told = player.ask("walkthrough", source=source)
    steps = told["steps"]
    while told["next"]:
        told = player.ask("walkthrough", source=source, **told["next"])
        steps += told["steps"]
    for step in (step for step in steps if step["digit"]):
        player.move("enter", square := step["squares"][0], step["digit"])
    for text in (told["stopped"], player.hint(square)["text"]):
        assert "The budget for reasoning ran out" in text
        assert "more than one solution" in text
