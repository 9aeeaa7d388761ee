import re

import pytest
from playwright.sync_api import expect

import kakuro
from kakuro.generator.making import make
from kakuro.generator.recipe import Recipe
from tests.browser.test_accessibility import AXE, FINDINGS
from tests.support import chromium
from tests.support.boards import slipped


def start(tab, rows, cols):
    tab.go("#/editor")
    tab.page.get_by_label("Rows", exact=True).fill(str(rows))
    tab.page.get_by_label("Columns", exact=True).fill(str(cols))
    tab.press("Enter")
    expect(tab.square("r2c2")).to_be_focused()
    return tab


def test_start_opens_the_draft_though_the_list_is_drawn_again_meanwhile(tab):
    tab.go("#/editor").page.get_by_label("Rows", exact=True).fill("5")
    tab.button("Start").evaluate(
        "start => { document.dispatchEvent(new Event('visibilitychange')); start.click(); }"
    )
    expect(tab.square("r2c2")).to_be_focused()


def says(tab, words):
    expect(tab.page.locator(".draft-verdict:not(.checking)")).to_contain_text(words)


def hears(tab, name, words):
    expect(tab.square(name)).to_have_accessible_name(re.compile(words))


def saved(tab):
    expect(tab.page.locator(".unsaved")).to_have_count(0)


def sums(tab):
    return " ".join(filter(None, tab.page.locator(".editor .clue b").all_inner_texts()))


def centres(locator, key):
    """Measured once, since finding a button anew takes longer than tapping it."""
    script = f"""all => Object.fromEntries(all.map(each => {{
      const box = each.getBoundingClientRect();
      return [{key}, [box.x + box.width / 2, box.y + box.height / 2]];
    }}))"""
    return locator.evaluate_all(script)


def test_a_12x12_is_copied_by_touch_with_one_tap_for_each_digit(phone):
    puzzle = make(Recipe(12, 12, "easy"), 1)
    phone.go().link("Puzzle editor").tap()
    phone.button("Start").tap()
    says(phone, "Start with the shape")
    phone.page.get_by_label("Half-turn").tap()
    squares = centres(phone.page.locator("[data-square]"), "each.dataset.square")
    for (row, col), square in puzzle.squares():
        is_first_twin = min(row, col) > 1 and (row, col) <= (14 - row, 14 - col)
        if is_first_twin and isinstance(square, kakuro.Clue):
            phone.page.touchscreen.tap(*squares[f"r{row}c{col}"])
    phone.page.get_by_label("Sums", exact=True).tap()
    keys = centres(phone.page.locator(".pad button"), "each.textContent")
    runs = sorted(puzzle.runs, key=lambda run: (run.clue, run.direction == "across"))
    for digit in "".join(str(run.total) for run in runs):
        phone.page.touchscreen.tap(*keys[digit])
    says(phone, "One solutionGraded easy, difficulty")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    phone.choose("Share or download")
    link = phone.page.get_by_role("textbox").first.input_value()
    assert kakuro.loads(link) == puzzle
    for format in ("Text", "CSV", "JSON"):
        with phone.page.expect_download() as download:
            phone.button(format).tap()
        assert kakuro.loads(download.value.path().read_text()) == puzzle
    phone.button("Close").tap()
    phone.button("Play").tap()
    expect(phone.heading("Your puzzle")).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_sums_are_typed_mended_and_checked_by_keyboard(tab):
    start(tab, 3, 3).press("m 4 2 5")
    hears(tab, "r1c3", "25 down impossible selected")
    says(tab, "25 down is impossible")
    tab.press("9 Enter 1")
    assert sums(tab) == "4 9 1_"
    tab.press("0 Enter Shift+Enter 4")
    says(tab, "The across clues add up to 14 but the down clues to 13")
    expect(tab.page.get_by_role("gridcell", name="in conflict").first).to_be_visible()
    tab.button("Show").press("Enter")
    expect(tab.selected).to_have_accessible_name(re.compile("in conflict selected"))
    tab.square("r3c1").click()
    tab.press("Backspace Backspace")
    assert sums(tab) == "4 9"
    tab.press("3 1 0")
    says(tab, "One solution")
    tab.press("Control+z Control+z")
    assert sums(tab) == "4 9"
    tab.press("Control+y Control+Shift+z")
    saved(tab)
    tab.reload()
    says(tab, "One solution")
    tab.press("3 3 3 3")
    says(tab, "Several solutions")
    assert tab.names(".ambiguous") == "r2c2 r2c3 r3c2 r3c3"
    tab.press("ArrowRight 2")
    hears(tab, "r3c2", "given 2")
    says(tab, "One solution")
    tab.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert tab.page.locator(".paper :is(b, .digit)").all_text_contents() == [*"33332"]
    tab.button("Play").press("Enter")
    expect(tab.heading("Your puzzle")).to_be_visible()
    tab.choose("Edit a copy")
    expect(tab.heading("Draft 3×3")).to_be_visible()
    hears(tab, "r3c2", "given 2")


