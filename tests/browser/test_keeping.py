"""Games, places and choices that are there again when the player comes back."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE, tiled
from tests.support.player import Player
from tests.support.saves import SAVE
from tests.support.tab import line, middle

BIG = kakuro.dumps(tiled(30), "link")
STORED = {
    "places": '{"KEY":{"square":300,"view":{"size":50,"middle":{"row":20,"col":12},'
    '"isFitAskedFor":false}}}',
    "lab": '{"budget":20000,"puzzles":[{"number":3,"source":"kakuro/2/2/n493a"}]}',
}
"""As the release with save 5 wrote them."""


@pytest.mark.hosts("server", "site")
def test_another_puzzle_asks_nothing_and_the_first_is_in_the_list(phone):
    phone.open(WIDE).press("Shift+Digit1 ArrowRight Shift+Digit2")
    phone.saved()
    phone.go().button("Open a puzzle").tap()
    phone.page.get_by_role("textbox").fill(IMPOSSIBLE)
    phone.button("Play").tap()
    expect(phone.selected).to_be_visible()
    phone.press("1")
    phone.link("Home").tap()
    expect(phone.button("Continue", exact=False)).to_contain_text("1 of 4 filled")
    phone.link("Your games 2 paused").tap()
    phone.button("notes in 2 squares", exact=False).tap()
    expect(phone.page.locator(".notes")).to_have_text(["1", "2"])


@pytest.mark.hosts("server", "site")
def test_a_paused_game_is_dismissed_from_home(phone):
    phone.open("level:1").press("5")
    phone.link("Home").tap()
    phone.button("Dismiss this game").tap()
    expect(phone.button("Level 1 6×6 Play")).to_be_visible()
    expect(phone.text("Level 1 was dismissed")).to_be_visible()
    phone.link("Your games").tap()
    expect(phone.heading("Dismissed")).to_be_visible()
    assert phone.text("was dismissed").count() == 0
    phone.button("1 of 13 filled", exact=False).tap()
    expect(phone.page.locator(".digit")).to_have_text(["5"])
    expect(phone.go().link("Your games 1 paused")).to_be_visible()


def test_the_list_has_every_unfinished_game_and_shows_wins_as_they_are_asked_for(tab, server):
    player = Player(server)
    for number in range(1, 17):
        player.open(f"pack:classic:{number}").enter("5")
    for _ in range(12):
        player.win(SMALL)
    expect(tab.go("#/games").button("Continue", exact=False)).to_have_count(16)
    expect(tab.button("Solved in", exact=False)).to_have_count(10)
    tab.button("Show more").click()
    expect(tab.button("Solved in", exact=False)).to_have_count(12)
    expect(tab.button("Show more")).to_have_count(0)
    tab.button("Solved in", exact=False).last.click()
    tab.button("Review your game").wait_for()
    tab.page.go_back()
    expect(tab.button("Solved in", exact=False).nth(11)).to_be_in_viewport()
    for left in (15, 14):
        tab.button("Dismiss this game").first.click()
        expect(tab.button("Continue", exact=False)).to_have_count(left)
    expect(tab.text("was dismissed")).to_have_count(1)
    expect(tab.button("Solved in", exact=False)).to_have_count(12)


def test_home_follows_a_save_that_was_put_in_the_place_of_the_last(tab, server, folder):
    player = Player(server)
    player.open("level:1").enter("5")
    earlier = (folder / SAVE).read_bytes()
    player.win("level:1")
    player.open(SMALL).enter("1")
    expect(tab.go().button("Level 2 6×6 Play")).to_be_visible()
    (folder / SAVE).write_bytes(earlier)
    tab.link("Levels").click()
    expect(tab.button("Level 1, paused")).to_be_visible()
    expect(tab.button("Level 2, locked")).to_be_visible()


def test_a_strike_is_undone_after_the_server_has_been_restarted(tab, server):
    tab.open(SMALL).turn_on("Combinations")
    combination = tab.page.locator(".fitting button").first
    combination.click()
    expect(combination).to_have_attribute("aria-pressed", "true")
    server.restart()
    tab.button("Undo").click()
    expect(combination).to_have_attribute("aria-pressed", "false")
    assert Player(server).open(SMALL).game["struck"] == []


@pytest.mark.hosts("server", "site")
def test_a_look_at_a_solved_level_changes_nothing_and_offers_its_review(tab, server):
    player = Player(server)
    player.win("level:1", milliseconds=65_000)
    tab.open("level:1").choose("Review your last win")
    tab.page.get_by_role("slider").press("Home")
    expect(tab.text("0 of 13")).to_be_visible()
    expect(tab.go("#/levels").button("Level 1, solved in 1:05")).to_be_visible()
    expect(tab.go().button("Level 2 6×6 Play")).to_be_visible()
    expect(tab.text("Continue")).to_have_count(0)
    assert player.counts() == (1, 1)


def test_a_finished_game_opens_again_from_the_list(tab):
    tab.open(SMALL).solve(SMALL)
    tab.open(WIDE).go("#/games").button("Solved in", exact=False).click()
    tab.button("Review your game").click()
    tab.page.get_by_role("slider").press("Home")
    expect(tab.text("0 of 4")).to_be_visible()


@pytest.mark.hosts("server", "site")
def test_home_turns_to_the_new_daily_at_midnight(tab):
    tab.page.clock.set_fixed_time(datetime(2026, 12, 25, 23, 59))
    expect(tab.go().button("Daily 25 December", exact=False)).to_be_visible()
    tab.page.clock.set_fixed_time(datetime(2026, 12, 26, 0, 1))
    expect(tab.button("Daily 26 December", exact=False)).to_be_visible()


def test_a_big_board_resumes_where_it_was_left(new_tab):
    phone = new_tab({"viewport": {"width": 390, "height": 844}}, reduced_motion="reduce")
    phone.open(BIG).press("ArrowRight ArrowDown " * 12 + "+ 5")
    phone.saved()
    phone.touch(line((200, 300), (-60, -40)))
    before = phone.names(".selected"), phone.selected.bounding_box()
    for come_back in (phone.reload, lambda: phone.go().text("Continue").click()):
        come_back()
        expect(phone.selected).to_be_in_viewport()
        assert phone.names(".selected") == before[0]
        assert phone.selected.bounding_box() == pytest.approx(before[1], abs=2)


def test_in_another_browser_a_big_board_resumes_beside_the_work(phone, server):
    game = Player(server).open(BIG).move("enter", 300, 5)
    expect(phone.go(f"#/game/{game['key']}").page.locator(".digit")).to_be_in_viewport()


def test_the_lab_keeps_its_budget_and_puzzles(tab):
    tab.go("#/lab").page.get_by_role("combobox").select_option("20000")
    tab.page.get_by_role("textbox").fill(AMBIGUOUS)
    tab.button("Add it to the table").click()
    expect(tab.text("on 6 boards")).to_be_visible()
    tab.reload()
    expect(tab.text("on 6 boards")).to_be_visible()
    expect(tab.page.get_by_role("combobox")).to_have_value("20000")
    tab.button("Remove Your puzzle 1").click()
    tab.reload()
    expect(tab.text("on 5 boards")).to_be_visible()


def test_what_an_earlier_release_left_in_the_browser_is_read(phone, server):
    puzzle = tiled(30)
    key = Player(server).open(BIG).enter("5")["key"]
    for name, value in STORED.items():
        text = json.dumps(value.replace("KEY", key))
        phone.page.add_init_script(f"localStorage.setItem('kakuro / {name}', {text})")
    phone.go("#/game/1").button("Continue", exact=False).tap()
    expect(phone.selected).to_have_css("width", "50px")
    assert phone.names(".selected") == "r{}c{}".format(*puzzle.whites[300])
    frame = phone.page.locator(".viewport > :first-child")
    assert middle(phone.square("r20c12")) == pytest.approx(middle(frame), abs=2)
    expect(phone.go("#/lab").text("Your puzzle 3")).to_be_visible()
    expect(phone.page.get_by_role("combobox")).to_have_value("20000")
