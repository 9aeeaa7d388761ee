"""The wait for a Free play puzzle on the site, beside opening a built-in one: `make bench`.

There are two new browser profiles, each with Python started. One is on slow 4G with no service
worker, and the other is installed and has lost its host.
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, sync_playwright

import kakuro
from benchmarks.site import SLOW_4G
from benchmarks.targets import Targets
from tests.support import chromium, site
from tests.support.site_tab import install
from tests.support.tab import Tab

RECIPES = (("6×6", "1"), ("10×10", "3"), ("14×14", "10"), ("16×16", "10"), ("16×16", "expert"))
IN_A_ROW = 5
MOST_MS = 3000
PEER = "A pack's puzzle, Giant 1"
TIME_TO_BOARD = """button => new Promise(done => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".selected")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document, {subtree: true, childList: true, attributes: true});
  button.click();
})"""


def time_to_board(button: Locator) -> float:
    return button.evaluate(TIME_TO_BOARD)


def free_puzzle(tab: Tab, size: str, hardness: str) -> tuple[float, kakuro.Puzzle]:
    tab.go().button("Free play").click()
    tab.page.get_by_label("Size").select_option(size)
    tab.page.get_by_label("Difficulty").select_option(hardness)
    wait = time_to_board(tab.button("Play"))
    tab.choose("Share")
    puzzle = kakuro.loads(tab.page.get_by_role("textbox").input_value())
    tab.press("Escape")
    return wait, puzzle


def measure(browser: Browser, built: Path, *, is_offline: bool) -> dict[str, list[float]]:
    waits, served = defaultdict(list), set()
    workers = "allow" if is_offline else "block"
    context = browser.new_context(service_workers=workers, locale="en-GB", **chromium.PHONE)
    with context, site.Site(built, compresses=True) as host:
        tab = Tab(context.new_page(), host)
        if is_offline:
            install(tab)
            host.kill()
        else:
            tab.go().saved()
            network = context.new_cdp_session(tab.page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", SLOW_4G)
        for size, hardness in RECIPES:
            waits[PEER].append(time_to_board(tab.go("#/packs").button("Giant 1 ", exact=False)))
            for _ in range(IN_A_ROW):
                wait, puzzle = free_puzzle(tab, size, hardness)
                waits[f"{size}, {hardness}"].append(wait)
                served.add(puzzle)
    assert len(served) == len(RECIPES) * IN_A_ROW, "a puzzle came twice"
    return waits


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        built, browser = site.build(Path(scratch, "site")), chromium.launch(playwright)
        online, offline = (measure(browser, built, is_offline=each) for each in (False, True))
    print("| Puzzle | Slow 4G, median ms | Slowest | Offline, median ms | Slowest | × peer |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    targets = Targets()
    for name in online:
        cells = (f"{of(waits[name]):,.0f}" for waits in (online, offline) for of in (median, max))
        times = median(offline[name]) / median(offline[PEER])
        print(f"| {name} | {' | '.join(cells)} | {times:.1f} |")
        targets.at_most("The longest wait, ms", max(online[name] + offline[name]), MOST_MS)
    targets.exit()


if __name__ == "__main__":
    main()
