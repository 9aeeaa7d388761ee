import re
from base64 import b64encode
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

import kakuro
from scripts.pictures import puzzles
from tests.support.pictures import picture_of, smudged, written_on
from tests.support.screens import LAYOUT_FAULTS
from tests.support.server import run
from tests.support.site_tab import come_back, install
from tests.support.tab import middle

SOURCE = "level:12"
PUZZLE = kakuro.load(SOURCE)
HAND_OVER = """async ([kind, base64]) => {
  const data = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  data.items.add(new File([bytes], "image.png", { type: "image/png" }));
  dispatchEvent(kind === "drop" ? new DragEvent(kind, { dataTransfer: data })
    : new ClipboardEvent(kind, { clipboardData: data }));
}"""


@pytest.fixture
def scan(tmp_path):
    def choose(tab, image, name="picture.png", **options):
        if image:
            image.save(tmp_path / name, **options)
        if not tab.page.get_by_role("dialog").count():
            tab.button("Scan a puzzle").click()
        with tab.page.expect_file_chooser() as chooser:
            tab.button("Choose a file").click()
        chooser.value.set_files(tmp_path / name)

    choose.folder = tmp_path
    return choose


def expect_the_game(tab, title="picture"):
    expect(tab.page.get_by_role("heading", level=1, name=title)).to_be_visible()
    expect(tab.button("Hint")).to_be_visible()


def test_a_photo_is_scanned_and_won(phone, scan):
    exif = Image.Exif()
    exif[0x112] = 2
    scan(
        phone.go(),
        puzzles.photo(picture_of(PUZZLE), Random(1)).transpose(0),
        "picture.jpg",
        exif=exif,
    )
    expect_the_game(phone)
    phone.solve(SOURCE)


@pytest.mark.hosts("site")
def test_the_site_fetches_its_scanner_once_and_then_scans_offline(new_tab, server, scan):
    tab = install(new_tab(service_workers="allow"))
    assert not [name for name in server.asked if "scanner" in name]
    server.missing = ("scanner.zip",)
    scan(tab, picture_of(PUZZLE))
    expect(tab.text("The scanner could not be downloaded")).to_be_visible()
    server.missing = ()
    scan(tab, puzzles.photo(picture_of(PUZZLE), Random(1)))
    expect_the_game(tab)
    tab.solve(SOURCE)
    server.kill()
    scan(come_back(tab, "#/"), picture_of(kakuro.load("level:13")))
    expect_the_game(tab)
    run("print", SOURCE, "-o", scan.folder / "a.pdf")
    scan(tab.go(), None, "a.pdf")
    expect(tab.text("A PDF cannot be read here")).to_be_visible()


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_a_picture_is_pasted_or_dropped(tab, tmp_path, kind):
    picture_of(PUZZLE).save(tmp_path / "a.png")
    expect(tab.go().text("Cross sums")).to_be_visible()
    tab.page.evaluate(HAND_OVER, [kind, b64encode((tmp_path / "a.png").read_bytes()).decode()])
    expect_the_game(tab, "Scanned on")


