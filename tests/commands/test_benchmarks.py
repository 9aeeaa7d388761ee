"""`make bench` goes on after a miss or a crash, and ends with one table."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.__main__ import ARGUMENTS, run_all

ROOT = Path(__file__).parents[2]


def benchmark(*statements):
    start = "from benchmarks.targets import Targets; targets = Targets()"
    return [sys.executable, "-c", "; ".join([start, *statements, "targets.exit()"])]


def table_of(commands, capfd):
    with pytest.raises(SystemExit) as ended:
        run_all(commands)
    printed = capfd.readouterr().out
    assert printed.count("| Outcome |") == 1
    return ended.value.code, printed.split("| --- |\n")[1].splitlines()


def test_every_benchmark_runs_after_a_miss_and_a_crash(capfd, monkeypatch):
    monkeypatch.chdir(ROOT)
    speeds = (f"targets.at_least('Speed', {speed}, 1000)" for speed in (1200, 835.5, 900))
    answers = (f"targets.holds('Right', {is_right})" for is_right in (False, True))
    commands = {
        "slow": benchmark(*speeds, *answers),
        "broken": benchmark("1 / 0"),
        "small": benchmark("targets.at_most('MB', 200, 200)", "targets.leave_out('Photos')"),
    }
    assert table_of(commands, capfd) == (
        1,
        [
            "| met | small | MB | 200 | at most 200 |",
            "| left out | small | Photos |  |  |",
            "| missed | slow | Speed | 835.5 | at least 1,000 |",
            "| missed | slow | Right | no | yes |",
            "| missed | broken | Runs to its end | no | yes |",
            "",
            "1 met, 1 left out, 3 missed",
        ],
    )
    assert table_of({"small": commands["small"]}, capfd)[0] == 0


def test_no_benchmark_is_forgotten():
    files = (ROOT / "benchmarks").glob("[a-z]*.py")
    assert {file.stem for file in files if "targets.exit()" in file.read_text()} == set(ARGUMENTS)


def test_an_unknown_name_is_refused_before_any_runs():
    command = [sys.executable, "-m", "benchmarks", "solve", "slove"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "There is no benchmark slove" in ended.stderr
