"""Pictures and PDFs as sources."""

import json
import struct
import subprocess
import sys
import zlib
from random import Random

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from reportlab.pdfgen.canvas import Canvas

import kakuro
from kakuro import FormatError, KakuroWarning
from kakuro.scanning.boards import boards
from kakuro.scanning.picture import Picture
from scripts.pictures import puzzles, wear
from scripts.pictures.drawing import Square, draw
from tests.support.boards import with_totals
from tests.support.pictures import (
    PICTURES,
    bare,
    needing_givens,
    newspaper,
    picture_of,
    smudged,
    sums_of,
)
from tests.support.server import KAKURO, run

pytestmark = pytest.mark.filterwarnings("error::kakuro.KakuroWarning")
PUZZLE, OTHER = kakuro.load("pack:classic:3"), kakuro.load("level:40")


def page_of(*placed):
    page = Image.new("L", (1700, 1700), 255)
    for image, corner in placed:
        page.paste(image, corner)
    return page


@pytest.mark.parametrize(
    "looks",
    [
        {},
        {"clue": 20, "block": 20, "ink": 255, "diagonal": 255},
        {"clue": 120, "block": 0, "sums": "discs"},
        {"block": 0, "sums": "halves"},
        {"clue": 0, "block": 0, "ink": 255, "sums": "text"},
        {"blocks": "absent", "gap": 0.05},
        {"border": 0.6, "is_border_squeezed": True},
        {"is_inverted": True},
        {"sums": "arrows", "arrows": "after"},
        {"sums": "arrows", "arrows": "before", "block": 120},
        {"clue": 243, "block": 243, "ink": 120, "line": 180, "dark_line": 180, "diagonal": 180},
        {"sums": "boxes", "clue": 90, "blocks": "dotted"},
    ],
    ids=str,
)
def test_a_style_is_read(saved, looks):
    assert kakuro.load(saved(picture_of(PUZZLE, **looks))) == PUZZLE


@pytest.mark.parametrize("seed", range(4))
def test_a_photo_of_a_curved_page_is_read(saved, seed):
    photo = puzzles.photo(picture_of(PUZZLE), Random(seed))
    assert kakuro.load(saved(photo, "photo.jpg")) == PUZZLE


@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.gif", "a.pdf"])
def test_each_kind_of_file_is_known_by_its_bytes(saved, name):
    path = saved(picture_of(OTHER), name)
    assert kakuro.load(path.rename(path.with_suffix(".txt"))) == OTHER


def test_transparency_sixteen_bits_and_every_way_up(saved):
    image = picture_of(OTHER)
    clear = Image.merge("LA", [Image.new("L", image.size), image.point(lambda grey: 255 - grey)])
    deep = image.convert("I").point(lambda grey: grey * 257).convert("I;16")
    for each in (clear, deep, *(image.rotate(angle, expand=True) for angle in (90, 180, 270))):
        assert kakuro.load(saved(each)) == OTHER
    exif = Image.Exif()
    exif[0x112] = 2  # Mirrored, which only the tag can tell.
    assert kakuro.load(saved(image.transpose(0), "a.jpg", exif=exif)) == OTHER


@pytest.mark.parametrize("angle", [90, 180, 270])
@pytest.mark.parametrize("kind", ["export", "diagonals"])
def test_a_board_is_read_any_way_up(saved, tmp_path, kind, angle):
    image = picture_of(OTHER, blocks="diagonal")
    if kind == "export":
        run("export", "level:40", "--format", "png", "-o", tmp_path / "out")
        image = Image.open(next((tmp_path / "out").glob("*.png")))
    assert kakuro.load(saved(image.rotate(angle, expand=True))) == OTHER


