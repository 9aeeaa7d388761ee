"""The site installs itself and takes up new releases, on any host and through any mishap."""

import json
import re
import shutil
import threading
from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import Error, expect

from kakuro.content.editions import Edition
from kakuro.site import folder, release
from kakuro.site.options import SiteOptions
from tests.support import chromium
from tests.support.boards import WIDE
from tests.support.player import Player
from tests.support.site import FOLDER, PYODIDE
from tests.support.site_tab import come_back, digits, hold_python, install, until
from tests.support.tab import PATIENCE_MS
from tests.support.translations import words_in

pytestmark = pytest.mark.hosts("site")
OLD, NEW = "Cross sums.", "A newer game."


@pytest.fixture
def tab(new_tab):
    return new_tab(chromium.PHONE, service_workers="allow")


@pytest.fixture
def publish(server, tmp_path, monkeypatch):
    """Writes a release whose Home has these words."""
    server.folder = shutil.copytree(server.folder, tmp_path / "site")
    (library,) = (path.read_bytes() for path in server.folder.glob("*/python.zip"))
    scanner = next((path.read_bytes() for path in server.folder.glob("*/scanner.zip")), None)
    home = shutil.copytree(release.PAGE, tmp_path / "page") / "screens" / "home.js"
    source = home.read_text()
    monkeypatch.setattr(release, "PAGE", tmp_path / "page")
    monkeypatch.setattr(release, "library", lambda *_: library)
    monkeypatch.setattr(release, "scanner", lambda *_: scanner)

    def write(words):
        # A page may still be fetching the files of the release that this one replaces.
        server.has_failed = True
        home.write_text(source.replace(OLD, words))
        folder.write(server.folder, release.files(PYODIDE, SiteOptions(), Edition(), print))

    return write


@pytest.fixture
def silence_host(server):
    """From then on the host accepts each request, and never answers it."""
    ended = threading.Event()

    def silence():
        server.before = lambda name: ended.wait()

    yield silence
    ended.set()


def can_fetch(tab, name):
    fetching = "name => fetch(document.documentElement.dataset.files + name).then(it => it.ok)"
    return tab.page.evaluate(fetching, name)


def look_for_a_release(tab):
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(tab, "(await navigator.serviceWorker.ready).waiting")


def gives_a_hint_offline(tab, server):
    server.kill()
    come_back(tab, "#open=level:1").selected.wait_for()
    tab.press("h")
    expect(tab.page.locator(".hint p")).to_be_visible()


def test_all_that_was_kept_is_there_offline_after_an_update(new_tab, server, publish):
    tab = new_tab(chromium.PHONE, service_workers="allow", locale="ja-JP")
    tab.words = words_in("ja")
    tab.go().saved()
    expect(tab.text("Ready for offline use.").first).to_be_visible()
    tab.open(WIDE)
    used = ["scanner.zip", "puzzles/week-30.txt", "locales/de.json"]
    assert all(can_fetch(tab, name) for name in used)
    server.asked.clear()
    publish(NEW)
    look_for_a_release(tab)
    server.kill()
    expect(come_back(tab, "#/").page.get_by_text(NEW)).to_be_visible()
    tab.go("#/week").button("The Week", exact=False).first.click()
    expect(tab.selected).to_be_visible()
    assert all(can_fetch(tab, name) for name in [*used, "stock/14x14-10.txt"])
    assert not [name for name in server.asked if name.endswith((".txt", "scanner.zip"))]
    gives_a_hint_offline(tab, server)
    expect(tab.text("Only one digit is in both.")).to_be_visible()


@pytest.mark.breaks_requests
def test_a_host_that_never_answers_holds_nothing_up(tab, silence_host):
    install(tab)
    silence_host()
    hold_python(tab)
    come_back(tab, "#/").button("Daily", exact=False).tap()
    expect(tab.selected).to_be_visible()
    tab.go("#/packs").button("Giant 1 ", exact=False).tap()
    expect(tab.heading("Giant 1")).to_be_visible()
    tab.page.evaluate("letGo()")
    tab.press("h")
    expect(tab.page.locator(".hint p")).to_be_visible()
    expect(tab.go().text("Ready for offline use.")).to_be_visible()

    # What is not on the device is refused.
    tab.page.clock.set_fixed_time(datetime.now() + timedelta(days=300))
    tab.go("#/week").button("The Week", exact=False).tap()
    expect(tab.text("has not been downloaded")).to_be_visible()
    for name in ("scanner.zip", "locales/de.zip"):
        with pytest.raises(Error, match="Failed to fetch"):
            can_fetch(tab, name)


