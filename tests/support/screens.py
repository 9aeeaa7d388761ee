"""A walk through every screen of the page."""

from datetime import date
from io import BytesIO
from pathlib import Path

from playwright.sync_api import expect

import kakuro
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE
from tests.support.pictures import written_on
from tests.support.player import Player
from tests.support.server import Server

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js")


def scanned_work(tab):
    picture = BytesIO()
    written_on(kakuro.load("level:12"), {0: (5, "crossed"), 1: (5, "hand")}).save(picture, "PNG")
    tab.button("Scan a puzzle").click()
    file = {"name": "image.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    tab.page.locator(".scan [type=file]").first.set_input_files(file)
    yield "Which digit is this?"
    tab.press("5")
    yield "Something is wrong"
    tab.press("h")
    yield "The trouble shows"


def every_screen(tab):
    """Stops on each screen and dialog, and yields words that it shows."""
    tab.go("#/")
    yield "New to Kakuro?"
    tab.go("#/first-game").square("r3c2").click()
    yield "This run goes across"
    Player(tab.server).win("level:1", milliseconds=4_652_000)
    Player(tab.server).win("pack:first:1")
    for fragment, words in (
        ("levels", "6×6"),
        ("daily", "stay open"),
        ("week", "gentle Monday"),
        ("packs", "for children"),
        ("packs/giant", "40×30"),
        ("statistics", "First steps"),
    ):
        tab.go(f"#/{fragment}")
        yield words
    for part, words in (
        ("race", "0 nodes"),
        ("combinations", "Any digit may"),
        ("checks", "passed"),
    ):
        tab.go(f"#/lab/{part}")
        yield words
    for lesson, words in (
        ("", "in any order"),
        ("/area-sum", "shaded"),
        ("/x-wing", "each need"),
    ):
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
        ("Scan a puzzle", "Photograph"),
        ("Free play", "Difficulty"),
        ("Settings", "Theme"),
    ):
        tab.button(name).click()
        yield words
        tab.press("Escape")
    tab.open_at_narrowing("level:60")
    tab.press("h")
    yield "Where to look"
    tab.press("h")
    yield "Narrow it down"
    tab.press("Shift+Digit1 Shift+Digit2 h")
    yield "Hint again"
    tab.button("More").click()
    yield "Walkthrough"
    tab.button("Walkthrough").click()
    yield "is graded"
    tab.button("Skip easy").click()
    yield "medium"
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
    yield "no solution"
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
    tab.turn_on("Colours", "Total of the selection").press("c")
    yield "notes are right"
    tab.button("Bookmarks").click()
    tab.button("Bookmark this position").click()
    yield "is bookmarked"
    tab.press("Escape ?")
    yield "Next empty square"
    tab.open(SMALL).press("Enter 9")
    tab.solve(SMALL)
    yield "Mistakes"
    tab.button("Share result").click()
    yield "gives away no digit"
    tab.press("Escape")
    tab.button("Review your game").click()
    yield "spared you a mistake"
    tab.page.locator('.findings button:has([data-kind="mistake"])').first.click()
    yield "ruled it out"
    tab.page.get_by_role("slider").press("Home")
    yield "Replay"
    tab.go("#/games")
    yield "Unfinished"
    tab.go(f"#open=daily:{date.today()}")
    yield "Several"
    tab.press("5 h")
    yield "Daily"
    tab.open(kakuro.dumps(kakuro.load("level:100"), "link")).choose("Edit a copy")
    yield "One solution"
    tab.button("Solve map").click()
    yield "It can be started here"
    tab.page.locator(".white.harder").first.click()
    yield "medium"
    tab.press("Escape")
    tab.button("Close the solve map").click()
    tab.page.get_by_role("radio", name=tab.words("Sums", True)).check()
    tab.square("r2c2").click()
    tab.press("8 Enter")
    yield "add up to"
    tab.choose("Fill this shape")
    yield "Sums to hide"
    tab.press("Escape")
    tab.choose("Rename")
    yield "Name"
    tab.press("Escape")
    tab.button("More").click()
    tab.button("Resize").last.click()
    yield "At the left"
    tab.open(AMBIGUOUS).choose("Edit a copy")
    yield "Several solutions"
    tab.button("Suggest a change").click()
    yield "leaves"
    tab.go("#/editor")
    yield "Drafts"
    tab.button("Heart").click()
    tab.page.get_by_role("radio", name=tab.words("Sums", True)).check()
    tab.press("2 9")
    yield "Fill the rest"
    tab.go("#/")
    yield "Continue"
    yield from scanned_work(tab)
    # The refusal shows before Home does, and Home cannot come once the server is stopped.
    tab.go("#open=level:99").link("Levels").wait_for()
    yield "still locked"
    if isinstance(tab.server, Server):
        tab.server.kill()
        tab.link("Levels").click()
        yield "not answering"
