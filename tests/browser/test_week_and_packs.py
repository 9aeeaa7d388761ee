from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, solution_of
from tests.support.site_tab import NO_PYTHON, come_back, digits, install


def cards(tab):
    return tab.page.locator(".cards .about strong")


def test_a_hard_puzzle_is_two_taps_away_and_a_look_at_it_leaves_home_alone(phone):
    phone.go().link("Packs").tap()
    phone.button("Fiendish 1 Difficulty 9 Play").tap()
    expect(phone.heading("Fiendish 1")).to_be_visible()
    expect(cards(phone.go())).to_have_text(["Level 1", "Daily"])


def test_home_continues_each_pack_and_starts_with_the_one_played_last(tab, server):
    player = Player(server)
    for minute, name in enumerate(("tough", "giant", "classic")):
        player.open(f"pack:{name}:3").enter("1", now=f"2026-12-25T10:0{minute}")
    home = ["Classic 3", "Level 1", "Daily", "Giant 3", "Tough 3", "Last square"]
    expect(cards(tab.go())).to_have_text(home)
    tab.link("Packs").click()
    expect(tab.heading("Packs")).to_be_visible()
    expect(tab.button("Continue", exact=False)).to_have_count(3)
    tab.link("Tough").click()
    expect(tab.button("Tough 3, paused")).to_be_visible()
    tab.link("Packs").click()
    expect(tab.heading("Packs")).to_be_visible()


def test_whoever_has_solved_a_day_of_the_week_is_offered_todays(tab, server):
    tab.page.clock.set_fixed_time("2026-12-25T12:00")
    Player(server).win("week:2026-12-21", now="2026-12-25T11:00")
    tab.go().button("The Week 25 December · Difficulty 8 Play").click()
    expect(tab.heading("The Week · 25 December")).to_be_visible()


@pytest.mark.hosts("site")
def test_they_are_played_without_python_and_count_once_it_comes(phone, server):
    server.missing = NO_PYTHON
    phone.page.clock.set_fixed_time("2027-03-07T12:00")
    phone.go().link("The Week").tap()
    phone.button("The Week 7 March · Difficulty 10 Play").tap()
    expect(phone.heading("The Week · 7 March")).to_be_visible()
    phone.press(str(int(solution_of("week:2027-03-07")[0]) % 9 + 1))
    expect(phone.page.locator(".wrong")).to_have_count(1)
    phone.page.clock.set_fixed_time("2027-03-07T12:05")
    phone.go("#/packs").button("First steps 1 ", exact=False).tap()
    phone.solve("pack:first:1")
    expect(phone.text("New best time for 3×3 in First steps")).to_be_visible()
    phone.button("Next puzzle").tap()
    expect(phone.heading("First steps 2")).to_be_visible()
    home = ["First steps 2", "Level 1", "Daily", "The Week", "Last square"]
    expect(cards(come_back(phone, "#/"))).to_have_text(home)

    server.missing = ()
    come_back(phone, "#/").saved()
    player = Player(server)
    assert (player.paused(), player.wins()[0][0]) == (["week:2027-03-07"], "pack:first:1")
    phone.go("#/statistics")
    expect(phone.heading("First steps 1 of 50 solved")).to_be_visible()
    home[-1] = "No repeats"
    expect(cards(phone.go())).to_have_text(home)

    # The next visit knows all that before Python has started.
    server.missing = NO_PYTHON
    expect(cards(come_back(phone, "#/"))).to_have_text(home)
    expect(phone.go("#/packs/first").button("First steps 1, solved", exact=False)).to_be_visible()
    phone.go("#/week").button("The Week 7 March", exact=False).tap()
    expect(digits(phone)).to_have_count(1)


@pytest.mark.hosts("site")
def test_offline_there_are_the_packs_and_the_coming_months_of_the_week(new_tab, server):
    tab = install(new_tab(service_workers="allow"))
    assert len({name for name in server.asked if "puzzles/week" in name}) <= 2
    server.kill()
    come_back(tab, "#/packs").saved()
    tab.button("Giant 1 ", exact=False).click()
    expect(tab.heading("Giant 1")).to_be_visible()
    tab.page.clock.set_fixed_time(datetime.now() + timedelta(days=55))
    tab.go("#/week").button("The Week", exact=False).click()
    expect(tab.selected).to_be_visible()
    tab.page.clock.set_fixed_time(datetime.now() + timedelta(days=300))
    tab.go("#/week").button("The Week", exact=False).click()
    expect(tab.text("has not been downloaded")).to_be_visible()
