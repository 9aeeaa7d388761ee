"""A setter's own puzzle in the editor: pins, Fill, the solve map, outlines, and sharing it."""

import pytest
from playwright.sync_api import expect

import kakuro
from kakuro import formats
from tests.browser.test_accessibility import AXE, FINDINGS
from tests.browser.test_editor import hears, saved, says, start, sums
from tests.support import chromium
from tests.support.boards import SMALL

SEVERAL = "\\ 4\\ 6\\ 12\\\n\\10 . . .\n\\12 . . ."


def fill(tab, hidden=0):
    before = sums(tab)
    tab.button("More").click()
    tab.button("Fill this shape").last.click()
    tab.page.get_by_label("Sums to hide").fill(str(hidden))
    tab.button("Fill").click()
    tab.until(lambda: sums(tab) != before)
    says(tab, "One solution")


@pytest.mark.hosts("server", "site")
def test_typed_sums_are_pinned_and_each_fill_is_another_step_of_undo(tab):
    start(tab, 3, 4).press("m 8 Enter Enter 1 9")
    hears(tab, "r1c2", r"8 down \(pinned\)")
    fill(tab)
    first = sums(tab)
    fill(tab)
    assert [(text.split()[0], text.split()[3]) for text in (first, sums(tab))] == [("8", "19")] * 2
    assert tab.names(".pinned") == "r1c2 r2c1"
    tab.press("Control+z")
    assert sums(tab) == first
    tab.square("r1c2").click()
    expect(tab.button("Pin")).to_have_attribute("aria-pressed", "true")
    tab.button("Pin").click()
    saved(tab)
    tab.reload()
    says(tab, "One solution")
    assert tab.names(".pinned") == "r2c1"
    tab.press("9")
    says(tab, "No solution")
    expect(tab.button("Fill the rest")).to_be_visible()


def test_pins_that_conflict_are_shown_until_the_draft_changes(tab):
    start(tab, 3, 4).press("m 1 7 Enter Enter 6")
    tab.choose("Fill this shape")
    tab.button("Fill").click()
    says(tab, "The pins conflict")
    assert (tab.names("[data-fault]"), sums(tab)) == ("r1c2 r2c1", "17 6")
    tab.choose("Fill this shape")
    tab.page.get_by_label("Keep the 2 pinned numbers").uncheck()
    tab.button("Fill").click()
    says(tab, "One solution")
    assert tab.names(".pinned, [data-fault]") == ""


def test_pins_move_with_their_squares(tab):
    start(tab, 3, 3).press("m Enter Enter 7")
    tab.button("More").click()
    tab.button("Resize").last.click()
    tab.page.get_by_label("At the top").check()
    tab.page.get_by_label("Rows", exact=True).fill("4")
    tab.press("Enter")
    hears(tab, "r3c1", r"7 across.* \(pinned\)")


@pytest.mark.hosts("server", "site")
def test_a_suggested_change_leaves_one_solution(tab):
    tab.open(SEVERAL).choose("Edit a copy")
    says(tab, "Several solutions")
    tab.button("Suggest a change").click()
    tab.page.locator("dialog .menu button").first.click()
    says(tab, "One solution")
    tab.press("Control+z")
    says(tab, "Several solutions")


@pytest.mark.hosts("server", "site")
def test_the_map_follows_the_draft_and_a_tap_shows_a_proof(phone):
    phone.open(SMALL).choose("Edit a copy")
    phone.button("Solve map").tap()
    hears(phone, "r2c2", "Round 1, Crossing, It can be started here, Bottleneck")
    hears(phone, "r3c3", "Round 3, Last square$")
    assert phone.square("r3c3").inner_text() == ""
    assert phone.style(".start", "borderRadius", "::before") == "50%"
    phone.square("r3c2").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("4 down has 1 so far")
    assert phone.page.locator("dialog .digit").all_inner_texts() == ["1", "3"]
    phone.button("Close").tap()
    phone.square("r1c2").tap()
    phone.press("5 5 5 5")
    hears(phone, "r2c2", "Logic does not reach it")
    phone.button("Close the solve map").tap()
    expect(phone.page.locator("[data-round]")).to_have_count(0)


