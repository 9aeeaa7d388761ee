import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE
from tests.support.player import Player
from tests.support.server import Server

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => (await axe.run()).violations
  .filter(found => found.impact !== "minor")
  .map(found => [found.id, found.nodes.map(node => node.html + node.failureSummary)])"""


def every_screen(tab):
    """Stops on each screen and dialog, and yields words that it shows."""
    for fragment, words in (("levels", "6×6"), ("daily", "stay open"), ("statistics", "Best time")):
        tab.go(f"#/{fragment}")
        yield words
    for part, words in (("race", "0 nodes"), ("combinations", "15 in 3"), ("checks", "passed")):
        tab.go(f"#/lab/{part}")
        yield words
    for lesson, words in (("", "Every technique"), ("/area-sum", "shaded"), ("/x-wing", "ringed")):
        tab.go(f"#/learn{lesson}")
        yield words
    tab.button("Try one").click()
    yield "Your turn"
    tab.go("#/lab").page.get_by_role("combobox").select_option("20000")
    yield "Compared 5 solvers"
    tab.go("#/")
    yield "Cross sums"
    for name, words in (
        ("How to play", "add up"),
        ("Open a puzzle", "Paste"),
        ("Free play", "Grade"),
        ("Settings", "Theme"),
    ):
        tab.button(name).click()
        yield words
        tab.press("Escape")
    step = tab.open_at_narrowing("level:60")
    tab.press("h")
    yield step.text
    tab.press("Shift+Digit1 Shift+Digit2 h")
    yield "Hint again"
    tab.button("More").click()
    yield "Walkthrough"
    tab.button("Walkthrough").click()
    yield "graded medium"
    tab.button("Skip easy").click()
    yield "Combinations"
    tab.press("Escape")
    tab.choose("Clear the board")
    yield "Undo brings them back"
    tab.button("Clear").click()
    expect(tab.page.locator(".digit")).to_have_count(0)
    tab.open(AMBIGUOUS)
    yield "more than one solution"
    tab.choose("Share")
    yield "This link holds"
    tab.open(IMPOSSIBLE)
    yield "clues conflict"
    tab.open(WIDE).press("n 1 2 n h")
    yield "You can fill this square"
    tab.press("2 ArrowDown 2 h")
    yield "A rule is broken"
    tab.press("0 h")
    yield "Dead end"
    tab.turn_on("Combinations", "Note tools", "Bookmarks", "Timer")
    yield "Go back"
    tab.press("g")
    yield "Went back"
    tab.press("Escape")
    tab.page.locator(".fitting button").first.click()
    tab.press("Shift+ArrowRight")
    yield "Several"
    tab.button("Bookmarks").click()
    tab.button("Bookmark this position").click()
    yield "is bookmarked"
    tab.press("Escape ?")
    yield "Next empty square"
    tab.go("#open=kakuro/2/2/n493a")
    yield "Replace your paused game?"
    tab.button("Replace it").click()
    tab.solve(SMALL)
    yield "Mistakes"
    tab.button("Watch the replay").click()
    yield "0 of 4"
    tab.go("#open=level:99")
    yield "still locked"
    if isinstance(tab.server, Server):
        tab.server.kill()
        tab.link("Levels").click()
        yield "not answering"


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("device", [chromium.PHONE, chromium.DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen(need, new_tab, server, device, theme):
    need(AXE.exists(), "axe-core from `npm ci`")
    tab = new_tab(device, color_scheme=theme, reduced_motion="reduce")
    tab.page.add_init_script(path=AXE)
    Player(server).win("level:1")
    for words in every_screen(tab):
        expect(tab.text(words).first).to_be_visible()
        assert tab.page.evaluate(FINDINGS) == [], words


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
