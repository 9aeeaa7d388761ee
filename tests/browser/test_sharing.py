"""Sharing a puzzle, a position or a result from a site."""

import json

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import SMALL
from tests.support.player import Player, solution_of
from tests.support.publisher import NEEDS_ITS_GIVEN
from tests.support.server import run
from tests.support.site_tab import NO_PYTHON, come_back, digits

pytestmark = pytest.mark.hosts("site")
SHARE_SHEET = "navigator.share = async data => { window.sent = data; }"


def offered(tab):
    return tab.page.locator("dialog textarea").last.input_value()


def test_share_gives_the_sites_link_first_and_then_puzz_link(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(SHARE_SHEET)
    tab.open(f"Ladder\nby Ann Lee\n{NEEDS_ITS_GIVEN}").choose("Share")
    tab.button("Send").click()
    link = tab.page.evaluate("sent.url")
    assert link == offered(tab)
    assert link.startswith(f"{server.root}#open=")
    read = json.loads(run("convert", link, "--to", "json").stdout)
    assert (read["title"], read["author"]) == ("Ladder", "Ann Lee")
    assert kakuro.load(link) == kakuro.loads(NEEDS_ITS_GIVEN)
    tab.button("Share on puzz.link, or as a file").click()
    expect(tab.text("It opens on puzz.link")).to_be_visible()
    server.missing = NO_PYTHON
    friend = new_tab()
    friend.page.goto(link)
    expect(friend.heading("Ladder")).to_be_visible()
    expect(digits(friend)).to_have_text(["1"])


def test_a_position_opens_beside_the_receivers_own_game(new_tab, server):
    server.missing = NO_PYTHON
    stuck = new_tab().open("level:1")
    stuck.press("4 Enter 5 Enter Shift+Digit2 Shift+Digit7")
    expect(stuck.page.locator(".notes")).to_have_count(1)
    stuck.choose("Share this position")
    friend = new_tab().open("level:1")
    friend.press("9")
    expect(digits(friend)).to_have_text(["9"])
    for _ in range(2):
        friend.page.goto(offered(stuck))
        expect(digits(friend)).to_have_text(["4", "5"])
        expect(friend.page.locator(".notes")).to_have_text(["2 7"])
        expect(digits(friend.open("level:1"))).to_have_text(["9"])
    server.missing = ()
    come_back(friend, "#/").saved()
    assert sorted(Player(server).filled()) == [("level:1", 1), ("shared:position", 2)]


@pytest.mark.hosts("server", "site")
def test_a_result_spoils_nothing(tab):
    tab.open("level:1").press(str(int(solution_of("level:1")[0]) % 9 + 1))
    tab.solve("level:1")
    tab.button("Share result").click()
    name, time, counts, link = offered(tab).splitlines()
    assert (name, counts) == ("Kakuro · Level 1 · 6×6", "Hints: 0. Mistakes: 1.")
    assert time.startswith("I solved it in ")
    assert kakuro.load(link) == kakuro.load("level:1")
    assert set(json.loads(run("hint", link, "--json").stdout)["entries"]) == {"."}


def test_the_editor_shares_the_sites_link_too(tab, server):
    tab.open(SMALL).choose("Edit a copy")
    expect(tab.text("One solution")).to_be_visible()
    tab.choose("Share or download")
    assert offered(tab) == f"{server.root}#open=Kakuro1/2/2/n493a"
