from itertools import count

import pytest

import kakuro
from kakuro.checking import verdicts
from kakuro.formats.draft import draft_rows
from kakuro.puzzle.draft import Draft
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE
from tests.support.player import Player, puzzle_of

pytestmark = pytest.mark.contract


def grid_of(source):
    return draft_rows(Draft.of(puzzle_of(source)))


def shape(drawn):
    return [[0 if square == "." else {} for square in row] for row in drawn.split()]


def save(player, grid, version, after="", name="a"):
    return player.ask("draft-save", draft=name, grid=grid, version=version, after=after)


def checked(player, grid):
    while not (verdict := player.ask("draft-check", grid=grid))["final"]:
        pass
    return verdict


def filled(player, grid, grade="easy", seed=1):
    while True:
        answer = player.ask("draft-fill", grid=grid, marks={}, grade=grade, seed=seed)
        if "error" in answer or answer["filled"]:
            return answer.get("filled", answer)


@pytest.fixture
def slow(start_app):
    """On this clock every step outlasts a request."""
    return Player(start_app(clock=count().__next__))


def test_a_draft_outlives_the_program_even_if_it_is_no_puzzle(player, start_app):
    grid = shape("########### #..........")
    grid[1][0] = {"across": 99}
    assert save(player, grid, "1") == {}
    kept = Player(start_app()).ask("draft", draft="a")
    assert (kept["grid"], kept["version"]) == (grid, "1")
    assert (kept["sums"]["2"], kept["sums"]["9"]) == ([3, 17], [45, 45])


def test_the_list_has_the_latest_first_and_expects_no_sum_of_a_lone_square(player):
    save(player, grid_of(SMALL), "1")
    save(player, shape("### #.. #.#"), "1", name="b")
    assert player.ask("drafts")["drafts"] == [
        {"name": "b", "shape": ["###", "#..", "#.#"], "sums": 0, "runs": 2},
        {"name": "a", "shape": ["###", "#..", "#.."], "sums": 4, "runs": 4},
    ]
    player.ask("draft-remove", draft="b")
    assert [each["name"] for each in player.ask("drafts")["drafts"]] == ["a"]
    assert player.ask("draft", draft="b")["error"]["code"] == "gone"


def test_a_stale_save_is_refused_but_a_resent_one_is_not(player):
    save(player, grid_of(SMALL), "1")
    assert save(player, grid_of(WIDE), "2", "1") == save(player, grid_of(WIDE), "2", "1") == {}
    error = save(player, grid_of(AMBIGUOUS), "3", "1")["error"]
    assert (error["code"], error["draft"]["grid"]) == ("stale", grid_of(WIDE))
    assert player.ask("draft", draft="a")["version"] == "2"


def test_copying_twice_makes_one_draft(player):
    first = player.ask("draft-copy", draft="a", key=player.open(WIDE).key)
    assert first["grid"] == grid_of(WIDE)
    assert player.ask("draft-copy", draft="b", source=WIDE) == first
    assert len(player.ask("drafts")["drafts"]) == 1


@pytest.mark.cpython_only("it calls the library, and sends no request")
def test_a_copy_gains_the_clue_border():
    bare = kakuro.Puzzle([[kakuro.White()] * 2] * 2)
    assert draft_rows(Draft.of(bare)) == shape("### #.. #..")


@pytest.mark.parametrize("action", ["draft-save", "draft-check", "draft-fill"])
@pytest.mark.parametrize(
    "grid",
    [
        None,
        [],
        [[], []],
        [[{}, {}], [{}]],
        [[{}, 0], [{}, 0]],
        [[{}, {}], [{}, 10]],
        [[{}, {}], [{}, True]],
        [[{}, {"down": 100}], [{}, 0]],
        [[{}, {"down": -3}], [{}, 0]],
        [[{}, {"up": 3}], [{}, 0]],
        [[{}] * 61] * 2,
    ],
)
def test_a_bad_grid_is_refused(player, action, grid):
    answer = player.ask(action, draft="a", grid=grid, grade="easy", seed=1)
    assert answer["error"]["code"] in ("malformed", "puzzle")
    assert player.ask("drafts")["drafts"] == []


@pytest.mark.cpython_only("it sets the app's clock")
def test_one_solution_is_told_before_its_grade(slow):
    first, last = (slow.ask("draft-check", grid=grid_of("level:60")) for _ in range(2))
    assert (first["status"], first["grade"], first["final"]) == ("unique", None, False)
    assert (last["grade"], last["difficulty"], last["final"]) == ("medium", 6, True)
    assert last["text"] == "Graded medium, difficulty 6 of 10."


def test_ambiguous_squares_and_conflicting_clues_are_named(player):
    several = checked(player, grid_of(AMBIGUOUS))
    assert (several["status"], len(several["squares"])) == ("multiple", 4)
    none = checked(player, grid_of(IMPOSSIBLE))
    assert none["status"] == "none"
    assert {"row": 1, "col": 2, "direction": "down", "suggested": None} in none["clues"]


def test_missing_sums_are_counted_and_mark_nothing(player):
    verdict = checked(player, shape("### #.. #.."))
    assert (verdict["status"], verdict["missing"], verdict["squares"]) == ("multiple", 4, [])


def test_a_sum_whose_run_has_gone_is_ignored(player):
    grid = grid_of(SMALL)
    grid[0][0] = {"across": 99}
    assert checked(player, grid)["status"] == "unique"


def test_faults_that_leave_no_puzzle(player):
    grid = grid_of(SMALL)
    grid[1][0] = {"across": 18}
    verdict = checked(player, grid)
    assert verdict["text"] == "18 across is impossible: 2 squares make 3 to 17."
    long = checked(player, shape("########### #.........."))
    clue = {"row": 2, "col": 1, "direction": "across", "suggested": None}
    assert verdict["clues"] == long["clues"] == [clue]
    assert (verdict["status"], long["status"]) == ("sum", "shape")


@pytest.mark.cpython_only("it patches the app's code")
def test_a_check_that_runs_out_of_budget_is_undecided(player, monkeypatch):
    monkeypatch.setattr(verdicts, "UNFINISHED_BUDGET", 1)
    assert checked(player, shape("#### #... #... #..."))["status"] == "undecided"


@pytest.mark.cpython_only("it sets the app's clock")
def test_filling_keeps_the_shape_and_meets_the_grade(slow):
    grid = grid_of("level:60")
    made = filled(slow, grid, "hard")["grid"]
    assert [[s == 0 for s in row] for row in made] == [[s == 0 for s in row] for row in grid]
    assert checked(slow, made)["grade"] == "hard"


@pytest.mark.parametrize(
    ("drawn", "grade", "words"),
    [
        ("## ##", "easy", "no white square"),
        ("### #.. #.#", "easy", "across run at row 3, column 2 has only one square"),
        ("#### #... #..#", "easy", "down run at row 2, column 4 has only one square"),
        ("########### #.......... #..........", "easy", "2 runs are longer than nine"),
        ("### #.. #..", "expert", "No expert puzzle was found on this shape"),
    ],
)
def test_a_shape_that_cannot_be_filled_is_told_why(player, drawn, grade, words):
    assert words in filled(player, shape(drawn), grade)["error"]["message"]
