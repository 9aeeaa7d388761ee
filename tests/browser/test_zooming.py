import pytest
from playwright.sync_api import expect

import kakuro
from tests.support import chromium
from tests.support.boards import AMBIGUOUS, tiled
from tests.support.tab import line, middle

BIG = kakuro.dumps(tiled(30), "link")
LEVEL = kakuro.dumps(kakuro.load("level:100"), "link")
NAMES = [f"r{row}c{col}" for row, col in tiled(30).whites]


@pytest.fixture
def calm_phone(new_tab):
    """A drag does not glide on."""
    return new_tab(chromium.PHONE, reduced_motion="reduce")


def side(tab):
    return tab.selected.bounding_box()["width"]


def test_a_tap_on_a_fitted_board_makes_the_square_readable_and_keeps_it_in_view(phone):
    phone.open(BIG).button("Fit to screen").tap()
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    assert side(phone) < 14
    phone.square(NAMES[-1]).tap()
    assert phone.names(".selected") == NAMES[-1]
    assert side(phone) >= 36
    expect(phone.selected).to_be_in_viewport(ratio=0.99)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_view_follows_the_keys_and_a_hint(phone):
    phone.open(BIG)
    for keys in ("ArrowRight ArrowDown " * 14, "ArrowLeft " * 14, "h"):
        phone.press(keys)
        expect(phone.selected).to_be_in_viewport(ratio=0.99)
    expect(phone.text("Hint again")).to_be_visible()
    expect(phone.selected).to_be_in_viewport(ratio=0.99)
    for clue in phone.page.locator(".sum").all():
        expect(clue).to_be_in_viewport(ratio=0.99)


def test_a_walkthrough_shows_all_that_a_step_mentions_and_keeps_fit(phone):
    puzzle = kakuro.generate(16, 16, grade="expert", seed=1)
    phone.open(kakuro.dumps(puzzle, "link")).choose("Walkthrough")
    dialog = phone.page.get_by_role("dialog", name="Walkthrough")
    expect(dialog.get_by_text("graded expert")).to_be_visible()
    steps = kakuro.explain(puzzle).steps
    widest = sorted(range(len(steps)), key=lambda at: -len(steps[at].runs))[:3]
    for at in (*widest, 0):
        dialog.get_by_role("slider").fill(str(at + 1))
        expect(dialog.get_by_text(steps[at].text)).to_be_visible()
        for marked in dialog.locator(".white:is(.shaded, .hinted, .via), [data-state]").all():
            expect(marked).to_be_in_viewport(ratio=0.9)  # A clue is clipped to its half.
    assert dialog.locator(".target").bounding_box()["width"] > 30
    dialog.get_by_role("button", name="Fit to screen").tap()
    phone.button("Next").tap()
    expect(dialog.get_by_text(steps[1].text)).to_be_visible()
    expect(dialog.locator(".board")).to_be_in_viewport(ratio=0.99)


def test_a_drag_pans_and_selects_nothing_but_a_shaky_tap_selects(calm_phone):
    phone = calm_phone.open(BIG)
    start = middle(phone.square("r4c6"))
    phone.touch(line(start, (7, 5)))
    assert phone.names(".selected") == "r4c6"
    assert middle(phone.selected) == start
    x, y = middle(phone.square("r4c7"))
    phone.touch(line((x, y), (-14, 0)))
    phone.touch([(x, y), (x - 20, y), (x - 40, y), (x - 20, y), (x - 2, y)])
    assert phone.names(".selected") == "r4c6"
    x, y = middle(phone.selected)
    phone.touch(line((350, 400), (-300, -240)))
    assert middle(phone.selected) == pytest.approx((x - 300, y - 240), abs=3)
    expect(phone.selected).not_to_be_in_viewport()
    phone.button("5").tap()
    expect(phone.selected).to_be_in_viewport(ratio=0.99)


