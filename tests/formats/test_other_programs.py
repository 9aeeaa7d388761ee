"""The formats that are only read. Each sample is the project's own WIDE or SMALL."""

import json
import random
from urllib.parse import quote

import pytest

import kakuro
from tests.support.boards import SMALL, WIDE

PUZZLEKIT = "3 6\n- 4, 9, - 3, 16,\n,3 0 0 ,8 0 0\n,10 0 0 ,11 0 0\n"
PROP = "3,6\n*,C4,C9,*,C3,C16\nF3,?,?,F8,?,?\nF10,?,?,F11,?,?\n"
TWO_TABLES = (
    "rows=3\ncolumns=6\nHorizontal\n#,#,#,#,#,#\n3,0,0,8,0,0\n10,0,0,11,0,0\n"
    "Vertical\n#,4,9,#,3,16\n#,0,0,#,0,0\n#,0,0,#,0,0\n"
)
PZPRV3 = "pzprv3\nkakuro\n2\n5\n0 4 9 -1 3 16 \n3 . . 8,-1 . . \n10 . . 11,-1 . . \n"
PACKED = "3 6\n-1 40 90 -1 30 160\n3000 -2 -2 8000 -2 -2\n10000 -2 -2 11000 -2 -2\n"
BOARD = [[-1, 40, 90, -1, 30, 160], [3000, 0, 0, 8000, 0, 0], [10000, 0, 0, 11000, 0, 0]]
KANPEN = (
    "3\n6\n0 0 0 0\n0 1 0 4\n0 2 0 9\n0 4 0 3\n0 5 0 16\n1 0 3 0\n1 3 8 0\n2 0 10 0\n2 3 11 0\n"
)
TEXTS = {
    "kanpen": KANPEN,
    "puzzlekit": PUZZLEKIT,
    "prop": PROP,
    "two-tables": TWO_TABLES,
    "pzprv3": PZPRV3,
    "packed": PACKED,
}
HABITS = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "title": lambda text: "Kakuro 12, easy\nFrom https://example.org/a\n\n" + text,
    "comment": lambda text: "# saved in C:\\puzzles\n" + text,
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "spaces": lambda text: text.replace("\n", "  \n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "upper case": str.upper,
    "lower case": str.lower,
    "no last line end": str.rstrip,
    "console text": lambda text: text + "\nProcess finished with exit code 0\n",
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("format", TEXTS)
def test_a_file_as_people_save_it(format, habit):
    assert kakuro.loads(HABITS[habit](TEXTS[format])) == kakuro.loads(WIDE)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        *(each.replace(",", mark) for each in (PROP, TWO_TABLES) for mark in (";", "\t", ", ")),
        PROP.replace("\n", ",\n"),
        PROP.replace("?", "0").replace("F8", "C0F8"),
        PROP.partition("\n")[2],
        TWO_TABLES.replace("#,4,9,#,3,16\n#,0,", "#,04,09,#,03,16,#,0\n"),
        PZPRV3 + '1 2 . .[1,2,,] + \n. . . . . \ninfo:{\n"a": "b\\n"\n}\n',
        PZPRV3.replace("-1", "0").replace("pzprv3", "pzprv3.1"),
        PZPRV3.replace("\n", "/"),
        "https://puzz.link/p?" + quote(PZPRV3.replace("\n", "/")),
        PACKED.replace(" ", ","),
        json.dumps({"board": BOARD}),
        json.dumps({"board": BOARD}, indent=2),
        "\n".join(f"{row}: (6) {squares}" for row, squares in enumerate(BOARD)),
        json.dumps({"problem": PUZZLEKIT, "solution": "3 6"}),
        json.dumps({"data": {"1_3x6": {"problem": PUZZLEKIT}}}, indent=2),
    ],
)
def test_other_spellings(text):
    assert kakuro.loads(text) == kakuro.loads(WIDE)


@pytest.mark.parametrize(
    "text",
    [
        "3 3\n- - 4,\n- 2,1 0\n,5 0 0",
        "3,3\n*,*,C4\n*,C2F1,?\nF5,?,?",
        "rows=3\ncolumns=3\nHorizontal\n#,#,#\n#,1,0\n5,0,0\nVertical\n#,#,4\n#,2,0\n#,0,0",
        "pzprv3/kakuro/2/2/0 -1 4 /-1 1,2 . /5 . . /",
        "3 3\n-1 -1 40\n-1 1020 -2\n5000 -2 -2",
    ],
)
def test_the_order_of_two_sums(text):
    assert kakuro.loads(text).grid[1][1] == kakuro.Clue(across=1, down=2)


def test_digits_are_givens_except_a_players_answer():
    for text in (PROP.replace("?", "1", 1), PACKED.replace("-2", "1", 1)):
        assert kakuro.loads(text) == kakuro.loads(WIDE.replace(".", "1", 1))
    assert kakuro.loads(PZPRV3 + "1 2 . 1 7 \n3 7 . 2 9 \n") == kakuro.loads(WIDE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PROP.translate(str.maketrans("CF", "FC")), "swapped"),
        ("v:\n" + PZPRV3, "added rules"),
    ],
)
def test_warnings(text, message):
    with pytest.warns(kakuro.KakuroWarning, match=message):
        assert kakuro.loads(text) == kakuro.loads(WIDE)


