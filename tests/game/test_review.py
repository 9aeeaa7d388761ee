"""The review of a won game, by the requests that the page makes."""

import random
import re

import pytest

import kakuro
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.player import Player, puzzle_of, solution_of
from tests.support.saves import restore


def review(player, key=None):
    findings, suggestion = [], None
    while not suggestion:
        answer = player.ask("review", key=key or player.key, since=len(findings))
        findings, suggestion = findings + answer["findings"], answer["suggestion"]
    return findings, (suggestion["technique"]["name"], suggestion["cause"])


def of_kind(kind, findings):
    return [finding for finding in findings if finding["kind"] == kind]


def in_order(source):
    """Each square and its digit, as Hint would fill them, and whether a medium step comes first."""
    puzzle, order, is_easy = puzzle_of(source), [], True
    for step in kakuro.explain(puzzle).steps:
        is_easy &= step.technique in ("last-square", "no-repeats", "crossing")
        for row, col, digit in step.placed:
            order.append((puzzle.whites.index((row, col)), digit, not is_easy))
            is_easy = True
    return order


@pytest.mark.contract
def test_a_review_tells_the_stall_the_mistake_and_the_hardest_digits(start_app):
    player = Player(start_app()).open(SMALL)
    assert player.ask("review", key=player.key)["error"]["code"] == "unavailable"
    for square, digit, seconds in ((0, 1, 2), (1, 4, 10), (1, 2, 62), (2, 3, 64), (3, 7, 65)):
        player.move("enter", square, digit, milliseconds=1000 * seconds)
    waits = player.ask("replay", key=player.key)["waits"]
    assert [(each["at"], each["square"], each["milliseconds"]) for each in waits] == [
        (1, 0, 2000),
        (3, 1, 60_000),
        (4, 2, 2000),
        (5, 3, 1000),
    ]
    findings, suggestion = review(player)
    fields = ("kind", "at", "until", "milliseconds", "square", "digit")
    assert [(*map(each.get, fields), each["technique"]["name"]) for each in findings] == [
        ("stall", 1, 3, 60_000, 1, 2, "last-square"),
        ("mistake", 2, 3, 52_000, 1, 4, "last-square"),
        ("unaided", 0, 1, 0, 0, 1, "crossing"),
        ("unaided", 3, 4, 0, 2, 3, "last-square"),
    ]
    assert findings[1]["steps"][0]["text"] == "3 across has 1 so far. So its last square is 2."
    assert suggestion == ("last-square", "stall")


@pytest.mark.parametrize(
    ("before", "square", "digit", "text"),
    [
        ("1", 1, 1, "3 across already has a 1. So this is not 1."),
        ("", 0, 9, "3 across is 1+2. So this is not 9."),
        ("", 0, 2, "4 down is 1+3. So this is not 2."),
    ],
)
def test_a_mistake_gets_the_simplest_reason(player, before, square, digit, text):
    player.open(SMALL).enter(before)
    player.move("enter", square, digit)
    player.enter("1237")
    ((step,),) = (mistake["steps"] for mistake in of_kind("mistake", review(player)[0]))
    assert step["text"] == text


@pytest.mark.parametrize("source", ["course:14", "course:25", "course:47", "pack:tough:1"])
def test_every_mistake_is_listed_with_steps_that_rule_it_out_and_lose_no_right_digit(
    player, source
):
    solution, dice, made = solution_of(source), random.Random(source), []
    player.open(source)
    for square, digit, _ in in_order(source):
        other = dice.choice([s for s, held in enumerate(player.game["digits"]) if not held])
        made.append((other, dice.choice([d for d in range(1, 10) if str(d) != solution[other]])))
        player.move("enter", *made[-1])
        player.move(*dice.choice([("undo",), ("erase", other)]))
        player.move("enter", square, digit)
    mistakes = of_kind("mistake", review(player)[0])
    assert [(each["square"], each["digit"]) for each in mistakes] == made
    assert len(made) == player.game["mistakes"]
    assert sum(bool(each["steps"]) for each in mistakes) > 0.9 * len(made)
    for mistake in filter(lambda each: each["steps"], mistakes):
        *_, last = steps = mistake["steps"]
        struck = "".join(e["digits"] for e in last["struck"] if e["square"] == mistake["square"])
        is_said = last["text"].endswith(f"not {mistake['digit']}.") or last["digit"]
        assert mistake["square"] in last["squares"]
        assert is_said or str(mistake["digit"]) in struck
        for step in steps:
            assert step["digit"] in (None, int(solution[step["squares"][0]]))
            assert all(solution[each["square"]] not in each["digits"] for each in step["struck"])


