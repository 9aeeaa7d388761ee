import os
import signal
import subprocess
import sys
from tempfile import TemporaryFile

import psutil
import pytest

import kakuro
from kakuro.formats import layout as layout_format
from tests.support.commands import complaints
from tests.support.server import KAKURO, run

DRAWN = """
# # # # # #
# # . . # #
# . . . . #
# . . . . .
# # . . . .
# # # . . #
"""


def test_a_seed_gives_the_same_output_on_any_number_of_workers():
    options = ["--size", "8X11", "--grade", "Hard", "--count", 6, "--seed", 3]
    expected = kakuro.generate_many(6, 8, 11, grade="hard", seed=3)
    text = "".join(kakuro.dumps(puzzle, "link") + "\n" for puzzle in expected)
    for workers in (1, 3):
        finished = run("generate", *options, "--workers", workers)
        assert (finished.returncode, finished.stdout, complaints(finished.stderr)) == (0, text, [])


def test_the_shape_options_reach_the_generator():
    options = ["--size", 9, "--white", 60, "--symmetry", "mirror", "--seed", 1, "--to", "grid"]
    expected = kakuro.generate(9, 9, white=60, symmetry="mirror", seed=1)
    assert kakuro.loads(run("generate", *options).stdout) == expected


def test_a_difficulty_is_made_and_graded():
    made = run("generate", "--size", 9, "--difficulty", 7, "--seed", 1).stdout
    assert kakuro.loads(made) == kakuro.generate(9, 9, difficulty=7, seed=1)
    assert run("grade", made.strip()).stdout.endswith(", difficulty 7\n")


def test_a_childs_puzzle_is_written_with_its_givens():
    options = ["--size", 5, "--max-digit", 6, "--max-sum", 12, "--givens", 3, "--seed", 1]
    expected = kakuro.generate(5, 5, max_digit=6, max_sum=12, givens=3, seed=1)
    assert kakuro.loads(run("generate", *options).stdout) == expected


@pytest.mark.parametrize(
    "text",
    [
        DRAWN,
        DRAWN.replace(" ", ""),
        "\ufeffMy shape, no. 2\r\n" + DRAWN.replace("#", "X").replace(" ", ";") + ";;;;;\n",
        "\n".join(line[2:] for line in DRAWN.splitlines()[2:]),
        f"#### My shape...\n```text{DRAWN}```\n",
        kakuro.dumps(kakuro.generate(layout=layout_format.read(DRAWN), seed=2), "csv"),
    ],
    ids=["spaced", "packed", "from a spreadsheet", "without the border", "in Markdown", "a puzzle"],
)
def test_a_drawn_layout_is_filled(text):
    finished = run("generate", "--layout", "-", "--grade", "easy", "--seed", 1, stdin=text)
    puzzle = kakuro.loads(finished.stdout)
    shape = [["#."[isinstance(square, kakuro.White)] for square in row] for row in puzzle.grid]
    assert shape == [line.split() for line in DRAWN.strip().splitlines()]
    assert (finished.stderr, kakuro.grade(puzzle).grade) == ("", "easy")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("####\n#..#\n#...\n##.", "line 4 has 3 squares, but line 1 has 4"),
        ("#o##\n#..#\n#...\n##..", "line 1 has 'o'; write . for white"),
        (DRAWN.rstrip() + " too short?", "line 7 has 't'; write . for white"),
        ("top #..##\n....#\n.....\n#....\n##..#", "line 1 has 't'"),
        ("#,.,.,#,Remarks\n.,.,.,.,fine\n.,.,.,.,fine\n#,.,.,#,fine", "line 1 has 'R'"),
        (f"{DRAWN}\nAnother\n{DRAWN}", "line 9 interrupts the layout"),
        ("###########\n#..........\n#..........", "10 squares"),
    ],
)
def test_a_slip_in_a_drawing_is_named(text, message):
    finished = run("generate", "--layout", "-", stdin=text)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert message in finished.stderr


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--size", "big"], 2, "such as 12x16"),
        (["--size", "61x10"], 2, "a side must be 3 to 60"),
        (["--difficulty", 11], 2, "from 1 to 10"),
        (["--difficulty", 3, "--grade", "hard"], 2, "a grade or a difficulty, not both"),
        (["--givens", 3, "--to", "link"], 2, "link"),
        (["--layout", "level:1", "--white", 70], 2, "leave out --white"),
        (["--budget", 0, "--count", 3], 1, "within the budget of 0 rounds"),
    ],
)
def test_a_request_that_is_not_met_gets_one_line_and_no_puzzle(options, status, message):
    finished = run("generate", *options)
    assert (finished.returncode, finished.stdout) == (status, "")
    assert message in finished.stderr
    assert finished.stderr.count("\n") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl+C"])