def test_a_game_is_resumed_and_won_with_the_web_host_gone(tab, server):
    tab.page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.persisted = true)"
    )
    server.headers = {"Service-Worker-Allowed": FOLDER[:-1]}
    tab.go().button("Level 1", exact=False).tap()
    tab.button("5").tap()
    expect(tab.text("now ready for offline use")).to_be_visible()
    assert tab.page.evaluate("persisted")
    assert sum(size > 1e6 for size in server.sent) == 3, "a large file came twice"
    until(tab, "await caches.match(document.documentElement.dataset.files + 'memory')")
    server.kill()
    tab.page.goto(server.root[:-1])
    expect(digits(tab)).to_have_text(["5"])
    tab.solve("level:1", by_touch=True)
    tab.link("Home").last.tap()
    expect(tab.text("Ready for offline use.")).to_be_visible()
    tab.link("Solver lab").tap()
    expect(tab.heading("Solver lab")).to_be_visible()


def test_games_begun_from_pythons_kept_memory_have_names_of_their_own(tab, server):
    until(install(tab), "await caches.match(document.documentElement.dataset.files + 'memory')")
    keys = set()
    for source in ("level:1", WIDE):
        keys.add(come_back(tab).server.handle({"action": "open", "source": source})["game"]["key"])
    assert len(keys) == 2


def test_the_manifest_and_the_status_bar(tab, server):
    manifest = tab.go().page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert not manifest["errors"]
    tab.button("Settings").click()
    tab.page.get_by_label("Dark").check()
    in_force = "all => all.filter(each => matchMedia(each.media).matches).map(each => each.content)"
    assert tab.page.locator("[name=theme-color]").evaluate_all(in_force) == ["#10141c"]
    server.folders = "nothing"
    described = json.loads(manifest["data"])
    assert tab.page.request.get(server.root + described["start_url"]).ok
    for icon in described["icons"]:
        assert tab.page.request.get(server.root + icon["src"]).body().startswith(b"\x89PNG")


def test_dropped_requests_are_tried_again_and_a_cleared_cache_is_refilled(tab, server):
    (worker,) = (path.relative_to(server.folder) for path in server.folder.glob("*/site/worker.js"))
    server.drops = ["sw.js", "icon-full-512.png", worker.as_posix()]
    install(tab)
    assert server.drops == []
    tab.page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")
    gives_a_hint_offline(install(come_back(tab)), server)


@pytest.mark.parametrize("folders", ["redirect", "nothing"])
def test_a_host_need_not_serve_a_folders_index(tab, server, folders):
    server.folders, server.address = folders, f"{server.root}index.html"
    install(tab)
    server.address = server.root
    gives_a_hint_offline(tab, server)


def test_a_new_release_waits_for_the_game_to_be_left_and_keeps_it(tab, server, publish):
    install(tab).open(WIDE).press("1")
    publish(NEW)
    tab.page.evaluate("window.isOldPage = true")
    look_for_a_release(tab)
    server.kill()
    tab.press("Enter 2")
    tab.choose("Edit a copy")
    expect(tab.heading("Draft 3×6")).to_be_visible()
    assert tab.page.evaluate("isOldPage")
    expect(tab.go("#/").text(NEW)).to_be_visible()
    tab.button("Continue", exact=False).click()
    expect(digits(tab)).to_have_text(["1", "2"])
    until(tab, "(await caches.keys()).length === 1")


def test_a_rollback_is_a_release_like_any_other(tab, server, publish):
    install(tab).open(WIDE)
    publish(NEW)
    look_for_a_release(tab)
    tab.page.goto("about:blank")
    publish(OLD)
    tab.go()
    for _ in range(3):
        # The page loads again when the release steps in.
        with suppress(Error):
            until(tab, f"/{OLD}.*Ready for/s.test(document.body.innerText)")
            until(tab, "(await caches.keys()).length === 1")
            break
    expect(tab.text(OLD)).to_be_visible()
    gives_a_hint_offline(tab, server)


def test_a_release_during_the_first_download_is_moved_to_with_the_moves(tab, server, publish):
    published = threading.Event()
    server.before = lambda name: name.endswith("python.zip") and published.wait(PATIENCE_MS / 1000)
    server.cached_page = shutil.copy(
        server.folder / "index.html", server.folder.parent / "old.html"
    )
    tab.open("level:1").press("5")
    expect(digits(tab)).to_have_text(["5"])
    with tab.stored().page.expect_navigation(url=re.compile("index.html")):
        publish(NEW)
        published.set()
    expect(digits(tab)).to_have_text(["5"])
    tab.saved()
    assert [filled for _, filled in Player(server).filled()] == [1]
    tab.link("Home").click()
    expect(tab.text(NEW)).to_be_visible()


def test_without_a_bundle_a_script_that_fails_is_told_and_tried_again(
    tab, server, publish, monkeypatch
):
    monkeypatch.setattr(release, "bundle", lambda _: None)
    publish(OLD)
    server.missing = ("learn/lesson.js",)
    expect(tab.go().text("could not be downloaded")).to_be_visible()
    server.missing = ()
    tab.link("Learn").click()
    expect(tab.text("in any order")).to_be_visible()
