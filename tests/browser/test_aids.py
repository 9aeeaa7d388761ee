import re

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.boards import IMPOSSIBLE, LONG, SMALL, WIDE


@pytest.fixture(params=["touch", "keyboard"])
def hand(request, new_tab):
    """A tab whose `do` taps a button or presses keys."""
    by_touch = request.param == "touch"
    tab = new_tab(chromium.PHONE if by_touch else chromium.DESKTOP, reduced_motion="reduce")

    def do(name, keys=None):
        target = tab.square(name) if re.fullmatch(r"r\d+c\d+", name) else tab.button(name, False)
        target = tab.button(name) if name.isdigit() else target
        if by_touch:
            target.tap()
        elif keys:
            tab.press(keys)
        else:
            target.press("Enter")

    tab.do = do
    return tab


def whites(tab):
    return tab.page.locator(".play .white")


def test_every_aid_is_off_at_first_and_none_changes_the_pad(phone):
    phone.open(SMALL).press("a b Shift+ArrowRight")
    expect(phone.page.locator("dialog, .grouped")).to_have_count(0)
    for part in (".fitting >> nth=0", ".aids", ".timer"):
        expect(phone.page.locator(part)).to_be_hidden()
    pad = phone.page.locator(".controls")
    before = pad.bounding_box(), pad.inner_text()
    phone.turn_on("Combinations", "Note tools", "Bookmarks", "Timer")
    expect(phone.page.get_by_role("timer")).to_be_visible()
    assert (pad.bounding_box(), pad.inner_text()) == before
    phone.reload()
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^(?!0:00)\d:\d\d$"))


def test_the_clues_say_what_remains(tab):
    sums = tab.open(LONG).page.locator(".sum")
    tab.square("r2c2").click()
    expect(sums).to_have_text(["12 across in 3 squares", "4 down in 2 squares"])
    tab.press("1")
    expect(sums).to_have_text(["12 across 11 left in 2", "4 down 3 left in 1"])
    for digit, said in (("2", "1 short"), ("9", "6 over"), ("3", "adds up")):
        tab.press(f"ArrowDown {digit}")
        expect(sums.last).to_have_text(f"4 down {said}")


@pytest.mark.hosts("server", "site")
def test_combinations_follow_the_digits_and_a_strike_is_kept(hand):
    hand.open(LONG).press("Escape")
    hand.turn_on("Combinations").do("r2c2", "ArrowLeft")
    across, needs = hand.page.locator(".fitting").first, hand.page.locator(".needs")
    ways = [" ".join(way) for way in ("129", "138", "147", "156", "237", "246", "345")]
    expect(across.get_by_role("button")).to_have_text(ways)
    expect(needs).to_have_text(["", "needs 1 3"])
    hand.do("7", "7")
    expect(across.get_by_role("button")).to_have_text(["1 4 7", "2 3 7"])
    hand.do("1 4 7")
    expect(needs.first).to_have_text("needs 2 3")
    hand.reload()
    expect(hand.selected).to_be_visible()
    hand.press("Escape")
    hand.do("r2c2", "ArrowLeft")
    expect(hand.button("1 4 7")).to_have_attribute("aria-pressed", "true")
    hand.do("1 4 7")
    expect(needs.first).to_have_text("")


@pytest.mark.hosts("server", "site")
def test_notes_are_filled_in_as_one_move(hand):
    hand.open(SMALL).turn_on("Note tools")
    for choice, notes in (
        ("This square", ["1", "", "", ""]),
        ("The run 4 down", ["1", "", "1 3", ""]),
        ("The whole board", ["1", "1 2", "1 3", "1 2 3 4 6 7 8"]),
    ):
        hand.do("Fill notes", "a")
        hand.do(choice)
        expect(whites(hand)).to_have_text(notes)
    hand.do("Undo", "Control+z")
    expect(whites(hand)).to_have_text(["1", "", "1 3", ""])


def test_a_digit_is_noted_in_several_squares(hand):
    hand.open(SMALL).turn_on("Note tools")
    hand.do("Several", "Escape")
    hand.do("r2c3", "Shift+ArrowRight")
    hand.do("r3c3", "Shift+ArrowDown")
    hand.do("2", "2")
    expect(hand.page.locator(".notes")).to_have_text(["2", "2", "2"])
    hand.do("Several", "Escape")
    hand.do("7", "7")
    expect(whites(hand)).to_have_text(["2", "2", "", "7"])
    assert hand.names(".digit") == "r3c3"