def test_puzzles_come_one_by_one_and_the_batch_ends_quietly(ending):
    command = [*KAKURO, "generate", "--size", "8x8", "--count", "1000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert process.stdout.readline().startswith(b"https://puzz.link/")
        if ending == "Ctrl+C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
        try:
            assert process.wait(60) == (130 if ending == "Ctrl+C" else 0)
        finally:
            process.kill()
        assert complaints(process.stderr.read().decode()) == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX timers")
def test_ctrl_c_stops_a_command_that_is_finalising_an_object():
    script = """
import os, signal
from kakuro.cli import main

class Interrupted:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

def drop_one(*_):
    if os.fstat(1).st_size:
        signal.setitimer(signal.ITIMER_REAL, 0)
        Interrupted()

signal.signal(signal.SIGALRM, drop_one)
signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
main()
"""
    command = [sys.executable, "-c", script, "generate", "--count", "1000000", "--workers", "1"]
    with TemporaryFile() as output:
        ended = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, timeout=60)
    assert (ended.returncode, complaints(ended.stderr.decode())) == (130, [])


def test_ctrl_c_stops_a_command_that_holds_a_lock_of_its_pool():
    script = """
import itertools, queue, signal, sys, threading
from kakuro.cli import main

jobs = itertools.count()

def watch(frame, event, _):
    is_locked = event == "c_return" and frame.f_code is threading.Condition.__enter__.__code__
    if is_locked and frame.f_back.f_code is queue.Queue.put.__code__ and next(jobs) == 3:
        sys.setprofile(None)
        signal.raise_signal(signal.SIGINT)

sys.setprofile(watch)
main()
"""
    command = [sys.executable, "-c", script, "generate", "--count", "1000000", "--workers", "2"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, complaints(ended.stderr)) == (130, [])


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_worker_outlives_the_command(name):
    command = [*KAKURO, "generate", "--size", "8x8", "--count", "1000000", "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        workers = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(getattr(signal, name))
        try:
            # The workers share the pipe, so it closes only when the last has ended.
            process.communicate(timeout=30)
        except subprocess.TimeoutExpired:
            for worker in workers:
                worker.kill()
            raise
    assert len(workers) >= 2


def test_a_transpose_is_not_new():
    puzzles = list(kakuro.generate_many(300, 4, 4, seed=1))
    assert len({frozenset([each, each.transposed()]) for each in puzzles}) == 300


def test_volume_two_repeats_nothing_of_volume_one(tmp_path):
    # With the same seed, it meets all of volume one first, and that is no sign of running out.
    first = list(kakuro.generate_many(250, 4, 4, seed=1))
    (one := tmp_path / "one").write_text("\n\n".join(map(kakuro.dumps, first[:100])))
    (two := tmp_path / "two").write_text("\n".join(str(each.transposed()) for each in first[100:]))
    (empty := tmp_path / "empty").touch()
    options = ["--size", "4x4", "--count", 20, "--seed", 1, "--exclude", empty]
    finished = run("generate", *options, "--exclude", one, "--exclude", two)
    expected = list(kakuro.generate_many(270, 4, 4, seed=1))[250:]
    assert list(map(kakuro.loads, finished.stdout.split())) == expected


def test_nothing_is_made_if_an_excluded_puzzle_cannot_be_read():
    finished = run("generate", "--exclude", "-", stdin="kakuro/2/2/n493a\nkakuro/2/2/n49")
    assert (finished.returncode, finished.stdout, "line 2" in finished.stderr) == (2, "", True)