def test_an_ill_typed_tag_and_bytes_before_a_pdf_are_passed_over(saved):
    exif = Image.Exif()
    exif[0x112], exif[0x10E] = 2, "abc"
    photo = saved(picture_of(OTHER).transpose(0), "a.jpg", exif=exif)
    # The description becomes the resolution, which should be a number.
    photo.write_bytes(photo.read_bytes().replace(b"\x01\x0e\0\2", b"\x01\x1a\0\2", 1))
    assert Image.open(photo).getexif()[0x11A] == "abc"
    pdf = saved(picture_of(OTHER), "a.pdf")
    pdf.write_bytes(b"\xef\xbb\xbfFrom a mail\r\n" + pdf.read_bytes())
    assert kakuro.load(photo) == kakuro.load(pdf) == OTHER


def test_the_largest_photo_of_a_phone_is_read(saved):
    photo = picture_of(OTHER).resize((14140, 14140), Image.NEAREST)
    assert kakuro.load(saved(photo, "a.jpg")) == OTHER


@pytest.mark.parametrize(("filled", "marks"), [(0.6, "hand"), (1, "hand"), (0.6, "pencilled")])
def test_what_is_written_in_is_left_out(saved, filled, marks):
    assert kakuro.load(saved(picture_of(PUZZLE, filled, marks))) == PUZZLE


@pytest.mark.parametrize(("filled", "side"), [(0.4, 768), (1, 768), (1, 330)])
def test_printed_digits_that_are_left_out_are_counted(saved, filled, side):
    image = picture_of(PUZZLE, filled, "print", digit_height=0.7).resize(
        (side, side), Image.LANCZOS
    )
    with pytest.warns(KakuroWarning, match=r"^\d+ printed digits were left out"):
        assert kakuro.load(saved(image)) == PUZZLE


def test_printed_digits_are_givens_if_the_puzzle_needs_them(saved):
    puzzle = needing_givens()
    assert kakuro.load(saved(picture_of(puzzle))) == puzzle
    assert kakuro.load(saved(picture_of(bare(puzzle)))) == bare(puzzle)


def test_a_page_is_a_collection_in_reading_order_without_its_answers(saved):
    third = kakuro.load("level:5")
    page = page_of(
        (picture_of(OTHER), (900, 10)),
        (picture_of(PUZZLE), (20, 60)),
        (picture_of(third), (100, 900)),
        (picture_of(OTHER, 1, "print"), (900, 900)),
    )
    assert list(kakuro.load_all(saved(page))) == [PUZZLE, OTHER, third]


def test_another_puzzle_that_is_filled_in_is_no_answer(saved):
    page = page_of((picture_of(PUZZLE), (0, 0)), (picture_of(OTHER, 1, "print"), (900, 0)))
    with pytest.warns(KakuroWarning, match="printed digits"):
        assert list(kakuro.load_all(saved(page))) == [PUZZLE, OTHER]


@pytest.mark.parametrize("height", [0.19, 0.55])
def test_an_answer_page_is_left_out_though_its_puzzle_has_givens(saved, height):
    puzzle = needing_givens()
    answer = picture_of(puzzle, 1, "print", digit_height=height)
    book = saved(picture_of(puzzle), "a.pdf", save_all=True, append_images=[answer])
    assert list(kakuro.load_all(book)) == [puzzle]


@pytest.mark.parametrize("blur", [5, 8])
def test_a_board_that_cannot_be_read_is_named(saved, blur):
    blurred = picture_of(OTHER, clue=60, block=60, ink=255).filter(ImageFilter.GaussianBlur(blur))
    page = saved(page_of((picture_of(PUZZLE), (0, 0)), (blurred, (900, 0))))
    book = saved(blurred, "a.pdf", save_all=True, append_images=[picture_of(PUZZLE)])
    for path, name in ((page, "board 2"), (book, "page 1")):
        done = run("convert", path, "--to", "link")
        assert (done.returncode, kakuro.loads(done.stdout)) == (2, PUZZLE)
        assert f"{name}: this board's sums cannot be read" in done.stderr


