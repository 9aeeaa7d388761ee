import re

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support import chromium
from tests.support.boards import AMBIGUOUS, SHARED, SMALL, WIDE, needs_shared, practice, with_digits
from tests.support.player import solution_of
from tests.support.server import Server


@pytest.mark.hosts("server", "site")
def test_a_level_is_won_by_touch(phone):
    phone.go().button("Level 1", exact=False).tap()
    phone.solve("level:1", by_touch=True)
    expect(phone.page.locator(".figures")).to_have_text(re.compile(r"Time\d:\d\dMistakes0Hints0"))
    expect(phone.text("New best time")).to_be_visible()
    phone.button("Next level").tap()
    expect(phone.heading("Level 2")).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_a_level_is_won_by_keyboard_alone_typed_at_full_speed(tab):
    expect(tab.go().heading("Kakuro")).to_be_focused()
    tab.press("Tab Tab Enter")
    expect(tab.heading("Level 1")).to_be_visible()
    expect(tab.selected).to_be_focused()
    tab.press(" Enter ".join(solution_of("level:1")))
    expect(tab.heading("Solved")).to_be_focused()
    tab.press("Tab Tab Enter")
    expect(tab.heading("Level 2")).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_a_level_is_won_by_following_hint(phone):
    phone.open("level:1")
    for _ in range(13):
        phone.button("Hint").tap()
        expect(phone.text("Hint again for the digit")).to_be_visible()
        phone.button("Hint").tap()
        said = phone.text(re.compile(r"Only \d is in both\.|So .* is \d\.")).inner_text()
        phone.button(re.findall(r"\d", said)[-1]).tap()
    expect(phone.page.locator(".figures")).to_contain_text("Mistakes0Hints26")


def test_a_harder_hint_first_says_only_where_to_look(phone):
    link, digits, _ = practice("bounds")[0]
    phone.open(with_digits(link, digits)).button("Hint").tap()
    expect(phone.page.locator(".hint")).to_contain_text("Where to look")
    expect(phone.page.locator(".faint")).to_have_count(0)
    phone.button("Hint").tap()
    expect(phone.page.locator(".hint")).not_to_contain_text("Where to look")
    expect(phone.page.locator(".faint").first).to_be_visible()


def test_selection_lights_two_runs_and_their_clues_and_spares_dark_squares(phone):
    phone.open(WIDE).square("r3c5").tap()
    for dark in ("r3c4", "r1c1"):
        phone.square(dark).tap()
        expect(phone.selected).to_have_attribute("data-square", "r3c5")
    assert phone.names(".white.lit") == "r2c5 r3c5 r3c6"
    assert phone.names(".down[data-state=lit], .across[data-state=lit]") == "r1c5 r3c4"


@pytest.mark.hosts("server", "site")
def test_the_pad_enters_notes_and_erases_and_never_changes_its_digits(phone):
    pad = phone.open(WIDE).page.get_by_role("group", name="Pad")
    untouched = pad.inner_html()
    for name in ("Notes", "1", "3", "5", "5"):
        phone.button(name).tap()
    expect(phone.button("Notes")).to_have_attribute("aria-pressed", "true")
    expect(phone.square("r2c2").locator(".notes")).to_have_text("1 3")
    for name, shown in (("Notes", "1 3"), ("1", "1"), ("Erase", ""), ("Undo", "1"), ("Redo", "")):
        phone.button(name).tap()
        expect(phone.square("r2c2")).to_have_text(shown)
    for row, col in kakuro.loads(WIDE).whites:
        phone.square(f"r{row}c{col}").tap()
        phone.button("1").tap()
    phone.saved()
    assert pad.inner_html() == untouched


