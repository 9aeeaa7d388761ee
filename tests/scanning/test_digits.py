"""The player's own digits, through `kakuro hint PICTURE`."""

import json
from random import Random

import pytest
from PIL import ImageChops

import kakuro
from scripts.pictures import puzzles
from tests.support.pictures import PICTURES, needing_givens, picture_of, written_on
from tests.support.server import run

PUZZLE = kakuro.load("pack:classic:3")
RIGHT = kakuro.solve(PUZZLE).solutions[0]


def hint(path):
    return json.loads(run("hint", path, "--json").stdout)


def writing_of(entries, marks="hand"):
    return {at: (int(digit), marks) for at, digit in enumerate(entries) if digit != "."}


def every_other(digits):
    return "".join("." if at % 2 else digit for at, digit in enumerate(digits))


@pytest.mark.parametrize("marks", ["hand", "print"])
@pytest.mark.parametrize("has_slip", [False, True])
def test_a_photo_gets_the_hint_that_its_digits_get_when_typed(saved, tmp_path, marks, has_slip):
    entries = (str(int(RIGHT[0]) % 9 + 1) if has_slip else RIGHT[0]) + every_other(RIGHT)[1:]
    photo = puzzles.photo(written_on(PUZZLE, writing_of(entries, marks)), Random(1))
    (tmp_path / "typed.txt").write_text(PUZZLE.as_text(entries))
    read, typed = hint(saved(photo, "a.jpg")), hint(tmp_path / "typed.txt")
    assert read["entries"] == typed["entries"] == entries
    assert (read["text"], read["blamed"]) == (typed["text"], typed["blamed"])
    assert (read["kind"] == "digit") != has_slip


def test_the_sums_have_no_say_in_what_is_read(saved):
    dice = Random(3)
    entries = "".join(dice.choice("123456789") for _ in RIGHT)
    told = hint(saved(written_on(PUZZLE, writing_of(entries))))
    unsure = {PUZZLE.whites.index(tuple(place)) for place in told["unsure"]}
    assert {at for at, digit in enumerate(entries) if told["entries"][at] != digit} <= unsure
    assert len(unsure) <= 4


@pytest.mark.parametrize("marks", ["hand", "print"])
def test_a_full_right_board_is_solved(saved, marks):
    told = hint(saved(picture_of(PUZZLE, 1, marks)))
    assert (told["kind"], told["entries"]) == ("solved", RIGHT)


@pytest.mark.parametrize("marks", ["pencilled", "notes", "crossed", "erased", "zero"])
def test_other_marks_are_never_a_sure_digit(saved, marks):
    told = hint(saved(picture_of(PUZZLE, 1, marks)))
    read = [
        list(at) for at, digit in zip(PUZZLE.whites, told["entries"], strict=True) if digit != "."
    ]
    assert [place for place in read if place not in told["unsure"]] == []
    assert len(read) <= len(RIGHT) / 8


def test_the_text_says_what_was_read_and_what_is_unsure(saved):
    entries = RIGHT[:3].ljust(len(RIGHT), ".")
    done = run("hint", saved(written_on(PUZZLE, writing_of(entries) | {9: (4, "crossed")})))
    assert f"3 written digits were read from the picture.\n{PUZZLE.as_text(entries)}" in done.stdout
    assert "with the picture: r{}c{}\n".format(*PUZZLE.whites[9]) in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_a_photo_of_a_finished_board_is_checked(saved):
    done = run("check", saved(written_on(PUZZLE, writing_of(RIGHT))))
    assert (done.returncode, done.stdout.splitlines()[0].endswith(": solved")) == (0, True)
    assert f"{len(RIGHT)} written digits were read" in done.stdout


def test_givens_are_told_from_handwriting(saved):
    puzzle = needing_givens()
    right = kakuro.solve(puzzle).solutions[0]
    path = saved(written_on(puzzle, writing_of(every_other(right))))
    assert kakuro.load(path) == puzzle
    wanted = zip(puzzle.givens, every_other(right), strict=True)
    assert hint(path)["entries"] == "".join(str(given or digit) for given, digit in wanted)


def test_givens_are_told_from_digits_typed_in_a_paler_ink(saved):
    puzzle = needing_givens()
    typed = picture_of(puzzle, 0.5, "print", digit_ink=110)
    with pytest.warns(kakuro.KakuroWarning, match="printed digits were left out"):
        assert kakuro.load(saved(ImageChops.darker(typed, picture_of(puzzle)))) == puzzle


def test_a_worksheet_keeps_its_givens_for_a_hint_and_says_when_it_leaves_them_out(tmp_path):
    entries = every_other(RIGHT)
    (tmp_path / "a.txt").write_text(PUZZLE.as_text(entries))
    run("print", tmp_path / "a.txt", "--no-rules", "-o", tmp_path / "a.pdf")
    assert hint(tmp_path / "a.pdf")["entries"] == entries
    assert "printed digits were left out" in run("solve", tmp_path / "a.pdf").stderr


@pytest.mark.skipif(not PICTURES.is_dir(), reason="no published pictures at hand")
@pytest.mark.parametrize(
    "name", ["justynoh_kakuro.png", "AzGhort_kakuro4.jpg", "RobMor_kakuro.png"]
)
def test_a_real_board_that_is_filled_in_is_solved(name):
    assert hint(PICTURES / name)["kind"] == "solved"
