import json

import pytest

import kakuro
from kakuro import Clue, White
from tests.support.boards import SHARED, SMALL, WIDE, needs_shared, random_puzzle

CSV = "\\,4\\,9\\\n\\3,,\n\\10,,\n"
quiet = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")


def test_the_down_sum_comes_first():
    puzzle = kakuro.loads("\\ \\ 4\\\n\\ 2\\1 .\n\\5 . 3")
    assert puzzle.grid[1:] == (
        (Clue(), Clue(across=1, down=2), White()),
        (Clue(across=5), White(), White(given=3)),
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "\\ 4\\ 9\\\n\\3 _ __\n\\10 ___ _",
        "- 4\\ 9\\\n\\3 . .\n\\10 . .",
        "| x |4\\ |9\\ |\n| \\3| - | - |\n|\\10| - | - |",
        "| -\\- | 4\\- | 9\\- |\n| -\\3 | . | . |\n| -\\10 | . | . |",
        " 0\\ 0| 4\\ 0| 9\\ 0\n 0\\ 3|  0  |  0\n 0\\10|  0  |  0",
        "-1 4: 9:\n:3 0 0\n:10 0 0",
        "#,4-,9-\n-3,,\n-10,,",
        "# 4\\ 9\\\n\\3 . .\n\\10 . .",
        CSV,
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        CSV.replace(",", ", "),
        CSV.replace("\n", ",\n"),
        CSV.replace("\n", "\r"),
        CSV.replace("\n", "\n\n"),
        CSV.replace("\n", "\n,,\n"),
        '"\\","4\\","9\\"\n"\\3","",""\n"\\10","",""',
        ",,,\n," + CSV.replace("\n", "\n,"),
        ",4\\,9\\\n\\3,.,.\n\\10,.,.",
        "\ufeff" + CSV.replace("\n", "\r\n"),
        "3 3\n" + CSV,
        "2\n2\n" + CSV.replace(",", "\t"),
        "3\n3\n" + CSV.replace(",", "\t").replace("\n", "\t\n"),
        "Kakuro 12 - easy,,\n" + CSV,
        "Sunday, 2026-12-25 10:30\n\n" + SMALL,
        "# from https://example.org/a\\b\n" + SMALL,
        "From https://example.org/puzzles\n" + SMALL,
        SMALL.replace("\\10", "# the last row\n\\10"),
        SMALL.replace(" ", "\u00a0"),
    ],
)
def test_a_grid_as_people_type_it(text):
    assert kakuro.loads(text) == kakuro.loads(SMALL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle found"),
        ("Dear diary", "no puzzle found"),
        (SMALL.replace("\\10  .", "\\10"), "row 3 has 2 squares, but row 1 has 3"),
        (SMALL.replace("\\10", "\\1O"), "row 3, column 1: .*1O. is not a square"),
        (SMALL.replace("\\10", "\\ten"), "row 3, column 1: .* is not a square"),
        (SMALL.replace("9\\", "nine"), "row 1, column 3: 'nine' is not a square"),
        (SMALL.replace("\\10", "oops\n\\10"), "line 4 is inside the grid"),
        (SMALL.replace("\\3", "\\2"), "row 2, column 1: the across sum 2 is impossible"),
        (SMALL.replace("9\\", "46\\"), "row 1, column 3: the sum 46 is not from 1 to 45"),
        ("\\45" + " ." * 10, "row 1, column 2: the across run has 10 squares"),
        ("5 5\n" + CSV, "the size line says 5x5, but the grid is 3x3"),
        ("\\ 4\\\n\\3 \\", "no white square"),
        ("\\3 . .\n" * 201, "the limit is 200x200"),
        ('{"format": "kakuro", "version": 2}', "only version 1"),
        ('{"format": "kakuro", "version": 1, "grid": [[{}, true]]}', "row 1, column 2"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(kakuro.KakuroError, match=message):
        kakuro.loads(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL.replace("\\10", "\\"), "row 3, column 2: the across run has no sum"),
        (SMALL.replace("4\\", "4\\7"), "row 1, column 2: the across sum 7 has no run"),
        (SMALL + "Solved!", "line 5 is not part of the grid"),
    ],
)
def test_a_likely_slip_gets_a_warning(text, message):
    with pytest.warns(kakuro.KakuroWarning, match=message):
        kakuro.loads(text)


def test_sums_in_the_opposite_order_are_noticed():
    with pytest.warns(kakuro.KakuroWarning, match="across and down sums are swapped"):
        assert kakuro.loads("\\ \\4 \\9\n3\\ . .\n10\\ . .") == kakuro.loads(SMALL)


@pytest.mark.parametrize("between", ["\n", "\nThe second\n", "\n# two\n"])
def test_two_grids_in_a_file_stay_two(tmp_path, between):
    (path := tmp_path / "two.txt").write_text(SMALL + between + WIDE.lstrip())
    assert list(kakuro.load_all(path)) == [kakuro.loads(SMALL), kakuro.loads(WIDE)]
    with pytest.raises(kakuro.FormatError, match="expected one puzzle"):
        kakuro.load(path)


@quiet
@pytest.mark.parametrize("format", ["grid", "csv", "json", "link"])
def test_round_trips(format):
    for seed in range(300):
        puzzle = random_puzzle(seed, side=9, oddities=format != "link")
        assert kakuro.loads(kakuro.dumps(puzzle, format)) == puzzle, seed


def test_json_version_1_stays_readable():
    grid = [[{}, {"down": 4}, {"down": 9}], [{"across": 3}, 1, 0], [{"across": 10}, 0, 0]]
    document = {"format": "kakuro", "version": 1, "grid": grid}
    puzzle = kakuro.loads(SMALL.replace(".", "1", 1))
    assert kakuro.loads(json.dumps(document, indent=2)) == puzzle
    assert json.loads(kakuro.dumps(puzzle, "json")) == document


@quiet
@needs_shared
def test_every_real_file_gives_its_result():
    for line in (SHARED / "files" / "expected.jsonl").read_text().splitlines():
        right = json.loads(line)
        puzzle = next(kakuro.load_all(SHARED / "files" / right["file"]))
        result = kakuro.solve(puzzle)
        assert (puzzle.rows, puzzle.cols) == (right["rows"], right["cols"]), right["file"]
        assert result.status == right["status"], right["file"]
        assert right["digits"] in (None, *result.solutions), right["file"]