def test_a_stall_at_the_key_step_suggests_its_technique(player):
    player.open(source := "course:22")
    time = 0
    for square, digit, is_harder in in_order(source):
        player.move("enter", square, digit, milliseconds=(time := time + 2000 + 90_000 * is_harder))
    findings, _ = review(player)
    assert of_kind("unaided", findings)[0]["technique"]["name"] == "naked-pair"
    assert "naked-pair" in [stall["technique"]["name"] for stall in of_kind("stall", findings)]
    assert all(
        stall["steps"][-1]["digit"] == stall["digit"] for stall in of_kind("stall", findings)
    )
    assert review(player)[1][1] == "stall"


def test_a_digit_entered_too_early_sends_nobody_beyond_what_the_puzzle_needs(player):
    squares = puzzle_of("level:1").whites
    player.open("level:1")
    for row, col, digit in ((2, 2, 1), (2, 3, 2), (3, 2, 3), (6, 6, 7), (4, 4, 3)):
        player.move("enter", squares.index((row, col)), digit)
    player.move("undo")
    for square, digit, _ in in_order("level:1"):
        player.move("enter", square, digit)
    findings, (_, cause) = review(player)
    assert (of_kind("mistake", findings)[0]["technique"]["tier"], cause) == ("medium", "onward")


def test_a_hint_is_at_the_time_when_it_was_asked_for(player):
    player.open(SMALL).enter("1", milliseconds=5000)
    player.move("hint", milliseconds=20_000)
    player.enter(".237", milliseconds=21_000)
    assert player.ask("replay", key=player.key)["hints"] == [{"at": 1, "milliseconds": 20_000}]


def test_an_even_game_has_no_stall_and_is_sent_on_to_the_next_technique(player):
    player.open(source := "course:46")
    for turn, (square, digit, _) in enumerate(in_order(source), 1):
        player.move("enter", square, digit, milliseconds=turn * 20_000)
    findings, suggestion = review(player)
    assert {finding["kind"] for finding in findings} == {"unaided"}
    assert (len(findings), findings[0]["technique"]["name"]) == (3, "area-sum")
    assert suggestion == ("x-wing", "onward")


def test_nothing_that_hint_gave_is_called_unaided(player):
    player.open("course:22").follow_hints(writes_notes=False)
    findings, suggestion = review(player)
    assert (findings, suggestion) == ([], ("last-square", "hint"))
    assert len(player.ask("replay", key=player.key)["hints"]) == player.game["hints"]


def test_the_suggestion_passes_over_what_is_learnt_already(player):
    player.open("course:22").follow_hints(writes_notes=False)
    key = player.key
    for number in range(1, 22):
        player.open(f"course:{number}")
        for square, digit, _ in in_order(f"course:{number}"):
            player.move("enter", square, digit)
    assert player.learnt()["last-square"] == 2
    assert review(player, key)[1] == ("naked-pair", "hint")


def test_nothing_is_called_unaided_in_an_old_game_whose_hints_were_not_recorded(folder, start_app):
    restore(folder, 1)
    player = Player(start_app()).open(SMALL.replace(".", "1", 1))
    assert player.enter(".237")["hints"] == 1
    assert of_kind("unaided", review(player)[0]) == []


def test_an_ambiguous_puzzle_has_no_mistakes(player):
    player.open(AMBIGUOUS).enter("2")
    player.enter("1221")
    assert of_kind("mistake", review(player)[0]) == []


def test_the_findings_come_in_slices_and_never_speak_of_guessing(start_app, device):
    ticks = iter(range(10**6))
    slow, quick = Player(start_app(clock=lambda: next(ticks))), device()
    for player in (slow, quick):
        player.open("course:52").enter("9")
        player.enter(solution_of("course:52"))
    assert slow.ask("review", key=slow.key)["suggestion"] is None
    assert review(slow) == review(quick)
    assert not re.search("guess", str(review(slow)))
