"""A test that opens a tab runs on `kakuro play`, unless its mark `hosts` names others."""

import re

import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.server import Server
from tests.support.site import Site
from tests.support.tab import PATIENCE_MS, Tab

USUAL = {"locale": "en-GB", "service_workers": "block"}
FAILED_REQUEST = re.compile(r"^Failed to load resource|^(?!PythonError).*/site/worker\.js\)$", re.S)
"""As the browser logs it, or the site's worker when it is left without Python."""
REFUSAL = re.compile(r"status of (404|409|413|422) .*/api(/import)?\)$")
"""The app's answer to a locked level or a bad file, which the browser logs by itself."""


def pytest_generate_tests(metafunc):
    if "server" in metafunc.fixturenames:
        hosts = metafunc.definition.get_closest_marker("hosts")
        metafunc.parametrize("server", hosts.args if hosts else ["server"], indirect=True)


@pytest.fixture(scope="session")
def playwright(need):
    need(chromium.find(), "Chromium, on PATH or named by $CHROMIUM")
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch_lightly(playwright)


@pytest.fixture
def server(request, folder):
    fixture = request.getfixturevalue
    hosts = {
        "server": lambda: Server(folder),
        "site": lambda: Site(fixture("site_folder")),
        "courier": lambda: Site(fixture("published").site),
        "preview": lambda: Server(folder, "--options", fixture("published").options),
    }
    with hosts[request.param]() as running:
        yield running


@pytest.fixture
def new_tab(request, browser, server):
    """Every test also fails on a script error, a logged error, or a request to another site."""
    contexts, faults = [], []

    def hear(line, host):
        is_meant = host.has_failed or request.node.get_closest_marker("breaks_requests")
        said = f"{line.text} ({line.location['url']})"
        is_excused = FAILED_REQUEST.search(said) and (is_meant or REFUSAL.search(said))
        if "Security Policy" in line.text or (line.type == "error" and not is_excused):
            faults.append(said)

    def open_tab(device=chromium.DESKTOP, *, at=server, beside=None, **options):
        """In a new profile, or in that of the tab `beside`."""
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**USUAL | device | options)
            contexts.append(context)
            own = (at.root.removesuffix("/"), "blob:")
            # No other site can be reached. To hear of every request would slow each test.
            context.on("requestfailed", lambda to: to.url.startswith(own) or faults.append(to.url))
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: hear(line, at))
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
