import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import AMBIGUOUS, SMALL
from tests.support.player import Player

EASY = ("last-square", "no-repeats", "combinations", "crossing")


@pytest.mark.hosts("server", "site")
def test_a_walkthrough_goes_forward_and_back_and_leaves_the_game_alone(tab):
    tab.open(SMALL).press("9")
    tab.choose("Walkthrough")
    dialog = tab.page.get_by_role("dialog", name="Walkthrough")
    expect(dialog.get_by_text("graded easy and takes 4 steps")).to_be_visible()
    tab.button("Next").click()
    expect(dialog.locator(".words")).to_contain_text("Only 1 is in both.")
    tab.press("ArrowRight 5")
    expect(dialog.locator(".digit")).to_have_text(["1", "2"])
    tab.button("Back").click()
    expect(dialog.locator(".digit")).to_have_text(["1"])
    tab.press("End")
    expect(dialog.locator(".digit")).to_have_text(["1", "2", "3", "7"])
    expect(dialog.locator(".words")).to_contain_text("Solved")
    tab.press("Escape")
    expect(tab.page.locator(".digit")).to_have_text(["9"])
    tab.button("Undo").click()
    expect(tab.page.locator(".digit")).to_have_count(0)


def test_any_puzzle_can_be_walked_through_without_opening_it(phone, server):
    def walk_through(text):
        phone.page.get_by_role("textbox").fill(text)
        phone.button("See a walkthrough instead").tap()

    phone.go().button("Open a puzzle").tap()
    walk_through("not a puzzle")
    expect(phone.page.locator(".problem")).to_be_visible()
    walk_through(AMBIGUOUS)
    expect(phone.text("This puzzle has more than one solution.")).to_be_visible()
    phone.press("Escape")
    puzzle = kakuro.load("level:60")
    walk_through(kakuro.dumps(puzzle, "link"))
    expect(phone.text("graded medium")).to_be_visible()
    phone.button("Skip easy").tap()
    steps = kakuro.explain(puzzle).steps
    first = next(at for at, step in enumerate(steps) if step.technique not in EASY)
    expect(phone.text(steps[first].text)).to_be_visible()
    expect(phone.page.locator(".said small")).to_have_text("medium")
    assert Player(server).overview()["games"] == []


def test_enter_asks_for_what_was_asked_when_there_are_several_puzzles(tab, server):
    tab.go().button("Open a puzzle").click()
    tab.page.get_by_role("textbox").fill(f"{AMBIGUOUS}\n{SMALL}")
    tab.button("See a walkthrough instead").click()
    expect(tab.page.get_by_role("spinbutton")).to_be_focused()
    tab.press("2 Enter")
    expect(tab.text("graded easy and takes 4 steps")).to_be_visible()
    assert Player(server).overview()["games"] == []


@pytest.mark.hosts("server", "site")
def test_a_lesson_shows_an_example_and_judges_answers(phone, server):
    example, first, second, *_ = Player(server).ask("lesson", technique="naked-pair")["positions"]
    phone.go().link("Learn").tap()
    phone.link("Naked pair").tap()
    said = phone.page.locator(".said")
    expect(said).to_contain_text(example["step"]["text"])
    expect(phone.page.locator(".ringed")).to_have_count(2)
    phone.button("Try one").tap()
    expect(phone.page.locator(".ringed")).to_have_count(0)
    phone.button(str(min({*range(1, 10)} - {*first["answers"]}))).tap()
    expect(said).to_contain_text("Try again")
    phone.button(str(first["answers"][0])).tap()
    expect(said).to_contain_text("Right")
    expect(phone.page.locator(".struck").first).to_be_visible()
    phone.button("Next").tap()
    phone.button("Show me").tap()
    expect(said).to_contain_text(second["step"]["text"])
    phone.button("Next").tap()
    phone.button("Show me").tap()
    phone.button("Play Course 22").tap()
    expect(phone.heading("Course 22 · Naked pair")).to_be_visible()


def test_an_area_sum_shades_its_region(tab, server):
    example = Player(server).ask("lesson", technique="area-sum")["positions"][0]
    tab.go("#/learn/area-sum")
    expect(tab.page.locator(".shaded")).to_have_count(len(example["step"]["area"]))
    shades = {
        tab.style(f".white{which}", "backgroundColor") for which in (".shaded", ":not(.shaded)")
    }
    assert len(shades) == 2
