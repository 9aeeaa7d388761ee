import json
import os
import re
import subprocess
import threading
from pathlib import Path

import pytest

import kakuro
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SHARED, SMALL, WIDE, needs_shared, practice
from tests.support.commands import complaints
from tests.support.server import KAKURO, run

ROOT = Path(__file__).parents[2]
SMALL_ID = "b18ed5f231378161"


def link(text):
    return kakuro.dumps(kakuro.loads(text), "link")


def objects(finished):
    return [json.loads(line) for line in finished.stdout.splitlines()]


def test_every_kind_of_source_in_order(tmp_path):
    (path := tmp_path / "wide.txt").write_text(WIDE)
    sources = [path, link(SMALL), "level:100", "-", "daily:2026-12-25"]
    finished = run("solve", *sources, "--json", stdin=f"{link(SMALL)}\n{link(WIDE)}\n")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert [found["cols"] for found in objects(finished)] == [6, 3, 10, 3, 6, 8]
    assert objects(finished)[1] == {
        **{"status": "unique", "rows": 3, "cols": 3},
        **{"solutions": ["1237"], "nodes": 0, "count": 1},
        **{"source": link(SMALL), "number": 1, "id": SMALL_ID},
    }


def test_plain_solve_prints_a_grid_that_reads_back():
    printed = run("solve", "-", stdin=SMALL).stdout
    assert printed.startswith("# standard input: one solution\n")
    assert kakuro.loads(printed).givens == (1, 2, 3, 7)


@pytest.mark.parametrize(
    ("text", "options", "verdict"),
    [
        (AMBIGUOUS, [], "more than one solution"),
        (AMBIGUOUS, ["--count"], "2 solutions"),
        (IMPOSSIBLE, [], "no solution"),
        (AMBIGUOUS, ["--budget", 0], "undecided: the budget of 0 nodes ran out"),
    ],
)
def test_status_1_when_not_uniquely_solved(text, options, verdict):
    finished = run("solve", "-", *options, stdin=text)
    assert finished.returncode == 1
    assert verdict in finished.stdout


