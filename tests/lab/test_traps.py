"""Each trap catches its fault, a sound solver passes them all, and failures are shrunk."""

import json
import os
import random
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import kakuro
from kakuro.cli import user_solvers
from kakuro.user_solver import shrinking
from kakuro.user_solver.smaller_boards import smaller_boards
from kakuro.user_solver.traps import TRAPS
from tests.support import faulty_solver, judge
from tests.support.boards import loosened
from tests.support.user_solvers import faulty, lab, only_result, program, records

MANUAL = (Path(__file__).parents[2] / "docs" / "programmers" / "your-solver.md").read_text()
BOARDS = [board for trap in TRAPS for board in trap.boards]
FIRST_CAUGHT_BY = {
    "column by column": ("The smallest board", "Read column by column, its answer is right"),
    "no nine": ("The smallest board", "printed no solution"),
    "short sums": ("The smallest board", r"put 1\+2 in 14 across, which makes 3\."),
    "swapped sums": ("Across and down sums in one square", "printed no solution"),
    "square only": ("A board that is not square", "printed no solution|crashed"),
    "always answers": ("An impossible board", "Your solver put"),
    "zero": ("A zero would fit", r"put a 0 in row \d, column \d"),
    "repeats": ("A repeat would fit, next door", r"put two \ds in \d+ across\."),
    "repeats across": ("A repeat would fit, next door", r"put two \ds in \d+ across\."),
    "repeats down": ("A repeat would fit, next door", r"put two \ds in \d+ down\."),
    "repeats next door": ("A repeat would fit, next door", r"put two \ds in \d+ across\."),
    "repeats unless next door": ("A repeat would fit, far apart", r"put two \ds in \d+ across\."),
    "repeats at the ends of eight": ("A repeat would fit, far apart", "two .s in 37 across"),
    "once in a row": ("A digit twice in a row, in different runs", r"two \ds in row \d"),
    "once in a column": ("A digit twice in a row, in different runs", r"two \ds in column \d"),
    "no run of 7": ("Runs of six to nine", r"has the one below\.$"),
    "givens ignored": ("Given digits", "changed the given . in row 2, column 2 to"),
    "givens trusted": ("Given digits", "put two 4s in 8 across"),
    "first only": ("Several solutions", "printed 1 of 2 solutions.*give --first"),
}


def answers(board, fault, tick=lambda: None):
    return faulty_solver.solutions(json.loads(kakuro.dumps(board, "json"))["grid"], fault, tick)


@pytest.mark.parametrize("fault", FIRST_CAUGHT_BY)
def test_a_solver_with_one_fault_is_first_caught_by_that_trap(fault, monkeypatch):
    # The later ones would only cost time.
    last = [trap.name for trap in TRAPS].index(FIRST_CAUGHT_BY[fault][0])
    monkeypatch.setattr(user_solvers, "TRAPS", TRAPS[: last + 1])
    done = lab(faulty(fault), "--json")
    name, failure = next(
        (record["name"], failure)
        for record in records(done)
        if (failure := record["results"][-1]["failure"])
    )
    assert (done.exit_code, name) == (1, FIRST_CAUGHT_BY[fault][0])
    assert re.search(FIRST_CAUGHT_BY[fault][1], failure["text"]), failure["text"]


def test_every_trap_is_the_first_to_catch_some_fault():
    assert {name for name, _ in FIRST_CAUGHT_BY.values()} == {trap.name for trap in TRAPS}


@pytest.mark.parametrize("length", range(2, 10))
def test_a_solver_that_cannot_fill_one_length_of_run_is_caught(length):
    assert any(judge.solutions(b) and not answers(b, f"no run of {length}") for b in BOARDS)


@pytest.mark.parametrize("fault", sorted(FIRST_CAUGHT_BY.keys() - {"first only"}))
def test_the_fault_shows_whichever_answer_a_solver_gives_first(fault):
    (trap,) = (each for each in TRAPS if each.name == FIRST_CAUGHT_BY[fault][0])
    if fault == "short sums":
        (trap,) = (each for each in TRAPS if each.name == "An impossible board")

    def cannot_be_right(board):
        right = judge.solutions(board, 100)
        try:
            given = set(answers(board, fault))
        except IndexError:
            return True
        return not given & right if right else bool(given)

    assert any(map(cannot_be_right, trap.boards))


def test_with_first_one_solution_is_enough_but_none_is_not():
    assert lab(faulty("first only"), "--first").exit_code == 0
    assert lab(faulty(), "--first").exit_code == 0
    assert lab(program("pass"), "--first").exit_code == 1
    assert "Your solver put a 0" in lab(faulty("zero"), "--first").stdout