@pytest.mark.parametrize(
    "options",
    [[], ["--paper", "6x9", "--save-ink"], ["--per-page", 1], ["--grid", "discs"], ["--worksheet"]],
    ids=str,
)
def test_a_book_reads_back_as_its_puzzles(tmp_path, options):
    sources = ["level:1", "pack:first:1", "pack:tough:30", "https://puzz.link/p?kakuro/2/2/n493a"]
    wide = kakuro.dumps(kakuro.generate(14, 30, seed=1), "link")
    sources += [wide] * (options == ["--per-page", 1])
    assert run("print", *sources, "-o", tmp_path / "book.pdf", *options).returncode == 0
    assert list(kakuro.load_all(tmp_path / "book.pdf")) == list(map(kakuro.load, sources))


@pytest.mark.parametrize("gap", [0, 8, 20, 26, 45, 64])
def test_two_boards_close_together_are_never_quietly_one(saved, gap):
    other = kakuro.load("pack:classic:4")
    left, right = (picture_of(each).crop((63, 63, 705, 705)) for each in (PUZZLE, other))
    path = saved(page_of((left, (50, 50)), (right, (690 + gap, 50))))
    if gap > 10:
        assert list(kakuro.load_all(path)) == [PUZZLE, other]
    else:
        with pytest.warns(KakuroWarning, match="unsure of r1c11"):
            kakuro.load(path)


def test_numbers_for_the_columns_are_no_sums(saved):
    image = picture_of(PUZZLE)
    for col in range(1, PUZZLE.cols + 1):
        ImageDraw.Draw(image).rectangle((64 * col, 30, 64 * col + 64, 64), 255, 0, 2)
        ImageDraw.Draw(image).text((64 * col + 6, 36), str(col), 0, font_size=24)
    assert kakuro.load(saved(image)) == PUZZLE


def test_sums_that_count_up_are_sums(saved):
    puzzle = kakuro.loads("\\ \\ 3\\ 4\\ 5\\\n\\ \\6 . . .\n\\ \\6 . . .")
    assert sorted(each.total for each in kakuro.load(saved(picture_of(puzzle))).runs) == [
        3,
        4,
        5,
        6,
        6,
    ]


def test_a_lone_square_needs_no_sum(saved):
    puzzle = kakuro.loads("\\ 4\\ 9\\ \\\n\\3 . . \\\n\\15 . . .")
    assert kakuro.load(saved(picture_of(puzzle))) == puzzle


def test_a_printed_digit_that_is_not_enough_is_kept_and_named(saved):
    puzzle = kakuro.loads("\\ 15\\ 15\\ 15\\\n\\15 2 . .\n\\15 . . .\n\\15 . . .")
    with pytest.warns(KakuroWarning, match="unsure of r2c2;"):
        assert kakuro.load(saved(picture_of(puzzle))) == puzzle


@pytest.mark.parametrize("change", [1, -2])
@pytest.mark.parametrize("margin", [64, 6])
def test_a_misprint_is_reported_and_not_repaired(saved, change, margin):
    line = next(each for each in PUZZLE.runs if len(each.squares) == 3 and 12 < each.total < 20)
    misprinted = with_totals(PUZZLE, {(line.clue, line.direction): line.total + change})
    with pytest.warns(KakuroWarning, match="no solution.*r{}c{}".format(*line.clue)):
        assert kakuro.load(saved(ImageOps.crop(picture_of(misprinted), 64 - margin))) == misprinted


def test_a_sum_that_cannot_be_seen_is_named(saved):
    clue = PUZZLE.runs[6].clue
    done = run("solve", saved(smudged(picture_of(PUZZLE), clue)))
    assert "unsure of" in done.stderr
    assert "r{}c{}".format(*clue) in done.stderr


@pytest.mark.parametrize(
    "box",
    [(0, 0, 768, 575), (0, 0, 768, 610), (0, 0, 560, 768), (200, 0, 768, 768), (0, 130, 768, 768)],
    ids=str,
)
def test_a_board_that_is_cut_off_is_never_sure(saved, box):
    with pytest.raises((FormatError, KakuroWarning), match="grid may be outside the picture"):
        kakuro.load(saved(picture_of(PUZZLE).crop(box)))


