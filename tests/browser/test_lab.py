import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import AMBIGUOUS


def field(tab, name):
    return tab.page.get_by_role("combobox", name=name)


@pytest.mark.hosts("server", "site")
def test_the_table_and_its_log_scale_bars(phone):
    phone.go().link("Solver lab").tap()
    field(phone, "Budget").select_option("20000")
    expect(phone.text("Compared 5 solvers on 5 boards")).to_be_visible()
    table = phone.page.get_by_role("table", name="Every clue 23")
    expect(table.locator(".nodes").nth(0)).to_have_text("did not finish in 20,000 nodes")
    expect(table.locator("td:last-child")).to_have_text(["–", "12", "12", "12", "12"])
    expect(phone.text("cuts 525 nodes to 93, a factor of 5.6")).to_be_visible()
    full, totals, sets = (table.locator("i").nth(n).bounding_box()["width"] for n in range(3))
    assert [round(20_000 ** (width / full), -1) for width in (totals, sets)] in (
        [520, 90],
        [530, 90],
    )
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    assert phone.text("All 5 solvers found").first.bounding_box()["height"] < 50
    board = phone.page.locator(".board").first.bounding_box()
    phone.page.evaluate("y => scrollBy(0, y)", board["y"])
    assert phone.page.evaluate("document.elementFromPoint(80, 28).textContent") == "Solver lab"


def test_a_long_search_shows_progress_lets_a_game_go_on_and_is_cancelled(new_tab):
    lab, game = new_tab().go("#/lab"), new_tab()
    field(lab, "Budget").select_option("20000000")
    slowest = lab.page.get_by_role("table", name="Every clue 23").locator(".nodes").first
    expect(slowest).to_have_text(re.compile(r"\d,\d+…"))
    game.open("level:1").solve("level:1")
    expect(slowest).to_contain_text("…")
    assert 0.4 < lab.page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.6
    lab.button("Cancel").click()
    expect(slowest).to_have_text("cancelled")
    sent = []
    lab.page.on("request", lambda request: sent.append(request.post_data))
    lab.page.wait_for_timeout(300)
    assert len(sent) <= 2
    expect(lab.button("Run again")).to_be_visible()


def test_an_own_puzzle_joins_the_table_and_the_race(tab):
    box = tab.go("#/lab").page.get_by_role("textbox")
    box.fill("kakuro/2/2/n49")
    tab.button("Add it to the table").click()
    expect(tab.text("the link is cut off")).to_be_visible()
    box.fill(AMBIGUOUS)
    tab.button("Add it to the table").click()
    expect(tab.text("All 5 solvers found the same 2 solutions.")).to_be_visible()
    tab.link("Race").click()
    tab.button("Play").click()
    expect(tab.text("Both solvers found the same 2 solutions.")).to_be_visible()


def test_the_race_steps_plays_pauses_and_speeds_up(tab):
    tallies = tab.go("#/lab/race").page.locator(".tally strong")
    boards = tab.page.locator(".lane").get_by_role("img")
    tab.button("Step").click()
    tab.button("Step").click()
    expect(tallies).to_have_text(["2 nodes"] * 2)
    expect(boards.first).to_have_accessible_name(re.compile("Run totals: 1 2 empty"))
    expect(boards.last).to_have_accessible_name(re.compile("Candidate sets: 6 8 empty"))
    tab.button("Play").click()
    expect(tallies.first).not_to_have_text("2 nodes")
    tab.button("Pause").click()
    tab.saved()
    paused = tallies.all_text_contents()
    tab.page.wait_for_timeout(400)
    assert tallies.all_text_contents() == paused
    tab.page.get_by_role("slider").press("End")
    tab.button("Play").click()
    expect(tallies).to_have_text(["525 nodes", "93 nodes"])
    expect(tab.text("Both solvers found the same 12 solutions.")).to_be_visible()
    field(tab, "Left solver").select_option(label="Kernel")
    expect(tallies).to_have_text(["0 nodes"] * 2)


def test_the_combination_explorer(phone):
    def pick(group, name, role="radio"):
        picks = phone.page.get_by_role("group", name=group)
        picks.get_by_role(role, name=name, exact=True).tap()

    phone.go("#/lab/combinations")
    pick("Squares", "2")
    pick("Sum", "16, 1 way")
    expect(phone.page.locator(".ways .unseen")).to_have_text(["7+9"])
    pick("Squares", "8")
    expect(phone.text("36 in 8 squares")).to_be_visible()
    expect(phone.text("Never uses 9.")).to_be_visible()
    pick("Squares", "3")
    pick("Sum", "15, 8 ways")
    pick("With these", "9", "checkbox")
    expect(phone.page.locator(".ways .unseen")).to_have_text(["1+5+9", "2+4+9"])
    pick("Without these", "1", "checkbox")
    expect(phone.page.locator(".ways .unseen")).to_have_text(["2+4+9"])
    pick("Sum", "6, 0 ways")
    expect(phone.text("No combination fits")).to_be_visible()
    pick("Without these", "9", "checkbox")
    pick("With these", "1", "checkbox")
    expect(phone.page.locator(".ways .unseen")).to_have_text(["1+2+3"])


def test_the_self_checks_and_the_demonstration(tab):
    expect(tab.go("#/lab/checks").text("5 of 5 passed")).to_be_visible()
    expect(tab.text("Square by square: 12. Run by run: 12.")).to_be_visible()
    expect(tab.page.locator(".demonstration")).to_contain_text("Wrong baseline found 2")
    expect(tab.page.get_by_role("img", name="Repeats a digit: 1 2 2 2")).to_be_visible()


def test_a_check_that_fails_is_shown_as_failed(tab):
    expect(tab.go("#/lab/checks").text("5 of 5 passed")).to_be_visible()
    failure = {"passed": False, "text": "", "shown": []}
    tab.intercept("**/api", lambda route: route.fulfill(json=failure))
    tab.button("Run again").click()
    expect(tab.text("0 of 5 passed")).to_be_visible()
