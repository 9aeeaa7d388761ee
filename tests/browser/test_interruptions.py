"""The clock, and what happens when the server, the disk or another tab gets in the way."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.boards import SMALL
from tests.support.player import Player

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.hosts("server", "site")
def test_the_clock_runs_only_while_the_board_is_in_view(tab):
    def wait(milliseconds):
        # A request that is under way would run out of time.
        tab.saved()
        tab.page.clock.fast_forward(milliseconds)

    tab.stop_time().open(SMALL).press("1")
    wait(10_000)
    tab.page.evaluate(SET_HIDDEN, True)
    wait(600_000)
    tab.page.evaluate(SET_HIDDEN, False)
    wait(5_000)
    tab.button("Settings").click()
    wait(600_000)
    tab.button("Close").click()
    tab.link("Home").click()
    expect(tab.heading("Kakuro")).to_be_visible()
    wait(600_000)
    tab.button("Continue", exact=False).click()
    expect(tab.selected).to_be_visible()
    wait(2_000)
    tab.solve(SMALL)
    expect(tab.page.locator(".figures")).to_contain_text("Time0:17")


def test_moves_wait_in_order_for_a_server_that_was_killed(tab, server):
    tab.open(SMALL).press("1")
    tab.saved()
    server.kill()
    tab.press("Enter 9 2 Enter Shift+Digit3")
    expect(tab.page.get_by_role("alert")).to_contain_text("server is not answering")
    expect(tab.square("r2c3")).to_have_text("2")
    server.restart()
    expect(tab.square("r3c2")).to_have_text("3")
    tab.saved()
    expect(tab.page.locator("#trouble")).to_be_empty()
    game = Player(server).open(SMALL).game
    assert (game["digits"], game["notes"][2]) == ([1, 2, 0, 0], "3")


@pytest.mark.breaks_requests
def test_a_move_whose_answer_was_lost_is_made_once(tab):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tab.open(SMALL).intercept("**/api", lose_the_answer, times=1)
    tab.press("Shift+Digit1 Shift+Digit2")
    tab.saved()
    expect(tab.square("r2c2")).to_have_text("1 2")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.breaks_requests
def test_moves_wait_for_room_on_a_full_disk(tab, server):
    from resource import RLIMIT_FSIZE, prlimit

    tab.open(SMALL)
    no_limit = prlimit(server.process.pid, RLIMIT_FSIZE)
    prlimit(server.process.pid, RLIMIT_FSIZE, (0, no_limit[1]))
    tab.press("1 Enter 2 Enter 3 Enter 7")
    expect(tab.page.get_by_role("alert")).to_contain_text("the disk is full")
    prlimit(server.process.pid, RLIMIT_FSIZE, no_limit)
    expect(tab.heading("Solved")).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_a_second_tab_is_refreshed_and_overwrites_nothing(new_tab):
    first = new_tab().stop_time().open(SMALL)
    second = new_tab(beside=first).open(SMALL)
    first.press("1")
    first.saved()
    second.press("9")
    expect(second.text("went on in another tab")).to_be_visible()
    expect(second.square("r2c2")).to_have_text("1")
    first.press("Enter 2")
    first.saved()
    second.page.evaluate(SET_HIDDEN, False)
    expect(second.square("r2c3")).to_have_text("2")


def clear(tab):
    tab.choose("Clear the board")
    tab.button("Clear").click()


def return_to_bookmark(tab):
    tab.press("b")
    tab.button("1 of 4 filled", exact=False).click()


@pytest.mark.parametrize(
    "move",
    [clear, return_to_bookmark, lambda tab: tab.press("0"), lambda tab: tab.press("Control+z")],
    ids=["clear", "bookmark", "erase", "undo"],
)
def test_no_move_takes_out_a_digit_that_its_tab_has_not_seen(tab, server, move):
    tab.stop_time().open(SMALL).turn_on("Bookmarks").press("1 b")
    tab.button("Bookmark this position").click()
    expect(tab.text("is bookmarked")).to_be_visible()
    tab.press("Escape")
    tab.square("r2c3").click()
    tab.press("Shift+Digit5")
    tab.saved()
    elsewhere = Player(server).open(SMALL)
    elsewhere.enter(".2")
    move(tab)
    expect(tab.text("went on in another tab")).to_be_visible()
    assert elsewhere.resume().game["digits"] == [1, 2, 0, 0]
    expect(tab.page.locator(".digit")).to_have_text(["1", "2"])


def test_a_win_that_another_tab_takes_back_is_explained_until_that_is_read(tab, server):
    tab.stop_time().open(SMALL).press("1 Enter 2 Enter 3 Enter")
    tab.saved()
    Player(server).open(SMALL).enter("...9")
    held = tab.hold("**/api", times=1)
    tab.press("7")
    expect(tab.heading("Solved")).to_be_visible()
    held().continue_()
    expect(tab.square("r3c3")).to_have_text("9")
    tab.page.clock.fast_forward(60_000)
    expect(tab.text("went on in another tab")).to_be_visible()


def test_a_damaged_save_is_announced(tab, server, folder):
    server.kill()
    for path in folder.iterdir():
        path.write_bytes(b"rubbish" * 999)
    server.restart()
    expect(tab.go().text("The save file was damaged")).to_be_visible()
    expect(tab.button("Level 1", exact=False)).to_be_visible()


def test_a_puzzle_that_is_slow_to_open_gives_way_to_the_next_tap(tab):
    expect(tab.go().heading("Kakuro")).to_be_visible()
    held = tab.hold("**/api", times=1)
    tab.button("Level 1", exact=False).click()
    tab.link("Statistics").click()
    tab.page.wait_for_url("**/statistics")
    held().continue_()
    expect(tab.heading("Statistics")).to_be_visible()


@pytest.mark.parametrize("button", ["Play", "See a walkthrough instead"])
def test_closing_a_dialog_gives_up_what_it_was_opening(tab, button):
    tab.go().button("Open a puzzle").click()
    tab.page.get_by_role("textbox").fill(SMALL)
    held = tab.hold("**/api", times=1)
    tab.button(button).click()
    request = held()
    tab.button("Close").click()
    request.continue_()
    tab.saved()
    assert tab.page.url.endswith("#/")
    assert tab.page.get_by_role("dialog").count() == 0


@pytest.mark.hosts("server", "site")
def test_a_bad_links_message_stays_on_home_and_no_further(tab):
    notice = tab.go("#open=garbage").button("Dismiss")
    expect(tab.heading("Kakuro")).to_be_visible()
    expect(notice).to_be_visible()
    tab.link("Levels").click()
    expect(notice).to_be_hidden()


def test_trouble_is_told_in_front_of_an_open_dialog(tab, server):
    tab.go().button("Settings").click()
    server.kill()
    tab.page.get_by_role("radio", name="Dark").check()
    tab.page.get_by_role("dialog").get_by_text("not answering").click()
    tab.press("Escape")
    expect(tab.text("not answering")).to_be_visible()
