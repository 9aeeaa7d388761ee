"""`hint`, the filters of `combos`, records for data sets, and models for MiniZinc."""

import json
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import kakuro
from kakuro.cli import application
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.server import run


def invoke(command, stdin=None):
    return CliRunner().invoke(application(), command.split(), input=stdin)


@pytest.mark.parametrize(
    ("text", "kind", "placed", "status"),
    [
        ("\\ 4\\ 9\\\n\\3 1 2\n\\10 3 .", "digit", [3, 3, 7], 0),
        ("pzprv3/kakuro/2/2/0 4 9/3 . ./10 . ./1 2/.[1,3,,] 7/", "digit", [3, 2, 3], 0),
        ("3\n3\n0 1 0 4\n0 2 0 9\n1 0 3 0\n2 0 10 0\n\n. . .\n. 1 0\n. 3 7", "digit", [2, 3, 2], 0),
        ("\\ 4\\ 9\\\n\\3 2 .\n\\10 . .", "dead-end", None, 0),
        ("\\ 4\\ 9\\\n\\3 1 2\n\\10 3 7", "solved", None, 0),
        ("\\ 4\\ 9\\\n\\3 . .\n\\11 . .", "dead-end", None, 1),
        ("\\ 3\\ 3\\\n\\3 . .\n\\3 . .", "nothing", None, 1),
    ],
)
def test_hint_takes_a_files_digits_for_the_players(text, kind, placed, status):
    done = invoke("hint - --json", text)
    told = json.loads(done.stdout)
    assert (told["kind"], told["placed"], done.exit_code) == (kind, placed, status)
    assert "given" not in told["text"]


def test_hint_in_words():
    assert "r2c2 = 1    3 across is 1+2" in invoke("hint -", SMALL).stdout
    assert invoke("hint -", "\\ 4\\ 9\\\n\\3 2 .\n\\10 . .").stdout.endswith("again at: r2c2\n")


def test_combos_with_and_without():
    for options in ("--with 9 --without 1", "--with 2,9", "--with 2 --with 4", "--without 1356"):
        assert invoke(f"combos 15 3 {options}").stdout == "2+4+9\n"
    assert invoke("combos 3 2 --with 9").exit_code == 1
    assert "take digits from 1 to 9" in str(invoke("combos 15 3 --with 10").exception)


@pytest.mark.parametrize("givens", [0, 2])
def test_records_describe_their_puzzles_and_read_back(tmp_path, givens):
    path = tmp_path / "set.jsonl"
    invoke(f"generate --json --size 6x7 --count 3 --workers 1 --seed 1 --givens {givens} -o {path}")
    records = [json.loads(line) for line in path.read_text().splitlines()]
    puzzles = list(kakuro.generate_many(3, 6, 7, seed=1, givens=givens))
    assert list(kakuro.load_all(path)) == puzzles
    for record, puzzle in zip(records, puzzles, strict=True):
        graded = kakuro.grade(puzzle)
        assert (record["grade"], record["difficulty"]) == (graded.grade, graded.difficulty)
        assert kakuro.check(puzzle, record["solution"]).solved
        assert record["link"] == (None if givens else kakuro.dumps(puzzle, "link"))


def test_an_id_is_shared_by_a_transpose_alone_and_never_changes():
    lines = invoke(
        "generate --json --size 3x3 --max-digit 5 --count 16 --workers 1 --seed 1"
    ).stdout
    records = [json.loads(line) for line in lines.splitlines()]
    ids = [record["id"] for record in records]
    turned = "\n".join(str(kakuro.loads(record["link"]).transposed()) for record in records)
    results = invoke("solve - --json", turned).stdout.splitlines()
    assert [json.loads(line)["id"] for line in results] == ids
    assert (len(set(ids)), "cdeab55076c3a359" in ids) == (16, True)


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
@pytest.mark.parametrize(
    "text",
    [
        str(kakuro.load("level:90")),
        "\\ 23\\ 23\\ 23\\\n\\23 9 . .\n" + "\\23 . . .\n" * 2,
        "\\ \\ 4\\ \\\n\\ . . \\\n\\6 . . .",
        "\\ 4\\ 9\\\n\\3 . .\n\\11 . .",
    ],
    ids=["one", "a given", "runs without sums", "none"],
)
def test_minizinc_finds_the_same_solutions(need, tmp_path, text):
    need(shutil.which("minizinc"), "MiniZinc")
    invoke(f"convert - --to minizinc -o {tmp_path / 'model.mzn'}", text)
    said = subprocess.check_output(["minizinc", "-a", tmp_path / "model.mzn"], text=True)
    assert sorted(filter(str.isdigit, said.split())) == sorted(kakuro.solutions(kakuro.loads(text)))
    with pytest.raises(kakuro.FormatError, match="a model for MiniZinc"):
        kakuro.load(tmp_path / "model.mzn")


def test_a_model_holds_one_puzzle(tmp_path):
    done = run("convert", "level:1", "level:2", "--to", "minizinc", "-o", tmp_path / "a.mzn")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "holds one puzzle" in done.stderr


def test_solve_imports_only_what_it_needs():
    script = "import sys, kakuro.cli\ntry: kakuro.cli.main()\nfinally: print(*sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", script, "solve", "level:1"], text=True)
    assert "one solution" in said
    heavy = {"kakuro.reasoning", "kakuro.generator", "kakuro.lab", "multiprocessing", "pydantic"}
    assert not heavy & set(said.split())


@pytest.mark.parametrize("command", ["solve", "hint", "explain", "grade", "lab --budget 99"])
def test_a_record_can_be_matched_to_its_input(command):
    finished = invoke(f"{command} level:1 - --json", f"{SMALL}kakuro/2/2/n65\nkakuro/2/2/n6547")
    records = [json.loads(line) for line in finished.stdout.splitlines()]
    assert [(each["source"], each["number"]) for each in records] == [
        ("level:1", 1),
        ("-", 1),
        ("-", 3),
    ]
    assert (finished.exit_code, records[2]["id"]) == (2, "cdeab55076c3a359")


def test_a_puzzle_that_needs_its_givens_is_not_made_a_link():
    finished = invoke("convert - --to link", AMBIGUOUS.replace(".", "1", 1) + SMALL)
    assert (finished.exit_code, finished.stdout) == (2, "https://puzz.link/p?kakuro/2/2/n493a\n")
    assert "line 2: a link cannot hold given digits" in finished.stderr
    assert "--to grid" in finished.stderr


def test_a_source_with_a_colon_is_looked_for_beside_the_options(tmp_path):
    (tmp_path / "part: one.txt").write_text(SMALL)
    sources = json.dumps(["part: one.txt", "level:1", "kakuro/2/2/n6547"])
    (tmp_path / "book.toml").write_text(f'sources = {sources}\noutput = "book.pdf"')
    assert invoke(f"print --options {tmp_path / 'book.toml'}").exit_code == 0
    assert (tmp_path / "book.pdf").exists()
