"""Many puzzles at once: a range of difficulties, their explanations, and a cluster."""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kakuro
from tests.support.server import run

MANUAL = (Path(__file__).parents[2] / "docs" / "programmers" / "library.md").read_text()


def difficulties(puzzles):
    return [kakuro.grade(puzzle).difficulty for puzzle in puzzles]


@pytest.mark.parametrize("count", [0, 1, 2, 5, 7, 13, 20])
def test_a_range_is_spread_evenly_and_in_order(count):
    made = difficulties(kakuro.generate_many(count, 8, 8, difficulty=range(3, 8), seed=1))
    shares = [Counter(made)[difficulty] for difficulty in range(3, 8)]
    assert (sum(shares), made) == (count, sorted(made))
    assert max(shares) - min(shares) <= 1
    assert sum(made) == pytest.approx(5 * count, abs=1)


@pytest.mark.parametrize(("text", "order"), [("2-4", (2, 3, 4)), ("4 – 2", (4, 3, 2))])
def test_a_range_gives_the_puzzles_that_its_difficulties_give_alone(text, order):
    done = run("generate", "--size", 8, "--difficulty", text, "--count", 9, "--seed", 5)
    alone = (kakuro.generate_many(3, 8, 8, difficulty=each, seed=5) for each in order)
    assert done.stdout.split() == [kakuro.dumps(each, "link") for some in alone for each in some]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--difficulty 0", "from 1 to 10"),
        ("--difficulty 8-11", "from 1 to 10"),
        ("--difficulty 3-", "a range such as 3-7"),
        ("--difficulty 3-5 --grade hard", "not both"),
        ("--steps", "--steps adds to the records of --json"),
    ],
)
def test_a_bad_option_is_refused_before_any_puzzle_is_made(options, message):
    done = run("generate", "--count", 4, *options.split())
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)


def test_an_empty_range_is_refused():
    with pytest.raises(kakuro.KakuroError, match="empty"):
        kakuro.generate_many(3, 8, 8, difficulty=range(5, 5))


@pytest.mark.parametrize("options", [[], ["--givens", 2]])
def test_steps_are_those_of_explain_and_the_records_are_still_a_source(options):
    command = ["generate", "--size", 7, "--count", 3, "--seed", 2, "--json", *options]
    text = run(*command, "--steps").stdout
    records, plain, told = (
        [json.loads(line) for line in each.splitlines()]
        for each in (text, run(*command).stdout, run("explain", "-", "--json", stdin=text).stdout)
    )
    assert [record.pop("steps") for record in records] == [each["steps"] for each in told]
    assert (records, len(records)) == (plain, 3)


def test_an_executor_gives_the_same_puzzles_up_to_the_same_failure():
    def until_it_fails(executor):
        puzzles = []
        with pytest.raises(kakuro.BudgetError):
            puzzles.extend(kakuro.generate_many(9999, 7, 7, seed=1, budget=40, executor=executor))
        return puzzles

    alone = until_it_fails(None)
    with ThreadPoolExecutor(2) as executor:
        assert (until_it_fails(executor), len(alone) > 50) == (alone, True)


def test_the_example_for_dask_gives_the_same_puzzles_on_a_local_cluster(tmp_path):
    (tmp_path / "many.py").write_text(MANUAL.split("```python\n")[1].split("```")[0])
    printed = subprocess.check_output([sys.executable, "many.py"], cwd=tmp_path, text=True)
    alone = kakuro.generate_many(500, 10, 10, difficulty=range(3, 8), seed=1)
    assert printed.split() == [kakuro.dumps(puzzle, "link") for puzzle in alone]