@pytest.mark.hosts("server", "site")
def test_a_heart_with_hidden_sums_is_played_printed_and_sent_to_penpa(tab):
    tab.go("#/editor").button("Heart").click()
    hears(tab, "r1c1", "outside")
    fill(tab, hidden=2)
    assert sums(tab).count("?") == 2
    tab.choose("Rename")
    tab.page.get_by_label("Name", exact=True).fill("For Ann")
    tab.page.get_by_label("Author").fill("<i>Bo")
    tab.press("Enter")
    expect(tab.text("by <i>Bo")).to_be_visible()
    tab.choose("Share or download")
    tab.button("Share on Penpa+").click()
    link = tab.page.get_by_role("dialog", name="Share on Penpa+").get_by_role("textbox")
    sent = formats.read_one(link.input_value())
    assert (sent.title, sent.author, len(sent.puzzle.sumless)) == ("For Ann", "<i>Bo", 2)
    assert sent.puzzle.outside == kakuro.generate(layout="heart").outside
    tab.press("Escape Escape")
    tab.button("Play").click()
    expect(tab.text("A question mark is a hidden sum")).to_be_visible()
    expect(tab.page.get_by_role("img", name="hidden sum")).to_have_count(2)
    expect(tab.page.locator(".outside")).to_have_count(len(sent.puzzle.outside))
    assert {tab.style(each, "backgroundColor") for each in (".outside", ".board")} == {
        "rgba(0, 0, 0, 0)"
    }
    tab.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert tab.page.locator(".paper h1").text_content() == "For Ann · by <i>Bo"
    expect(tab.page.locator(".paper .outside")).to_have_count(len(sent.puzzle.outside))
    tab.go("#/games")
    expect(tab.button("For Ann", exact=False).first).to_contain_text("by <i>Bo")


def test_a_shape_of_ones_own_is_cut_out_and_a_sum_hidden_by_hand(tab):
    tab.open(SMALL).choose("Edit a copy")
    tab.choose("Cut round the shape")
    assert tab.names(".outside") == "r1c1"
    tab.choose("Resize")
    tab.page.get_by_label("Rows", exact=True).fill("4")
    tab.press("Enter")
    assert tab.names(".outside") == "r1c1 r4c1 r4c2 r4c3"
    tab.press("h")
    hears(tab, "r1c2", "hidden sum down")
    says(tab, "One solution")
    tab.button("Hide this sum").click()
    tab.choose("Draw every square")
    assert (sums(tab), tab.names(".outside")) == ("4 9 3 10", "")


@pytest.mark.hosts("site")
@pytest.mark.breaks_requests
def test_the_editor_is_fetched_again_after_a_lost_connection(tab):
    tab.intercept("**/tools.js*", lambda route: route.abort(), times=1)
    tab.go().link("Puzzle editor").click()
    expect(tab.text("could not be downloaded")).to_be_visible()
    tab.link("Puzzle editor").click()
    expect(tab.heading("New puzzle")).to_be_visible()


def test_axe_finds_nothing_on_the_map_or_in_a_proof(need, new_tab):
    need(AXE.exists(), "Node.js and npm")
    tab = new_tab(chromium.PHONE, reduced_motion="reduce")
    tab.page.add_init_script(path=AXE)
    heart = kakuro.generate(layout="heart", hide_sums=2, difficulty=7, seed=1)
    tab.open(kakuro.dumps(heart, "json"))
    assert tab.page.evaluate(FINDINGS) == []
    tab.choose("Edit a copy")
    tab.button("Solve map").click()
    expect(tab.page.locator(".white.harder").first).to_be_visible()
    assert tab.page.evaluate(FINDINGS) == []
    tab.page.locator(".white.harder").first.click()
    assert tab.page.evaluate(FINDINGS) == []
