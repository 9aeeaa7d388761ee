"""A publisher's site, as its readers use it."""

import shutil
from datetime import datetime, time, timedelta

import pytest
from playwright.sync_api import expect

import kakuro
from tests.browser.test_accessibility import AXE, FINDINGS
from tests.support import chromium
from tests.support.player import Player, solution_of
from tests.support.publisher import BUILT_ON, NAME, START, TITLE, day
from tests.support.screens import LAYOUT_FAULTS
from tests.support.server import run
from tests.support.site import Site
from tests.support.site_tab import NO_PYTHON, come_back, digits, hold_python, install

pytestmark = pytest.mark.hosts("courier")


def on_day(tab, later):
    tab.page.clock.set_fixed_time(datetime.combine(BUILT_ON + timedelta(later), time(12)))
    return tab


def first_card(tab):
    return tab.page.locator(".card").first


@pytest.mark.hosts("courier", "preview")
def test_the_name_the_look_and_the_collections_come_first_and_stay_text(new_tab):
    tab = on_day(new_tab(chromium.PHONE | {"viewport": {"width": 320, "height": 568}}), 0)
    for script in (AXE, LAYOUT_FAULTS):
        tab.page.add_init_script(path=script)

    def faults():
        tab.saved()
        for theme in ("dark", "light"):
            tab.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            assert tab.page.evaluate(FINDINGS, {}) == []
        return tab.page.evaluate("layoutFaults({})")

    expect(tab.go().heading(NAME)).to_be_visible()
    expect(tab.page).to_have_title(NAME)
    expect(tab.page.locator(".card strong")).to_have_text([TITLE, "Extras 1", "Level 1"])
    expect(first_card(tab)).to_contain_text("Ladder 21")
    expect(tab.page.locator("header img")).to_have_js_property("naturalHeight", 144)
    expect(tab.page.locator(".menu").get_by_text("Packs")).to_have_count(0)
    assert faults() == []
    assert tab.style(".card .verb", "backgroundColor") == "rgb(138, 21, 56)"
    tab.link(TITLE).click()
    expect(tab.page.locator(".tile:enabled")).to_have_count(21)
    assert faults() == []
    first_card(tab).click()
    expect(tab.heading("Ladder 21")).to_be_visible()
    expect(tab.text("by Ann Lee")).to_be_visible()
    tab.press("h")
    expect(tab.text("Hint again")).to_be_visible()
    assert faults() == []
    expect(tab.go("#/statistics").heading(f"{TITLE} 0 solved")).to_be_visible()


def test_its_puzzles_are_played_before_python_and_count_once_it_comes(tab, server, published):
    server.missing = NO_PYTHON
    on_day(tab, 0).open(day(-20)).solve(published.link(-20))
    expect(tab.text(f"New best time for 10×10 in {TITLE}")).to_be_visible()
    tab.open("extras:1")
    expect(tab.page.locator(".given .digit, .digit.given")).to_have_text(["1"])
    tab.square("r2c3").click()
    tab.press("1")
    expect(tab.page.locator(".wrong")).to_have_count(1)
    for source, words in {
        day(1): "is not open yet",
        day(-21): "There is no puzzle of",
        "extras:4": "is not here yet",
    }.items():
        expect(tab.go(f"#open={source}").text(words)).to_be_visible()
    server.missing = ()
    come_back(tab, "#/").saved()
    player = Player(server)
    assert ([source for source, _ in player.wins()], player.paused()) == ([day(-20)], ["extras:1"])
    game = player.resume(player.games("won")[0]["key"]).game
    assert (game["title"], game["author"]) == ("Ladder 1", "Ann Lee")


@pytest.mark.hosts("courier", "preview")
def test_a_printed_link_to_a_published_puzzle_counts_in_its_collection(tab, server, published):
    on_day(tab, 0)
    for later in (-1, 1):
        link = run("convert", published.link(later), "--to", "link", "--site", server.root).stdout
        tab.open(link.strip().partition("=")[2]).press("5")
        expect(digits(tab)).to_have_text(["5"])
    tab.saved()
    assert Player(server).paused() == [day(-1), ""]


