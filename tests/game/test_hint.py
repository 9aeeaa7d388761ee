import random
from contextlib import closing
from statistics import median

import pytest

import kakuro
from tests.support import judge
from tests.support.boards import (
    AMBIGUOUS,
    IMPOSSIBLE,
    LONG,
    SHARED,
    SMALL,
    needs_shared,
    practice,
    random_puzzle,
)
from tests.support.in_memory import app_in_memory
from tests.support.player import Player, puzzle_of, solution_of

LEVELS = [f"level:{number}" for number in range(1, 101)]
DAILIES = [f"daily:{2026 + n}-{1 + n % 12:02}-{1 + n:02}" for n in range(20)]
HARD = [link for name in ("orderings", "naked-pair") for link, *_ in practice(name)]
CHAINED = [each for each in HARD if any(s.removed for s in kakuro.explain(puzzle_of(each)).steps)]


@pytest.fixture
def player():
    with closing(app_in_memory()) as app:
        yield Player(app)


def as_link(source):
    """The same puzzle without its lock."""
    return kakuro.dumps(kakuro.load(source), "link")


def clues(player, hint):
    return ["{total} {direction}".format(**player.puzzle["runs"][run]) for run in hint["runs"]]


def at_first_narrowing(player, source):
    """Plays up to a digit that needs narrowings, and returns the Hints up to it."""
    player.open(source)
    while len(hints := proof(player)) <= 3:
        player.move("enter", hints[-1]["squares"][0], hints[-1]["digit"])
    player.move("close-hint")
    return hints


def proof(player, square=None):
    hints = [player.hint(square)]
    while hints[-1]["more"]:
        hints.append(player.hint())
    return hints


def test_a_fill_gives_the_reason_then_the_digit_and_never_enters_it(player):
    reason = player.open(SMALL).hint()
    assert reason["text"] == "3 across is 1+2 and 4 down is 1+3. Only one digit is in both."
    assert (reason["kind"], reason["squares"], reason["candidates"]) == ("fill", [0], [])
    assert clues(player, reason) == ["3 across", "4 down"]
    digit = player.hint()
    assert digit["text"] == "3 across is 1+2 and 4 down is 1+3. Only 1 is in both."
    assert (reason["digit"], digit["digit"]) == (None, 1)
    assert (player.game["digits"], player.game["notes"]) == ([0] * 4, [""] * 4)
    assert not player.game["can_undo"]


def test_each_press_that_shows_something_new_is_counted(player):
    player.open(SMALL)
    for _ in range(5):
        player.hint()
    assert player.enter("1237")["hints"] == 2


def test_a_hint_that_was_seen_before_is_not_counted_again(start_app):
    player = Player(start_app())
    first = player.open(SMALL).hint()
    player.move("close-hint")
    assert (player.hint(), player.game["hints"]) == (first, 1)
    player = Player(start_app(), visit="after a restart").open(SMALL)
    assert (player.hint(), player.game["hints"]) == (first, 1)
    assert (player.hint()["digit"], player.game["hints"]) == (1, 2)


def test_the_sentence_stays_until_the_player_moves_on(player):
    hint = player.open(SMALL).hint()
    assert player.move("note", 0, 1)["hint"] == player.resume().game["hint"] == hint
    assert player.move("enter", 0, 1)["hint"] is None


@pytest.mark.parametrize(
    ("digits", "text", "blamed"),
    [
        ("22.", "12 across repeats 2. The digits of a run must all differ.", [0, 1]),
        (".85", "A run must add up to its clue. For 12 across, 8+5 is 13 already.", [1, 2]),
        ("124", "A run must add up to its clue. For 12 across, 1+2+4 is 7.", [0, 1, 2]),
    ],
)
def test_a_violation_comes_first(player, digits, text, blamed):
    player.open(LONG).enter(digits)
    hint = player.hint()
    assert (hint["kind"], hint["text"], hint["blamed"]) == ("violation", text, blamed)


