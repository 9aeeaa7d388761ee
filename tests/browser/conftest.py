import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.tab import Tab


@pytest.fixture(scope="session")
def need(pytestconfig):
    def check(is_there, what):
        if not is_there:
            give_up = pytest.fail if pytestconfig.getoption("--require-browser") else pytest.skip
            give_up(f"needs {what}")

    return check


@pytest.fixture(scope="session")
def browser(need):
    need(chromium.find(), "chromium on PATH, or its path in $CHROMIUM")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def new_tab(browser, server):
    """Every test also fails on a script error, or on a request to another site."""
    contexts, faults = [], []

    def open_tab(device=chromium.DESKTOP, *, at=server, **options):
        contexts.append(browser.new_context(**{"locale": "en-GB"} | device | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(at.root) or faults.append(sent.url))
        return Tab(page, at)

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def phone(new_tab):
    return new_tab(chromium.PHONE)
