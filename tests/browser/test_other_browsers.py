"""The site in WebKit, which every iPhone runs, and in Firefox."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.article import article
from tests.support.player import puzzle_of, solution_of
from tests.support.publisher import day
from tests.support.site import Site
from tests.support.site_tab import NO_PYTHON
from tests.support.tab import MAY_LEAVE, PATIENCE_MS

WANTED = "WebKitGTK with Xvfb, Firefox and geckodriver"
# `.ci/run` puts geckodriver here.
GECKO = f"{os.environ['PATH']}{os.pathsep}{sys.prefix}/gecko/bin"
FIND = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find(each => each.innerText.includes(words))"""
ASK = "kakuro.ask({action: 'overview'}).then(arguments[0])"
# A test ends before optimising Pyodide would pay, and there is no graphics card.
LIGHT_WEBKIT = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@contextmanager
def webkit(need):
    driver, browsers = shutil.which("WebKitWebDriver"), [*Path("/usr/lib").glob("*/webkit*/Mini*")]
    need(driver and browsers and shutil.which("Xvfb"), WANTED)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], text=True, **pipes) as screen:
        try:
            env = os.environ | LIGHT_WEBKIT | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(browsers[0])
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


@contextmanager
def firefox(need, cookies=None):
    driver = shutil.which("geckodriver", path=GECKO)
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(driver and program, WANTED)
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    if cookies:
        options.set_preference("network.cookie.cookieBehavior", cookies)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


class Visitor:
    def __init__(self, browser):
        self.browser = browser

    def waits(self, is_so, words=""):
        """It asks again if a screen was brought up to date between finding a thing and using it."""
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.1, ignored).until(is_so, words)

    def sees(self, selector, words=""):
        return self.waits(lambda page: page.execute_script(FIND, selector, words), words)

    def clicks(self, selector, words=""):
        # A spot that has just changed under the pointer takes no click for a moment.
        self.sees("body:not(:has(#tap-cover))")
        self.does(lambda: self.sees(selector, words).click())

    def does(self, action):
        self.waits(lambda _: action() is None)

    def types(self, keys):
        self.does(lambda: self.sees(".selected").send_keys(keys))

    def enters(self, source, square):
        name = "[data-square=r{}c{}]".format(*puzzle_of(source).whites[square])
        self.clicks(name)
        self.types(solution_of(source)[square])
        self.sees(f"{name} .digit", solution_of(source)[square])

    def has_stored(self):
        self.waits(lambda page: page.execute_script(f"return {MAY_LEAVE}"))

    def comes_back(self, address):
        self.has_stored()
        self.browser.get("about:blank")
        self.browser.get(address)


@pytest.mark.parametrize("started", [webkit, firefox])
def test_first_visit_win_reload_early_typing_offline_and_hint(need, site_folder, started):
    with Site(site_folder) as site, started(need) as browser:
        player, site.missing = Visitor(browser), NO_PYTHON
        browser.get(site.root)
        player.clicks(".card", "Level 1")
        colour = player.sees(".clue").value_of_css_property("background-color")
        assert "51, 65, 94" in colour
        for square in range(len(solution_of("level:1"))):
            player.enters("level:1", square)
        player.sees("h2", "Solved")
        site.missing = ()
        player.has_stored()
        browser.refresh()
        player.sees("#notices", "ready for offline use")
        player.clicks("button", "Next level")
        player.sees("h1", "Level 2")
        for square in range(2):
            player.comes_back(site.root)
            player.enters("level:2", square)
        site.kill()
        player.comes_back(site.root)
        player.types("h")
        player.sees(".hint", "Hint again")
        overview = browser.execute_async_script(ASK)
        games = [(game["stage"], game.get("filled")) for game in overview["games"]]
        assert games == [("won", None), ("paused", 2)]


def strict_firefox(need):
    """It refuses storage to another site's frame, where WebKit keeps it apart."""
    return firefox(need, cookies=1)


@pytest.mark.parametrize("started", [webkit, strict_firefox])
def test_a_puzzle_in_another_sites_article_plays_and_goes_on_at_the_site(
    need, published, tmp_path, started
):
    puzzle = published.link()
    with (
        Site(published.site) as site,
        article(tmp_path, site, "courier") as address,
        started(need) as browser,
    ):
        reader = Visitor(browser)
        browser.get(address)
        reader.waits(lambda _: any("solutions/" in name for name in site.asked))
        assert browser.execute_script("return document.activeElement.tagName") == "INPUT"
        browser.switch_to.frame(reader.sees("iframe"))
        reader.sees("h1", "Ladder 21")
        assert not [name for name in site.asked if "worker" in name]
        if started is strict_firefox:
            assert browser.execute_script("try { localStorage.length } catch { return true }")
        for square in range(2):
            reader.enters(puzzle, square)
        reader.clicks("button", "Hint")
        reader.sees(".hint", "Hint again")
        assert not browser.execute_script("return document.querySelector('#notices > *')")
        onward = reader.sees(".to-site").get_attribute("href")
        browser.switch_to.default_content()
        browser.get(onward)
        reader.sees(".digit")
        overview = browser.execute_async_script(ASK)
        assert [(game["source"], game["filled"]) for game in overview["games"]] == [(day(), 2)]
