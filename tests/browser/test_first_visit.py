"""The site before Python has started, or when it never does."""

import re
import threading

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import AMBIGUOUS, SMALL, WIDE
from tests.support.player import Player, solution_of
from tests.support.site_tab import NO_PYTHON, come_back, digits, hold_python, until
from tests.support.tab import PATIENCE_MS

pytestmark = pytest.mark.hosts("site")
LINK = "https://puzz.link/p?kakuro/2/2/n493a"


def figures(tab):
    return tab.page.locator(".figures dd")


def test_levels_the_daily_and_a_link_are_won_without_python_and_count_once_it_comes(phone, server):
    server.missing = NO_PYTHON
    phone.page.clock.set_fixed_time("2027-03-01T12:00")
    phone.go().button("Level 1", exact=False).tap()
    phone.button(str(int(solution_of("level:1")[0]) % 9 + 1)).tap()
    expect(phone.page.locator(".wrong")).to_have_count(1)
    phone.solve("level:1")
    expect(figures(phone)).to_have_text([re.compile(":"), "1", "0"])
    expect(phone.text("New best time for 6×6")).to_be_visible()
    phone.button("Next level").tap()
    expect(phone.heading("Level 2")).to_be_visible()
    phone.press("5")
    expect(digits(phone)).to_have_text(["5"])
    come_back(phone, "#/").button("Daily 1 March", exact=False).tap()
    phone.solve("daily:2027-03-01")
    phone.link("More Dailies").tap()
    expect(phone.button("1 March, today, solved", exact=False)).to_be_visible()
    phone.open(LINK).solve(SMALL)
    phone.go("#/levels")
    expect(phone.button("Level 3, locked")).to_be_visible()
    tiles = phone.page.locator(".tiles").first.aria_snapshot()

    server.missing = ()
    come_back(phone, "#/levels").saved()
    player = Player(server)
    assert [source for source, _ in player.wins()] == ["level:1", "daily:2027-03-01", ""]
    assert player.filled() == [("level:2", 1)]
    assert player.resume(player.games("won")[0]["key"]).game["mistakes"] == 1
    phone.go("#/").link("Levels").tap()
    expect(phone.heading("Levels")).to_be_visible()
    assert phone.page.locator(".tiles").first.aria_snapshot() == tiles


def test_the_screens_are_the_same_before_python_and_after(tab, server):
    tab.page.clock.set_fixed_time("2046-01-03T12:00")
    server.missing = NO_PYTHON
    pictures = "all => all.map(each => each.getAttribute('d'))"

    def screens():
        seen = []
        for fragment, words in (
            ("daily", "new puzzle every day"),
            ("week", "gentle Monday"),
            ("packs/tough", "16×16"),
            ("packs", "for children"),
            ("levels", "0 of 20"),
            ("", "Cross sums"),
        ):
            expect(tab.go(f"#/{fragment}").text(words)).to_be_visible()
            seen.append(tab.page.locator(".page > :not(.offline)").all_inner_texts())
        expect(tab.page.locator(".thumbnail path[d^=M]")).to_have_count(2)
        return seen, tab.page.locator(".thumbnail path").evaluate_all(pictures)

    early = screens()
    server.missing = ()
    tab.saved()
    assert screens() == early


def test_two_dailies_are_both_kept_without_python(tab, server):
    server.missing = NO_PYTHON
    tab.page.clock.set_fixed_time("2026-12-25T12:00")
    tab.open("daily:2026-12-25").press("5")
    tab.go("#/daily").button("24 December").click()
    expect(tab.heading("Daily · 24 December")).to_be_visible()
    tab.press("4")
    offered = tab.go("#/").button("Continue", exact=False)
    expect(offered).to_contain_text(["24 December", "25 December"])
    tab.link("Your games 2 paused").click()
    tab.button("Daily 25 December", exact=False).click()
    expect(digits(tab)).to_have_text(["5"])
    tab.press("Enter 6")
    expect(tab.go("#/statistics").page.locator("tbody td").first).to_have_text("2")
    server.missing = ()
    tab.saved()
    assert Player(server).filled() == [("daily:2026-12-24", 1), ("daily:2026-12-25", 2)]


