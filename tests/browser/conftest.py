"""A test that opens a tab runs on both hosts, unless it is marked `only("server" or "site")`."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.server import Server
from tests.support.site import Site
from tests.support.tab import Tab

WHOLE_ON_SITE = ("test_playing.py", "test_site.py")
USUAL = {"locale": "en-GB", "service_workers": "block"}


def pytest_generate_tests(metafunc):
    if "server" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only")
        metafunc.parametrize("server", only.args if only else ("server", "site"), indirect=True)


def pytest_collection_modifyitems(config, items):
    """Python takes seconds to start in a browser, so the site gets each test's first case only."""
    first = {}
    for item in list(items):
        if not hasattr(item, "callspec") or item.callspec.params.get("server") != "site":
            continue
        is_sampled = config.getoption("--sample-site") and item.path.name not in WHOLE_ON_SITE
        if first.setdefault(item.path if is_sampled else item.function, item) is not item:
            items.remove(item)


@pytest.fixture(scope="session")
def browser(need):
    need(chromium.find(), "chromium on PATH, or its path in $CHROMIUM")
    with sync_playwright() as playwright:
        yield chromium.launch_lightly(playwright)


@pytest.fixture
def server(request, folder):
    is_site = request.param == "site"
    with Site(request.getfixturevalue("site_folder")) if is_site else Server(folder) as running:
        yield running


@pytest.fixture
def new_tab(browser, server):
    """Every test also fails on a script error, or on a request to another site."""
    contexts, faults = [], []

    def open_tab(device=chromium.DESKTOP, *, at=server, beside=None, **options):
        """In a new profile, or in that of the tab `beside`."""
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**USUAL | device | options)
            contexts.append(context)
            own = (at.root, "blob:")
            context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        at.tab = Tab(page, at)
        return at.tab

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
