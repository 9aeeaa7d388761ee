"""Labels, answers and other grids round a puzzle, and `x` for white."""

import pytest

import kakuro
from tests.support.boards import SMALL

ROWS = ["\\ 4\\ 9\\", "\\3 . .", "\\10 . ."]
ANSWER = ["\\ 4\\ 9\\", "\\3 1 2", "\\10 3 7"]
OTHER = ["\\ 3\\ 16\\", "\\8 . .", "\\11 . ."]
PROP = ["* C4 C9", "F3 ? ?", "F10 ? ?"]
PACKED = ["-1 40 90", "3000 0 0", "10000 0 0"]
SLASHES = ["B 4/ 9/", "/3 W W", "/10 W W"]


def beside(*columns):
    return [" ".join(row) for row in zip(*columns, strict=True)]


def text(rows, separator=" "):
    return "\n".join(rows).replace(" ", separator)


@pytest.mark.filterwarnings("error", "ignore:the notation was inferred")
@pytest.mark.parametrize("separator", " ,\t")
@pytest.mark.parametrize("rows", [ROWS, PROP, PACKED, SLASHES])
def test_labels_are_not_givens(rows, separator):
    for labelled in (
        ["1 2 3", *rows],
        ["0 1 2", *rows],
        ["A B C", *rows],
        [*rows, "1 2 3"],
        beside("123", rows),
        beside("012", rows),
        beside(rows, "123"),
        [" 1 2 3", *beside("123", rows)],
        ["0 1 2 3", *beside("123", rows)],
        [" A B C", *beside("123", rows)],
    ):
        assert kakuro.loads(text(labelled, separator)) == kakuro.loads(SMALL), labelled


@pytest.mark.filterwarnings("ignore:the notation was inferred")
@pytest.mark.parametrize(
    "typed",
    [
        text(ROWS + ANSWER),
        text(ANSWER + ROWS, ","),
        text([*ROWS, "\\ \\ \\", "\\ 1 2", "\\ 3 7"]),
        text([*ROWS, "0 0 0", "0 1 2", "0 3 7"]),
        text(beside(ROWS, ANSWER)),
        text(beside(ROWS, ["", "", ""], ANSWER), ","),
        text([*PROP, "* C4 C9", "F3 1 2", "F10 3 7"], ","),
        text([*SLASHES, "B 4/ 9/", "/3 1 2", "/10 3 7"]),
    ],
)
def test_an_answer_with_the_puzzle_is_left_out(typed):
    with pytest.warns(kakuro.KakuroWarning, match="the answer"):
        assert kakuro.loads(typed) == kakuro.loads(SMALL)


@pytest.mark.filterwarnings("error", "ignore:the notation was inferred")
@pytest.mark.parametrize("rows", [ROWS, PROP, PACKED, SLASHES])
def test_grids_with_no_line_between_are_separate(tmp_path, rows):
    (path := tmp_path / "many").write_text(text(rows * 100))
    assert list(kakuro.load_all(path)) == [kakuro.loads(SMALL)] * 100


@pytest.mark.filterwarnings("error")
def test_a_size_line_or_many_small_parts_make_one_puzzle():
    assert kakuro.loads("6 3\n" + text(ROWS + OTHER)).rows == 6
    assert kakuro.loads(text(beside(ROWS, OTHER, ROWS) * 2)).cols == 9


@pytest.mark.filterwarnings("error", "ignore:.* has no sum")
@pytest.mark.parametrize("format", ["grid", "csv"])
@pytest.mark.parametrize(
    "rows",
    [
        ROWS + OTHER,
        ROWS + ANSWER,
        beside([ROWS[0], "\\6 . .", ROWS[2]], "123"),
        beside(ROWS, ANSWER),
        [ROWS[0], "\\3 1 1", "\\10 1 1"],
    ],
)
def test_what_was_written_as_one_puzzle_stays_one(rows, format):
    def square(field):
        down, mark, across = field.partition("\\")
        if mark:
            return kakuro.Clue(int(across or 0) or None, int(down or 0) or None)
        return kakuro.White(None if field == "." else int(field))

    puzzle = kakuro.Puzzle([[square(field) for field in row.split()] for row in rows])
    assert kakuro.loads(kakuro.dumps(puzzle, format)) == puzzle


@pytest.mark.parametrize("white", ["x", "X", "#", "-1"])
@pytest.mark.parametrize("digits", ["....", "1...", "123."])
def test_a_sign_that_is_mostly_dark_may_be_white(white, digits):
    typed = "\\ 4\\ 9\\\n\\3 {} {}\n\\10 {} {}".format(*digits)
    with pytest.warns(kakuro.KakuroWarning, match=f"'{white}' is a white square"):
        assert kakuro.loads(typed.replace(".", white)) == kakuro.loads(typed)


def test_one_sign_for_both_dark_and_white_is_refused():
    with pytest.raises(kakuro.FormatError, match="does not fit"):
        kakuro.loads("x 4\\ 9\\\n\\3 1 x\n\\10 x x")


@pytest.mark.filterwarnings("error")
def test_a_filled_grid_keeps_its_blocks():
    filled = "\\ 4\\ 9\\ 6\\\n\\9 1 2 6\n\\10 3 7 x"
    assert kakuro.loads(filled) == kakuro.loads(filled.replace("x", "\\"))
