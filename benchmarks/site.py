"""How soon the static site plays on a phone, beside a page that only shows a board: `make bench`.

Each visit is a new browser on a profile on disk, on slow 4G with the page's CPU slowed four times.
A script taps as soon as there is something to tap.
"""

import gzip
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

import kakuro
from benchmarks.targets import Targets
from tests.support import chromium, site

ROUNDS = 5
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 9e4}
SLOWDOWN = 4
SETTLE_MS = 3000
MOST_KB, MOST_TIMES_PEER, MOST_MOVE_MS, MOST_OF_COLD = 100, 2, 100, 2 / 3
MOST_LANGUAGE_KB = 20
IS_WARM = "async () => !!(await caches.match(document.documentElement.dataset.files + 'memory'))"
FORGET_MEMORY = """async () => {
  const memory = document.documentElement.dataset.files + "memory";
  for (const name of await caches.keys()) await (await caches.open(name)).delete(memory);
}"""


def static_page() -> str:
    """Level 1 as a table."""

    def cell(square: kakuro.Clue | kakuro.White) -> str:
        is_clue = isinstance(square, kakuro.Clue)
        return f"<th>{square.down or ''}\\{square.across or ''}" if is_clue else "<td>"

    cells = ("<tr>" + "".join(map(cell, row)) for row in kakuro.load("level:1").grid)
    style = "td,th{width:58px;height:58px;border:1px solid}th{background:#234;color:#fff}"
    head = f'<meta name="viewport" content="width=device-width"><style>{style}</style>'
    return f"<!doctype html>{head}<h1>Level 1</h1><table>{''.join(cells)}</table>"


def visit(
    playwright: Playwright, profile: Path, address: str, plan: str, then: str = ""
) -> dict[str, float]:
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.find(), args=["--disable-quic"], **chromium.PHONE
    )
    page = context.pages[0]
    page.add_init_script(path=Path(__file__).with_name("visit.js"))
    page.add_init_script(f"globalThis.plan = {plan!r}")
    phone = context.new_cdp_session(page)
    phone.send("Network.enable")
    phone.send("Network.emulateNetworkConditions", SLOW_4G)
    # A browser that has only just started is busy with itself.
    page.wait_for_timeout(SETTLE_MS)
    phone.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(address, wait_until="commit")
    laps: dict[str, float] = page.evaluate("laps")
    phone.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    phone.send("Network.emulateNetworkConditions", SLOW_4G | {"downloadThroughput": -1})
    if then:
        while not page.evaluate(f"navigator.serviceWorker.controller && ({IS_WARM})()"):
            page.wait_for_timeout(200)
        if then == "forget":
            page.evaluate(FORGET_MEMORY)
    context.close()
    return laps


def measure(playwright: Playwright, built: Path, scratch: Path) -> dict[str, float]:
    with site.Site(built, compresses=True) as host:
        peer = visit(playwright, scratch / "peer", f"{host.root}peer.html", "paint")
        home = visit(playwright, scratch / "home", host.root, "move")
        host.sent.clear()
        level = f"{host.root}#open=level:1"
        first = visit(playwright, scratch / "player", level, "move", then="wait")
        whole = sum(host.sent)
        move = visit(playwright, scratch / "player", host.root, "move")
        warm = visit(playwright, scratch / "player", host.root, "hint", then="forget")
        cold = visit(playwright, scratch / "player", host.root, "hint")
    return {
        "peer": peer["paint"],
        "home": home["move"],
        "home bytes": home["bytes"],
        "first": first["move"],
        "first bytes": first["bytes"],
        "whole": whole,
        "return board": move["board"],
        "return move": move["move"] - move["tap"],
        "warm": warm["hint"],
        "cold": cold["hint"],
    }


def languages_kb(built: Path, pattern: str) -> list[float]:
    """What is sent for each language's file of this kind, least first."""
    paths = built.glob(f"*/locales/{pattern}")
    return sorted(min(len(site.compressed(path)), path.stat().st_size) / 1000 for path in paths)


def main() -> None:
    figures: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        built = site.build(Path(scratch, "site"))
        (built / "peer.html").write_text(static_page())
        for path in filter(Path.is_file, built.rglob("*")):
            site.compressed(path)
        for _ in range(ROUNDS):
            for name, value in measure(playwright, built, Path(scratch, "profiles")).items():
                figures[name].append(value)
            shutil.rmtree(Path(scratch, "profiles"))
        for_the_page, for_python = languages_kb(built, "*.json"), languages_kb(built, "*.zip")
        peer_kb = len(gzip.compress(static_page().encode())) / 1000
    ms = {name: median(values) for name, values in figures.items()}
    print("| First visit | kB before the move | First move, ms | × the static page |")
    print("| --- | ---: | ---: | ---: |")
    print(f"| A static page, to its first paint | {peer_kb:.1f} | {ms['peer']:.0f} | 1 |")
    for name, row in {"first": "A link to level 1", "home": "Home, then Level 1"}.items():
        kb, times = ms[f"{name} bytes"] / 1000, ms[name] / ms["peer"]
        print(f"| {row} | {kb:.0f} | {ms[name]:.0f} | {times:.2f} |")
    print(f"\nThe whole download: {ms['whole'] / 1000:,.0f} kB")
    print(f"A language adds {for_the_page[0]:.0f} to {for_the_page[-1]:.0f} kB before the move,")
    print(f"and {for_python[0]:.0f} to {for_python[-1]:.0f} kB to the download that follows")
    print(f"Return: the board at {ms['return board']:.0f} ms; from a tap to a stored and judged")
    print(f"move, {ms['return move']:.0f} ms (slowest {max(figures['return move']):.0f})")
    share = ms["warm"] / ms["cold"]
    print(f"First Hint: {ms['warm']:.0f} ms, {share:.2f} of {ms['cold']:.0f} with no kept memory")
    targets = Targets()
    targets.at_most("kB before the first move", ms["home bytes"] / 1000, MOST_KB)
    targets.at_most("kB that a language adds before it", for_the_page[-1], MOST_LANGUAGE_KB)
    targets.at_most("First move, times a static page", ms["first"] / ms["peer"], MOST_TIMES_PEER)
    targets.at_most("A move on a return visit, ms", ms["return move"], MOST_MOVE_MS)
    targets.at_most("First Hint on a return visit, share of a cold one", share, MOST_OF_COLD)
    targets.exit()


if __name__ == "__main__":
    main()