def test_the_first_move_needs_few_bytes_and_no_solution_while_mistakes_are_hidden(tab, server):
    server.compresses = True
    tab.stop_time()
    tab.go().button("Settings").click()
    tab.page.get_by_role("switch", name=re.compile("^Show mistakes")).uncheck()
    tab.press("Escape")
    tab.button("Level 1", exact=False).press("Enter")
    expect(tab.selected).to_be_visible()
    assert sum(server.sent) < 100_000
    server.missing = NO_PYTHON
    tab.press(str(int(solution_of("level:1")[0]) % 9 + 1))
    expect(digits(come_back(tab))).to_have_count(1)
    assert not [name for name in server.asked if "solutions" in name]
    assert not [name for name in server.asked if "week" in name or "pack" in name]
    tab.turn_on("Show mistakes")
    expect(tab.page.locator(".wrong")).to_have_count(1)


def test_what_needs_python_says_so_and_blocks_no_move(tab, server):
    arrived = threading.Event()
    server.before = lambda name: name.endswith(".wasm") and arrived.wait(PATIENCE_MS / 1000)
    tab.go("#/editor")
    expect(tab.text("is on its way")).to_be_visible()
    expect(tab.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.[12]"))
    tab.link("Play a puzzle meanwhile").click()
    tab.button("Level 1", exact=False).click()
    expect(tab.selected).to_be_visible()
    expect(tab.text("is on its way")).to_be_hidden()
    tab.press("h h")
    expect(tab.text("is on its way")).to_be_visible()
    tab.press(solution_of("level:1")[0])
    expect(digits(tab)).to_have_count(1)
    expect(tab.text("is on its way")).to_be_hidden()
    tab.press("h")
    arrived.set()
    expect(tab.text("Hint again")).to_be_visible()
    assert Player(server).open("level:1").game["hints"] == 1


def test_a_links_mistakes_and_faults_are_marked_once_python_has_solved_it(tab):
    hold_python(tab)
    tab.open(LINK).press("2")
    expect(digits(tab)).to_have_text(["2"])
    assert tab.names(".wrong") == ""
    tab.go("#/").button("Dismiss this game").wait_for()
    tab.open(kakuro.dumps(kakuro.loads(AMBIGUOUS), "link")).open(LINK)
    expect(digits(tab)).to_have_text(["2"])
    tab.page.evaluate("letGo()")
    expect(tab.page.locator(".wrong")).to_have_count(1)


def test_a_return_visit_judges_and_keeps_moves_before_python_has_started(tab):
    tab.open(WIDE).press("1")
    tab.saved()
    hold_python(tab)
    tab.reload()
    expect(digits(tab)).to_have_text(["1"])
    tab.press("Enter 9")
    expect(tab.square("r2c3")).to_have_class(re.compile("violation wrong"))
    tab.press("2 Enter 8")
    tab.button("Undo").click()
    tab.press("Enter Shift+Digit7")
    expect(tab.page.locator(".notes")).to_have_text(["7"])
    come_back(tab).link("Home").click()
    expect(tab.button("2 of 8 filled and notes in 1 square", exact=False)).to_be_visible()
    tab.page.evaluate("letGo()")
    game = Player(tab.server).open(WIDE).game
    assert (game["digits"][:4], game["notes"][3], game["mistakes"]) == ([1, 2, 0, 0], "7", 2)


def test_a_return_on_another_day_offers_that_days_daily_and_the_next_level(tab):
    tab.page.clock.set_fixed_time("2026-12-25T12:00")
    tab.open("level:1").solve("level:1")
    tab.saved()
    hold_python(tab)
    tab.page.clock.set_fixed_time("2026-12-27T12:00")
    expect(come_back(tab).button("Level 2", exact=False)).to_be_visible()
    tab.button("Daily 27 December", exact=False).click()
    expect(tab.heading("Daily · 27 December")).to_be_visible()
    expect(come_back(tab).selected).to_be_visible()
    tab.page.go_back()
    expect(tab.heading("Kakuro")).to_be_visible()


def test_two_tabs_share_their_games_and_python_takes_their_moves_in_order(new_tab, server):
    server.missing = NO_PYTHON
    answer = solution_of("level:1")
    first = new_tab().open("level:1")
    first.press(answer[0])
    expect(digits(first)).to_have_count(1)
    second = new_tab(beside=first).open("level:1")
    second.press(f"Enter {answer[1]}")
    expect(digits(first)).to_have_count(2)
    second.solve("level:1")
    second.button("Next level").click()
    expect(second.heading("Level 2")).to_be_visible()
    second.press("5")
    expect(digits(second)).to_have_text(["5"])
    second.stored().page.close()
    server.missing, server.tab = (), first
    first.saved()
    assert (Player(server).counts(), Player(server).filled()) == ((2, 1), [("level:2", 1)])


HOLD_MESSAGES = """() => {
  const post = BroadcastChannel.prototype.postMessage;
  window.held = [];
  BroadcastChannel.prototype.postMessage = function (data) { held.push([this, data]); };
  window.letGo = () => held.map(([channel, data]) => post.call(channel, data)).length;
}"""
COUNT_MESSAGES = """name => {
  window.heard = 0;
  window.listener = Object.assign(new BroadcastChannel(name), {onmessage: () => heard++});
}"""


def test_a_tab_that_is_slow_to_follow_does_not_set_the_playing_tab_back(new_tab, server):
    server.missing = NO_PYTHON
    slow = new_tab().open("level:1")
    slow.press("1")
    playing = new_tab(beside=slow.stored()).open("level:1")
    slow.page.evaluate(HOLD_MESSAGES)
    for count in (2, 3):
        playing.press(f"Enter {count}")
        expect(digits(slow)).to_have_count(count)
    playing.page.evaluate(COUNT_MESSAGES, slow.page.evaluate("held[0][0].name"))
    until(playing, f"heard >= {slow.page.evaluate('letGo()')}")
    playing.drawn().press("Control+z")
    expect(digits(playing)).to_have_text(["1", "2"])


def test_what_was_given_up_while_it_waited_does_not_happen_later(tab, server):
    hold_python(tab)
    tab.open("level:1").press("5")
    tab.go("#/").button("Dismiss this game").click()
    tab.button("Continue", exact=False).click()
    tab.choose("Edit a copy")
    tab.press("ArrowRight 6")
    expect(digits(tab)).to_have_count(2)
    tab.page.evaluate("letGo()")
    assert server.handle({"action": "drafts"})["drafts"] == []
    assert Player(server).filled() == [("level:1", 2)]
    expect(tab.heading("Level 1")).to_be_visible()


def test_a_locked_level_is_refused_without_python(tab, server):
    server.missing = NO_PYTHON
    expect(tab.go("#open=level:5").text("Level 5 is still locked.")).to_be_visible()


def test_a_failed_download_is_told_and_tried_again(tab, server):
    server.types, server.missing = {".wasm": "application/octet-stream"}, NO_PYTHON
    tab.open("level:1").press("h")
    expect(tab.text("could not be downloaded")).to_be_visible()
    server.missing = ()
    expect(tab.text("Hint again")).to_be_visible()


@pytest.mark.breaks_requests
def test_a_failed_start_of_webassembly_is_told(tab, server):
    broken = {"body": b"\0asm broken", "content_type": "application/wasm"}
    tab.page.context.route("**/*.wasm", lambda route: route.fulfill(**broken))
    tab.open("level:1").press("h")
    expect(tab.text("could not be started in this browser")).to_be_visible()
    tab.solve("level:1")
