import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.boards import SMALL, WIDE
from tests.support.screens import every_screen

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Most of axe's time would go on describing what passed.
FINDINGS = """async options => {
  const {violations} = await axe.run({preload: false, resultTypes: ["violations"], ...options});
  return violations
    .filter(found => found.impact !== "minor")
    .map(found => [found.id, found.nodes.map(node => node.html + node.failureSummary)]);
}"""
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
"""A theme changes nothing but colours, and no other rule that is on looks at them."""
FAINT = "[aria-busy], .pending"
"""While it waits for the app."""


@pytest.mark.parametrize("device", [chromium.PHONE, chromium.DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen_in_either_theme(need, new_tab, server, device):
    need(AXE.exists(), "Node.js and npm")
    theme, other = "light", "dark"
    tab = new_tab(device, color_scheme=theme, reduced_motion="reduce")
    tab.page.add_init_script(path=AXE)
    for words in every_screen(tab):
        expect(tab.text(words).first).to_be_visible()
        if words != "not answering":
            tab.saved()
        expect(tab.page.locator(FAINT)).to_have_count(0)
        assert tab.page.evaluate(FINDINGS, {}) == [], (words, theme)
        theme, other = other, theme
        tab.page.emulate_media(color_scheme=theme)
        assert tab.style("html", "colorScheme") == theme
        assert tab.page.evaluate(FINDINGS, COLOUR_RULES) == [], (words, theme)


@pytest.mark.hosts("server", "site")
def test_a_screen_reader_hears_place_content_and_both_clues(tab):
    tab.open(SMALL).press("5 ArrowDown Shift+Digit3 Shift+Digit1")
    for name, heard in {
        "r3c2": "Row 3, column 2, notes 1 3, 10 across, 4 down",
        "r2c3": "Row 2, column 3, empty, 3 across, 9 down",
        "r2c2": re.compile(
            "Row 2, column 2, 5, 3 across, 4 down, 3 across is over its clue.*mistake"
        ),
        "r1c2": "4 down",
        "r1c1": "Block",
    }.items():
        expect(tab.page.get_by_role("grid").locator(tab.square(name))).to_have_accessible_name(
            heard
        )


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_white_squares_stay_light_under_any_highlight_and_sums_have_their_diagonal(new_tab, theme):
    def lightness(selector):
        return sum(map(int, re.findall(r"\d+", tab.style(selector, "backgroundColor"))[:3])) / 765

    tab = new_tab(color_scheme=theme).open(WIDE)
    assert min(map(lightness, [".white:not(.lit)", ".white.lit:not(.selected)", ".selected"])) > 0.7
    assert max(map(lightness, [".clue", ".block"])) < 0.3
    assert tab.names(".clue") == "r1c2 r1c3 r1c5 r1c6 r2c1 r2c4 r3c1 r3c4"
    assert "linear-gradient" in tab.style(".clue", "backgroundImage")
    across, down = (tab.square(name).locator("b").bounding_box() for name in ("r2c1", "r1c2"))
    for sum_box, name, is_above in ((across, "r2c1", True), (down, "r1c2", False)):
        box = tab.square(name).bounding_box()
        assert (sum_box["x"] - box["x"] > sum_box["y"] - box["y"]) == is_above
