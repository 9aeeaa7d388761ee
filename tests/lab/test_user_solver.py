"""`kakuro lab --solver`: how a command is run, judged and timed."""

import os
import re
import shlex
import signal
import subprocess
import time
from contextlib import suppress
from itertools import count

import psutil
import pytest

import kakuro
from kakuro.cli import progress
from kakuro.user_solver import execution, reference
from kakuro.user_solver.plain_python import PlainPython
from tests.support import judge
from tests.support.boards import (
    AMBIGUOUS,
    IMPOSSIBLE,
    SMALL,
    loosened,
    slipped,
    tiled,
    with_some_sums,
)
from tests.support.server import KAKURO, run
from tests.support.user_solvers import PYTHON, faulty, lab, only_result, program, records

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX sessions and signals")


def printing(text):
    return program(f"sys.stdout.buffer.write({text.encode()!r})")


@pytest.mark.parametrize(
    ("text", "board", "status", "kind"),
    [
        ("1237\n", SMALL, "right", None),
        ("\ufeff\r\n 1237 \r\n\r\n", SMALL, "right", None),
        ("2112\n1221", AMBIGUOUS, "right", None),
        ("", IMPOSSIBLE, "right", None),
        ("", SMALL, "wrong", "missed"),
        ("1221", AMBIGUOUS, "wrong", "missed"),
        ("1237\n1237", SMALL, "wrong", "duplicate"),
        ("1237\n2128", SMALL, "wrong", "repeat"),
        ("1238", SMALL, "wrong", "wrong-total"),
        ("0346", SMALL, "wrong", "zero"),
        ("1221", AMBIGUOUS.replace(".", "2", 1), "wrong", "given"),
        *(
            (text, SMALL, "printed-something-else", "printed-something-else")
            for text in ("Solved:\n1237", "1 2 3 7", "12\n37", "12370", "١٢٣٧", "1237\n----------")
        ),
        ("No solution", IMPOSSIBLE, "printed-something-else", "printed-something-else"),
    ],
)
def test_what_it_prints(text, board, status, kind):
    result = only_result(printing(text), "-", stdin=board)
    assert (result["status"], result["failure"] and result["failure"]["kind"]) == (status, kind)
    assert status == "right" or (result["ratio"], result["solutions"]) == (None, None)


def test_a_crash_is_told_with_the_end_of_its_standard_error_as_plain_text():
    noisy = program(
        "print(1237); print('early\\n' * 999, file=sys.stderr); sys.exit('\\033[2Jlate')"
    )
    done = lab(noisy, "-", stdin=SMALL)
    assert "Your solver crashed, with exit status 1." in done.stdout
    assert (done.exit_code, done.stdout.count("    early\n")) == (1, 8)
    assert "    \\x1b[2Jlate\n" in done.stdout


@posix
def test_a_signal_is_a_crash():
    failure = only_result(program("os.kill(os.getpid(), 11)"), "-", stdin=SMALL)["failure"]
    assert failure["text"].startswith("Your solver crashed, with signal 11 (")


@pytest.mark.parametrize(
    ("code", "options", "kind"),
    [
        ("print(1237, flush=True); time.sleep(999)", ["--time-limit", 0.3], "time-limit"),
        ("[print('y' * 999) for _ in iter(int, 1)]", ["--output-limit", 0.1], "output-limit"),
        (
            "[os.write(2, bytes(999)) for _ in iter(int, 1)]",
            ["--output-limit", 0.1],
            "output-limit",
        ),
        ("print('1237', ' ' * 2000)", ["--output-limit", 0.001], "output-limit"),
    ],
)
def test_one_that_passes_a_limit_did_not_finish_and_gets_no_figures(code, options, kind):
    result = only_result(program(code), "-", *options, stdin=SMALL)
    assert (result["status"], result["failure"]["kind"]) == ("did-not-finish", kind)
    assert [result[each] for each in ("finished", "seconds", "ratio")] == [False, None, None]


def test_one_that_hangs_on_the_smallest_trap_gets_no_others():
    done = lab(program("time.sleep(999)"), "--time-limit", 0.2, "--json")
    assert (done.exit_code, len(records(done))) == (1, 1)
    assert "so it got no others" in done.stderr


def leaving_children(path, *, then):
    """Plain, in a group of its own, and in a session of its own. Each run adds their numbers."""
    ways = [{}, {"process_group": 0}, *[{"start_new_session": True}] * (then != "pass")]
    child = [*PYTHON, "-c", "import time; time.sleep(999)"]
    return program(
        f"pids = [subprocess.Popen({child}, **way).pid for way in {ways}]; "
        f"print(os.getpid(), *pids, file=open({str(path)!r}, 'a'), flush=True); {then}"
    )


def assert_all_end(path):
    pids = [*map(int, path.read_text().split())]
    assert len(pids) >= 3
    for pid in pids:
        deadline = time.monotonic() + 60
        with suppress(psutil.NoSuchProcess):
            while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.01)


@posix
@pytest.mark.parametrize("then", ["pass", "print(' ' * 9999, flush=True); time.sleep(999)"])
def test_its_children_end_with_it(tmp_path, then):
    lab(
        leaving_children(tmp_path / "pids", then=then),
        "-",
        "--output-limit",
        0.001,
        stdin=IMPOSSIBLE,
    )
    assert_all_end(tmp_path / "pids")


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_stopping_the_lab_ends_the_solver_too(tmp_path, name):
    command = leaving_children(path := tmp_path / "pids", then="time.sleep(999)")
    words = [*KAKURO, "lab", "--time-limit", "999", "--solver", command]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as running:
        while not (path.exists() and path.read_text().endswith("\n")):
            assert running.poll() is None
            time.sleep(0.01)
        running.send_signal(getattr(signal, name))
        assert b"Traceback" not in running.communicate(timeout=60)[1]
    assert running.returncode
    assert_all_end(path)


