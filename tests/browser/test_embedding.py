"""One puzzle in another site's article. test_other_browsers.py has it in WebKit and Firefox."""

import re
from contextlib import ExitStack
from time import monotonic

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE, FINDINGS
from tests.support import chromium
from tests.support.article import article
from tests.support.player import Player, puzzle_of, solution_of
from tests.support.publisher import BUILT_ON, NAME, day
from tests.support.screens import LAYOUT_FAULTS
from tests.support.site_tab import NO_PYTHON, digits
from tests.support.tab import Tab, line, middle

pytestmark = pytest.mark.hosts("courier")
NARROW = chromium.PHONE | {"viewport": {"width": 320, "height": 720}}
REFUSE_STORAGE = """if (top !== window) {
  const refuse = () => { throw new DOMException("refused", "SecurityError"); };
  Object.defineProperty(window, "localStorage", {get: refuse});
  IDBFactory.prototype.open = IDBFactory.prototype.databases = refuse;
  window.BroadcastChannel = function () { refuse(); };
}"""
STORED = """async () => {
  const opening = indexedDB.open((await indexedDB.databases())[0].name);
  await new Promise(done => (opening.onsuccess = done));
  const counting = opening.result.transaction("records").objectStore("records").count();
  await new Promise(done => (counting.onsuccess = done));
  return counting.result + localStorage.length;
}"""


@pytest.fixture
def read(new_tab, server, tmp_path):
    """Opens an article, and gives its tab and its frame."""
    with ExitStack() as hosts:

        def open_article(source, device=NARROW, script=""):
            tab = new_tab(device)
            tab.page.add_init_script(script)
            tab.page.goto(hosts.enter_context(article(tmp_path, server, source)))
            frame = Tab(tab.page.locator("iframe").element_handle().content_frame(), server)
            expect(frame.link("Open in")).to_be_visible()
            return tab, frame

        yield open_article


def enter(frame, source, square):
    frame.square("r{}c{}".format(*puzzle_of(source).whites[square])).tap()
    frame.button(solution_of(source)[square]).tap()


def onward(frame):
    expect(digits(frame)).not_to_have_count(0)
    return frame.link("Open in").get_attribute("href")


def follow_link(tab, frame):
    with tab.page.context.expect_page() as opening:
        frame.link(f"Open in {NAME}").tap()
    tab.server.tab = Tab(opening.value, tab.server)
    return tab.server.tab


def test_untouched_it_loads_little_stores_nothing_and_leaves_the_article_alone(read, server):
    server.compresses = True
    tab, frame = read("courier")
    expect(frame.heading("Ladder 21")).to_be_visible()
    tab.page.keyboard.type("5")
    expect(tab.page.get_by_label("Comment")).to_have_value("5")
    tab.touch(line(middle(frame.page.get_by_role("grid")), (0, -150)))
    tab.until(lambda: tab.page.evaluate("scrollY") > 100)
    # A first visit to the full site starts its download after five seconds.
    tab.page.wait_for_timeout(6000)
    assert sum(server.sent) < 100_000
    assert frame.page.evaluate(STORED) == 0
    assert tab.page.evaluate("history.length") == 2
    since = monotonic()
    frame.button("1").tap()
    assert int(re.search(r"/c(\d+)\.", onward(frame))[1]) <= monotonic() - since


def test_the_wheel_scrolls_the_article_even_over_a_large_board(read):
    tab, frame = read("extras:3", chromium.DESKTOP)
    tab.page.mouse.move(*middle(frame.page.get_by_role("grid")))
    tab.page.mouse.wheel(0, 120)
    tab.until(lambda: tab.page.evaluate("scrollY") >= 120)
    expect(frame.page.locator(".zoomed")).to_have_count(0)


def test_without_storage_it_plays_and_its_link_takes_the_game_to_the_site(
    read, new_tab, server, published
):
    puzzle = published.link()
    _, frame = read("courier", script=REFUSE_STORAGE)
    for square in (0, 1):
        enter(frame, puzzle, square)
    frame.button("Hint").tap()
    expect(frame.text("Hint again")).to_be_visible()
    expect(frame.page.locator("#notices > *, .pending")).to_have_count(0)
    assert frame.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    assert "sw.js" not in server.asked
    server.missing = NO_PYTHON
    site = new_tab()
    site.page.goto(onward(frame))
    expect(digits(site)).to_have_text([*solution_of(puzzle)[:2]])
    server.missing = ()
    site.reload()
    player = Player(server, str(BUILT_ON))
    assert player.filled() == [(day(), 2)]
    assert player.open(day()).game["hints"] == 1


def test_a_win_in_the_frame_counts_on_the_site(read, new_tab, server):
    tab, frame = read("extras:1")
    for name, digit in (("r2c3", "5"), ("r2c3", "2"), ("r3c2", "2"), ("r3c3", "1")):
        frame.square(name).tap()
        frame.button(digit).tap()
    expect(frame.heading("Solved")).to_be_visible()
    expect(frame.page.get_by_role("link")).to_have_count(1)
    elsewhere = new_tab()
    elsewhere.page.goto(onward(frame))
    for site in (elsewhere, follow_link(tab, frame)):
        expect(site.page.locator(".figures dd").nth(1)).to_have_text("1")
        server.tab = site
        assert [source for source, _ in Player(server).wins()] == ["extras:1"]
    frame.page.evaluate("location.reload()")
    expect(frame.text("Solved in")).to_be_visible()
    frame.button("Play again").tap()
    expect(digits(frame)).to_have_text(["1"])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("level:43", "Level 43"),
        ("Kakuro1/tTGFkZGVy/2/2/n493a", "Ladder"),
        (day(1), "not open yet"),
        ("corier", "no such puzzle"),
    ],
    ids=["locked", "link", "tomorrow", "mistyped"],
)
def test_any_one_puzzle_is_shown_without_python_or_the_reason_why_not(read, server, source, words):
    _, frame = read(source)
    expect(frame.page.get_by_role("heading")).to_have_text(re.compile(words))
    assert not [name for name in server.asked if "worker" in name]


def test_it_fits_any_column_and_axe_finds_nothing(new_tab):
    tab = new_tab(NARROW, reduced_motion="reduce")
    for script in (AXE, LAYOUT_FAULTS):
        tab.page.add_init_script(path=script)
    expect(tab.go("#embed=courier").selected).to_be_visible()
    for width in (320, 400, 560, 640, 800):
        tab.page.set_viewport_size({"width": width, "height": 620})
        assert tab.drawn().page.evaluate("layoutFaults({})") == [], width
        assert tab.page.evaluate("document.documentElement.scrollHeight") == 620
        assert tab.selected.bounding_box()["width"] >= 30
    assert tab.page.evaluate(FINDINGS, {}) == []
