import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import SMALL, WIDE
from tests.support.player import Player


def test_how_to_play_is_offered_with_pictures_and_never_forced(tab):
    expect(tab.go().button("How to play")).to_be_visible()
    expect(tab.open("level:1").page.get_by_role("dialog")).to_have_count(0)
    tab.button("How to play").click()
    expect(tab.page.get_by_role("dialog").get_by_role("img")).to_have_count(5)
    for tip in ("extreme sums", "Crossings before long runs", "Keep notes"):
        expect(tab.text(tip)).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_levels_show_locks_and_paused_games(tab, server):
    Player(server).win("level:1", milliseconds=65_000)
    tab.go("#/levels")
    expect(tab.button("Level 3, locked")).to_be_disabled()
    tab.button("Level 2").click()
    expect(tab.selected).to_be_visible()
    tab.press("5")
    tab.page.go_back()
    expect(tab.button("Level 2, paused")).to_be_visible()
    tab.button("Level 1, solved in 1:05").click()
    expect(tab.heading("Level 1")).to_be_visible()
    tab.page.go_back()
    expect(tab.button("Level 2, paused")).to_be_visible()


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 26), ("America/Los_Angeles", 25)])
def test_the_daily_follows_the_players_time_zone(new_tab, zone, day):
    tab = new_tab(timezone_id=zone)
    tab.page.clock.set_fixed_time(datetime(2026, 12, 25, 18, tzinfo=UTC))
    tab.go("#/daily")
    expect(tab.button(f"{day + 1} December, not open")).to_be_disabled()
    expect(tab.page.locator(".tile:enabled")).to_have_count(31)
    tab.button(f"{day} December, today").click()
    tab.solve(f"daily:2026-12-{day}")
    tab.link("More Dailies").click()
    expect(tab.button(f"{day} December, today, solved", exact=False)).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_the_calendar_keeps_a_paused_day_open_after_it_has_closed(tab):
    tab.page.clock.set_fixed_time("2026-12-25T12:00")
    tab.open("daily:2026-12-01").press("5")
    tab.saved()
    tab.page.clock.set_fixed_time("2027-03-10T12:00")
    tab.go("#/daily")
    expect(tab.button("10 March, today")).to_be_visible()
    expect(tab.button("2 December, not open")).to_be_disabled()
    tab.button("1 December, paused").click()
    expect(tab.page.locator(".digit")).to_have_text(["5"])


@pytest.mark.hosts("server", "site")
def test_home_continues_a_paused_game_with_no_undo(tab):
    tab.open("level:1").press("5 Enter Shift+Digit3")
    expect(tab.button("Undo")).to_be_enabled()
    tab.link("Home").click()
    tab.button("Level 1 1 of 13 filled and notes in 1 square Continue").click()
    expect(tab.page.locator(".digit, .notes")).to_have_text(["5", "3"])
    expect(tab.button("Undo")).to_be_disabled()


@pytest.mark.hosts("server", "site")
def test_statistics(tab, server):
    Player(server).win("level:1", milliseconds=3_725_000)
    tab.go().link("Statistics").click()
    expect(tab.page.locator("tbody :is(th, td)")).to_have_text(["6×6", "1", "1", *["1:02:05"] * 2])
    expect(tab.page.locator(".figures")).to_have_text("Levels solved1 of 100Dailies solved0")


@pytest.mark.hosts("server", "site")
def test_the_theme_is_kept(tab):
    tab.go().button("Settings").click()
    light = tab.style("html", "backgroundColor")
    tab.page.get_by_role("radio", name="Dark").check()
    expect(tab.page.locator("html")).not_to_have_css("background-color", light)
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_pasted_puzzle_opens_and_a_bad_one_keeps_its_text_as_text(tab):
    tab.go().button("Open a puzzle").click()
    box = tab.page.get_by_role("textbox")
    box.fill(bad := SMALL.replace(".", "<img/src=x>", 1))
    tab.button("Play").click()
    expect(tab.text("Row 2, column 2: '<img/src=x>' is not a square")).to_be_visible()
    expect(box).to_have_value(bad)
    box.fill(kakuro.dumps(kakuro.loads(WIDE), "link"))
    tab.button("Play").click()
    expect(tab.page.get_by_role("gridcell")).to_have_count(18)


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("#open=kakuro/5/2/l%", "link"),
        ("#open=level:9", "still locked"),
        ("#/game/7-7", "not among those saved"),
    ],
)
def test_an_address_that_leads_nowhere_says_why_and_goes_home(tab, fragment, message):
    expect(tab.go(fragment).heading("Kakuro")).to_be_visible()
    expect(tab.page.locator("#notices")).to_contain_text(re.compile(message))


def test_opening_a_puzzle_asks_for_its_game_once_and_a_reload_resumes_it(tab):
    actions = []
    tab.page.on("request", lambda sent: actions.append((sent.post_data_json or {}).get("action")))
    tab.open("level:1").press("1")
    tab.saved()
    assert [each for each in actions if each in ("open", "resume")] == ["open"]
    tab.reload()
    expect(tab.page.locator(".digit")).to_have_text(["1"])
    assert [each for each in actions if each in ("open", "resume")] == ["open", "resume"]
