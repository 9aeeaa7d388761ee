import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import kakuro
from kakuro.cli import application
from kakuro.lab import by_run
from tests.support.boards import AMBIGUOUS
from tests.support.commands import complaints
from tests.support.server import run


def test_the_built_in_table_is_the_one_in_the_manual():
    finished = run("lab", "--json")
    assert (finished.returncode, complaints(finished.stderr)) == (0, [])
    manual = (Path(__file__).parents[2] / "docs" / "programmers" / "lab.md").read_text()
    boards = [json.loads(line) for line in finished.stdout.splitlines()]
    for board in boards:
        assert len(kakuro.load(board["link"]).whites) == board["white"]
        nodes = [f"{r['nodes']:,}" if r["finished"] else "did not finish" for r in board["results"]]
        cells = [board["name"], board["white"], board["results"][-1]["solutions"], *nodes]
        assert f"| {' | '.join(map(str, cells))} |" in manual
    assert [len(board["agreeing"]) for board in boards] == [5, 5, 4, 5, 5]
    assert boards[2]["results"][0] == {
        **{"solver": "rules-only", "finished": False},
        **{"nodes": 2_000_000, "solutions": None},
    }


def test_the_table_for_any_puzzle_and_a_bad_one_beside_it():
    finished = run("lab", "level:101", "-", "level:1", "--budget", 1000, stdin=AMBIGUOUS)
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    assert "All 5 solvers found the same 2 solutions." in finished.stdout
    assert re.search(r"Rules only +did not finish in 1,000 nodes\n", finished.stdout)
    assert finished.stdout.count("A node is") == 1


def test_status_1_when_no_solver_finishes():
    finished = run("lab", "-", "--budget", 0, stdin=AMBIGUOUS)
    assert (finished.returncode, "nothing is known" in finished.stdout) == (1, True)


def test_a_disagreement_fails_loudly(monkeypatch):
    monkeypatch.setattr(by_run, "_digit_sets", lambda total, length: [])
    finished = CliRunner().invoke(application(), ["lab", "level:1", "--json", "--budget", "1000"])
    assert (finished.exit_code, json.loads(finished.stdout)["agreeing"]) == (1, [])
    assert "The solvers disagree" in finished.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        ("16 2", 0, "7+9\n"),
        ("8 3", 0, "1+2+5\n1+3+4\n"),
        ("5 2 --json", 0, '{"sum": 5, "length": 2, "combinations": [[1, 4], [2, 3]]}\n'),
        ("2 2", 1, ""),
        ("46 9", 2, ""),
        ("9 10", 2, ""),
    ],
)
def test_combos(arguments, status, printed):
    finished = run("combos", *arguments.split())
    assert (finished.returncode, finished.stdout) == (status, printed)
    assert bool(finished.stderr) == bool(status)
