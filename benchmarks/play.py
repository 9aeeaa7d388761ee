"""How quickly the game answers a tap, and how much memory its server takes: `make bench`.

Plays every level to the end in Chromium on a phone-sized screen, asking Hint for each digit and
entering a wrong digit now and then. The peer is a tap that makes an empty request.
"""

import platform
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import CDPSession, Page, sync_playwright

import kakuro
from benchmarks.targets import Targets
from tests.support import chromium
from tests.support.server import Server

FRAME_MS = 1000 / 60
TARGET_FRAMES = {"move": 2, "hint": 3, "dead end": 3}
FINGER_DOWN_MS = 40
TARGET_MB = 100
BARE_SERVER = (
    "import starlette.applications, uvicorn.server, sys; print(flush=True); sys.stdin.read()"
)


def timed_tap(
    page: Page, touch: CDPSession, kind: str, selector: str, chance: random.Random
) -> float:
    # Hint ignores the second half of a double tap, and these taps are each meant.
    page.locator("#tap-cover").wait_for(state="detached")
    box = page.locator(selector).bounding_box()
    assert box
    page.evaluate("kind => timeNextTap(kind)", kind)
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    # A finger rests a moment, and does not keep step with the frames.
    time.sleep((FINGER_DOWN_MS + chance.uniform(0, FRAME_MS)) / 1000)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return float(page.evaluate("lap"))


def play_level(page: Page, server: Server, number: int) -> dict[str, list[float]]:
    puzzle, chance = kakuro.load(f"level:{number}"), random.Random(number)
    names = (f"r{row}c{col}" for row, col in puzzle.whites)
    solution = dict(zip(names, map(int, kakuro.solve(puzzle).solutions[0]), strict=True))
    page.goto(f"{server.address}#open=level:{number}")
    page.get_by_role("heading", name=f"Level {number}", exact=True).wait_for()
    times: dict[str, list[float]] = defaultdict(list)
    touch = page.context.new_cdp_session(page)

    def tap(label: str, kind: str, selector: str) -> None:
        times[label].append(timed_tap(page, touch, kind, selector, chance))

    for turn in range(len(solution) - 1):
        tap("hint", "hint", ".hint-tool")
        while page.locator(".caption:is([data-kind=look], [data-kind=narrow])").count():
            tap("hint", "hint", ".hint-tool")
        name = page.locator(".selected").get_attribute("data-square") or ""
        digit = solution.pop(name)
        if turn % 8 == 0:
            tap("move", "move", f".pad > :nth-child({digit + 1 if digit < 9 else 8})")
            tap("dead end", "hint", ".hint-tool")
            page.tap(f"[data-square={name}]")
            tap("peer", "peer", "#peer")
        tap("move", "move", f".pad > :nth-child({digit})")
    name, digit = solution.popitem()
    page.tap(f"[data-square={name}]")
    page.keyboard.press(str(digit))
    page.get_by_role("heading", name="Solved").wait_for()
    return times


def megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss) / 1e6


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def main(last_level: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        page = browser.new_context(**chromium.PHONE).new_page()
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page.goto(server.address)
        page.evaluate("addPeer()")
        levels, memory = [], 0.0
        for number in range(1, last_level + 1):
            levels.append(play_level(page, server, number))
            memory = max(memory, megabytes(server.process.pid))
        print(
            f"{platform.machine()}, {psutil.cpu_count()} cores, Python", platform.python_version()
        )
        print(f"Chromium {browser.version}, levels 1-{last_level}\n")

    kinds = ("peer", *TARGET_FRAMES)
    times = {kind: [t for level in levels for t in level[kind]] for kind in kinds}
    print("| Tap | Taps | Median, ms | 95th percentile, ms | In frames | × peer | Target, frames |")
    print("| --- |" + " ---: |" * 6)
    for kind, taken in times.items():
        slow = p95(taken)
        print(
            f"| {kind} | {len(taken)} | {median(taken):.1f} | {slow:.1f} | {slow / FRAME_MS:.2f} "
            f"| {slow / p95(times['peer']):.2f} | {TARGET_FRAMES.get(kind, '')} |"
        )
    print()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BARE_SERVER], **pipes) as bare:
        bare.stdout.readline()
        ratio = memory / megabytes(bare.pid)
    print(f"Server: {memory:.0f} MB, {ratio:.1f}× Python with only Starlette and uvicorn imported")
    targets = Targets()
    for kind, frames in TARGET_FRAMES.items():
        targets.at_most(f"{kind}, 95th percentile in frames", p95(times[kind]) / FRAME_MS, frames)
    targets.at_most("The server's memory, MB", memory, TARGET_MB)
    targets.exit()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
