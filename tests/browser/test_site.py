"""The site's save in the browser's storage, and its long work."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import SMALL, WIDE
from tests.support.player import Player
from tests.support.site_tab import come_back, digits, until
from tests.support.transfer import SAMPLE

pytestmark = pytest.mark.hosts("site")

SPARE = "localStorage[`kakuro ${location.pathname} spare`]"
FAIL = """times => {
  const real = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...all) {
    if (times-- <= 0) return real.apply(this, all);
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  };
}"""


def give_room(tab, has_room):
    """The storage of the tab's worker fills up, or has room again."""
    tab.page.workers[0].evaluate(
        """hasRoom => {
          const store = IDBObjectStore.prototype;
          store.realPut ??= store.put;
          const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
          store.put = hasRoom ? store.realPut : refuse;
        }""",
        has_room,
    )


def test_two_tabs_keep_each_others_games_and_their_own_undo(new_tab):
    first = new_tab().open("level:1")
    second = new_tab(beside=first).open(SMALL)
    for digit in "123":
        first.press(f"{digit} Enter")
        second.press(f"{digit} Enter")
    second.saved()
    first.saved()
    first.press("Control+z")
    expect(digits(first)).to_have_count(2)
    first.saved()
    assert sorted(Player(second.server).filled()) == [("", 3), ("level:1", 2)]


def test_with_storage_full_the_game_goes_on_and_is_merged_when_there_is_room(new_tab):
    first = new_tab().open("level:1")
    first.saved()
    give_room(first, False)
    first.press("1 Enter 2")
    expect(first.text("not storing your progress")).to_be_visible()
    first.saved()
    second = new_tab(beside=first).open(SMALL)
    second.press("1")
    second.saved()
    give_room(first, True)
    first.press("Enter 3")
    expect(first.text("stored again")).to_be_visible()
    expect(first.text("not storing your progress")).to_be_hidden()
    expect(digits(first)).to_have_text(["1", "2", "3"])
    first.saved()
    assert sorted(Player(second.server).filled()) == [("", 1), ("level:1", 3)]


def test_with_storage_refused_the_player_is_told_and_can_win(tab):
    tab.go("icon.svg")
    session = tab.page.context.new_cdp_session(tab.page)
    origin = tab.page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.open(SMALL)
    expect(tab.text("not storing your progress")).to_be_visible()
    tab.solve(SMALL)


def test_a_dropped_connection_to_the_storage_is_neither_full_nor_an_empty_game(tab):
    tab.open(WIDE).press("1")
    tab.saved()
    tab.page.evaluate(FAIL, 2)
    tab.page.workers[0].evaluate(FAIL, 9)
    tab.press("Enter 2")
    expect(tab.text("storage is not answering")).to_be_visible()
    tab.saved()
    assert tab.text("not storing").count() == 0
    assert Player(come_back(tab).server).open(WIDE).game["digits"][:3] == [1, 2, 0]


def test_a_frozen_tabs_lock_is_taken_over_once(new_tab):
    frozen = new_tab().go()
    frozen.page.evaluate("""() => new Promise(held => {
      const never = () => new Promise(() => held());
      const holding = navigator.locks.request(`kakuro ${location.pathname}`, never);
      holding.catch(() => (window.isTakenOver = true));
    })""")
    other = new_tab(beside=frozen).open(SMALL)
    assert frozen.page.evaluate("isTakenOver")
    other.saved()
    until(other, "(await navigator.locks.query()).held.length === 0")


def clear_the_save(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    origin = tab.server.root.split("/games")[0]
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})


def spare_copy(tab):
    """The progress file in localStorage, read without the page's own code."""
    stored = json.loads(tab.page.evaluate(f"{SPARE} ?? 'null'"))
    if not stored:
        return {"plays": []}
    bits = sum((ord(each) - 0x1000) << (15 * at) for at, each in enumerate(stored["characters"]))
    return json.loads(gzip.decompress(bits.to_bytes(stored["bytes"], "little")))


def test_after_its_storage_is_cleared_the_game_says_so_and_restores_every_game(tab):
    player = Player(tab.server)
    for day in range(1, 15):
        player.open(f"daily:2026-12-{day:02}").enter("5")
    tab.open("level:1").solve("level:1")
    tab.open(WIDE).press("1 Enter 2")
    tab.go("#/").saved()
    assert player.learnt()["last-square"] == 2
    before = json.loads(player.ask("export", copy=True)["text"])
    tab.until(lambda: spare_copy(tab) == before)
    tab.page.goto("about:blank")
    clear_the_save(tab)
    expect(tab.go().text("restored from a spare copy")).to_be_visible()
    assert json.loads(player.ask("export", copy=True)["text"]) == before
    tab.button("2 of 8 filled", exact=False).click()
    expect(digits(tab)).to_have_text(["1", "2"])


def test_an_earlier_releases_spare_copy_is_restored(tab):
    tab.page.add_init_script(f"{SPARE} ??= {json.dumps(json.dumps({'text': SAMPLE}))}")
    expect(tab.go().text("restored from a spare copy")).to_be_visible()
    assert Player(tab.server).counts() == (5, 1)


def test_a_save_that_is_cleared_under_an_open_page_is_stored_again_whole(tab):
    tab.open(WIDE).press("1")
    tab.saved()
    clear_the_save(tab)
    tab.press("Enter 2")
    tab.saved()
    assert Player(come_back(tab).server).open(WIDE).game["digits"][:3] == [1, 2, 0]
    assert tab.page.locator("#notices p").count() == 0


def test_a_long_wait_shows_progress_and_can_be_cancelled(tab):
    tab.go().button("Free play").click()
    tab.page.get_by_label("Size").select_option("20×20")
    tab.page.get_by_label("Difficulty").select_option("10")
    tab.button("Play").click()
    making = tab.page.get_by_role("progressbar", name="Making your puzzle")
    expect(making).to_have_attribute("value", re.compile(r"0\.\d"))
    tab.button("Cancel").click()
    tab.press("Escape")
    tab.button("Level 1", exact=False).click()
    expect(tab.heading("Level 1")).to_be_visible()


def test_a_progress_file_moves_a_game_to_the_site_and_back(tab, player, tmp_path):
    player.open(WIDE).enter("1")
    (path := tmp_path / "progress.json").write_text(player.ask("export")["text"])
    tab.go().button("Settings").click()
    tab.page.locator("[type=file]").set_input_files(path)
    expect(tab.text("Added 1 paused game")).to_be_visible()
    tab.open(WIDE).press("2")
    tab.saved()
    player.ask("import", text=Player(tab.server).ask("export")["text"])
    assert player.open(WIDE).game["digits"][:3] == [1, 2, 0]
