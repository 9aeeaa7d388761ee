"""One tap does one thing, and Back goes where a player expects."""

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.boards import SMALL, tiled
from tests.support.player import Player, puzzle_of, solution_of
from tests.support.tab import line, middle

gaps = pytest.mark.parametrize("gap", [120, 250])


def dialogs(tab):
    return tab.page.get_by_role("dialog")


def move_onto(mover, target):
    """The worst case, whatever the date and the font: `mover` lies where `target` would appear."""
    (x, y), (to_x, to_y) = middle(mover), target
    mover.evaluate("(it, by) => it.style.translate = by", f"{to_x - x}px {to_y - y}px")


@gaps
def test_a_double_tap_on_clear_the_board_does_not_answer_the_question(phone, gap):
    phone.open("level:1").press("5")
    phone.choose("Clear the board")
    yes = middle(phone.button("Clear"))
    phone.button("Cancel").tap()
    phone.button("More").tap()
    move_onto(phone.button("Clear the board"), yes)
    phone.double_tap(phone.button("Clear the board"), gap)
    expect(phone.heading("Clear the board?")).to_be_visible()
    expect(phone.page.locator(".digit")).to_have_count(1)
    phone.uncovered()
    phone.touch([yes])
    expect(phone.page.locator(".digit")).to_have_count(0)


@gaps
def test_a_double_tap_on_the_winning_digit_leaves_the_results(phone, server, gap):
    phone.open("level:1").solve("level:1")
    phone.saved()
    onward = middle(phone.button("Next level"))
    solution, (row, col) = solution_of("level:1"), puzzle_of("level:1").whites[-1]
    phone.go(f"#/game/{Player(server).open('level:1').enter(solution[:-1])['key']}")
    phone.square(f"r{row}c{col}").tap()
    move_onto(phone.button(solution[-1]), onward)
    phone.double_tap(phone.button(solution[-1]), gap)
    expect(phone.heading("Solved")).to_be_visible()
    expect(phone.heading("Level 1")).to_be_visible()


@gaps
def test_a_double_tap_on_free_play_makes_the_puzzle(phone, gap):
    phone.go().button("Free play").tap()
    held = phone.hold("**/api", times=1)
    phone.double_tap(phone.button("Play"), gap)
    expect(phone.button("Cancel")).to_be_visible()
    held().continue_()
    expect(phone.heading("Free play · Difficulty 3")).to_be_visible()


@gaps
def test_a_double_tap_in_the_editor_darkens_no_square(phone, gap):
    def twice(name):
        move_onto(phone.button(name).last, (230, 330))
        phone.double_tap(phone.button(name).last, gap)

    phone.go("#/editor").page.get_by_label("Rows", exact=True).fill("4")
    phone.page.get_by_label("Columns", exact=True).fill("4")
    twice("Start")
    expect(phone.page.locator(".white")).to_have_count(9)
    phone.button("Resize").tap()
    phone.page.get_by_label("Rows", exact=True).fill("3")
    phone.page.locator("dialog").evaluate("dialog => dialog.style.height = '90dvh'")
    twice("Resize")
    expect(phone.page.locator(".white")).to_have_count(6)


def test_a_double_click_on_fill_darkens_no_square(tab):
    tab.open("level:1").choose("Edit a copy")
    expect(tab.text("One solution")).to_be_visible()
    tab.choose("Fill this shape")
    tab.page.mouse.dblclick(*middle(tab.button("Fill")), delay=80)
    expect(dialogs(tab)).to_have_count(0)
    expect(tab.page.locator(".draft-verdict:not(.checking)")).to_contain_text("One solution")
    expect(tab.page.locator(".white")).to_have_count(13)


def test_quick_taps_on_what_has_not_changed_all_count(phone):
    phone.open(SMALL).press("5 ArrowRight 6 ArrowDown 7")
    phone.saved()
    phone.double_tap(phone.button("Undo"), 120)
    expect(phone.page.locator(".digit")).to_have_text(["5"])


def test_a_double_tap_on_hint_is_one_hint(phone):
    phone.double_tap(phone.open(SMALL).button("Hint"), 200)
    phone.saved()
    expect(phone.text("Hint again for the digit")).to_be_visible()
    phone.button("Hint").tap()
    expect(phone.text("Only 1 is in both")).to_be_visible()


def test_a_double_tap_on_any_toggle_of_a_game_switches_it_once(phone):
    phone.open(SMALL).turn_on("Combinations", "Note tools")
    for name in ("Notes", "Several", "1 2"):
        phone.double_tap(phone.button(name), 200)
        phone.saved()
        assert phone.button(name).get_attribute("aria-pressed") == "true", name
    phone.double_tap(phone.square("r2c3"), 200)
    phone.double_tap(phone.button("5"), 200)
    phone.saved()
    assert phone.names(".notes") == "r2c2 r2c3"
    phone.button("Settings").tap()
    for part in ("strong", "input"):
        setting = phone.page.locator(".setting").filter(has_text="Timer")
        was_on = setting.get_by_role("switch").is_checked()
        phone.double_tap(setting.locator(part), 200)
        assert setting.get_by_role("switch").is_checked() != was_on, part


