"""How soon the static site shows a board and applies a move, beside `kakuro play`: `make bench`.

Each visit is a new browser on a profile on disk. The first opens level 1 by its address; the
return visit loads that game. A digit is typed the moment that the board appears.
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.report import Targets
from tests.support import chromium, site
from tests.support.server import Server

ROUNDS = 5
TARGET = 1.5
"""For the time to the board on a return visit."""
SETTLE_MS = 1500
STOPWATCH = """
globalThis.laps = new Promise((resolve) => {
  let board, isTyped;
  const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
  const observer = new MutationObserver(() => {
    if (!isTyped && document.querySelector(".selected")) {
      isTyped = true;
      painted((now) => {
        board = now;
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "5" }));
      });
    } else if (board && document.querySelector(".selected:not(.pending) .digit")) {
      observer.disconnect();
      painted((move) => resolve({ board, move }));
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
"""
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def visit(
    playwright: Playwright, profile: Path, host: Server | site.Site, fragment: str
) -> dict[str, float]:
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.find(), args=["--disable-quic"], **chromium.PHONE
    )
    page = context.pages[0]
    page.add_init_script(STOPWATCH)
    # A browser that has only just started is busy with itself.
    page.wait_for_timeout(SETTLE_MS)
    is_site = isinstance(host, site.Site)
    before = sum(host.sent) if is_site else 0
    page.goto(host.address + fragment)
    laps = page.evaluate("laps")
    if is_site:
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.wait_for_timeout(SETTLE_MS)
    # A page does not see what its workers fetch, so the site's host does the counting.
    sent = sum(host.sent) - before if is_site else page.evaluate(TRANSFERRED)
    context.close()
    return laps | {"bytes": sent}


def main() -> None:
    figures: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        built = site.build(Path(scratch, "site"))
        for path in filter(Path.is_file, built.rglob("*")):
            site.compressed(path)
        for number in range(ROUNDS):
            folder = Path(scratch, str(number))
            folder.mkdir()
            with Server(folder / "data") as server, site.Site(built, compresses=True) as static:
                for name, host in {"kakuro play": server, "site": static}.items():
                    for kind, fragment in {"First": "#open=level:1", "Return": "#/game/1"}.items():
                        for what, value in visit(playwright, folder / name, host, fragment).items():
                            figures[kind, name, what].append(value)
    middle = {key: median(values) for key, values in figures.items()}
    print("| Visit | Host | kB sent | Board, ms | × `kakuro play` | First move applied, ms |")
    print("| --- | --- |" + " ---: |" * 4)
    ratios = {}
    for kind in ("First", "Return"):
        for name in ("kakuro play", "site"):
            sent, board, move = (middle[kind, name, what] for what in ("bytes", "board", "move"))
            ratios[kind] = board / middle[kind, "kakuro play", "board"]
            print(
                f"| {kind} | {name} | {sent / 1000:,.0f} | {board:,.0f} | {ratios[kind]:.2f} "
                f"| {move:,.0f} |"
            )
    targets = Targets()
    targets.hold(ratios["Return"] <= TARGET, "the board on a return visit")
    targets.exit()


if __name__ == "__main__":
    main()