def test_a_year_of_puzzles_adds_little_before_the_first_move(new_tab, publisher, site_folder):
    def sent(folder):
        with Site(folder, compresses=True) as host:
            tab = new_tab(at=host)
            tab.page.clock.install(time=datetime.combine(BUILT_ON, time(12)))
            tab.page.clock.pause_at(datetime.combine(BUILT_ON, time(13)))
            first_card(tab.go()).press("Enter")
            expect(tab.selected).to_be_visible()
            tab.until(lambda: any("solutions/" in name for name in host.asked))
            tab.page.wait_for_load_state("networkidle")
            return sum(host.sent)

    publisher.edit("site.toml", str(START), str(BUILT_ON - timedelta(362)))
    publisher.edit("site.toml", 'built_in = ["level"]', "").built("--replace")
    assert sent(publisher.site) - sent(site_folder) < 10_000


def test_a_nightly_build_brings_new_days_offline_and_not_the_game(new_tab, server, publisher):
    server.folder = publisher.site
    tab = install(on_day(new_tab(service_workers="allow"), 4))
    expect(first_card(tab)).to_contain_text("Ladder 23")
    publisher.edit("site.toml", "ahead = 2", "ahead = 12").built()
    server.sent.clear()
    expect(first_card(install(come_back(tab)))).to_contain_text("Ladder 25")
    assert sum(server.sent) < 20_000
    server.kill()
    first_card(come_back(on_day(tab, 12), "#/")).click()
    expect(tab.heading("Ladder 33")).to_be_visible()
    tab.press("h")
    expect(tab.text("Hint again")).to_be_visible()
    expect(digits(tab.open("extras:2"))).to_have_text(["7"])


def test_a_paused_game_survives_a_change_of_its_puzzle(new_tab, server, publisher):
    server.folder, (old, looked_at) = publisher.site, map(publisher.link, (0, -1))
    tab = on_day(new_tab(), 0).open(day(-1)).open(day())
    tab.press(solution_of(old)[0])
    tab.go("#/").saved()
    for link, level in ((old, "level:2"), (looked_at, "level:3")):
        publisher.edit("year.txt", link, kakuro.dumps(kakuro.load(level), "link"))
    publisher.built("--replace")
    hold_python(tab)
    come_back(tab).open(day(-1)).solve("level:3")
    tab.open(day()).solve(old)
    expect(tab.page.locator(".figures dd").nth(1)).to_have_text("0")
    tab.page.evaluate("letGo()")
    tab.saved()
    assert [source for source, _ in Player(server).wins()] == [day(-1), day()]
    newcomer = on_day(new_tab(), 0).open(day())
    newcomer.solve("level:2")


def test_before_its_first_day_a_calendar_says_when_it_starts(tab):
    expect(on_day(tab, -25).go().text(f"{TITLE} starts on")).to_be_visible()
    expect(tab.page.locator(".card strong")).to_have_text(["Extras 1", "Level 1"])
    expect(tab.go("#/collection/courier").text("starts on")).to_be_visible()


def test_two_sites_on_one_host_keep_their_saves_apart(new_tab, server, publisher):
    shutil.copytree(server.folder, publisher.site / "junior")
    server.folder = publisher.site
    outer = on_day(new_tab(service_workers="allow"), 0)
    install(outer).open(day()).press("5")
    outer.saved()
    inner = new_tab(beside=outer)
    install(inner, "junior/#/")
    expect(inner.button("Continue", exact=False)).to_have_count(0)
    first_card(inner).click()
    expect(inner.selected).to_be_visible()
    inner.press("Enter 6 Enter 7")
    inner.saved()
    server.kill()
    for tab, written in ((outer, ["5"]), (inner, ["6", "7"])):
        tab.reload()
        tab.saved()
        expect(digits(tab)).to_have_text(written)
