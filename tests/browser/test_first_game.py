"""The guided first game."""

import os
import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support.player import Player
from tests.support.screens import LAYOUT_FAULTS
from tests.support.site_tab import NO_PYTHON, digits

OFFER = "New to Kakuro?"
MOVES = ("r2c4", "2", "7", "r4c2", "n", "1", "3", "n", "1", "r3c2", "3", "r3c3", "1", "r4c3", "2")
KEYS = "ArrowRight 2 7 ArrowLeft ArrowLeft ArrowDown n 1 3 n 1 Enter 2 Enter 3 Enter 1"
GRID = r"""rows => rows.map(row => [...row.children].map(square => {
  const sum = name => square.querySelector(name)?.textContent ?? "";
  return square.matches(".white") ? "." : `${sum(".down")}\\${sum(".across")}`;
}).join(" ")).join("\n")"""
# After each key, whether the card or the page has more than it shows.
OVERFLOWS = """keys => keys.flatMap(key => {
  const square = key.length > 1 && document.querySelector(`[data-square=${key}]`);
  if (square) square.click();
  else document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const parts = [document.querySelector(".words"), document.documentElement];
  const scrolls = parts.some(part => part.scrollHeight > part.clientHeight);
  return [...layoutFaults(), ...(scrolls ? [parts[0].textContent] : [])];
})"""


def begin(tab):
    expect(tab.go("#/first-game").text("1 of 8")).to_be_visible()
    return tab.drawn()


def play(tab, *moves):
    """Gives what is said after the last move."""
    for move in moves:
        if re.fullmatch(r"r\dc\d", move):
            tab.square(move).click()
        else:
            tab.press(move)
    return tab.page.get_by_role("main").get_by_role("status").inner_text()


def place(name):
    return int(name[1]), int(name[3])


def fitting(tab, puzzle, square, directions):
    """The digits that the square's runs in those directions allow, each run taken alone."""
    held = zip(tab.names(".digit").split(), digits(tab).all_inner_texts(), strict=True)
    entries = {place(name): int(digit) for name, digit in held if place(name) != square}
    allowed = set(range(1, 10))
    for direction in directions:
        # No line of this board has two runs.
        axis = ("across", "down").index(direction)
        run = [each for each in puzzle.whites if each[axis] == square[axis]]
        total = getattr(puzzle[run[0][0] - axis, run[0][1] - 1 + axis], direction)
        allowed &= {
            order[run.index(square)]
            for combination in kakuro.combinations(total, len(run))
            for order in permutations(combination)
            if all(entries.get(at, digit) == digit for at, digit in zip(run, order, strict=True))
        }
    return allowed


@pytest.mark.hosts("site")
def test_a_newcomer_taps_through_to_level_1_with_few_bytes_and_no_python(phone, server):
    server.compresses, server.missing = True, NO_PYTHON
    phone.stop_time().go().link(OFFER).tap()
    expect(phone.heading("First game")).to_be_visible()
    assert sum(server.sent) < 100_000
    for move in MOVES:
        (phone.square(move) if len(move) > 1 else phone.button(move.replace("n", "Notes"))).tap()
    expect(phone.heading("Solved")).to_be_visible()
    phone.button("Level 1").tap()
    expect(phone.heading("Level 1")).to_be_visible()
    phone.page.go_back()
    expect(phone.button("Level 1", exact=False)).to_be_visible()
    expect(phone.link(OFFER)).to_have_count(0)


def test_it_is_played_by_keys_leaves_no_game_and_is_offered_until_one_is_begun(tab, server):
    play(begin(tab), "ArrowRight", "2")
    tab.link("Home").click()
    expect(tab.link(OFFER)).to_be_visible()
    tab.open("level:1").go()
    expect(tab.link(OFFER)).to_be_visible()
    Player(server).win("level:1")
    tab.reload()
    tab.button("How to play").click()
    expect(tab.link(OFFER)).to_have_count(0)
    before = server.handle({"action": "overview"})["games"]
    tab.link("guided game").click()
    expect(tab.heading("First game")).to_have_accessible_description(re.compile("is a run"))
    assert "Try again" not in play(tab, *KEYS.split()[:5])
    expect(tab.square("r3c2")).to_be_focused()
    play(tab, *KEYS.split()[5:])
    expect(tab.button("Level 2")).to_be_focused()
    tab.saved()
    assert server.handle({"action": "overview"})["games"] == before