@pytest.mark.hosts("server", "site")
def test_a_shape_is_drawn_resized_and_filled_by_keyboard(tab):
    start(tab, 5, 5).page.get_by_label("None").press("ArrowRight")
    tab.square("r2c2").press("Space")
    assert tab.names(".white").count("r") == 14
    hears(tab, "r5c5", "dark")
    tab.page.get_by_label("Half-turn").press("ArrowRight")
    tab.square("r2c2").press("ArrowDown")
    tab.press("Space")
    hears(tab, "r3c5", "dark")
    tab.button("Fill this shape").press("Enter")
    tab.button("Fill").press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("has only one square")
    tab.press("Escape Control+z")
    tab.button("Fill this shape").press("Enter")
    tab.page.get_by_label("Difficulty").press("Home")
    tab.press("Tab Enter")
    says(tab, "Graded easy, difficulty 1 of 10")
    tab.press("Control+z")
    assert sums(tab) == ""
    tab.button("Resize").press("Enter")
    tab.page.get_by_label("Columns", exact=True).fill("12")
    tab.press("Enter")
    says(tab, "longer than nine")
    hears(tab, "r3c1", "across too long")
    tab.press("Control+z")
    expect(tab.heading("Draft 5×5")).to_be_visible()
    expect(tab.selected).to_be_focused()


def test_halves_givens_undo_and_the_list_by_touch(phone):
    start(phone, 5, 5).page.get_by_label("None").tap()
    phone.square("r2c2").tap()
    phone.page.get_by_label("Sums", exact=True).tap()
    side = phone.square("r2c2").bounding_box()["width"]
    for x, y, key in ((0.7, 0.3, "7"), (0.3, 0.7, "8")):
        phone.square("r2c2").tap(position={"x": x * side, "y": y * side})
        phone.button(key).tap()
    hears(phone, "r2c2", r"8 down \(pinned\), 7 across")
    phone.button("Next").tap()
    phone.button("Backspace").tap()
    phone.button("Backspace").tap()
    hears(phone, "r2c2", "no sum down selected, no sum across")
    phone.button("Undo").tap()
    phone.square("r3c3").tap()
    phone.button("5").tap()
    hears(phone, "r3c3", "given 5")
    phone.link("Drafts").tap()
    phone.link("5×5 1 of 8 sums").tap()
    hears(phone, "r2c2", "8 down")
    phone.link("Drafts").tap()
    phone.button("Delete the 5×5", exact=False).tap()
    phone.button("Delete").tap()
    expect(phone.heading("Drafts")).to_have_count(0)
    phone.page.go_back()
    expect(phone.text("That draft has been deleted.")).to_be_visible()


def test_a_fill_can_be_cancelled_and_a_tap_on_a_tiny_square_only_zooms_in(phone):
    start(phone, 30, 30)
    phone.button("Fill this shape").tap()
    # In one task of the page, so that no answer can come between the two.
    phone.button("Fill").evaluate(
        """button => {
          button.click();
          window.during = [button.textContent, document.querySelector("progress").hidden];
          button.click();
        }"""
    )
    assert phone.page.evaluate("during") == ["Cancel", False]
    expect(phone.button("Fill")).to_be_visible()
    phone.button("Close").tap()
    expect(phone.button("Undo")).to_be_disabled()
    phone.square("r9c9").tap()
    hears(phone, "r9c9", "white")
    phone.square("r9c9").tap()
    hears(phone, "r9c9", "dark")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.hosts("server", "site")
def test_another_tabs_change_is_never_lost(tab, new_tab):
    start(tab, 3, 3)
    other = new_tab(beside=tab)
    other.page.goto(tab.page.url)
    expect(other.selected).to_be_focused()
    other.press("m 4")
    saved(other)
    tab.press("m 7")
    expect(tab.text("changed in another tab")).to_be_visible()
    assert sums(tab) == "4"
    tab.press("Control+z")
    assert sums(tab) == "7"


def test_axe_finds_nothing_in_the_editor(need, new_tab):
    need(AXE.exists(), "Node.js and npm")
    tab = new_tab(chromium.PHONE, reduced_motion="reduce")
    tab.page.add_init_script(path=AXE)
    start(tab, 3, 3)
    for keys, words in (("", "Start"), ("m 3 3 3 4", "No solution")):
        tab.press(keys)
        says(tab, words)
        assert tab.page.evaluate(FINDINGS) == [], words
    tab.page.emulate_media(color_scheme="dark")
    tab.press("3")
    says(tab, "Several")
    assert tab.page.evaluate(FINDINGS) == []
    tab.choose("Fill this shape")
    assert tab.page.evaluate(FINDINGS) == []
    tab.press("Escape")
    tab.link("Drafts").click()
    expect(tab.heading("Drafts")).to_be_visible()
    assert tab.page.evaluate(FINDINGS) == []


def test_show_steps_through_the_suspects_and_says_what_would_mend_each(tab):
    puzzle, run, typed = slipped(kakuro.load("level:100"), 1)
    tab.open(kakuro.dumps(puzzle, "link")).choose("Edit a copy")
    says(tab, "marked clues may be mistyped")
    said, count = [], tab.page.locator("[data-fault]").count()
    for _ in range(count):
        tab.button("Show").click()
        said.append(tab.page.locator(".draft-verdict p").inner_text())
    assert {text.split(":")[0] for text in said} == {
        f"Suspect {n + 1} of {count}" for n in range(count)
    }
    assert any(f"is {typed} {run.direction} really {run.total}?" in text for text in said)


def test_a_draft_is_named_and_listed_with_its_time(tab):
    start(tab, 4, 4).choose("Rename")
    tab.page.get_by_label("Name", exact=True).fill("<b>Sunday</b>")
    tab.press("Enter")
    expect(tab.heading("<b>Sunday</b>")).to_be_visible()
    saved(tab)
    tab.link("Drafts").click()
    expect(tab.link("<b>Sunday</b> 4×4")).to_contain_text(re.compile(r"\d:\d\d"))