def test_a_double_tap_in_the_editor_or_the_lab_switches_once(phone):
    phone.go("#/editor").page.get_by_label("Rows", exact=True).fill("4")
    phone.page.get_by_label("Columns", exact=True).fill("4")
    phone.button("Start").tap()
    expect(phone.page.locator(".white")).to_have_count(9)
    phone.drawn().double_tap(phone.square("r3c3"), 200)
    assert phone.page.locator(".white").count() == 8
    box = phone.go("#/lab/combinations").page.get_by_role("checkbox").first
    phone.double_tap(box, 200)
    assert box.is_checked()


def test_quick_taps_on_different_toggles_all_count(phone):
    phone.open(SMALL)
    notes, one, two = (middle(phone.button(name)) for name in ("Notes", "1", "2"))
    edge = phone.button("2").bounding_box()["x"]
    # No cover runs out while the animations stand still.
    session = phone.page.context.new_cdp_session(phone.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for spot in (notes, (edge - 12, one[1]), (edge + 4, two[1]), notes):
        phone.page.mouse.click(*spot)
    expect(phone.page.locator(".notes")).to_have_text(["1 2"])
    expect(phone.button("Notes")).to_have_attribute("aria-pressed", "false")


def test_a_tap_outside_a_dialog_only_closes_it(phone):
    phone.open(SMALL).press("5")
    home = middle(phone.link("Home"))
    phone.button("More").tap()
    phone.touch([home])
    expect(dialogs(phone)).to_have_count(0)
    phone.page.wait_for_timeout(200)
    expect(phone.button("Undo")).to_be_enabled()


def test_a_tap_that_stops_a_fling_selects_nothing(phone):
    selected = phone.open(kakuro.dumps(tiled(60), "link")).names(".selected")
    # Made in the page, since a busy machine delivers real touches too slowly for a fling.
    phone.page.evaluate(
        """points => {
          const frame = document.querySelector(".viewport").firstElementChild;
          frame.setPointerCapture = () => {};
          const made = (way, [clientX, clientY]) => new PointerEvent(
            `pointer${way}`, {clientX, clientY, buttons: 1, pointerType: "touch", bubbles: true});
          const drag = points.map((point, n) => made(n ? "move" : "down", point));
          for (const event of [...drag, made("up", points.at(-1))]) frame.dispatchEvent(event);
          const square = document.querySelectorAll(".white")[40];
          window.tap = () => ["down", "up"].forEach(way => square.dispatchEvent(made(way, [9, 9])));
          tap();
        }""",
        line((350, 500), (-120, -120)),
    )
    assert phone.names(".selected") == selected
    phone.page.evaluate("tap()")
    assert phone.names(".selected") != selected


def test_a_key_pressed_twice_opens_one_dialog(tab):
    tab.open(SMALL).turn_on("Bookmarks").press("b b")
    expect(tab.button("Bookmark this position")).to_be_visible()
    tab.page.wait_for_timeout(200)
    expect(dialogs(tab)).to_have_count(1)


def test_a_closed_dialog_is_gone_before_the_next_key_can_come(tab):
    tab.open(SMALL).button("Settings").click()
    closing = "async dialog => { dialog.close(); await null; return dialog.isConnected; }"
    assert not dialogs(tab).evaluate(closing)


def test_back_closes_a_dialog_and_then_leaves_the_board(phone):
    phone.go().button("Level 1", exact=False).tap()
    expect(phone.selected).to_be_visible()
    phone.press("5")
    phone.button("Settings").tap()
    phone.page.go_back()
    expect(dialogs(phone)).to_have_count(0)
    expect(phone.button("Undo")).to_be_enabled()
    for _ in range(2):
        phone.choose("Share")
        phone.button("Close").tap()
    phone.page.go_back()
    expect(phone.heading("Kakuro")).to_be_visible()


def test_back_closes_a_dialog_after_forward_too(phone):
    phone.open(SMALL)
    for _ in range(2):
        phone.button("More").tap()
        phone.page.go_back()
        expect(dialogs(phone)).to_have_count(0)
        phone.page.go_forward()
    expect(phone.selected).to_be_visible()


def test_back_after_next_level_leads_to_where_the_first_was_chosen(tab):
    tab.go("#/levels").button("Level 1").click()
    tab.solve("level:1")
    tab.button("Next level").click()
    expect(tab.heading("Level 2")).to_be_visible()
    tab.page.go_back()
    expect(tab.heading("Levels")).to_be_visible()
    expect(tab.page.locator("#notices")).to_be_empty()


def test_back_from_a_game_that_a_dialog_started_leads_home(phone):
    phone.go("#/levels").link("Home").tap()
    phone.button("Open a puzzle").tap()
    phone.page.get_by_role("textbox").fill(SMALL)
    phone.button("Play").tap()
    expect(phone.selected).to_be_visible()
    phone.button("More").tap()
    phone.page.go_back()
    for heading in ("Your puzzle", "Kakuro", "Levels"):
        expect(phone.heading(heading)).to_be_visible()
        expect(dialogs(phone)).to_have_count(0)
        if heading != "Levels":
            phone.page.go_back()