@pytest.mark.parametrize("seed", range(12))
def test_under_glare_every_square_that_is_misread_is_marked(seed):
    dice = Random(seed)
    paper = picture_of(PUZZLE, clue=70, block=70, ink=220, diagonal=220, white=200, paper=200)
    clue = dice.choice([run.clue for run in PUZZLE.runs if min(run.clue) > 2])
    middle = 64 * clue.col + dice.uniform(10, 54), 64 * clue.row + dice.uniform(10, 54)
    (board,) = boards(Picture(np.asarray(wear.glared(paper, middle, 70, 12 * (seed % 2)))))
    read = board.verdict.grid
    misread = {at for at, square in PUZZLE.squares() if read[at.row - 1][at.col - 1] != square}
    assert misread
    assert misread <= board.verdict.doubts.keys()


def other_picture(kind):
    dice = Random(2)
    style = newspaper(block=0)
    square = {
        "sudoku": lambda: Square(True, digit=dice.randint(1, 9) * (dice.random() < 0.4)),
        "crossword": lambda: Square(
            is_white := dice.random() < 0.75, digit=is_white and dice.random() < 0.3, marks="cage"
        ),
    }.get(kind)
    if square:
        return draw([[square() for _ in range(9)] for _ in range(9)], style, dice)
    image = Image.effect_noise((1, 1) if kind == "a dot" else (500, 400), 60)
    ImageDraw.Draw(image).ellipse((100, 80, 400, 330), 90)
    return image


@pytest.mark.parametrize("kind", ["sudoku", "crossword", "noise", "a dot"])
def test_anything_else_is_no_kakuro(saved, kind):
    with pytest.raises(FormatError, match="no Kakuro found"):
        kakuro.load(saved(other_picture(kind)))


def bad_file(kind, path):
    if kind == "encrypted":
        canvas = Canvas(str(path), encrypt="secret")
        canvas.showPage()
        canvas.save()
    elif kind == "limit is 1,000":
        pdf = pypdfium2.PdfDocument.new()
        for _ in range(1001):
            pdf.new_page(10, 10)
        pdf.save(path)
    elif kind == "70 megapixels":
        picture_of(OTHER).save(path, "PNG")
        data = path.read_bytes()
        header = b"IHDR" + struct.pack(">II", 9000, 8000) + data[24:29]
        path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    else:
        picture_of(OTHER).save(
            path, {"PDF is damaged": "PDF", "save it as JPEG": "TIFF"}.get(kind, "PNG")
        )
        path.write_bytes(path.read_bytes()[:2000])
    return path


@pytest.mark.parametrize(
    "cause",
    [
        "encrypted",
        "limit is 1,000",
        "70 megapixels",
        "PDF is damaged",
        "picture is damaged",
        "save it as JPEG",
    ],
)
def test_a_bad_file_gets_one_line(tmp_path, cause):
    done = run("solve", bad_file(cause, tmp_path / "file"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_picture_comes_through_a_pipe_and_gives_a_layout(saved):
    path = saved(picture_of(OTHER))
    command = [*KAKURO, "convert", "-", "--to", "link"]
    link = subprocess.run(command, input=path.read_bytes(), capture_output=True).stdout.decode()
    assert kakuro.loads(link) == OTHER
    assert kakuro.loads(run("generate", "--layout", path).stdout).whites == OTHER.whites


def test_nothing_is_imported_for_pictures_until_one_comes():
    script = "import sys, kakuro.cli, kakuro.app; kakuro.load('level:1'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pypdfium2", "kakuro.scanning"} & set(modules)


@pytest.mark.skipif(not PICTURES.is_dir(), reason="no published pictures at hand")
def test_real_photos_are_read():
    labels = map(json.loads, (PICTURES / "expected.jsonl").read_text("utf-8").splitlines())
    photos, exact = [label for label in labels if label["kind"] == "photo"], 0
    for label in photos:
        done = run("convert", PICTURES / label["file"], "--to", "link")
        is_exact = bool(done.stdout) and sums_of(kakuro.loads(done.stdout).grid) == sums_of(
            kakuro.loads(label["link"]).grid
        )
        assert is_exact or done.stderr, label["file"]
        exact += is_exact
    assert exact >= 0.8 * len(photos)