def test_bad_input_gets_one_line_and_does_not_stop_the_batch(tmp_path):
    good = link(SMALL)
    (many := tmp_path / "many.txt").write_text(f"{good}\n{good[:-1]}\n{good[-9:]}\n{good}\n")
    (wide := tmp_path / "wide.txt").write_text(SMALL, encoding="utf-16")
    with (huge := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(50_000_001)
    bad = [many, wide, huge, tmp_path / "absent", tmp_path, "level:101", "daily:2026-02-30"]
    finished = run("solve", *bad, link(AMBIGUOUS), "--json")
    assert finished.returncode == 2
    assert [found["status"] for found in objects(finished)] == ["unique", "unique", "multiple"]
    causes = [
        "many.txt, line 2: row 3, column 1: the link is cut off",
        "many.txt, line 3: the link holds no Kakuro",
        "wide.txt: it is not UTF-8",
        "huge.txt: it is larger than the limit of 50 MB",
        "absent: cannot be read",
        "cannot be read",
        "level:101: there is no such level",
        "daily:2026-02-30: there is no such date",
    ]
    for line, cause in zip(finished.stderr.splitlines(), causes, strict=True):
        assert cause in line


def test_explain():
    (told,) = objects(run("explain", link(SMALL), "--json"))
    assert (told["grade"], told["solved"], len(told["steps"])) == ("easy", True, 4)
    assert told["steps"][0] == {
        "technique": "crossing",
        "text": "3 across is 1+2 and 4 down is 1+3. Only 1 is in both.",
        "placed": [[2, 2, 1]],
        "removed": [],
        "runs": [[2, 2, "across"], [2, 2, "down"]],
        "ringed": [],
        "candidates": [],
    }
    assert "  1. r2c2 = 1    3 across is 1+2 and" in run("explain", link(SMALL)).stdout
    stuck = run("explain", link(AMBIGUOUS))
    assert stuck.returncode == 1
    last = stuck.stdout.splitlines()[-1]
    assert last.startswith("This puzzle has more than one solution. Logic goes no further")


def test_explain_prints_what_its_sentences_point_at():
    area, pair = (run("explain", practice(n)[0][0]).stdout for n in ("area-sum", "naked-pair"))
    assert re.search(r"The shaded across runs.*\n +Runs from: r\d+c\d+ (across|down), ", area)
    assert re.search(r"ringed squares.*\n +Ringed: r\d+c\d+, r\d+c\d+\n", pair)
    assert not re.search(r"not \d\d", area + pair)


def test_grade():
    graded = run("grade", link(SMALL), link(AMBIGUOUS), "--json")
    easy, ambiguous = objects(graded)
    techniques = {"last-square": 3, "crossing": 1}
    assert easy.pop("techniques") == techniques
    assert easy == {
        **{"grade": "easy", "effort": 6, "stopped": None, "difficulty": 1},
        **{"source": link(SMALL), "number": 1, "id": SMALL_ID},
    }
    assert ambiguous["difficulty"] is None
    assert (graded.returncode, ambiguous["grade"], ambiguous["effort"]) == (1, None, None)
    assert "more than one solution" in ambiguous["stopped"]
    first, second = run("grade", link(SMALL), link(IMPOSSIBLE)).stdout.splitlines()
    assert first.endswith(": easy, effort 6 (last-square 3, crossing 1), difficulty 1")
    assert "no grade. The clues contradict each other" in second


@pytest.mark.parametrize("format", ["link", "grid", "csv", "json"])
def test_a_collection_survives_conversion(format):
    links = run("convert", "level:1", "level:2", "level:70", "--to", "link").stdout
    converted = run("convert", "-", "--to", format, stdin=links).stdout
    assert run("convert", "-", "--to", "LINK", stdin=converted).stdout == links
    assert len(links.split()) == 3


def test_warnings_go_to_standard_error():
    finished = run("convert", "-", "--to", "link", stdin=SMALL.replace(".", "1", 1))
    assert (finished.returncode, finished.stdout) == (0, link(SMALL) + "\n")
    assert "cannot hold given digits" in finished.stderr


def test_usage():
    assert run("--version").stdout.startswith(f"kakuro {kakuro.__version__}")
    assert run("solve").returncode == run("convert", "level:1", "--to", "pdf").returncode == 2


def test_a_closed_pipe_is_no_error():
    command = [*KAKURO, "explain", *["level:100"] * 200]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (complaints(process.stderr.read().decode()), process.wait()) == ([], 0)


@pytest.mark.parametrize("format", ["link", "json"])
def test_a_collection_is_answered_while_it_arrives(format):
    line = kakuro.dumps(kakuro.loads(SMALL), format) + "\n"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*KAKURO, "solve", "-", "--json"], **pipes) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        for lines in (2, 1, 1):
            process.stdin.write(line * lines)
            process.stdin.flush()
            assert ["1237" in process.stdout.readline() for _ in range(lines)] == [True] * lines
        watchdog.cancel()


def test_a_pipe_is_refused_past_the_limit():
    finished = run("solve", "-", stdin="x" * 50_000_001)
    assert (finished.returncode, "limit of 50 MB" in finished.stderr) == (2, True)


def test_a_terminal_gets_a_progress_bar(tmp_path):
    pty = pytest.importorskip("pty")
    (path := tmp_path / "many.txt").write_text(f"{link(SMALL)}\n" * 300_000)
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*KAKURO, "solve", path], stdout=subprocess.DEVNULL, stderr=terminal
    ) as job:
        os.close(terminal)
        shown = os.read(screen, 200)
        job.kill()
    os.close(screen)
    assert re.match(rb"\r\[[# ]{24}\] [\d,]+ of 300,000 puzzles", shown)


def test_a_count_of_thousands_of_digits(tmp_path):
    (path := tmp_path / "free.txt").write_text(
        kakuro.dumps(
            kakuro.Puzzle([[kakuro.Clue(), kakuro.White()] * 100, [kakuro.Clue()] * 200] * 100),
            "json",
        )
    )
    count = re.search(r'"count": (\d+)', run("solve", path, "--count", "--json").stdout)[1]
    assert (len(count), int(count[-20:])) == (9543, pow(9, 10_000, 10**20))


@needs_shared
def test_the_499_published_answers():
    finished = run("solve", SHARED / "published.txt", "--json")
    answers = [
        [line.split()[2]] for line in (SHARED / "published.tsv").read_text().splitlines()[1:]
    ]
    assert [found["solutions"] for found in objects(finished)] == answers
    assert (finished.returncode, len(answers)) == (0, 499)
