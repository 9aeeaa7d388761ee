import pytest

import kakuro
from tests.support.boards import WIDE

pytestmark = pytest.mark.filterwarnings("error")
KANPEN = (
    "3\n6\n0 0 0 0\n0 1 0 4\n0 2 0 9\n0 3 0 0\n0 4 0 3\n0 5 0 16\n"
    "1 0 3 0\n1 3 8 0\n2 0 10 0\n2 3 11 0\n"
)
LINK = "http://www.kanpen.net/kakuro.html?problem=" + KANPEN.replace("\n", "/").replace(" ", "_")
SHAPE = "[| 0,0,0,0,0,0 | 0,1,1,0,1,1 | 0,1,1,0,1,1 |]"
DOWN = "[| 1,2,2,4 | 1,3,2,9 | 1,5,2,3 | 1,6,2,16 |]"
DZN = (
    f"h = 3;\nw = 6;\ngrid_data = {SHAPE};\n"
    "n_h = 4;\nh_clue = [| 2,1,2,3 | 2,4,2,8 | 3,1,2,10 | 3,4,2,11 |];\n"
    f"n_v = 4;\nv_clue = {DOWN};\n"
)
RECORDS = ",\n".join(
    f"(row: 1, col: {col}, sum: {total}, len: 2)"
    for col, total in ((2, 4), (3, 9), (5, 3), (6, 16))
)


@pytest.mark.parametrize(
    "text",
    [
        KANPEN,
        KANPEN.replace("0 3 0 0", "0 3 -1 -1").replace("8 0", "8 -1"),
        KANPEN + "\n. . . . . . \n. 1 2 . 0 0 \n. 0 0 . 0 0 \n",
        "Easy\n" + KANPEN.replace("\n", " \r\n\r\n").replace(" ", "\t") + "Done",
        LINK,
        LINK + "//",
        DZN,
        "".join(reversed(DZN.splitlines())),
        f"% h = 9; from https://example.org\n/* w = 1;\n */{DZN.rstrip().rstrip(';')}",
        DZN.replace(SHAPE, f"array2d(1..h, 1..6, [{SHAPE[2:-2].replace('|', ',')},])"),
        DZN.replace(DOWN, f"[{RECORDS}]").replace("n_v = 4;", ""),
    ],
)
def test_spellings(text):
    assert kakuro.loads(text) == kakuro.loads(WIDE)


def test_a_kanpen_link_with_a_line_break_anywhere():
    for at in range(len("http://"), len(LINK)):
        assert kakuro.loads(f"{LINK[:at]}\n{LINK[at:]}\n") == kakuro.loads(WIDE)


@pytest.mark.parametrize("text", [KANPEN, DZN], ids=["kanpen", "dzn"])
def test_two_in_a_file(tmp_path, text):
    (path := tmp_path / "two").write_text(f"{text}\n{text}")
    assert list(kakuro.load_all(path)) == [kakuro.loads(WIDE)] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KANPEN.partition("2 0 10")[0], "row 3: the file is cut off"),
        (KANPEN.replace("1 3 8 0", "1 3 8"), "'1 3 8' does not fit"),
        (KANPEN.replace("1 3 8 0", "l 3 8 0"), "'l 3 8 0' does not fit"),
        (KANPEN.replace("1 3 8 0", "1 6 8 0"), "'1 6 8 0' does not fit"),
        (KANPEN.replace("1 3 8 0", "1 0 8 0"), "'1 0 8 0' does not fit"),
        (KANPEN.replace("3\n", "999999\n", 1), "the limit is 200x200"),
        (LINK.partition("=")[0] + "=3/", "cut off"),
        (DZN.replace("h = 3", "h = 4"), "h does not agree with grid_data"),
        (DZN.replace("w = 6", "w = 5"), "w does not agree with grid_data"),
        (DZN.replace("n_v = 4", "n_v = 3"), "n_v does not agree with v_clue"),
        (DZN.replace("2,4,2,8", "2,4,1,8"), "row 2, column 4: the across clue does not fit"),
        (DZN.replace("1,3,2,9", "1,2,2,9"), "row 1, column 2: the down clue does not fit"),
        (DZN.replace("1,3,2,9", "0,3,2,9"), "row 0, column 3: the down clue does not fit"),
        (DZN.replace("1,3,2,9", "1,3,2"), "v_clue is missing, repeated or damaged"),
        (DZN.replace("2,16", "2,1 6"), "v_clue is missing, repeated or damaged"),
        (DZN.partition("n_v")[0], "v_clue is missing"),
        (DZN.replace("| 0,1", "| 0,2"), "grid_data is missing, repeated or damaged"),
        (DZN.replace("w = 6;", "w = 6; w = 6;"), "w is missing, repeated"),
    ],
)
def test_bad_input_names_its_cause(text, message):
    with pytest.raises(kakuro.KakuroError, match=message):
        kakuro.loads(text)
