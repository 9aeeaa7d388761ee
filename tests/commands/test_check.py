"""`kakuro check`."""

import json
from dataclasses import asdict
from random import Random

import pytest

import kakuro
from tests.support import judge
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.server import run

PUZZLE = kakuro.loads(SMALL)


def checked(text):
    done = run("check", "-", "--json", stdin=text)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_what_solve_prints_is_solved():
    done = run("check", "-", stdin=run("solve", "level:1", "level:70").stdout)
    assert (done.returncode, done.stdout.count(": solved\n"), done.stderr) == (0, 2, "")


def test_any_filling_that_keeps_the_rules_is_solved():
    text = "\n\n".join(kakuro.loads(AMBIGUOUS).as_text(each) for each in ("1221", "2112"))
    assert [each["solved"] for each in checked(text)[1]] == [True, True]


def test_each_broken_rule_and_empty_square_is_named():
    done = run("check", "-", stdin=PUZZLE.as_text("22.7"))
    assert (done.returncode, done.stdout.splitlines()) == (
        1,
        [
            "standard input: wrong",
            "  3 across repeats 2. The digits of a run must all differ. Look at r2c2, r2c3.",
            "  A run must add up to its clue. For 3 across, 2+2 is 4. Look at r2c2, r2c3.",
            "  r3c2 is empty.",
        ],
    )


def test_a_grid_that_is_not_full_fails_though_it_breaks_no_rule():
    status, (record,) = checked(PUZZLE.as_text("1230"))
    assert (status, record["solved"], record["violations"]) == (1, False, [])
    assert (record["empty"], record["entries"]) == ([[3, 3]], "123.")
    told = run("check", "level:3").stdout
    assert told.startswith("level:3: not full\n  13 squares are empty.\n  Write the digits in the")


def test_a_slip_anywhere_is_found_as_the_library_finds_it():
    dice, fillings = Random(1), []
    for seed in range(30):
        puzzle = kakuro.generate(7, 8, seed=seed)
        (right,) = judge.solutions(puzzle)
        at = dice.randrange(len(right))
        digits = right[:at] + dice.choice("123456789") + right[at + 1 :]
        fillings.append((puzzle, digits, digits == right))
    status, records = checked("\n\n".join(each[0].as_text(each[1]) for each in fillings))
    assert status == 1
    for (puzzle, digits, is_right), record in zip(fillings, records, strict=True):
        expected = json.loads(json.dumps(asdict(kakuro.check(puzzle, digits))))
        assert (record["solved"], record["violations"]) == (is_right, expected["violations"])


@pytest.mark.parametrize("last", "78")
@pytest.mark.parametrize(
    "form",
    ["{grid}\n{filled}", "{filled}\n{grid}", "{grid}\n\n# # #\n# 1 2\n# 3 {last}"],
)
def test_the_answer_that_stands_with_a_puzzle_is_checked(form, last):
    grid, filled = PUZZLE.as_text("1..."), PUZZLE.as_text(f"123{last}")
    text = form.format(grid=grid, filled=filled, last=last)
    done = run("check", "-", "--json", stdin=text)
    assert (json.loads(done.stdout)["entries"], done.stderr) == (f"123{last}", "")
    assert (done.returncode, json.loads(done.stdout)["of_answer"]) == (last != "7", True)
    assert run("check", "-", stdin=text).stdout.startswith("standard input, its answer: ")
    assert "was left out" in run("hint", "-", stdin=text).stderr


@pytest.mark.parametrize("options", [(), ("--givens", "3")])
def test_the_solutions_of_a_data_set_are_checked(options):
    made = run("generate", "--size=7x7", "--count=3", "--seed=1", "--json", *options).stdout
    right, slipped, short = map(json.loads, made.splitlines())
    free = kakuro.loads(json.dumps(slipped)).givens.index(0)
    digits = list(slipped["solution"])
    digits[free] = str(int(digits[free]) % 9 + 1)
    slipped["solution"], short["solution"] = "".join(digits), short["solution"][:-1]
    assert checked(made)[0] == 0
    done = run("check", "-", "--json", stdin="\n".join(map(json.dumps, (right, slipped, short))))
    assert [json.loads(line)["solved"] for line in done.stdout.splitlines()] == [True, False]
    assert (done.returncode, done.stderr.count("its answer does not fit")) == (2, 1)


def test_an_answer_may_not_change_a_given():
    record = json.loads(kakuro.dumps(kakuro.loads(PUZZLE.as_text("2...")), "json"))
    done = run("check", "-", stdin=json.dumps(record | {"solution": "1237"}))
    assert (done.returncode, done.stdout) == (2, "")
    assert "is given as 2, so its entry cannot be 1" in done.stderr


def test_a_bad_grid_does_not_stop_the_others():
    done = run("check", "no-such-file", "-", stdin=PUZZLE.as_text("1237"))
    assert (done.returncode, done.stdout) == (2, "standard input: solved\n")
