import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE


def choose(tab, content, name="puzzle.txt"):
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


@pytest.mark.hosts("server", "site")
def test_a_chosen_file_opens_and_a_collection_asks_which(tab):
    tab.go().button("Open a puzzle").click()
    choose(tab, f"\ufeff{SMALL}\nkakuro/2/2/n49\n{WIDE}".encode())
    expect(tab.page.locator(".problem")).to_contain_text("Number 2 (line 6) cannot be read: row 2")
    tab.page.get_by_label("There are 3 puzzles here. Which one?").fill("3")
    tab.button("Play").click()
    expect(tab.page.get_by_role("gridcell")).to_have_count(18)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SMALL.encode("utf-16"), "<b>.txt is not UTF-8 text"),
        (b"PK\3\4\xff", "copy the grid, and paste it above"),
        (b" " * 1_500_001, "limit of 1.5 MB"),
        (b"3,3\n*,C4,C9\nF3,?,?\nF10,?", "Row 3 has 2 squares"),
    ],
    ids=["UTF-16", "workbook", "large", "ragged"],
)
def test_a_bad_file_says_why(tab, content, message):
    tab.go().button("Open a puzzle").click()
    choose(tab, content, "<b>.txt")
    expect(tab.page.locator(".problem")).to_contain_text(message)


def test_a_dropped_solution_opens_as_its_empty_puzzle(tab):
    expect(tab.go().heading("Kakuro")).to_be_visible()
    files = tab.page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d }",
        "3 3\n-1 40 90\n3000 1 2\n10000 3 7",
    )
    for _ in range(2):
        tab.page.dispatch_event("body", "drop", {"dataTransfer": files})
        expect(tab.text("the board was emptied").first).to_be_visible()
        expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab.solve(SMALL)


@pytest.mark.hosts("server", "site")
def test_an_ambiguous_puzzle_marks_the_squares_until_the_first_move(tab):
    tab.open(AMBIGUOUS)
    expect(tab.text("Two solutions differ in the 4 squares marked.")).to_be_visible()
    assert tab.names(".target") == "r2c2 r2c3 r3c2 r3c3"
    tab.press("1")
    expect(tab.page.locator(".target")).to_have_count(0)


def test_an_unsolvable_puzzle_marks_the_clues(tab):
    tab.open(IMPOSSIBLE)
    expect(tab.text("The marked clues conflict.")).to_be_visible()
    assert tab.names('[data-state="hinted"]') == "r1c2 r2c1"
    tab.button("Close Hint").click()
    expect(tab.page.locator('[data-state="hinted"]')).to_have_count(0)


@pytest.mark.hosts("server", "site")
def test_share_gives_the_link_without_the_players_digits(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("level:1")
    tab.press("5")
    tab.choose("Share")
    tab.button("Copy link").click()
    expect(tab.text("Copied")).to_be_visible()
    assert kakuro.load(tab.page.evaluate("navigator.clipboard.readText()")) == kakuro.load(
        "level:1"
    )


def test_share_offers_a_grid_when_a_link_would_lose_the_givens(tab):
    tab.open(given := SMALL.replace(".", "1", 1)).choose("Share")
    grid = tab.page.get_by_label("cannot hold given digits").input_value()
    assert kakuro.loads(grid) == kakuro.loads(given)


def test_what_was_inferred_is_said_of_its_own_puzzle_alone(tab):
    tab.open("X D4 D9\nA3 . .\nA10 . .")
    expect(tab.text("notation was inferred")).to_be_visible()
    tab.open("level:1")
    assert tab.text("notation was inferred").count() == 0