@pytest.mark.parametrize(
    "text",
    [
        PROP[4:] + "\n" + PROP[4:],
        *(f"One\n{each}\nTwo\n{each}" for each in TEXTS.values()),
        json.dumps({"data": {"a": {"problem": PUZZLEKIT}, "b": {"problem": PUZZLEKIT}}}),
    ],
)
def test_two_in_a_file(tmp_path, text):
    (path := tmp_path / "two").write_text(text)
    assert list(kakuro.load_all(path)) == [kakuro.loads(WIDE)] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PROP.replace("F10,?", "F10"), "row 3 has 5 squares, but should have 6"),
        (PROP.replace("F10", "G10"), "row 3, column 1: 'G10' is not a square"),
        (PROP.replace("F10", "F10F3"), "row 3, column 1: 'F10F3' is not a square"),
        (PROP.replace("F10,?,?", "F10,,?"), "row 3, column 2: '' is not a square"),
        (PROP.replace("3,6", "2,6"), "says 2 rows, but the grid has 3"),
        (PROP.replace("3,6", "4,6"), "says 4 rows, but the grid has 3"),
        (PROP.replace("F3", "F2"), "row 2, column 1: the across sum 2 is impossible"),
        (PUZZLEKIT.replace("16,", "46,"), "row 1, column 6: the sum 46 is not from 1 to 45"),
        (PUZZLEKIT.replace(",11", "11"), "row 3, column 4: '11' is not a square"),
        (TWO_TABLES.replace("3,0,0,8", "3,0,8"), "Horizontal table, row 2 does not have 6"),
        (TWO_TABLES.replace("3,0,0,8", "3,0,#,8"), "row 2, column 3: .* white in only one"),
        (TWO_TABLES.replace(",0", ",1"), "a solver's answer"),
        (TWO_TABLES.partition("Vertical")[0], "a Vertical table"),
        (TWO_TABLES.replace("rows=3", "rows=999"), "the limit is 200x200"),
        (PZPRV3.replace("kakuro", "nurikabe"), "'nurikabe', not a Kakuro"),
        (PZPRV3.rpartition("10")[0], "row 3: the file is cut off"),
        (PZPRV3.replace("8,-1", "8"), "row 2, column 4: '8' is not a square"),
        (PACKED.replace("8000", "8001"), "row 2, column 4: '8001' is not a square"),
        ("-1,1100,900\n3,0,0\n10,0,0", "row 1, column 2: the top row can hold only down sums"),
        ('{"board": [[-1, 40], [4000, true]]}', "row 2, column 2: 'True' is not a square"),
        ('{"board": 3}', "a list of rows"),
        ('{"data": {"a": {"problem": ""}}}', "must hold one grid"),
        ('{"puzzle": []}', "no puzzle found"),
        ("http://www.kanpen.net/kakuro.html?problem=3/3/0_0_0_0/", "cut off"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(kakuro.KakuroError, match=message):
        kakuro.loads(text)


SAMPLES = [
    *TEXTS.values(),
    json.dumps({"board": BOARD}),
    json.dumps({"data": {"a": {"problem": PUZZLEKIT}}}),
    *(kakuro.dumps(kakuro.loads(SMALL), format) for format in ("grid", "csv", "json", "link")),
]


def noise(dice):
    """Signs that mean something in a format, or any characters at all."""
    if dice.random() < 0.5:
        return "".join(dice.choices('\\|,;:-.0129xkCF*?#"/ \t\n{}[]²\0', k=dice.randint(0, 3)))
    spans = [range(0x80), range(0x100), range(0xD800), range(0xE000, 0x110000)]
    return "".join(chr(dice.choice(span)) for span in dice.choices(spans, k=dice.randint(0, 2)))


def mangled_texts(count):
    """Not by Hypothesis, which takes three times as long to make a text as it takes to read one."""
    dice, texts = random.Random(0), set()
    while len(texts) < count:
        text = dice.choice(SAMPLES)
        for _ in range(dice.randint(1, 3)):
            # The two ends are where a reader most often trips.
            at = dice.choices([0, len(text), dice.randint(0, len(text))], [1, 1, 18])[0]
            text = text[:at] + noise(dice) + text[at + dice.randint(0, 6) :]
        texts.add(text)
    return sorted(texts)


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_mangled_text_either_round_trips_or_raises_kakuro_error():
    for text in mangled_texts(4000):
        try:
            puzzle = kakuro.loads(text)
        except kakuro.KakuroError as error:
            refusal = str(error)
        else:
            refusal = ""
            assert kakuro.loads(kakuro.dumps(puzzle, "json")) == puzzle, text
        assert "\n" not in refusal, text
