"""Colours, the selection's total, dimmed clues, equal digits and a screen that stays awake."""

import re

import pytest
from playwright.sync_api import expect

import kakuro
from tests.browser.test_accessibility import AXE, FINDINGS
from tests.support import chromium
from tests.support.boards import LONG, SMALL, WIDE
from tests.support.player import Player
from tests.support.screens import LAYOUT_FAULTS
from tests.support.site_tab import NO_PYTHON, come_back, until

TOOLS = ("Colours", "Total of the selection", "Dim finished clues", "Light up equal digits")
AWAKE = "Keep the screen awake"
LOCKS = """
  window.held = 0;
  const request = async () => (held++, {release: async () => held--});
  Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""
HIDE = """value => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def heard(tab, square, words):
    expect(tab.square(square)).to_have_accessible_name(re.compile(rf"\d, {words}, \d+ across"))


def test_the_tools_are_off_and_folded_away_at_first(tab):
    tab.page.add_init_script("delete Navigator.prototype.wakeLock")
    tab.open(SMALL).press("c 1 ArrowRight 2")
    expect(tab.page.locator(".digit")).to_have_count(2)
    marks = ".white[class*=colour], .finished, [data-equal], .solver-tools button:visible"
    expect(tab.page.locator(marks)).to_have_count(0)
    tab.button("Settings").click()
    expect(tab.page.get_by_role("switch")).to_have_count(5)
    tab.text("More tools").click()
    expect(tab.page.get_by_role("switch", checked=False)).to_have_count(4 + len(TOOLS))
    expect(tab.text(AWAKE)).to_have_count(0)


@pytest.mark.hosts("server", "site")
def test_colours_are_undone_and_kept_even_before_python_has_started(phone, server):
    server.missing = NO_PYTHON
    phone.open("level:1").turn_on("Colours")
    square = phone.names(".selected")
    for name in ("Colours", "Green", "Notes", "Pink", "3"):
        phone.button(name).tap()
    heard(phone, square, "notes 3, Green, note 3: Pink")
    assert "gradient" in phone.style(".white.selected", "backgroundImage")
    assert phone.style(".notes span", "borderTopWidth") == "1px"
    phone.press("Control+z Control+z")
    heard(phone, square, "empty")
    phone.press("Control+y Control+y n c")
    heard(phone, square, "notes 3, Violet, note 3: Pink")
    expect(phone.button("Violet")).to_have_attribute("aria-pressed", "true")
    come_back(phone, "#/").button("colours in 1 square", exact=False).tap()
    heard(phone, square, "notes 3, Violet, note 3: Pink")
    server.missing = ()
    come_back(phone, "#/").saved()
    assert Player(server).open("level:1").game["colours"] == {"0": "3001"}


def test_several_squares_are_totalled_with_no_other_aid_on(phone):
    phone.open(LONG).press("Escape ArrowLeft")
    phone.turn_on("Total of the selection").button("Total of the selection").tap()
    total = phone.page.locator(".total")
    expect(total).to_have_text("At least 1, at most 3 Select more squares to add them.")
    phone.square("r2c3").tap()
    phone.square("r2c4").tap()
    expect(total).to_have_text("Exactly 12 If your digits and notes are right.")
    expect(phone.page.locator(".unseen")).to_contain_text("3 squares selected, Exactly 12")
    phone.button("9").tap()
    expect(total).to_contain_text("No total fits")
    phone.button("Total of the selection").tap()
    expect(phone.selected).to_have_count(1)
    expect(phone.page.locator(".sum").first).to_be_visible()


def test_a_clue_is_dimmed_by_the_rules_and_equal_digits_are_underlined(tab):
    # These two digits make 3 across, but are the wrong way round.
    tab.open(WIDE).turn_on(*TOOLS).press("2 ArrowRight 1")
    finished = tab.page.get_by_role("img", name="is finished")
    expect(finished).to_have_accessible_name("3 across is finished")
    tab.press("ArrowDown Shift+Digit2 Shift+Digit5 ArrowRight 2")
    expect(tab.page.locator("[data-equal]")).to_have_text(["2", "2", "2"])
    assert tab.style(".notes [data-equal]", "textDecorationLine") == "underline"
    assert tab.style(".finished b", "color") != tab.style(".down:not([data-state]) b", "color")
    tab.square("r2c2").click()
    tab.press("4")
    expect(finished).to_have_count(0)
    expect(tab.page.locator("[data-equal]")).to_have_text(["4"])


def test_the_screen_stays_awake_only_while_an_unfinished_board_is_in_view(tab):
    tab.page.add_init_script(LOCKS)
    tab.open(SMALL)
    assert tab.page.evaluate("held") == 0
    for step, held in (
        (lambda: tab.turn_on(AWAKE).press("ArrowRight"), 1),
        (lambda: tab.page.evaluate(HIDE, True), 0),
        (lambda: tab.page.evaluate(HIDE, False), 1),
        (lambda: tab.link("Home").click(), 0),
        (lambda: tab.open(SMALL), 1),
        (lambda: tab.solve(SMALL), 0),
    ):
        step()
        until(tab, f"held === {held}")


@pytest.mark.parametrize("aids", [(), ("Combinations", "Note tools")], ids=["plain", "aided"])
@pytest.mark.parametrize("source", ["level:100", "pack:giant:1"])
def test_no_tool_takes_room_from_the_board(need, new_tab, source, aids):
    def rooms():
        found = []
        for width, height in ((320, 568), (667, 331), (390, 844)):
            tab.page.set_viewport_size({"width": width, "height": height})
            found.append(tab.drawn().page.locator(".table").bounding_box())
            assert tab.page.evaluate("layoutFaults()") == []
        return found

    need(AXE.exists(), "Node.js and npm")
    tab = new_tab(chromium.PHONE)
    for script in (LAYOUT_FAULTS, AXE):
        tab.page.add_init_script(path=script)
    tab.open(kakuro.dumps(kakuro.load(source), "link")).turn_on(*aids)
    before = rooms()
    tab.press("h")
    expect(tab.button("Close Hint")).to_be_visible()
    hinted = rooms()
    tab.turn_on(*TOOLS, AWAKE)
    assert rooms() == hinted
    tab.button("Close Hint").click()
    assert rooms() == before
    for name in ("Total of the selection", "Colours"):
        tab.button(name).click()
        assert rooms() == before
        if source == "level:100" and not aids:
            assert tab.page.evaluate(FINDINGS, {}) == []