def test_shift_and_a_key_of_the_number_pad_writes_a_note(tab):
    def press(digit, key, **held):
        event = {"code": f"Numpad{digit}", "key": key, "bubbles": True} | held
        script = "(square, event) => square.dispatchEvent(new KeyboardEvent('keydown', event))"
        tab.selected.evaluate(script, event)

    tab.open(WIDE)
    press(6, "ArrowRight", shiftKey=True, modifierNumLock=True)  # As Linux sends it.
    press(2, "ArrowDown", modifierNumLock=True)  # As Windows does.
    press(1, "End", modifierNumLock=True)
    press(9, "9", shiftKey=True)  # As macOS does.
    assert tab.names(".selected") == "r2c2"
    expect(tab.selected.locator(".notes")).to_have_text("1 2 6 9")
    press(6, "ArrowRight")
    press(4, "4", modifierNumLock=True)
    expect(tab.square("r2c3").locator(".digit")).to_have_text("4")


def test_arrows_jump_over_dark_squares_and_stop_at_the_edge(tab):
    tab.open(WIDE)
    for key, name in zip(
        ["Right", "Right", "Down", "Down", "Left", "Up", "Up"],
        ["r2c3", "r2c5", "r3c5", "r3c5", "r3c3", "r2c3", "r2c3"],
        strict=True,
    ):
        tab.press(f"Arrow{key}")
        expect(tab.square(name)).to_be_focused()


@pytest.mark.hosts("server", "site")
def test_every_other_key(tab):
    tab.open(WIDE)
    for keys, shown in [
        *(("5", "5"), ("Backspace", ""), ("6", "6"), ("Delete", ""), ("7", "7"), ("0", "")),
        *(("Shift+Digit2", "2"), ("n 4 N", "2 4"), ("8", "8"), ("Control+z", "2 4")),
        *(("Control+y", "8"), ("Meta+z", "2 4"), ("Meta+Shift+z", "8"), ("Control+z", "2 4")),
    ]:
        tab.press(keys)
        expect(tab.square("r2c2")).to_have_text(shown)
    tab.press("h")
    expect(tab.text("Only one digit is in both.")).to_be_visible()
    tab.press("Escape ?")
    expect(tab.heading("Keyboard")).to_be_visible()
    tab.press("9 Escape")
    expect(tab.text("Only one digit is in both.")).to_be_hidden()
    expect(tab.square("r2c2")).to_have_text("2 4")


@pytest.mark.hosts("server", "site")
def test_violations_and_mistakes_differ_by_more_than_colour(tab):
    tab.open(SMALL).press("2 ArrowDown 2 ArrowRight 7 0")
    expect(tab.page.locator(".white.violation")).to_have_count(2)
    tab.saved()
    assert tab.names("[data-state=violation]") == "r1c2"
    for offender in (".white.violation", "[data-state=violation]"):
        assert "repeating-linear-gradient" in tab.style(offender, "backgroundImage")
    assert tab.style(".wrong .digit", "borderTopStyle", "::after") == "solid"
    tab.button("Settings").click()
    tab.page.get_by_role("switch", name="Show mistakes").uncheck()
    expect(tab.page.locator(".wrong, [aria-label*=mistake]")).to_have_count(0)
    assert tab.names(".white.violation") == "r2c2 r3c2"


def test_hint_marks_its_runs_and_draws_candidates_apart_from_notes(tab):
    step = tab.open_at_narrowing("level:60")
    tab.press("h h")
    expect(tab.text(step.text)).to_be_visible()
    row, col, gone = step.removed[0]
    square = tab.square(f"r{row}c{col}")
    square.click()
    tab.press(f"Shift+Digit{gone[0]}")
    expect(square.locator(".notes")).to_have_text(str(gone[0]))
    (before,) = (digits for *place, digits in step.candidates if place == [row, col])
    left, out = (" ".join(str(d) for d in before if (d in gone) == goes) for goes in (False, True))
    expect(square).to_have_accessible_name(re.compile(f"candidates {left}, ruled out {out}$"))
    assert tab.style(".selected .faint > span", "content", "::before") == f'"{before[0]}"'
    notes, faint = (square.locator(part).bounding_box() for part in (".notes", ".faint"))
    assert notes["y"] + notes["height"] <= faint["y"]
    expect(tab.page.locator("[data-state=hinted]")).to_have_count(1)
    expect(tab.text(step.text)).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_clearing_the_board_asks_and_can_be_undone(tab):
    tab.open(SMALL).press("1")
    tab.choose("Clear the board")
    tab.button("Clear").click()
    expect(tab.square("r2c2")).to_have_text("")
    tab.button("Undo").click()
    expect(tab.square("r2c2")).to_have_text("1")


