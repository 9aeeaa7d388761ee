"""A game that opens with digits from a picture."""

import pytest

import kakuro

PUZZLE = kakuro.load("pack:classic:3")
LINK, RIGHT = kakuro.dumps(PUZZLE, "link"), kakuro.solve(PUZZLE).solutions[0]


def entries(count, slip=None):
    digits = list(RIGHT[:count].ljust(len(RIGHT), "."))
    if slip is not None:
        digits[slip] = str(int(RIGHT[slip]) % 9 + 1)
    return "".join(digits)


@pytest.mark.parametrize(("slip", "check"), [(None, "right"), (3, "wrong"), (20, "wrong")])
def test_it_holds_the_digits_and_is_checked_at_no_cost(player, slip, check):
    answer = player.ask("open", source=LINK, entries=entries(8, slip))
    game = player.resume(answer["game"]["key"]).game
    assert "".join(str(digit or ".") for digit in game["digits"]) == entries(8, slip)
    assert (answer["check"], game["hints"], game["hint"]) == (check, 0, None)
    assert not game["mistakes"]


def test_any_way_to_finish_an_ambiguous_puzzle_is_right(player):
    text = "\\ 5\\ 5\\\n\\5 . .\n\\5 . ."
    checks = [player.ask("open", source=text, entries=f"{d}...")["check"] for d in "12345"]
    assert checks == ["right"] * 4 + ["wrong"]


@pytest.mark.parametrize("slip", range(0, len(RIGHT), 4))
def test_hint_says_where_then_why_and_ends_at_the_wrong_digit(player, slip):
    player.open(LINK, entries=entries(len(RIGHT) // 2, slip))
    player.move("hint", staged=True)
    first = player.game["hint"]
    assert (first["kind"], len(first["runs"]), first["blamed"]) == ("look", 1, [])
    for _ in range(first["more"]):
        player.move("hint", staged=True)
    assert player.game["hint"]["blamed"] == [slip]
    player.move("go-back")
    assert player.game["digits"][slip] == 0
    assert sum(map(bool, player.game["digits"])) >= len(RIGHT) // 2 - 1


def test_a_later_scan_goes_on_with_the_game_and_never_rubs_work_out(player):
    first = player.open(LINK, entries=entries(5, slip=1)).key
    assert player.open(LINK, entries=entries(9)).key == first
    answer = player.ask("open", source=LINK, entries=entries(4))
    assert "Your games" in answer["warnings"][0]
    assert [game["filled"] for game in player.games("paused", "dismissed")] == [9, 4]
    assert player.ask("restore", key=first)["game"]["digits"][8] == int(RIGHT[8])


def test_a_level_is_not_played_by_scanning_it(player):
    player.open("level:1").move("enter", 0, 1)
    link = kakuro.dumps(kakuro.load("level:1"), "link")
    player.open(link, entries="1".ljust(len(player.game["digits"]), "."))
    assert player.paused() == ["level:1", ""]


@pytest.mark.parametrize(
    ("digits", "code"), [(RIGHT, "solved"), ("12", "malformed"), ("x" * len(RIGHT), "malformed")]
)
def test_a_finished_board_or_bad_entries_start_no_game(player, digits, code):
    assert player.ask("open", source=LINK, entries=digits)["error"]["code"] == code
    assert player.overview()["games"] == []
