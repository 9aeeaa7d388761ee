"""The page in each language, and no text that bypasses the catalogue."""

import gzip
import re

import pytest
from playwright.sync_api import expect

import kakuro
from tests.support import chromium, pseudo
from tests.support.boards import SMALL
from tests.support.screens import LAYOUT_FAULTS, every_screen
from tests.support.server import Server
from tests.support.site_tab import come_back, hold_python
from tests.support.translations import TAGS, words_in

TEXTS = """() => {
  const texts = [document.title];
  const worded = "body *:not(noscript, script, textarea, [lang])";
  for (const element of document.querySelectorAll(worded)) {
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"]) {
      texts.push(element.getAttribute(name));
    }
    for (const part of ["::before", "::after"]) {
      texts.push(...(getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []));
    }
  }
  return texts.filter(Boolean);
}"""


def bare_texts(tab):
    return {text for text in tab.page.evaluate(TEXTS) if pseudo.BARE.search(text)}


def test_every_screen_is_in_the_browsers_language(new_tab, pseudo_kakuro, tmp_path):
    with Server(tmp_path / "data", command=pseudo_kakuro) as server:
        tab, found = new_tab(at=server, locale="el-GR"), set()
        for words in every_screen(tab):
            expect(tab.text(words).first).to_be_visible()
            found |= bare_texts(tab)
        assert found == set()
        expect(tab.page.locator("html")).to_have_attribute("lang", pseudo.TAG)
        tab.page.evaluate("document.querySelector('h1').append('Forgotten')")
        assert bare_texts(tab) == {"Forgotten"}


def choose_language(tab, tag):
    tab.button("Settings").click()
    tab.page.locator(".language select").select_option(tag)
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    tab.words = words_in(tag)
    expect(tab.heading("Settings")).to_be_visible()
    tab.button("Close").click()


@pytest.mark.parametrize("tag", TAGS)
def test_a_level_is_won_by_hint_on_a_small_phone(new_tab, tag):
    phone = chromium.PHONE | {"viewport": {"width": 320, "height": 568}}
    tab, puzzle = new_tab(phone, locale=tag), kakuro.load("level:1")
    tab.page.add_init_script(path=LAYOUT_FAULTS)
    tab.words = words_in(tag)
    tab.go().button("Level 1", exact=False).tap()
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    said = tab.page.locator(".hint p")
    tab.selected.wait_for()
    for filled, _ in enumerate(puzzle.whites):
        tab.press("h")
        expect(tab.text("You can fill this square")).to_be_visible()
        reason = said.text_content()
        tab.press("h")
        expect(said).not_to_have_text(reason)
        assert "square" not in reason
        assert filled > 1 or tab.page.evaluate("layoutFaults()") == []
        # The sentence that gives the digit comes last.
        tab.press(re.findall("[1-9]", said.text_content())[-1])
        expect(said).to_be_hidden()
    expect(tab.heading("Solved")).to_be_visible()


def test_a_browser_gets_the_nearest_language_and_its_own_calendar(new_tab):
    for locale, tag, month, weekdays in (
        ("fi-FI", "en", "December 2026", "MTWTFSS"),
        ("en-US", "en", "December 2026", "SMTWTFS"),
        ("de-AT", "de", "Dezember 2026", "MDMDFSS"),
        ("pt-PT", "pt-BR", "dezembro de 2026", "DSTQQSS"),
        ("zh-HK", "zh-Hant", "2026年12月", "日一二三四五六"),
        ("zh-CN", "zh-Hans", "2026年12月", "一二三四五六日"),
    ):
        tab = new_tab(locale=locale)
        tab.page.clock.set_fixed_time("2026-12-31T12:00")
        calendar = tab.go("#/daily").page.locator(".month").first
        expect(tab.heading(month)).to_be_visible()
        expect(tab.page.locator("html")).to_have_attribute("lang", tag)
        expect(calendar.locator("> small")).to_have_text([*weekdays])
        # The first of that December is a Tuesday.
        under = calendar.locator("> small").nth(2 if weekdays[0] in "SD日" else 1).bounding_box()
        assert abs(calendar.locator(".tile").first.bounding_box()["x"] - under["x"]) < 9


@pytest.mark.breaks_requests
def test_a_language_is_chosen_in_the_middle_of_a_game_and_is_in_the_save(new_tab):
    tab = new_tab().open(SMALL)
    tab.press("1 Enter 2 n")
    choose_language(tab, "ja")
    expect(tab.heading("Your puzzle")).to_be_focused()
    tab.press("Control+z")
    expect(tab.button("Notes")).to_have_attribute("aria-pressed", "true")
    expect(tab.page.locator(".digit")).to_have_text(["1"])
    tab.saved()
    other = new_tab(locale="de-DE").go()
    other.words = words_in("ja")
    other.button("Settings").click()
    other.intercept("**/ko.json", lambda route: route.abort())
    other.page.locator(".language select").select_option(label="한국어")
    expect(other.text("That language could not be downloaded")).to_be_visible()
    expect(other.page.locator(".language select")).to_have_value("ja")
    other.page.locator(".language select").select_option("system")
    expect(other.page.locator("html")).to_have_attribute("lang", "de")


def test_a_slow_language_holds_nothing_up_and_needs_no_server_once_it_has_come(new_tab, server):
    tab = new_tab(locale="ko-KR")
    held = tab.hold("**/locales/*.json")
    tab.go().button("Settings").click()
    tab.page.locator(".language select").select_option("fr")
    tab.button("Close").click()
    tab.button("Level 1", exact=False).click()
    tab.selected.wait_for()
    korean, french = held(), held()
    body = french.fetch()
    korean.continue_()
    server.kill()
    french.fulfill(response=body)
    tab.words = words_in("fr")
    expect(tab.button("Hint")).to_be_visible()
    tab.press("1")
    expect(tab.page.locator(".digit")).to_have_text(["1"])


@pytest.mark.hosts("site")
def test_the_site_fetches_one_language_and_speaks_it_before_python_starts(new_tab, server):
    tab = new_tab(locale="hi-IN")
    hold_python(tab)
    tab.words = words_in("hi")
    tab.go().button("Level 1", exact=False).click()
    tab.selected.wait_for()
    (fetched,) = (name for name in server.asked if "locales" in name)
    assert len(gzip.compress((server.folder / fetched).read_bytes())) < 20_000
    tab.press("5")
    choose_language(tab, "th")
    expect(tab.heading("Level 1")).to_be_visible()
    expect(come_back(tab, "#/").button("Level 1", exact=False)).to_be_visible()
    assert bare_texts(tab) == set()
    tab.go("#/learn").link("Play a puzzle meanwhile").wait_for()
    assert bare_texts(tab) == set()
    tab.page.evaluate("letGo()")
    expect(tab.text("Hidden pair").first).to_be_visible()
    assert {text.rpartition(" · ")[2] for text in bare_texts(tab)} == {"X-wing"}
    asked = {name.rpartition("/")[2] for name in server.asked if "locales" in name}
    assert asked == {"hi.json", "th.json", "th.zip"}
