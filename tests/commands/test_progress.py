"""Slow work is seen to go on, also where standard error is no terminal."""

import re
from itertools import count

import pytest
from typer.testing import CliRunner

import kakuro
from kakuro.cli import application, progress
from tests.support.boards import dense_shape, loosened, slipped

LEVEL = kakuro.load("level:100")


def stderr_of(command, puzzle, monkeypatch, clock):
    monkeypatch.setattr(progress, "monotonic", clock)
    return (
        CliRunner()
        .invoke(application(), command.split(), input=kakuro.dumps(puzzle, "json"))
        .stderr
    )


@pytest.mark.parametrize(
    ("command", "puzzle", "line"),
    [
        ("solve - --budget 1500", dense_shape(40), r"1,000 of 1,500 nodes \(standard input\)"),
        ("solve - --count --budget 900", dense_shape(8), r"\d+ of 900 nodes \(standard input\)"),
        ("solve -", slipped(LEVEL, 1)[0], r"[\d,]+ of 200,000 nodes \(.*looking for the cause\)"),
        ("explain -", LEVEL, r"\d+ of 53 squares \(standard input\)"),
        ("grade -", LEVEL, r"\d+ of 53 squares \(standard input\)"),
        ("grade -", dense_shape(40), r"1,000 of 200,000 nodes \(standard input\)"),
        ("print - -o a.pdf", dense_shape(40), r"1,000 of 1,000,000 nodes \(standard input\)"),
        ("print - -o a.pdf", LEVEL, r"2 of 2 pages \(a.pdf\)"),
        ("lab - --budget 600", loosened(LEVEL, 1), r"500 of 600 nodes \(standard input\)"),
        ("convert - level:1 --to link", LEVEL, r"1 puzzles"),
        ("generate --seed 1", LEVEL, r"0 of 1 puzzles"),
        ("generate --size 6 --count 2 --workers 1", LEVEL, r"1 of 2 puzzles"),
    ],
)
def test_a_slow_command_says_how_far_it_is(monkeypatch, tmp_path, command, puzzle, line):
    monkeypatch.chdir(tmp_path)
    told = stderr_of(command, puzzle, monkeypatch, count(step=10).__next__)
    assert re.search(f"^kakuro: working: {line}$", told, re.M), told
    assert "working" not in stderr_of(command, puzzle, monkeypatch, lambda: 0)


def test_lines_start_after_two_seconds_and_come_every_five(monkeypatch, capsys):
    now = 0
    monkeypatch.setattr(progress, "monotonic", lambda: now)
    reached = progress.Meter("", 20, "seconds")
    for now in range(14):
        reached(now)
    assert re.findall(r"(\d+) of 20", capsys.readouterr().err) == ["2", "7", "12"]