def test_each_digit_follows_from_its_runs_and_every_other_gets_a_true_reason(tab):
    puzzle = kakuro.loads(begin(tab).page.get_by_role("row").evaluate_all(GRID))
    (solution,) = kakuro.solutions(puzzle)
    both = ("across", "down")
    for moves, directions in (
        (["r2c4"], ["across"]),
        ([], ["down"]),
        (["r4c2", "n"], ["down"]),
        (["n"], both),
        (["r3c3"], both),
        (["r3c2"], both),
        (["r4c3"], both),
    ):
        is_note = "note the two digits" in play(tab, *moves)
        square = place(tab.names(".selected"))
        allowed = fitting(tab, puzzle, square, directions)
        assert len(allowed) == (2 if is_note else 1)
        for digit in set(range(1, 10)) - allowed:
            said = play(tab, str(digit))
            if found := re.search(r"([\d+]+) makes (\d+), but this run needs (\d+)", said):
                terms = list(map(int, found[1].split("+")))
                assert digit in terms
                assert sum(terms) == int(found[2]) != int(found[3])
            elif found := re.search(rf"{digit} is too large for \d+ (\w+)", said):
                assert digit > max(fitting(tab, puzzle, square, [found[1]]))
            else:
                found = re.search(r"Then (\d+) \w+ would be ([\d+]+), which repeats", said)
                terms = list(map(int, found[2].split("+")))
                assert (sum(terms), terms.count(digit)) == (int(found[1]), 2)
        assert "Try again" not in play(tab, *map(str, allowed))
    expect(tab.heading("Solved")).to_be_visible()
    expect(digits(tab)).to_have_text(list(solution))


def test_other_wrong_moves_get_a_reason_and_undo_erase_and_hint_work(tab):
    begin(tab)
    for moves, words in (
        ("r2c2", "Only white squares"),
        ("r3c3", "ends to the right of the 5"),
        ("2", "first select the square"),
        ("h", "Select the marked square"),
        ("r2c4 r2c3", "already right"),
        ("Backspace", "already right"),
        ("r3c3 1", "go back to the marked one"),
        ("r2c4 Shift+Digit2", "Switch off Notes"),
        ("4 Backspace 4 Control+z", "Your turn\n2 of 8"),
        ("Control+y", "5+4 makes 9"),
        ("2 Control+z Control+z", "Your turn\n2 of 8"),
        ("2 n 7", "Switch off Notes"),
        ("n 7 r3c3", "in 11 across and 8 down"),
        ("n r4c2 1", "First switch on Notes"),
        ("n n 1", "First switch on Notes"),
        ("h", "Note 1 and 3"),
        ("Shift+Digit1 Shift+Digit3 1 r3c3 n 5", "Your turn\n8 of 8"),
        ("h", "Enter 2 in the marked square"),
    ):
        assert words in play(tab, *moves.split()), moves
    assert (tab.names(".target"), tab.names(".digit")) == ("r4c3", "r2c3 r2c4 r3c4 r4c2")
    # As when a language's texts come late.
    tab.page.evaluate("import('./ui/translation.js').then(({ speak }) => speak('de'))")
    expect(tab.text("8 von 8")).to_be_visible()
    expect(tab.page.locator(".notes")).to_have_text(["5"])


def test_a_double_tap_does_not_answer_the_next_step(phone):
    begin(phone).square("r2c4").tap()
    phone.double_tap(phone.button("2"))
    expect(phone.text("3 of 8")).to_be_visible()
    expect(digits(phone)).to_have_text(["5", "2"])


@pytest.mark.parametrize("language", os.environ.get("LANGUAGES", "de fr").split())
def test_nothing_scrolls_or_is_cut_off_on_the_smallest_phone(new_tab, language):
    """In the longest languages. `LANGUAGES` names others."""
    wrong = ("r2c2", "r3c3", "9", "h")
    at_crossing = ("9", "r4c2", "2", "9")
    keys = [*wrong, "r2c4", *wrong, "2", *wrong, "7", *wrong, "r4c2", *wrong, "n", *at_crossing]
    keys += ["r3c3", "r4c2", "1", "3", "1", "n", *at_crossing, *wrong, "1", *wrong, *MOVES[9:]]
    tab = new_tab({"viewport": {"width": 320, "height": 568}}, locale=language)
    tab.page.add_init_script(path=LAYOUT_FAULTS)
    expect(tab.go("#/first-game").selected).to_be_visible()
    expect(tab.page.locator("html")).to_have_attribute("lang", language)
    assert tab.drawn().page.evaluate(OVERFLOWS, keys) == []
    expect(tab.page.locator(".won")).to_be_visible()
