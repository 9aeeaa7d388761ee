"""How quickly a move is drawn on a 31×46 board, beside the same move on a 6×6: `make bench`."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

import kakuro
from benchmarks.play import p95, timed_tap
from benchmarks.report import Targets
from tests.support import chromium
from tests.support.server import Server
from tests.support.tab import Tab

ROUNDS, MOVES = 5, 14
TARGET = 2
KINDS = {"move": "A digit is drawn", "saved": "It is on disk, and its marks are drawn"}


def play(browser: Browser, puzzle: kakuro.Puzzle) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        page = browser.new_context(**chromium.PHONE).new_page()
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        tab = Tab(page, server).open(kakuro.dumps(puzzle, "link"))
        touch, dice, times = page.context.new_cdp_session(page), random.Random(0), defaultdict(list)
        tab.press("Escape")
        for turn in range(min(MOVES, len(puzzle.whites) - 1)):
            kind = list(KINDS)[turn % 2]
            key = f".pad > :nth-child({dice.randint(1, 9)})"
            times[kind].append(timed_tap(page, touch, kind, key, dice))
            tab.saved()
            tab.press("Enter")
        page.context.close()
        return times


def main() -> None:
    big = kakuro.generate(rows=46, cols=31, grade="medium", seed=1)
    boards = {"6×6": kakuro.load("level:20"), "31×46": big}
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(ROUNDS):
            for name, puzzle in boards.items():
                for kind, taken in play(browser, puzzle).items():
                    times[kind, name] += taken
    print(f"Chromium {browser.version}; the large board has {len(big.whites)} white squares\n")
    print("| Move | 6×6, median ms | 31×46, median ms | Ratio | Ratio of 95th percentiles |")
    print("| --- |" + " ---: |" * 4)
    targets = Targets()
    for kind, label in KINDS.items():
        small, large = (times[kind, name] for name in boards)
        ratio = median(large) / median(small)
        print(
            f"| {label} | {median(small):.1f} | {median(large):.1f} | {ratio:.2f} "
            f"| {p95(large) / p95(small):.2f} |"
        )
        targets.hold(ratio <= TARGET, label)
    targets.exit()


if __name__ == "__main__":
    main()
