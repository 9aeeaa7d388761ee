import csv
import json
from xml.etree import ElementTree

import pypdfium2
import pytest
from openpyxl import load_workbook
from PIL import Image

import kakuro
from tests.support import judge
from tests.support.boards import AMBIGUOUS, SMALL, WIDE
from tests.support.commands import complaints
from tests.support.printed import ink, text_of
from tests.support.server import run

SOURCES = ["level:30", "pack:tough:12"]


def exported(folder, *arguments, stdin=None):
    finished = run("export", *arguments, "-o", folder, stdin=stdin)
    assert finished.returncode == 0, finished.stderr
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_dated_pictures_and_their_manifest(tmp_path):
    options = ["--format", "png", "--start", "2027-02-28", "--width", 100, "--dpi", 254]
    rows = exported(tmp_path / "new", *SOURCES, *options)
    assert [row["name"] for row in rows] == ["2027-02-28", "2027-03-01"]
    assert len(list((tmp_path / "new").iterdir())) == 6
    for row, puzzle in zip(rows, map(kakuro.load, SOURCES), strict=True):
        name, graded, (solution,) = row["name"], kakuro.grade(puzzle), judge.solutions(puzzle)
        assert list(row) == ["name", "grade", "difficulty", "link", "solution"]
        link = kakuro.dumps(puzzle, "link")
        assert list(row.values())[1:] == [graded.grade, str(graded.difficulty), link, solution]
        for path in (tmp_path / "new" / f"{name}{end}.png" for end in ("", "-solution")):
            with Image.open(path) as image:
                assert (image.size, round(image.info["dpi"][0])) == ((1000, 1000), 254)
        assert kakuro.load(tmp_path / "new" / f"{name}.png") == puzzle
        with pytest.warns(kakuro.KakuroWarning, match=f"^{len(solution)} printed digits"):
            assert kakuro.load(tmp_path / "new" / f"{name}-solution.png") == puzzle


def test_a_later_export_adds_to_the_manifest(tmp_path):
    exported(tmp_path, "level:1", "level:2", "--start", "2027-01-04")
    rows = exported(tmp_path, "level:3", "level:4", "--start", "2027-01-05", "--replace")
    assert [row["name"][-2:] for row in rows] == ["04", "05", "06"]
    assert [kakuro.loads(row["link"]) for row in rows] == [
        kakuro.load(f"level:{n}") for n in (1, 3, 4)
    ]


def test_a_pdf_is_cropped_to_its_grid(tmp_path):
    exported(tmp_path, "-", "--width", 50.8, stdin=SMALL)
    (puzzle,), (solved,) = (
        pypdfium2.PdfDocument(tmp_path / f"001{end}.pdf") for end in ("", "-solution")
    )
    assert ink(puzzle, 1).getbbox() == (0, 0, 144, 144)
    assert sorted(text_of(solved).split()) == sorted([*text_of(puzzle).split(), *"1237"])


def test_an_svg_is_outlined(tmp_path):
    exported(tmp_path, "level:30", "--format", "svg")
    root = ElementTree.parse(tmp_path / "001.svg").getroot()
    tags = {each.tag.partition("}")[2] for each in root.iter()}
    assert tags == {"svg", "title", "defs", "path", "rect", "line", "polygon", "g", "use"}
    assert root.get("width") == "64.00mm"


def test_a_title_makes_a_safe_name_that_is_its_own(tmp_path):
    titles = ["../../Über all", "=SUM(A1)", "Monday", "monday!", "Monday solution", "CON", "<b>"]
    text = "".join(
        kakuro.dumps(kakuro.loads(SMALL), "json")[:-1] + f',"title":"{title}"}}\n'
        for title in titles
    )
    rows = exported(tmp_path, "-", "--format", "svg", stdin=text)
    names = ["über-all", "sum-a1", "monday", "monday-2", "monday-solution-2", "con-2", "b"]
    assert ([row["name"] for row in rows], len(list(tmp_path.iterdir()))) == (names, 16)
    assert ElementTree.parse(tmp_path / "b.svg").getroot()[0].text == "<b>"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["-"], 1), (["pack:giant:50", "--format", "png", "--dpi", 900], 2), (["--width", "nan"], 2)],
)
def test_a_failed_run_leaves_the_folder_as_it_was(tmp_path, arguments, status):
    for name in ("001.pdf", "001.png"):
        (tmp_path / name).write_text("old")
    finished = run("export", "level:1", *arguments, "-o", tmp_path, stdin=AMBIGUOUS)
    assert (finished.returncode, [path.read_text() for path in tmp_path.iterdir()]) == (
        status,
        ["old"] * 2,
    )


def test_a_puzzle_keeps_its_number_and_another_takes_the_next(tmp_path):
    (tmp_path / "003.png").write_text("not ours")
    exported(tmp_path, "level:1", "level:2")
    first = (tmp_path / "001.pdf").read_bytes()
    assert run("export", "level:3", "-o", tmp_path / "missing" / "..").returncode == 0
    rows = exported(tmp_path, "level:2")
    assert {row["name"]: kakuro.loads(row["link"]) for row in rows} == {
        name: kakuro.load(f"level:{n}") for name, n in (("001", 1), ("002", 2), ("004", 3))
    }
    assert (tmp_path / "001.pdf").read_bytes() == first