@pytest.mark.hosts("server", "site")
def test_an_ambiguous_puzzle_is_announced(tab):
    expect(tab.open(AMBIGUOUS).text("more than one solution").first).to_be_visible()


def test_play_with_a_source_opens_on_its_board_with_its_givens(new_tab, tmp_path):
    (path := tmp_path / "mine.txt").write_text(SMALL.replace(".", "1", 1))
    with Server(tmp_path / "other", path, "--host", "127.0.0.1") as server:
        tab = new_tab(at=server).go("")
        expect(tab.square("r2c2")).to_have_accessible_name(re.compile("given 1"))
        tab.press("2 Enter 3 Enter 7")
        tab.link("Home").last.click()
        expect(tab.heading("Kakuro")).to_be_visible()


@needs_shared
def test_a_published_puzzle_is_played_to_the_end(new_tab, tmp_path):
    link = (SHARED / "published.txt").read_text().split()[0]
    with Server(tmp_path / "other", link) as server:
        tab = new_tab(chromium.PHONE, at=server).go("")
        expect(tab.selected).to_be_visible()
        tab.press(" Enter ".join(solution_of(link)))
        expect(tab.heading("Solved")).to_be_visible()


@pytest.mark.parametrize("size", [(390, 844), (360, 640), (844, 390), (1280, 800)])
def test_nothing_scrolls_or_moves_during_play(new_tab, size):
    tab = new_tab(viewport=dict(zip(("width", "height"), size, strict=True)))
    board = tab.open(kakuro.dumps(kakuro.load("level:100"), "link")).page.locator(".board")
    before = board.bounding_box()
    tab.press("h")
    expect(tab.text("Hint again")).to_be_visible()
    assert board.bounding_box() == before
    for part in (board, tab.button("Erase"), tab.page.locator(".hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    overflow = (
        "all => all.map(e => e.scrollHeight - e.clientHeight + e.scrollWidth - e.clientWidth)"
    )
    assert tab.page.locator("html, .table").evaluate_all(overflow) == [0, 0]
    assert min(tab.button("5").bounding_box()[side] for side in ("width", "height")) >= 44


def test_shortcuts_work_on_any_layout(tab):
    def press(key, code, **held):
        tab.selected.dispatch_event("keydown", {"key": key, "code": code, "bubbles": True} | held)

    tab.open(kakuro.dumps(kakuro.generate(20, 20, grade="easy", seed=1), "link")).press("5")
    press("я", "KeyZ", ctrlKey=True)
    expect(tab.page.locator(".digit")).to_have_count(0)
    press("т", "KeyN")
    expect(tab.button("Notes")).to_have_attribute("aria-pressed", "true")
    press("้", "KeyH")
    expect(tab.text("You can fill this square")).to_be_visible()
    press("Process", "KeyN")
    press("-", "Digit6")
    expect(tab.page.locator(".digit")).to_have_text(["6"])
    press("य़", "Slash", shiftKey=True)
    expect(tab.text("Next empty square")).to_be_visible()
    tab.press("Escape")
    width = tab.selected.bounding_box()["width"]
    press("ช", "Equal")
    tab.page.wait_for_function(f"document.querySelector('.white').offsetWidth > {width + 1}")
    press(")", "Minus")
    tab.page.wait_for_function(f"document.querySelector('.white').offsetWidth < {width + 1}")