@pytest.mark.parametrize(
    ("digits", "text", "blamed"),
    [
        (".57", "12 across has reached its clue with one square still to fill.", [1, 2]),
        ("2", "4 down needs 2 more from one square, but it already has a 2.", [0]),
        ("..1", "16 down needs 15 more from one square, and no digit is that high.", [2]),
        (
            ".....1",
            "19 across needs 18 more from two squares, but the highest digits left make only 17.",
            [5],
        ),
        (
            ".6",
            "No digit is left for this square: the 6 left in 12 across is 1+5 or 2+4, "
            "but 16 down is 7+9.",
            [1],
        ),
    ],
)
def test_a_dead_end_names_the_run_or_square_and_the_digits(player, digits, text, blamed):
    player.open(LONG).enter(digits)
    hint = player.hint()
    assert (hint["kind"], hint["text"], hint["blamed"]) == ("dead-end", text, blamed)


def test_a_second_press_singles_out_a_wrong_digit(player):
    player.open("level:1")
    solution = solution_of("level:1")
    for square, other in [(s, o) for s in range(13) for o in range(13) if s != o]:
        player.move("clear")
        player.move("enter", other, int(solution[other]))
        player.move("enter", square, int(solution[square]) % 9 + 1)
        hint = player.hint()
        if hint["kind"] == "dead-end" and len(hint["blamed"]) == 2:
            assert player.hint()["blamed"] == [square]
            return
    pytest.fail("no dead end rested on two digits")


def test_nothing_left_only_where_logic_ends(player):
    hint = player.open(AMBIGUOUS).hint()
    assert hint["kind"] == "nothing"
    assert "more than one solution" in hint["text"]
    player.enter("2")
    assert player.follow_hints(writes_notes=False) == [2, 2, 2]


def test_contradictory_clues_blame_no_digit(player):
    hint = player.open(IMPOSSIBLE).hint()
    assert (hint["kind"], hint["blamed"]) == ("dead-end", [])


@pytest.mark.parametrize("source", CHAINED)
def test_presses_walk_the_steps_and_keep_their_candidates_drawn(player, source):
    look, *hints = at_first_narrowing(player, source)
    *narrowings, fill, digit = hints
    assert {hint["kind"] for hint in narrowings} == {"narrow"}
    assert (look["kind"], fill["kind"], digit["kind"]) == ("look", "fill", "digit")
    assert (look["runs"], look["candidates"], look["struck"]) == (hints[0]["runs"], [], [])
    assert look["text"].endswith(f"{hints[0]['technique']['title']}.")
    for at, hint in enumerate(narrowings):
        later = hints[at + 1 :]
        drawn = [{faint["square"] for faint in each["candidates"]} for each in later]
        assert all(set(hint["squares"]) <= squares for squares in drawn)
        # Every narrowing is in a run that a later step reads.
        read = {
            s for each in later for r in each["runs"] for s in player.puzzle["runs"][r]["squares"]
        }
        assert set(hint["squares"]) & read
    assert not any(player.game["notes"])


def test_a_narrowing_that_the_notes_show_is_skipped(player):
    _, first, second, *_ = at_first_narrowing(player, CHAINED[0])
    player.write_down(first)
    hint = player.hint()
    assert (player.hint() if hint["kind"] == "look" else hint) == second


def test_what_a_hint_established_goes_with_the_digits_that_it_rested_on(player):
    first = proof(player.open(CHAINED[0]))
    for _ in range(len(player.game["digits"]) - 1):
        last = player.game["hint"] or proof(player)[-1]
        player.move("enter", last["squares"][0], last["digit"])
    player.move("clear")
    assert proof(player) == first


def test_a_wrong_given_is_blamed(player):
    hint = player.open("\\ 4\\ 9\\\n\\3 2 .\n\\10 . .").hint()
    assert hint["text"].endswith("none with the given 2 in row 2, column 2.")


def test_wrong_notes_mislead_no_hint(player):
    dice = random.Random(3)
    player.open(as_link("level:90"))
    for _ in range(150):
        player.move("note", dice.randrange(len(player.game["digits"])), dice.randint(1, 9))
    player.follow_hints(writes_notes=False)
    assert player.game["mistakes"] == 0


@pytest.mark.parametrize("writes_notes", [False, True])
@pytest.mark.parametrize(
    "sources", [LEVELS[:65], LEVELS[65:], DAILIES], ids=["1-65", "66-100", "days"]
)
def test_following_hint_wins_at_a_median_of_two_presses(player, sources, writes_notes):
    for source in sources:
        presses = player.open(as_link(source)).follow_hints(writes_notes=writes_notes)
        assert player.game["mistakes"] == 0, source
        assert median(presses) <= 2, source
        assert max(presses) <= 10, source


