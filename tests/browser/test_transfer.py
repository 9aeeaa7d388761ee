import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from kakuro.app import App
from tests.support.boards import SMALL
from tests.support.player import Player
from tests.support.saves import FIXTURES
from tests.support.transfer import RECORDS

SAMPLE = (FIXTURES / "progress-1.json").read_bytes()


def choose(tab, content, activate):
    with tab.page.expect_file_chooser() as chooser:
        activate(tab.button("Import"))
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def said(tab, role):
    return tab.page.get_by_role("group", name="Progress").get_by_role(role)


def tap(button):
    button.tap()


def press(button):
    button.press("Enter")


@pytest.mark.hosts("server", "site")
def test_an_import_by_touch_says_what_it_added_and_the_home_screen_shows_it(phone):
    phone.go().button("Settings").tap()
    # Larger than any other request may be.
    choose(phone, SAMPLE + b" " * 2_000_000, tap)
    expect(said(phone, "status")).to_have_text(
        "Added 1 solved game, 4 paused games, 1 draft and 3 settings."
    )
    expect(said(phone, "status")).to_be_in_viewport()
    phone.button("Close").tap()
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")
    phone.text("2 of 8 filled").tap()
    expect(phone.square("r2c3")).to_contain_text("2")


@pytest.mark.hosts("server", "site")
def test_an_import_that_changes_the_language_on_a_board_says_what_it_added(phone, tmp_path):
    with closing(App(tmp_path)) as app:
        elsewhere = Player(app).open("level:1")
        elsewhere.enter("5")
        elsewhere.ask("set", name="language", value="de")
        text = elsewhere.ask("export")["text"]
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open("level:1").button("Settings").tap()
    choose(phone, text.encode(), tap)
    report = phone.page.get_by_role("status").filter(has_text="1 Einstellung")
    expect(report).to_be_visible()
    phone.saved()
    expect(report).to_be_in_viewport()
    phone.press("Escape")
    expect(phone.go().page.locator(".dismissible")).to_contain_text("1 von 13")


@pytest.mark.hosts("server", "site")
def test_an_export_by_keyboard_holds_the_game_and_adds_nothing_to_itself(tab):
    tab.open(SMALL).press("1")
    tab.saved()
    expect(tab.go("#/").heading("Kakuro")).to_be_visible()
    press(tab.button("Settings"))
    with tab.page.expect_download() as download:
        press(tab.button("Export"))
    name, content = download.value.suggested_filename, download.value.path().read_bytes()
    assert re.fullmatch(r"kakuro-progress-\d{4}-\d\d-\d\d\.json", name)
    expect(said(tab, "status")).to_contain_text(name)
    assert json.loads(content)["plays"][0]["paused"]["state"]["digits"] == [1, 0, 0, 0]
    tab.press("Tab")
    expect(tab.button("Import")).to_be_focused()
    choose(tab, content, press)
    expect(said(tab, "status")).to_contain_text("Nothing new")


def test_an_import_tells_of_dismissed_games_and_a_double_tap_exports_once(phone):
    downloads = []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.go().button("Settings").tap()
    choose(phone, RECORDS.encode(), tap)
    expect(said(phone, "status")).to_contain_text("1 paused game and 2 other games")
    phone.double_tap(phone.button("Export"))
    phone.saved()
    phone.until(lambda: downloads)
    assert len(downloads) == 1


def test_a_bad_file_says_why_and_a_good_one_then_adds_everything(phone):
    phone.go().button("Settings").tap()
    for content, message in (
        (SAMPLE[:-40], "This progress file is cut off or damaged at line 1."),
        (SMALL.encode(), "This is not a progress file; choose one that Export made."),
        (SAMPLE.decode().encode("utf-16"), "The file a.json is not UTF-8 text; save it as UTF-8."),
    ):
        choose(phone, content, tap)
        expect(said(phone, "alert")).to_have_text(f"{message} Nothing was changed.")
    choose(phone, SAMPLE, tap)
    expect(said(phone, "status")).to_contain_text("Added 1 solved game, 4 paused games")
    expect(said(phone, "alert")).to_have_count(0)