def test_the_traps_are_little_work_for_a_backtracker_that_infers_nothing():
    tries = []
    for board in BOARDS:
        assert set(answers(board, "", lambda: tries.append(1))) == judge.solutions(board, 100)
        assert all(run.total and len(run.squares) > 1 for run in board.runs)
        assert kakuro.dumps(board).startswith("\\"), "a size line would trip a reader of grids"
    assert len(tries) < 100_000


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
@pytest.mark.parametrize("send", ["grid", "csv", "link", "penpa"])
def test_each_format_holds_each_trap(send, tmp_path):
    sent = tmp_path / "sent.jsonl"
    saving = program(
        f"import json; print(json.dumps(sys.stdin.read()), file=open({str(sent)!r}, 'a'))"
    )
    done = lab(saving, "--send", send, "--json")
    texts = [json.loads(line) for line in sent.read_text().splitlines()]
    assert {kakuro.dumps(kakuro.loads(text), send) + "\n" for text in texts} == set(texts)
    assert kakuro.loads(texts[0]) == BOARDS[0]
    is_given = "Given digits" in {record["name"] for record in records(done)}
    assert (is_given, "a link cannot hold given" in done.stderr) == (send != "link", send == "link")


@pytest.mark.parametrize(
    ("fault", "level", "most"),
    [("repeats", 25, 4), ("zero", 30, 4), ("once in a row", 32, 12), ("no nine", 30, 4)],
)
def test_a_failure_is_shrunk_to_a_small_board_that_still_shows_it(fault, level, most):
    failure = only_result(faulty(fault), f"level:{level}")["failure"]
    board = kakuro.loads(failure["sent"])
    assert (board, failure["shrinking_ran_out"]) == (kakuro.loads(failure["board"]), False)
    assert len(board.whites) <= most
    assert failure["digits"] in set(answers(board, fault)) ^ judge.solutions(board, 1000)


def test_a_solver_that_finds_none_is_not_shrunk_to_one_that_finds_too_few():
    for level in range(25, 33):
        if failure := only_result(faulty("no nine"), f"level:{level}")["failure"]:
            assert "printed no solution" in failure["text"]
    assert failure


def test_a_crash_on_a_large_board_is_shrunk():
    crashing = program("assert sys.stdin.read().count(',0') < 6")
    large = kakuro.dumps(kakuro.generate(20, 20, seed=1))
    result = only_result(crashing, "-", stdin=large)
    assert result["status"] == "crashed"
    assert 6 <= len(kakuro.loads(result["failure"]["sent"]).whites) <= 8


def test_shrinking_says_when_its_time_ran_out(monkeypatch):
    monkeypatch.setattr(shrinking, "SECONDS", 0)
    assert only_result(faulty("no nine"), "level:30")["failure"]["shrinking_ran_out"]
    assert "Shrinking stopped" in lab(faulty("no nine"), "level:30").stdout


@pytest.mark.parametrize("seed", range(5))
def test_smaller_boards_are_ordinary_and_keep_a_solution(seed):
    puzzle = loosened(kakuro.generate(8, 9, seed=seed), seed)
    near = [random.Random(seed).randrange(len(puzzle.whites))]
    boards = list(smaller_boards(puzzle, kakuro.solve(puzzle).solutions[:1], near))
    assert len(boards) > 20
    for board in boards:
        assert len(board.whites) < len(puzzle.whites)
        assert all(run.total and len(run.squares) > 1 for run in board.runs)
        assert kakuro.solve(board).solutions


def commands_in_the_manual():
    lines = re.findall(r"(?m)^kakuro lab (.*)", MANUAL)
    return [shlex.split(line) for line in lines]


def run_from_the_manual(words):
    at = words.index("--solver")
    return lab(words[at + 1], *words[:at], *words[at + 2 :])


def test_the_example_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    code = MANUAL.split("```python\n")[1].split("```")[0]
    on_traps, _, on_a_level = commands_in_the_manual()
    Path("solver.py").write_text(code)
    done = run_from_the_manual(on_traps)
    assert (done.exit_code, done.stdout.count("\n  right ")) == (0, len(TRAPS))
    assert done.stdout.endswith(f"python solver.py: right on {len(BOARDS)} boards.\n")
    assert run_from_the_manual(on_a_level).exit_code == 0
    Path("solver.py").write_text(code.replace(re.search("take out `(.*?)`", MANUAL)[1], ""))
    done = run_from_the_manual(on_traps)
    assert MANUAL.split("```text\n")[1].split("```")[0] in done.stdout
    assert all(f"| {trap.name} |" in MANUAL for trap in TRAPS)


def test_the_minizinc_example_in_the_manual(need):
    need(shutil.which("minizinc"), "MiniZinc")
    done = run_from_the_manual(commands_in_the_manual()[1])
    assert (done.exit_code, done.stdout.count("\n  right ")) == (0, len(TRAPS))
