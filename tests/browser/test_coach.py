"""The Course and the review, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import SMALL
from tests.support.player import Player, solution_of


def win_with_a_stall_and_a_mistake(server):
    player = Player(server).open(SMALL)
    for square, digit, seconds in ((0, 1, 2), (1, 4, 10), (1, 2, 62), (2, 3, 64), (3, 7, 65)):
        player.move("enter", square, digit, milliseconds=1000 * seconds)
    return f"#/game/{player.key}"


@pytest.mark.hosts("server", "site")
def test_a_review_goes_from_each_finding_to_its_proof_and_on_to_a_lesson(phone, server):
    address = win_with_a_stall_and_a_mistake(server)
    phone.go(address).button("Review your game").tap()
    said, digits = phone.page.locator(".said"), phone.page.locator("dialog .digit")
    expect(phone.page.locator(".discs i")).to_have_count(1)
    phone.button("A stall of 1:00", exact=False).tap()
    expect(said).to_contain_text("From 0:02, the next right digit took 1:00.")
    expect(digits).to_have_text(["1"])
    phone.button("Next").tap()
    expect(said).to_contain_text("So its last square is 2.")
    phone.button("Overview").tap()
    phone.button("A wrong 4 that stood for 0:52", exact=False).tap()
    expect(digits).to_have_text(["1", "4"])
    assert phone.names("dialog .blamed") == "r2c3"
    phone.button("Next").tap()
    expect(digits).to_have_text(["1", "2"])
    phone.button("Overview").tap()
    expect(phone.button("Crossing Row 2, column 2", exact=False)).to_be_visible()
    phone.page.locator(".suggested .button").tap()
    expect(phone.page.locator("h1")).to_contain_text("Last square")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_review_is_drawn_before_its_findings_have_come(tab, server):
    held = []

    def hold_findings(route):
        is_review = route.request.post_data_json["action"] == "review"
        held.append(route) if is_review else route.continue_()

    tab.go(win_with_a_stall_and_a_mistake(server)).intercept("**/api", hold_findings)
    tab.button("Review your game").click()
    expect(tab.text("Going through your moves")).to_be_visible()
    tab.page.get_by_role("slider").press("ArrowLeft")
    expect(tab.text("4 of 5 · 1:04")).to_be_visible()
    tab.until(lambda: held)
    held[0].continue_()
    expect(tab.page.locator('.chart [data-kind="stall"]')).to_have_count(1)


@pytest.mark.hosts("server", "site")
def test_the_course_leads_from_a_lesson_through_its_puzzles_to_the_next(tab):
    tab.go("#/learn").button("Last square The next lesson", exact=False).click()
    for name in ("Try one", *["Show me", "Next"] * 2, "Show me", "Play Course 1"):
        tab.uncovered()
        tab.button(name).click()
    tab.solve("course:1")
    expect(tab.text("Newly learnt: Last square")).to_be_visible()
    tab.link("Home").last.click()
    expect(tab.page.locator(".card").first).to_contain_text("The next lesson")
    tab.link("Learn").click()
    expect(tab.page.locator(".technique", has_text="Last square")).to_contain_text("Learnt")
    expect(tab.page.locator(".technique", has_text="X-wing")).to_contain_text("0 of 2")
    expect(tab.button("Course 1 · Last square, solved", exact=False)).to_be_visible()
    tab.button("Course 3 · Last square").click()
    tab.solve("course:3")
    tab.link("Next lesson").click()
    expect(tab.heading("No repeats")).to_be_visible()


def test_learn_catches_up_with_a_game_that_was_left_unfinished(tab, server):
    Player(server).open(SMALL).enter(solution_of(SMALL)[:3])
    tab.go("#/learn")
    expect(tab.page.locator(".technique", has_text="Last square")).to_contain_text("Learnt")
    expect(tab.page.locator(".technique", has_text="Crossing")).to_contain_text("1 of 2")


def test_back_from_a_lesson_returns_to_its_place_in_the_list(phone):
    link = phone.go("#/learn").page.locator(".technique > a", has_text="Hidden quad")
    link.tap()
    expect(phone.heading("Hidden quad")).to_be_visible()
    phone.page.go_back()
    expect(link).to_be_in_viewport()


def test_a_finding_on_a_large_board_is_shown_large_enough_to_read(phone, server):
    solution, player = solution_of("pack:giant:1"), Player(server).open("pack:giant:1")
    player.enter(str(int(solution[0]) % 9 + 1))
    player.enter(solution)
    phone.go(f"#/game/{player.key}").button("Review your game").tap()
    phone.button("A wrong", exact=False).tap()
    marked = phone.page.locator("dialog .blamed")
    phone.until(lambda: marked.bounding_box()["width"] >= 30)
    expect(marked).to_be_in_viewport()
    phone.button("Overview").tap()
    expect(phone.page.locator("dialog .zoomed")).to_have_count(0)


def test_a_review_keeps_its_board_on_a_small_phone_on_its_side(phone, server):
    phone.page.set_viewport_size({"width": 568, "height": 320})
    phone.go(win_with_a_stall_and_a_mistake(server)).button("Review your game").tap()
    phone.until(lambda: phone.page.locator("dialog .board").bounding_box()["height"] > 200)
