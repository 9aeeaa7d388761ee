"""How quickly a move is drawn on a 31×46 board, beside the same move on a 6×6: `make bench`."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

import kakuro
from benchmarks.play import p95, timed_tap
from benchmarks.targets import Targets
from tests.support import chromium
from tests.support.server import Server
from tests.support.tab import Tab

ROUNDS, MOVES = 5, 14
TARGET = 2


def play(browser: Browser, puzzle: kakuro.Puzzle) -> list[float]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        page = browser.new_context(**chromium.PHONE).new_page()
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        tab = Tab(page, server).open(kakuro.dumps(puzzle, "link"))
        touch, chance, times = page.context.new_cdp_session(page), random.Random(0), []
        tab.press("Escape")
        for _ in range(min(MOVES, len(puzzle.whites) - 1)):
            key = f".pad > :nth-child({chance.randint(1, 9)})"
            times.append(timed_tap(page, touch, "move", key, chance))
            tab.saved()
            tab.press("Enter")
        page.context.close()
        return times


def main() -> None:
    big = kakuro.generate(rows=46, cols=31, grade="medium", seed=1)
    boards = {"6×6": kakuro.load("level:20"), "31×46": big}
    times: dict[str, list[float]] = defaultdict(list)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(ROUNDS):
            for name, puzzle in boards.items():
                times[name] += play(browser, puzzle)
    print(f"Chromium {browser.version}; the large board has {len(big.whites)} white squares\n")
    small, large = times.values()
    ratio = median(large) / median(small)
    print(f"Medians: {median(small):.1f} ms and {median(large):.1f} ms, a ratio of {ratio:.2f}")
    print(f"Ratio of the 95th percentiles: {p95(large) / p95(small):.2f}")
    targets = Targets()
    targets.at_most("A move on 31×46, times one on 6×6", ratio, TARGET)
    targets.exit()


if __name__ == "__main__":
    main()