def test_a_pinch_zooms_around_the_fingers(calm_phone):
    phone = calm_phone.open(BIG)
    x, y = middle(phone.square("r6c6"))
    phone.touch(line((x - 30, y), (-30, 0)), line((x + 30, y), (30, 0)))
    assert side(phone) == pytest.approx(72, abs=1)
    assert middle(phone.square("r6c6")) == pytest.approx((x, y), abs=8)
    assert phone.names(".selected") == NAMES[0]
    phone.touch(line((45, 300), (140, 0)), line((345, 300), (-140, 0)))
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_keys_wheel_and_mouse_zoom_and_pan(tab):
    tab.open(BIG).press("f")
    fitted = side(tab)
    expect(tab.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    tab.press("+ + + -")
    assert side(tab) == pytest.approx(fitted * 1.25**2, abs=2)
    expect(tab.selected).to_be_in_viewport(ratio=0.99)
    before, (x, y) = side(tab), middle(tab.square("r9c9"))
    tab.page.mouse.move(x, y)
    tab.page.mouse.wheel(0, -120)
    tab.page.wait_for_function(
        "side => document.querySelector('.selected').offsetWidth > side", arg=before
    )
    assert middle(tab.square("r9c9")) == pytest.approx((x, y), abs=8)
    x, y = middle(tab.square("r9c9"))
    tab.page.mouse.down()
    tab.page.mouse.move(x - 100, y - 50, steps=4)
    tab.page.mouse.up()
    assert middle(tab.square("r9c9")) == pytest.approx((x - 100, y - 50), abs=10)
    assert tab.names(".selected") == NAMES[0]


def test_a_level_zooms_only_when_asked(new_tab):
    phone = new_tab(chromium.PHONE, viewport={"width": 320, "height": 640}).open(LEVEL)
    phone.press("ArrowDown")
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(phone.button("Fit to screen")).to_be_hidden()
    before = side(phone)
    phone.touch(line((140, 200), (-30, 0)), line((180, 200), (30, 0)))
    assert side(phone) > 2 * before
    phone.button("Fit to screen").tap()
    assert side(phone) == before


def test_a_move_touches_only_the_squares_that_change(tab):
    tab.open(BIG).page.evaluate("""() => {
      window.touched = new Set();
      new MutationObserver(all => all.forEach(({target}) => touched.add(target.dataset.square)))
        .observe(document.querySelector("[role=grid]"),
                 {subtree: true, childList: true, attributes: true});
    }""")
    tab.press("Shift+Digit1")
    expect(tab.selected).to_have_text("1")
    tab.saved()
    assert tab.page.evaluate("[...touched]") == [NAMES[0]]


def test_a_12x12_stays_whole_once_the_player_has_asked_for_that(phone):
    phone.open(kakuro.dumps(kakuro.generate(12, 12, seed=1), "link"))
    assert side(phone) == 36
    phone.button("Fit to screen").tap()
    phone.page.locator(".white").last.tap()
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), [(844, 390), (360, 640)])
def test_a_hint_and_every_aid_leave_room_for_the_pad_and_the_board(new_tab, width, height):
    phone = new_tab(chromium.PHONE, viewport={"width": width, "height": height}).open(BIG)
    phone.turn_on("Combinations", "Note tools", "Bookmarks").press("h")
    expect(phone.text("Hint again")).to_be_in_viewport()
    expect(phone.button("Erase")).to_be_in_viewport(ratio=0.99)
    assert phone.page.locator(".table").bounding_box()["height"] > 6 * 36


@pytest.mark.hosts("server", "site")
def test_an_ambiguous_puzzle_opens_at_its_marked_squares(phone):
    loose = [[*row, *[kakuro.Clue()] * 27] for row in kakuro.loads(AMBIGUOUS).grid]
    phone.open(kakuro.dumps(kakuro.Puzzle([*tiled(30).grid, *loose]), "link"))
    expect(phone.page.locator(".target")).to_have_count(4)
    for square in phone.page.locator(".target").all():
        expect(square).to_be_in_viewport(ratio=0.99)