def test_a_doubtful_square_is_mended_in_the_editor_beside_its_cut_out(phone, scan):
    line = next(each for each in PUZZLE.runs if each.clue.col == 1)
    phone.page.add_init_script(path=LAYOUT_FAULTS)
    scan(phone.go(), smudged(picture_of(PUZZLE), line.clue))
    row, col = line.clue
    for _ in range(2):
        expect(phone.button(f"Row {row}, column {col}")).to_be_visible()
        assert f"r{row}c{col}" in phone.names("[data-doubtful]")
        phone.reload()
    for width, height in ((1280, 640), (1280, 760), (320, 568), (390, 844)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.drawn()
        assert phone.button("Next").bounding_box()["y"] == phone.button("0").bounding_box()["y"]
        assert phone.page.evaluate("layoutFaults()") == [], height
    phone.button("Show the picture").tap()
    expect(phone.page.get_by_role("dialog").locator("canvas")).to_be_visible()
    phone.press("Escape")
    phone.button(f"Row {row}, column {col}").tap()
    phone.press(" ".join(str(line.total)))
    expect(phone.text("One solution")).to_be_visible()
    phone.button("Play").tap()
    expect_the_game(phone)
    phone.solve(SOURCE)


def test_where_no_grid_is_found_its_corners_are_dragged(tab, scan):
    scan(tab.go(), picture_of(PUZZLE).resize((1280, 480)))
    expect(tab.text("drag the dots")).to_be_visible()
    box = tab.page.locator(".corners canvas").bounding_box()
    for name, x, y in (
        ("Top left", 1, 1),
        ("Top right", 7, 1),
        ("Bottom right", 7, 7),
        ("Bottom left", 1, 7),
    ):
        tab.button(f"{name} corner").hover()
        tab.page.mouse.down()
        tab.page.mouse.move(box["x"] + box["width"] * x / 8, box["y"] + box["height"] * y / 8)
        tab.page.mouse.up()
    assert middle(tab.button("Top left corner"))[0] == pytest.approx(
        box["x"] + box["width"] / 8, abs=1
    )
    tab.button("Read it").click()
    expect_the_game(tab)


def test_a_puzzle_is_chosen_from_a_page_of_a_pdf(tab, scan):
    run("print", "level:1", SOURCE, "--per-page", 2, "--no-rules", "-o", scan.folder / "book.pdf")
    scan(tab.go(), None, "book.pdf")
    tab.page.get_by_label("Page, from 1 to").fill("2")
    tab.button("Read it").click()
    tab.button("Puzzle 2 6×6 Play").click()
    expect_the_game(tab, "book 2-2")
    tab.solve(SOURCE)


def test_a_file_that_is_no_picture_is_told_so(tab, scan):
    (scan.folder / "a.png").write_text("not a picture")
    scan(tab.go(), None, "a.png")
    expect(tab.text("not a picture that can be read")).to_be_visible()


RIGHT = [int(digit) for digit in kakuro.solve(PUZZLE).solutions[0]]


def digits(tab):
    tab.drawn()
    return [int(text or 0) for text in tab.page.locator("[role=grid] .white").all_text_contents()]


def half_done(**others):
    """Its first six squares typed, but for those named as `at2=(digit, marks)`."""
    writing = {square: (RIGHT[square], "print") for square in range(6)}
    return written_on(PUZZLE, writing | {int(name[2:]): each for name, each in others.items()})


@pytest.mark.hosts("server", "site")
def test_work_on_paper_is_confirmed_called_right_and_played_on(phone, scan):
    phone.page.add_init_script(path=LAYOUT_FAULTS)
    scan(phone.go(), half_done(at2=(RIGHT[2], "corrected"), at8=(5, "crossed")))
    expect(phone.text("Question 1 of 2")).to_be_visible()
    for width, height in ((320, 568), (390, 844)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate("layoutFaults()") == [], height
    phone.page.touchscreen.tap(*middle(phone.button("None")))
    phone.page.touchscreen.tap(*middle(phone.button("None")))
    expect(phone.text("Question 2 of 2")).to_be_visible()
    phone.press("Escape")
    phone.page.locator(".scan .card").tap()
    expect(phone.text("Question 2 of 2")).to_be_visible()
    phone.button("Previous").tap()
    phone.press(str(RIGHT[2]))
    phone.button("None").tap()
    expect(phone.text("Right so far")).to_be_visible()
    assert digits(phone) == RIGHT[:6] + [0] * (len(RIGHT) - 6)
    phone.solve(SOURCE)


def test_a_slip_is_given_away_one_press_at_a_time(tab, scan):
    line = next(each for each in PUZZLE.runs if 0 in each.squares and each.direction == "across")
    scan(tab.go(), half_done(at0=(RIGHT[line.squares[1]], "print")))
    marks = ".white:is(.wrong, .violation, .blamed)"
    for _ in range(2):
        expect(tab.text("Something is wrong")).to_be_visible()
        assert tab.names(marks) == ""
        tab.reload()
    expect(tab.text("Something is wrong")).to_be_visible()
    tab.press("h")
    expect(tab.text("The trouble shows in")).to_be_visible()
    assert tab.names(marks) == ""
    tab.press("h")
    expect(tab.text("The digits of a run must all differ")).to_be_visible()
    tab.press("h")
    expect(tab.text("1 of your digits is wrong")).to_be_visible()
    assert tab.names(marks) == "r{}c{}".format(*PUZZLE.whites[0])


def test_neither_playing_on_nor_another_scan_gives_a_slip_away(tab, scan):
    scan(tab.go(), half_done(at0=(RIGHT[0] % 9 + 1, "print")))
    expect(tab.text("Something is wrong")).to_be_visible()
    address = tab.page.url
    scan(tab.go(), picture_of(kakuro.load("level:13"), 0.4, "print"))
    expect(tab.text("Right so far")).to_be_visible()
    tab.page.goto(address)
    expect(tab.text("Something is wrong")).to_be_visible()
    last = "r{}c{}".format(*PUZZLE.whites[-1])
    tab.square(last).click()
    tab.press(str(RIGHT[-1] % 9 + 1))
    expect(tab.page.locator(".white.wrong")).to_have_count(1)
    assert tab.names(".white:is(.wrong, .violation)") == last


def test_a_scanned_board_can_be_started_from_empty_and_scanned_again(tab, scan):
    scan(tab.go(), half_done())
    tab.button("Start from empty").click()
    expect(tab.text("Right so far")).to_be_hidden()
    assert not any(digits(tab))
    scan(tab.go(), picture_of(PUZZLE, 1, "print"))
    expect(tab.text("every digit is right")).to_be_visible()
    tab.button("Start from empty").click()
    expect_the_game(tab)
    assert not any(digits(tab))


def test_a_missing_sum_is_typed_into_its_own_half_and_its_draft_is_kept_once(tab, scan):
    (row, col), clue = next(
        (at, s) for at, s in PUZZLE.squares() if isinstance(s, kakuro.Clue) and s.across and s.down
    )
    image = half_done()
    image.paste(200, (64 * col + 30, 64 * row + 3, 64 * col + 62, 64 * row + 30))
    image.paste(200, (64 * col + 44, 64 * row + 3, 64 * col + 62, 64 * row + 42))
    scan(tab.go(), image)
    tab.button(f"Row {row}, column {col}").click()
    tab.press(" ".join(str(clue.across)))
    expect(tab.text("One solution")).to_be_visible()
    tab.saved()
    scan(tab.go(), image)
    tab.button("Play").click()
    expect(tab.text("Right so far")).to_be_visible()
    expect(tab.go("#/editor").page.locator(".card")).to_have_count(1)


def test_a_grid_that_is_cut_off_says_so_and_grows_at_the_left(tab, scan):
    image = picture_of(PUZZLE)
    scan(tab.go(), image.crop((190, 0, *image.size)))
    expect(tab.text("Part of the grid may be outside the picture")).to_be_visible()
    tab.page.locator(".scan .card").click()
    expect(tab.text("add what is missing with Resize")).to_be_visible()
    doubts, before = tab.names("[data-doubtful]"), tab.page.get_by_role("gridcell").count()
    tab.button("Resize").first.click()
    tab.button("More columns").click()
    expect(tab.page.get_by_label("At the left")).to_be_checked()
    tab.page.get_by_role("dialog").get_by_role("button", name="Resize").click()
    expect(tab.page.get_by_role("gridcell")).to_have_count(before + PUZZLE.rows)
    moved = re.sub(r"(?<=c)\d+", lambda col: str(int(col[0]) + 1), doubts)
    assert tab.names("[data-doubtful]") == moved != ""