def test_there_is_no_shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = (
        program("assert sys.argv[1:] == ['$HOME', '>', 'a b']; print(1237)") + " $HOME > 'a b'"
    )
    done = lab(command, "-", stdin=SMALL)
    assert (done.exit_code, list(tmp_path.iterdir())) == (0, [])
    assert "there is no shell, so > is passed on" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--solver no-such-program", "no-such-program cannot be started"),
        ("--solver ''", "--solver needs a command"),
        ('--solver "it\'s"', "no closing quotation"),
        ("--solver true --time-limit 0", "--time-limit must be more than 0"),
        ("--solver true --output-limit nan", "--output-limit must be more than 0"),
        ("--solver true --send link -", "a link cannot hold given digits"),
        ("--first", "need a --solver"),
    ],
)
def test_bad_usage_gets_one_line(arguments, message):
    done = run("lab", *shlex.split(arguments), stdin=SMALL.replace(".", "1", 1))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["s.py"], "an interpreter such as python before a script"),
        (["./s.py"], "an interpreter such as python before a script"),
        (["python", "s.py"], "needs quotes"),
        (["false ~/s.py"], "there is no shell, so ~/s.py is passed on"),
    ],
)
def test_a_slip_in_the_command_gets_advice(arguments, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s.py").write_text("print(1237)")
    assert advice in run("lab", "--solver", *arguments).stderr


def test_several_solvers_and_a_bad_puzzle_among_good_ones():
    good, bad = faulty(), faulty("no nine")
    done = lab(good, "--solver", bad, "level:30", "level:999", "level:31", "--json")
    assert done.exit_code == 2
    assert [(each["source"], each["agreeing"]) for each in records(done)] == [
        (f"level:{number}", ["kernel", "plain-python", good]) for number in (30, 31)
    ]


def test_a_large_board_is_sent_to_a_solver_that_never_reads_it():
    board = kakuro.dumps(tiled(130), "json")
    result = only_result(program("time.sleep(999)"), "-", "--time-limit", 0.2, stdin=board)
    assert (result["status"], len(result["failure"]["sent"]) > 65536) == ("did-not-finish", True)


@pytest.mark.parametrize(
    ("last", "shown"), [(350, r"50\.0 +300\.00 +[\d,.]+"), (53, r"50\.0  too quick to tell")]
)
def test_the_start_is_measured_and_taken_off(monkeypatch, last, shown):
    def with_times(*options):
        # The first run fills the disk's cache, five measure the start, and the last is the board's.
        times = iter([900, 50, 49, 51, 50, 52, last])
        real = execution.Execution
        monkeypatch.setattr(
            execution, "Execution", lambda *its: real(*its[:2], next(times) / 1000, *its[3:])
        )
        done = lab(faulty(), "-", *options, stdin=SMALL)
        monkeypatch.undo()
        return done

    assert re.search(shown, with_times().stdout)
    kernel, _, theirs = records(with_times("--json"))[0]["results"]
    assert (theirs["start_seconds"], theirs["seconds"]) == (0.05, last / 1000)
    assert theirs["ratio"] == (pytest.approx(0.3 / kernel["seconds"]) if last == 350 else None)


def test_it_is_not_called_right_when_ours_did_not_finish():
    done = lab(faulty(), "-", "--budget", 0, "--json", stdin=AMBIGUOUS)
    (record,) = records(done)
    assert [each["finished"] for each in record["results"]] == [False, False, True]
    assert (done.exit_code, record["results"][2]["status"]) == (1, "unconfirmed")
    assert record["agreeing"] == []
    assert (
        "its budget of 0 nodes ran out" in lab(faulty(), "-", "--budget", 0, stdin=AMBIGUOUS).stdout
    )


@pytest.mark.parametrize("listed", [["1221"], ["1221", "2112", "1111"]])
def test_a_fault_of_ours_is_not_laid_on_the_user(monkeypatch, listed):
    monkeypatch.setattr(reference, "all_solutions", lambda *_: iter(listed))
    done = lab(faulty(), "-", "--json", stdin=AMBIGUOUS)
    (record,) = records(done)
    assert (done.exit_code, record["results"][2]["status"]) == (1, "unconfirmed")
    assert (record["agreeing"], "our two solvers disagree" in done.stderr) == ([], True)


@pytest.mark.parametrize(
    ("source", "line"), [([], r"\d+ of 11 traps \("), (["level:1"], r"\d+ seconds \(level:1\)")]
)
def test_it_says_how_far_it_is(monkeypatch, source, line):
    monkeypatch.setattr(progress, "monotonic", count(step=10).__next__)
    assert re.search(f"kakuro: working: {line}", lab(faulty(), *source).stderr)


@pytest.mark.parametrize("seed", range(12))
def test_plain_python_lists_what_cp_sat_does(seed):
    made = kakuro.generate(5, 5 + seed % 2, seed=seed, givens=seed % 3)
    for puzzle in (
        made,
        loosened(made, seed),
        slipped(made, seed)[0],
        with_some_sums(made, 0.8, seed),
    ):
        expected = judge.solutions(puzzle, 300)
        found = PlainPython(puzzle.grid).solutions(lambda: None)
        listed = [solution for solution, _ in zip(found, range(300), strict=False)]
        assert len(listed) == len(set(listed)) == len(expected)
        assert len(listed) == 300 or set(listed) == expected
