import os
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support import chromium
from tests.support.boards import tiled
from tests.support.screens import LAYOUT_FAULTS, every_screen
from tests.support.tab import NEXT_FRAME, middle
from tests.support.translations import words_in

AIDS = ("Combinations", "Note tools", "Bookmarks", "Timer")
TEN_BY_TEN = kakuro.dumps(kakuro.load("level:100"), "link")
SMALL_SIZES = [(320, 568), (375, 553), (667, 331)]
NOTCHED = [
    ((390, 844), 16, {"top": 47, "bottom": 34}),
    ((844, 390), 16, {"left": 47, "right": 47, "bottom": 21}),
]
LOOK = f"""async notch => {{
  await ({NEXT_FRAME})();
  const {{ fontSize }} = getComputedStyle(document.documentElement);
  return [innerWidth, innerHeight, fontSize, layoutFaults(notch)];
}}"""


@pytest.fixture
def small_phone(new_tab):
    def open_phone(width, height, language=None):
        device = chromium.PHONE | {"viewport": {"width": width, "height": height}}
        tab = new_tab(device, reduced_motion="reduce", locale=language or "en-GB")
        tab.words = words_in(language) if language else tab.words
        tab.page.add_init_script(path=LAYOUT_FAULTS)
        return tab

    return open_phone


def faults_on_every_screen(tab, phones):
    """One walk, which at each stop tries every phone: a size, a size of text, and a notch."""
    session, found = tab.page.context.new_cdp_session(tab.page), []
    for words in every_screen(tab.go().turn_on(*AIDS)):
        expect(tab.text(words).locator("visible=true").first).to_be_attached()
        for (width, height), text, notch in phones:
            tab.page.set_viewport_size({"width": width, "height": height})
            session.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
            *seen, faults = tab.page.evaluate(LOOK, notch)
            assert seen == [width, height, f"{text}px"]
            found += [f"{words}, {width}×{height} with text of {text} px: {f}" for f in faults]
        # The next stop begins on the phone that this one ended on.
        phones = phones[::-1]
    return found


def test_nothing_overlaps_or_is_cut_off_on_any_screen(small_phone):
    phones = [(size, text, {}) for size in SMALL_SIZES for text in (16, 24)]
    found = faults_on_every_screen(small_phone(*SMALL_SIZES[0]), phones + NOTCHED)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", os.environ.get("LANGUAGES", "de fr").split())
def test_nothing_is_cut_off_in_the_longest_languages(small_phone, language):
    """`LANGUAGES` names others."""
    tab = small_phone(320, 568, language=language)
    found = faults_on_every_screen(tab, [((320, 568), 16, {})])
    assert not found, "\n".join(found)


def test_the_check_sees_overlap_and_clipping(small_phone):
    tab = small_phone(320, 568).open(TEN_BY_TEN)
    tab.page.locator(".pad").evaluate("pad => pad.style.translate = '30px 60px'")
    tab.page.locator("h1").evaluate("title => title.style.width = '20px'")
    faults = tab.page.evaluate("layoutFaults({top: 47})")
    assert "bar is under the notch" in faults
    assert {'"9" is out of reach', '"Your puzzle" does not fit H1'} <= set(faults)


@pytest.mark.parametrize(
    ("size", "plain", "aided"),
    [((320, 568), 30, 29), ((375, 553), 31, 27), ((390, 720), 37, 37), ((667, 331), 31, 31)],
    ids=str,
)
def test_a_level_has_squares_that_a_finger_can_hit(small_phone, size, plain, aided):
    tab = small_phone(*size).open(TEN_BY_TEN)
    tab.page.wait_for_function(f"document.querySelector('.white').offsetWidth >= {plain}")
    tab.turn_on(*AIDS)
    expect(tab.button("Several")).to_be_visible()
    assert tab.drawn().selected.bounding_box()["width"] >= aided


# A frame's own size is the screen to its styles, and changes without waiting to be drawn.
ROOMS = """async ([widths, heights]) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  const copy = frame.contentDocument;
  const styles = document.querySelector("link[rel=stylesheet]").cloneNode();
  await new Promise(loaded => copy.head.append(Object.assign(styles, {onload: loaded})));
  copy.body.append(document.querySelector("#screen").cloneNode(true));
  copy.querySelector(".sizer").remove();
  const rooms = widths.map(width => heights.map(height => {
    Object.assign(frame.style, {border: 0, width: `${width}px`, height: `${height}px`});
    const room = copy.querySelector(".table").getBoundingClientRect();
    return [height, room.width, room.height];
  }));
  frame.remove();
  return rooms;
}"""


