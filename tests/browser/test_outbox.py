"""Nothing that was drawn is lost when the page closes before the app has it."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import kills
from tests.support.boards import SMALL, WIDE
from tests.support.player import Player
from tests.support.site_tab import digits

STORED = {
    "outbox 001798545600000 7-7": '{"today":"2026-12-29","now":"2026-12-29T12:00","action":"start",'
    '"source":"level:1","key":"1-2","replace":false,"outbox":"7-7","serial":1}',
    "outbox 001798545600001 7-7": '{"today":"2026-12-29","now":"2026-12-29T12:00","action":"clock",'
    '"game":"1-2","key":"1-2","milliseconds":4000,"outbox":"7-7","serial":2}',
    "outbox 001798545600002 7-7": '{"today":"2026-12-29","now":"2026-12-29T12:00","action":"note",'
    '"game":"1-2","key":"1-2","milliseconds":5000,"square":"SQUARE","digit":7,"visit":"3-4",'
    '"seen":[],"step":[],"outbox":"7-7","serial":3}',
}
"""As the first release with an outbox wrote them."""
STORE = """async records => {
  const opening = indexedDB.open(`kakuro ${location.pathname} journal`);
  await new Promise(resolve => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("records", "readwrite");
  for (const [name, value] of records) writing.objectStore("records").put(value, name);
  await new Promise(resolve => (writing.oncomplete = resolve));
}"""


def test_a_game_is_judged_and_kept_while_the_server_is_away_and_the_tab_closes(new_tab, server):
    tab = new_tab().open(WIDE)
    tab.press("Enter Shift+Digit1 Shift+Digit2 ArrowLeft 9")
    tab.saved()
    server.kill()
    tab.press("Control+z 1")
    expect(tab.square("r2c3")).to_have_text("2")
    tab.press("ArrowDown 1")
    expect(tab.square("r3c2")).to_contain_class("violation")
    tab.press("Control+z")
    tab.turn_on("Timer")
    expect(tab.page.get_by_role("timer")).to_be_visible()
    later = new_tab(beside=tab)
    tab.stored().page.close()
    server.restart()
    expect(digits(later.open(WIDE))).to_have_text(["1"])
    expect(later.square("r2c3")).to_have_text("2")
    expect(later.page.get_by_role("timer")).to_be_visible()
    assert Player(server).open(WIDE).game["mistakes"] == 2


def test_a_win_shows_while_the_server_is_away(tab, server):
    tab.open(SMALL)
    server.kill()
    tab.solve(SMALL)
    server.restart()
    tab.saved()
    assert Player(server).counts() == (1, 1)


def test_a_win_that_another_tab_has_spoilt_is_taken_back(tab, server):
    tab.open(SMALL).press("1 Enter 2 Enter 3 Enter")
    tab.saved()
    Player(server).open(SMALL).move("erase", 0)
    tab.press("7")
    expect(digits(tab)).to_have_text(["2", "3", "7"])
    tab.square("r2c2").click()
    tab.button("1").click()
    expect(tab.heading("Solved")).to_be_visible()


@pytest.mark.breaks_requests
def test_moves_that_another_tab_sends_first_keep_their_undo(new_tab, server):
    tab = new_tab().open(WIDE)
    tab.intercept("**/api", lambda route: route.abort())
    tab.press("Shift+Digit1 Shift+Digit2 Shift+Digit3")
    expect(tab.square("r2c2")).to_have_text("1 2 3")
    expect(new_tab(beside=tab).go().text("notes in 1 square")).to_be_visible()
    tab.page.unroute("**/api")
    tab.saved()
    tab.press("Control+z")
    tab.saved()
    assert tab.text("another tab").count() == 0
    assert Player(server).open(WIDE).game["notes"][0] == "12"


@pytest.mark.breaks_requests
def test_a_fault_in_the_server_holds_up_no_later_move(tab, server):
    tab.open(SMALL).intercept("**/api", lambda route: route.fulfill(status=500), times=1)
    tab.press("1 Enter 2")
    expect(tab.text("met a fault")).to_be_visible()
    tab.saved()
    expect(digits(tab)).to_have_text(["2"])


def test_a_draft_is_kept_while_the_server_is_away_and_the_tab_closes(new_tab, server):
    tab = new_tab().open(SMALL)
    tab.choose("Edit a copy")
    expect(tab.text("One solution")).to_be_visible()
    server.kill()
    tab.press("1 6")
    expect(tab.square("r1c2")).to_have_text("16")
    address, later = tab.page.url, new_tab(beside=tab)
    tab.stored().page.close()
    server.restart()
    later.page.goto(address)
    expect(later.square("r1c2")).to_have_text("16")


def test_undo_waits_its_turn_behind_a_move_that_only_the_app_can_make(tab, server):
    tab.open(SMALL).turn_on("Note tools").press("1")
    tab.saved()
    server.kill()
    tab.press("a")
    tab.button("The whole board").click()
    tab.press("ArrowRight 2 Control+z Control+z Control+y")
    expect(digits(tab)).to_have_text(["1"])
    server.restart()
    tab.saved()
    expect(tab.page.locator("[role=grid] .white")).to_have_text(["1", "2", "3", "1 2 3 4 6 7 8"])
    tab.press("Control+z")
    expect(tab.page.locator(".notes")).to_have_count(0)
    tab.press("Control+y Control+y")
    tab.saved()
    assert Player(server).open(SMALL).game["digits"] == [1, 2, 0, 0]


@pytest.mark.hosts("server", "site")
def test_an_earlier_releases_outbox_is_replayed_once(tab):
    square = "r{}c{}".format(*kills.PUZZLE.whites[0])
    records = [[name, json.loads(text.replace("SQUARE", square))] for name, text in STORED.items()]
    for _ in range(2):
        expect(tab.go().heading("Kakuro")).to_be_visible()
        tab.page.evaluate(STORE, records)
        tab.reload()
        tab.saved()
        (paused,) = Player(tab.server).games("paused")
        assert (paused["noted"], paused["milliseconds"]) == (1, 5000)


@pytest.mark.hosts("site")
def test_no_drawn_move_is_lost_or_doubled_when_the_tab_or_browser_is_killed(
    playwright, server, tmp_path
):
    drawn, faults = kills.play_rounds(playwright, server.root, tmp_path, rounds=5, seed=3)
    assert (faults, drawn > 10) == ([], True)
