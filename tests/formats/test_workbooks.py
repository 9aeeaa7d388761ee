import re
from datetime import date
from itertools import product
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

import kakuro
from kakuro.files import spreadsheets
from kakuro.files.sources import entries
from tests.support.boards import WIDE
from tests.support.notations import NOTATIONS

pytestmark = pytest.mark.filterwarnings("error")
PUZZLE = kakuro.loads(WIDE)
ROWS = [[None if text == "." else text for text in row.split()] for row in WIDE.splitlines()]
GREY, BLACK, CREAM, RED = "CCCCCC", "000000", "FFFFDD", "FF0000"


def put(sheet, top=1, left=1, block="\\", colours=None):
    """`colours` are those of a block, a clue and a white square."""
    for row, texts in enumerate(filter(None, ROWS), top):
        for col, text in enumerate(texts, left):
            cell = sheet.cell(row, col, block if text == "\\" else text)
            if colours and (colour := colours[0 if text == "\\" else 1 if text else 2]):
                cell.fill = PatternFill("solid", fgColor=colour)


@pytest.fixture
def sheet():
    return Workbook().active


@pytest.fixture
def saved(tmp_path, sheet):
    def save():
        sheet.parent.save(tmp_path / "book")
        return tmp_path / "book"

    return save


def test_a_grid_among_headings_labels_and_notes(sheet, saved):
    put(sheet, 5, 3)
    notes = {"A1": date(2027, 1, 1), "C3": "Monday's puzzle", "I5": "Notes", "C8": "By Ann"}
    labels = {"B5": 1, "B6": 2, "B7": 3, "C4": 1, "D4": 2, "E4": 3}
    for address, value in (notes | labels | {"D6": 1}).items():
        sheet[address] = value
    (entry,) = entries(saved())
    assert entry.reading().puzzle == kakuro.loads(WIDE.replace(".", "1", 1))
    assert (entry.reading().title, entry.reading().warnings) == ("Monday's puzzle", ())


@pytest.mark.parametrize(
    "colours", [(GREY, GREY, None), (BLACK, GREY, "FFFFFF"), (BLACK, None, CREAM)]
)
def test_dark_squares_that_are_only_coloured(sheet, saved, colours):
    put(sheet, 2, 2, None, colours)
    assert kakuro.load(saved()) == PUZZLE


def test_an_empty_corner(sheet, saved):
    put(sheet)
    sheet["A1"] = None
    assert kakuro.load(saved()) == PUZZLE


def test_several_sheets_grids_and_links(sheet, saved):
    sheet["A1"] = "Rules: see https://example.org, pages"
    sheet["B1"] = "3-4"
    put(second := sheet.parent.create_sheet("Week"))
    put(second, 1, 8)
    put(second, 5, 1)
    sheet.parent.create_sheet("Links")["B2"] = kakuro.dumps(PUZZLE, "link")
    found = [(each.name.split()[-1], each.reading().puzzle) for each in entries(saved())]
    assert found == [(name, PUZZLE) for name in ("Week!A1", "Week!H1", "Week!A5", "Links!B2")]


def test_a_sum_that_became_a_date(sheet, saved):
    put(sheet)
    sheet["D2"] = date(2027, 7, 16)
    with pytest.raises(kakuro.FormatError, match="Sheet!D2 holds a date"):
        kakuro.load(saved())


def test_a_colour_that_may_be_dark_or_white(sheet, saved):
    put(sheet)
    sheet["F3"].fill = PatternFill("solid", fgColor=RED)
    with pytest.raises(kakuro.FormatError, match="colour of Sheet!F3"):
        kakuro.load(saved())


def test_a_sheet_past_the_limit(sheet, saved, monkeypatch):
    monkeypatch.setattr(spreadsheets, "MAX_CELLS", 1000)
    sheet["A1000000"] = "far"
    with pytest.raises(kakuro.FormatError, match="limit of 1,000 cells"):
        kakuro.load(saved())


def test_an_empty_workbook(saved):
    with pytest.raises(kakuro.FormatError, match="no puzzle found"):
        kakuro.load(saved())


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("content.xml", 1, "OpenDocument"),
        ("Index/Document.iwa", 1, "Numbers"),
        ("word/document.xml", 1, "Word"),
        ("puzzle.txt", 1, "unpack it"),
        ("xl/workbook.xml", 1, "damaged"),
        ("xl/workbook.xml", 10_000_001, "limit of 10 MB"),
    ],
)
def test_other_archives_get_advice_that_fits(tmp_path, name, size, message):
    with ZipFile(tmp_path / "file", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, b" " * size)
    with pytest.raises(kakuro.FormatError, match=message):
        kakuro.load(tmp_path / "file")


def test_an_old_office_file(tmp_path):
    (tmp_path / "file").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    with pytest.raises(kakuro.FormatError, match="old Excel or Word file"):
        kakuro.load(tmp_path / "file")


@pytest.mark.parametrize("notation", ["letters", "brackets", "colons", "prop", "pzprv3"])
def test_any_notation_on_any_sheet(sheet, saved, notation):
    sheet["A1"] = "Read me"
    chosen = [kakuro.load(f"level:{number}") for number in (1, 30)]
    for puzzle in chosen:
        other = sheet.parent.create_sheet()
        for line in NOTATIONS[notation](puzzle).split("\n"):
            other.append([line] if notation == "pzprv3" else re.split("[ ,]", line))
    sheet.parent.create_sheet().sheet_state = "hidden"
    put(sheet.parent.worksheets[-1])
    assert [each.reading().puzzle for each in entries(saved())] == chosen


def test_links_behind_text_keep_it_as_their_title(sheet, saved):
    link = kakuro.dumps(PUZZLE, "link")
    sheet.append(["Monday"])
    sheet["A1"].hyperlink = link
    sheet.append([f'=HYPERLINK("{link}", "")', "Tuesday"])
    sheet.append(["Our site"])
    sheet["A3"].hyperlink = "https://example.org/2027/1/kakuro"
    readings = [each.reading() for each in entries(saved())]
    assert [(each.puzzle, each.title) for each in readings] == [
        (PUZZLE, "Monday"),
        (PUZZLE, "Tuesday"),
    ]


def test_a_fill_on_a_whole_row_and_a_merged_title(sheet, saved):
    put(sheet, 2, 1, None, (None, BLACK, None))
    for address in ("A2", "D2"):
        del sheet[address]
    sheet.row_dimensions[2].fill = PatternFill("solid", fgColor=BLACK)
    sheet["A1"] = "Monday"
    sheet.merge_cells("A1:XFD1")
    (entry,) = entries(saved())
    assert (entry.reading().puzzle, entry.reading().title) == (PUZZLE, "Monday")


def test_a_dark_background_is_no_part_of_the_grids(sheet, saved):
    for row, col in product(range(1, 12), repeat=2):
        sheet.cell(row, col).fill = PatternFill("solid", fgColor=BLACK)
    for top in (2, 7):
        put(sheet, top, 3, None, (BLACK, BLACK, "FFFFFF"))
    assert list(kakuro.load_all(saved())) == [PUZZLE] * 2


@pytest.mark.parametrize("notation", ["grid", "json", "objects", "program"])
def test_a_whole_puzzle_in_one_cell(sheet, saved, notation):
    sheet["A1"], sheet["A3"] = "Mine", NOTATIONS[notation](PUZZLE)
    assert [each.reading().puzzle for each in entries(saved())] == [PUZZLE]