@pytest.mark.parametrize("other", [WIDE, SMALL.replace(".", "1", 1)], ids=["sums", "givens"])
def test_a_title_that_is_taken_is_refused_unless_it_is_to_be_replaced(tmp_path, other):
    for kind in ("svg", "pdf"):
        exported(tmp_path, "-", "--format", kind, stdin=f"Monday{SMALL}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    finished = run("export", "-", "-o", tmp_path, stdin=f"Monday{other}")
    assert (finished.returncode, "--replace" in finished.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    (row,) = exported(tmp_path, "-", "--replace", stdin=f"Monday{other}")
    assert row.get("givens") == (None if other == WIDE else "1...")
    assert (tmp_path / "monday.pdf").read_bytes() != before[tmp_path / "monday.pdf"]
    assert not [*tmp_path.glob("*.svg")]


def test_the_workbook_holds_text_and_is_kept_once_someone_changes_it(tmp_path):
    exported(tmp_path, "-", stdin=f"=SUM(A1)\n{kakuro.dumps(kakuro.load('level:100'), 'link')}")
    rows = exported(tmp_path, "level:1")
    book = load_workbook(path := tmp_path / "manifest.xlsx")
    head, *cells = book.active.iter_rows()
    assert [cell.value for cell in head] == [*rows[0], "title"]
    assert [[str(cell.value) for cell in row[:5]] for row in cells] == [[*r.values()] for r in rows]
    assert (cells[0][5].value, cells[0][5].data_type, cells[0][4].data_type) == ("=SUM(A1)", *"ss")
    book.active["H2"] = "Sent to the printer"
    book.save(path)
    finished = run("export", "level:2", "-o", tmp_path)
    assert (finished.returncode, "manifest.xlsx is not as" in finished.stderr) == (2, True)
    assert load_workbook(path).active["H2"].value == "Sent to the printer"


def test_a_name_keeps_combining_marks(tmp_path):
    titles = ["काकुरो 1", "ปริศนาวันนี้", "Cafe\u0301 ☕\ufe0f"]
    rows = exported(tmp_path, "-", stdin="".join(f"{title}{SMALL}" for title in titles))
    assert [row["name"] for row in rows] == ["काकुरो-1", "ปริศนาวันนี้", "café"]


@pytest.mark.parametrize("command", ["export", "print"])
def test_a_puzzle_that_appears_twice_is_named(tmp_path, command):
    turned = kakuro.dumps(kakuro.load("level:1").transposed())
    finished = run(command, "level:1", "level:2", "-", "-o", tmp_path / "out.pdf", stdin=turned)
    (line,) = complaints(finished.stderr)
    assert finished.returncode == 0
    assert line == "kakuro: standard input appears twice: it is the same puzzle as level:1"


def test_a_manifest_that_a_spreadsheet_saved_is_refused_and_the_workbook_takes_over(tmp_path):
    rows = exported(tmp_path, "level:1", "level:2")
    (path := tmp_path / "manifest.csv").write_text(path.read_text().replace("\n00", "\n"))
    finished = run("export", "level:3", "-o", tmp_path)
    assert (finished.returncode, "manifest.csv is not as" in finished.stderr) == (2, True)
    path.unlink()
    assert exported(tmp_path, "level:2") == rows


def test_a_new_puzzle_takes_no_name_from_those_that_are_there(tmp_path):
    def titled(*pairs):
        documents = (json.loads(kakuro.dumps(kakuro.load(f"level:{n}"), "json")) for _, n in pairs)
        return json.dumps(
            [each | {"title": t} for each, (t, _) in zip(documents, pairs, strict=True)]
        )

    first = exported(tmp_path, "-", stdin=titled(("Easy", 1)))
    rows = exported(tmp_path, "-", stdin=titled(("Easy", 2), ("Easy", 1)))
    assert (rows[0], rows[1]["name"]) == (first[0], "easy-2")
    rows = exported(tmp_path, "-", "--replace", stdin=titled(("Easy solution", 3)))
    assert rows[2]["name"] == "easy-solution-2"


def test_files_that_are_not_ours_never_come_to_count_as_ours(tmp_path):
    (path := tmp_path / "monday.png").write_text("mine")
    finished = run("export", "-", "-o", tmp_path, "--replace", stdin=f"Monday{SMALL}")
    assert (finished.returncode, [*tmp_path.iterdir()], path.read_text()) == (2, [path], "mine")


def test_a_repeat_of_an_earlier_export_is_named(tmp_path):
    exported(tmp_path, "level:1", "--start", "2027-01-04")
    finished = run("export", "level:1", "--start", "2027-01-05", "-o", tmp_path)
    assert (finished.returncode, "as 2027-01-04 too" in finished.stderr) == (0, True)


def test_a_puzzle_that_needs_its_givens_has_no_link(tmp_path):
    (row,) = exported(tmp_path, "-", stdin=AMBIGUOUS.replace(".", "1", 1))
    assert (row["link"], row["solution"], row["givens"]) == ("", "1221", "1...")