@pytest.mark.parametrize(
    "source", [*map(as_link, LEVELS[9::15]), *HARD, *(link for link, *_ in practice("area-sum"))]
)
def test_explain_gives_the_steps_of_hint_so_neither_proves_a_thing_twice(player, source):
    player.open(source)
    square, said = None, []
    while not player.has_won:
        hints = proof(player, square)
        said += [hint["text"] for hint in hints if hint["kind"] in ("narrow", "digit")]
        player.move("enter", square := hints[-1]["squares"][0], hints[-1]["digit"])
    assert said == [step.text for step in kakuro.explain(puzzle_of(source)).steps]


def assert_wrong_digits_meet_dead_ends(player, source, dice, tries):
    puzzle, solution = puzzle_of(source), solution_of(source)
    player.open_afresh(source)
    order = dice.sample(range(len(solution)), len(solution))
    seen = 0
    for at, square in enumerate(order):
        if at % max(1, len(order) // tries) == 0:
            for digit in dice.sample(range(1, 10), 9):
                if (
                    str(digit) == solution[square]
                    or player.move("enter", square, digit)["violations"]
                ):
                    continue
                seen += 1
                while True:
                    hint = player.hint()
                    assert (hint["kind"], hint["candidates"]) == ("dead-end", []), source
                    assert square in hint["blamed"]
                    assert hint["runs"]
                    assert not can_be_completed(puzzle, player.game["digits"], hint["blamed"])
                    if not hint["more"]:
                        break
        if at < len(order) - 1:
            player.move("enter", square, int(solution[square]))
    return seen


def can_be_completed(puzzle, digits, kept):
    grid = [list(row) for row in puzzle.grid]
    for square in kept:
        row, col = puzzle.whites[square]
        grid[row - 1][col - 1] = kakuro.White(digits[square])
    return bool(kakuro.solve(kakuro.Puzzle(grid)).solutions)


def test_any_legal_but_wrong_digit_meets_a_dead_end(player):
    dice = random.Random(7)
    sources = map(as_link, LEVELS + DAILIES)
    assert sum(assert_wrong_digits_meet_dead_ends(player, s, dice, 4) for s in sources) > 1500


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_on_any_board_hint_reports_a_dead_end_exactly_when_there_is_one(player):
    dice, kinds = random.Random(2), set()
    for seed in range(250):
        puzzle = random_puzzle(seed, side=6, oddities=False)
        player.open_afresh(kakuro.dumps(puzzle, "json"))
        squares = dice.sample(range(len(puzzle.whites)), min(2, len(puzzle.whites) - 1))
        for square in squares:
            if player.move("enter", square, dice.randint(1, 9))["violations"]:
                player.move("undo")
        grid = [list(row) for row in puzzle.grid]
        for (row, col), digit in zip(puzzle.whites, player.game["digits"], strict=True):
            grid[row - 1][col - 1] = kakuro.White(digit or None)
        kinds.add(kind := player.hint()["kind"])
        assert (kind == "dead-end") == (not judge.solutions(kakuro.Puzzle(grid), 1)), seed
    assert kinds >= {"dead-end", "fill", "nothing"}


def test_following_hint_recovers_from_a_mess(player):
    dice = random.Random(5)
    for source in LEVELS[::7]:
        player.open(as_link(source))
        player.enter([dice.choice("123456789.........") for _ in range(len(player.game["digits"]))])
        player.follow_hints(writes_notes=True)
        assert "".join(map(str, player.game["digits"])) == solution_of(source)


@needs_shared
def test_hint_carries_a_player_through_the_hardest_published_puzzles(player):
    lines = (SHARED / "published.tsv").read_text().splitlines()[1:]
    links = (SHARED / "published.txt").read_text().split()
    hardest = sorted((k for k, line in zip(links, lines, strict=True) if "\tno\t" in line), key=len)
    for link in hardest[:3]:
        assert assert_wrong_digits_meet_dead_ends(player, link, random.Random(1), 4)
        player.move("clear")
        assert player.follow_hints(writes_notes=False)