def shrinkings(tab, *, also_when_turned=True):
    """Where one more pixel of height leaves the board less room."""
    widths = [320, 375, 390, 430, 568, 600, 667, 740, 768, 844, 932, 1024, 1280]
    steps = {
        height + by for height in (480, 540, 600, 640, 700, 740, 752, *widths) for by in (-1, 0, 1)
    }
    heights = sorted(steps | set(range(320, 1000, 16)))
    found = []
    for width, rooms in zip(widths, tab.page.evaluate(ROOMS, [widths, heights]), strict=True):
        for (low, *before), (high, *after) in pairwise(rooms):
            # On the turn from wide to upright the room changes shape, so a square board is judged.
            is_turn = low < width <= high
            sides = [(min(before), min(after))] if is_turn else zip(before, after, strict=True)
            if any(new < old - 0.1 for old, new in sides) and (also_when_turned or not is_turn):
                found.append(f"{width}×{low} has {before}, and {width}×{high} has {after}")
    return found


@pytest.mark.parametrize("source", [TEN_BY_TEN, kakuro.dumps(tiled(21), "link")], ids=["10", "21"])
def test_a_taller_screen_never_gives_a_smaller_board(small_phone, source):
    tab = small_phone(390, 844).open(source)
    assert shrinkings(tab) == []
    tab.turn_on(*AIDS)
    expect(tab.page.locator(".fitting button").first).to_be_visible()
    assert shrinkings(tab) == []
    tab.choose("Edit a copy")
    expect(tab.page.locator(".draft-verdict")).to_be_visible()
    assert shrinkings(tab, also_when_turned=False) == []


NOTIFY = """async stays => (await import("./ui/notices.js")).notify(
  "This level is still locked, so it opens as a puzzle of your own.", {stays})"""
UNDER_A_NOTICE = """selector => {
  const notice = document.querySelector("#notices > *").getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter(control => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    return left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
  }).map(control => control.ariaLabel ?? control.textContent);
}"""


def test_a_title_too_long_for_a_line_keeps_its_date_in_one_piece(small_phone):
    tab = small_phone(360, 640, "es")
    tab.page.clock.set_fixed_time("2026-12-31T12:00")
    tab.open("daily:2026-12-31")
    name, day = (part.bounding_box() for part in tab.page.locator("h1 span span").all())
    assert (day["x"], day["height"]) == (name["x"], name["height"])
    assert day["y"] == pytest.approx(name["y"] + name["height"], abs=1)


def test_a_tap_on_a_square_under_a_notice_selects_it_and_takes_the_notice_away(small_phone):
    tab = small_phone(375, 553).stop_time()
    tab.open(TEN_BY_TEN).press("ArrowDown ArrowDown")
    tab.page.evaluate(NOTIFY, False)
    notice = tab.page.locator("#notices p")
    covered = tab.square(tab.names("[role=grid] .white").split()[0])
    (x, y), box = middle(covered), notice.bounding_box()
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]
    tab.page.touchscreen.tap(x, y)
    expect(covered).to_have_attribute("aria-selected", "true")
    expect(notice).to_have_count(0)


def test_a_notice_leaves_the_buttons_of_any_screen_usable(small_phone):
    def covered(scroll=0):
        found = set()
        for width, height in [*SMALL_SIZES, (1280, 800)]:
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.drawn().page.evaluate("y => scrollTo(0, y)", scroll)
            found |= set(tab.page.evaluate(UNDER_A_NOTICE, "#screen :is(a, button)"))
        return found

    tab = small_phone(320, 568).open(TEN_BY_TEN)
    tab.page.evaluate(NOTIFY, True)
    assert covered() == set()
    tab.choose("Edit a copy")
    expect(tab.text("One solution")).to_be_visible()
    assert covered() == set()
    for fragment, words in (
        ("levels", "6×6"),
        ("learn", "in any order"),
        ("learn/x-wing", "each need"),
    ):
        expect(tab.go(f"#/{fragment}").text(words).first).to_be_visible()
        expect(tab.text("still locked")).to_be_visible()
        assert covered(scroll=9999) == set(), fragment