@pytest.mark.hosts("server", "site")
def test_a_bookmark_outlives_a_reload_and_can_be_returned_to_and_removed(hand):
    hand.open(SMALL).turn_on("Bookmarks")
    hand.do("1", "1")
    hand.do("Bookmarks", "b")
    hand.do("Bookmark this position")
    expect(hand.text("This position is bookmarked")).to_be_visible()
    hand.reload()
    expect(hand.selected).to_be_visible()
    hand.do("r2c3", "ArrowRight")
    hand.do("5", "5")
    expect(whites(hand)).to_have_text(["1", "5", "", ""])
    hand.do("Bookmarks", "b")
    hand.do("1 of 4 filled")
    expect(whites(hand)).to_have_text(["1", "", "", ""])
    hand.do("Bookmarks", "b")
    hand.do("Remove the bookmark")
    expect(hand.text("1 of 4 filled")).to_be_hidden()


@pytest.mark.hosts("server", "site")
def test_a_dead_end_offers_the_way_back(hand):
    hand.open(WIDE).turn_on("Bookmarks")
    hand.do("1", "1")
    for square, keys, digit in (("r2c5", "ArrowRight ArrowRight", "2"), ("r3c2", "", "3")):
        hand.do(square, keys or "ArrowDown ArrowLeft ArrowLeft")
        hand.do(digit, digit)
    expect(hand.button("Go back")).to_be_hidden()
    hand.do("Hint", "h")
    expect(hand.text("Dead end")).to_be_visible()
    hand.do("Go back", "g")
    expect(hand.page.locator(".digit")).to_have_text(["1"])
    hand.do("Undo", "Control+z")
    expect(hand.page.locator(".digit")).to_have_text(["1", "2", "3"])


def test_the_way_back_is_under_more_with_no_aid_on(tab):
    tab.open(SMALL).press("2 h")
    expect(tab.text("Dead end")).to_be_visible()
    tab.choose("Go back to the last position that could be completed")
    expect(tab.page.locator(".digit")).to_have_count(0)


@pytest.mark.hosts("server", "site")
def test_a_finished_game_is_replayed(hand):
    hand.open(SMALL).press("Shift+Digit2 9")
    hand.solve(SMALL)
    hand.do("Review your game")
    squares = hand.page.locator("dialog .white")
    hand.page.get_by_role("slider").press("Home")
    expect(squares).to_have_text([""] * 4)
    for shown in ("2", "9", "1"):
        hand.do("Next", "ArrowRight")
        expect(squares).to_have_text([shown, "", "", ""])
    hand.page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).press("Enter")
    expect(squares).to_have_text(["1", "2", "3", "7"])
    expect(hand.text("6 of 6")).to_be_visible()


def test_with_several_on_the_pad_writes_notes_even_in_one_square(phone):
    phone.open(SMALL).turn_on("Note tools").button("Several").tap()
    phone.button("9").tap()
    phone.saved()
    expect(phone.page.locator(".notes")).to_have_text(["9"])
    expect(phone.page.locator(".digit")).to_have_count(0)


def test_fill_notes_leaves_out_what_was_struck(tab):
    tab.open(LONG).turn_on("Combinations", "Note tools").press("Escape ArrowRight ArrowRight")
    expect(tab.button("1 2 9")).to_be_visible()
    for combination in tab.page.locator(".fitting").first.get_by_role("button").all():
        if "9" in combination.inner_text():
            combination.click()
    tab.button("1 2 9").and_(tab.page.locator("[aria-pressed=true]")).wait_for()
    tab.press("a")
    tab.button("This square").click()
    expect(tab.page.locator(".notes")).to_have_text(["7"])


def test_an_impossible_puzzle_offers_no_way_back(tab):
    tab.open(IMPOSSIBLE).turn_on("Bookmarks").press("1 h")
    expect(tab.text("Dead end")).to_be_visible()
    tab.button("More").click()
    expect(tab.button("Share")).to_be_visible()
    expect(tab.button("Go back", exact=False)).to_have_count(0)


def test_a_row_of_combinations_that_is_too_long_says_so(phone):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.open("level:1").turn_on("Combinations").square("r4c5").tap()
    row = phone.page.locator(".clues > div").filter(has=phone.page.locator("button:nth-child(7)"))
    sign, buttons = row.get_by_text(re.compile(r"^\+[1-6]$")), row.get_by_role("button")
    expect(sign).to_be_visible()
    shown = 7 - int(sign.inner_text())
    expect(buttons.nth(shown - 1)).to_be_in_viewport(ratio=0.98)
    expect(buttons.nth(shown)).not_to_be_in_viewport(ratio=0.98)
    for _ in range(6 // shown):
        sign.tap()
    expect(buttons.last).to_be_in_viewport(ratio=0.98)
    phone.page.set_viewport_size({"width": 560, "height": 700})
    expect(sign).to_be_hidden()
    expect(buttons.first).to_be_in_viewport(ratio=0.98)
