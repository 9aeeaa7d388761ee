"""Home and a move after years of play, beside the same with an empty save: `make bench`.

The long save has 5,000 wins and 200 unfinished games of the Daily and the Week, played with notes,
mistakes and Hints. It reaches each host through Import.
"""

import json
import random
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

import kakuro
from benchmarks.targets import Targets
from kakuro.game.board import Change
from kakuro.game.game import Game
from kakuro.game.moments import Hinted, Moment
from kakuro.storage import progress_file
from kakuro.storage.saved_games import EncodedGame, SavedGame
from tests.support import chromium, site
from tests.support.server import Server
from tests.support.tab import Tab

WINS, UNFINISHED, ROUNDS, MOVES = 5000, 200, 9, 6
TARGET = 1.5
WATCH = """
globalThis.shown = (selector) => new Promise((resolve) => {
  function look() {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    document.body.getBoundingClientRect(); // The layout counts too.
    resolve(performance.now());
  }
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true });
});
globalThis.firstHome = shown(".home .card");
"""
BACK_HOME = """async () => {
  const [since, home] = [performance.now(), shown(".home .card")];
  location.hash = "#/";
  return (await home) - since;
}"""
# Requests go in order, so one that does nothing is answered as soon as the move has been saved.
MOVE = """async (key) => {
  const { ask } = globalThis.kakuro ?? (await import("./api/requests.js"));
  const since = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
  await ask({ action: "lab-stop", search: "none" });
  return performance.now() - since;
}"""


def played(source: str, is_won: bool, dice: random.Random) -> EncodedGame:
    game = Game.start(kakuro.load(source))
    squares = dice.sample(range(len(game.board.digits)), len(game.board.digits))
    for square in squares if is_won else squares[::2]:
        digit = int((game.solution or "")[square])
        game = replace(game, milliseconds=game.milliseconds + dice.randrange(1000, 20_000))
        if dice.random() < 0.05:
            hint = Moment(game.milliseconds, Change({}), hint=Hinted("fill", (square,), "crossing"))
            game = replace(game, hints=game.hints + 1, log=(*game.log, hint))
        for note in (digit, digit % 9 + 1) if dice.random() < 0.3 else ():
            game = replace(game, milliseconds=game.milliseconds + dice.randrange(400, 3000))
            game = game.move_to(game.board.toggle_note([square], note))
        if dice.random() < 0.05:
            game = game.enter(square, digit % 9 + 1)
        game = game.enter(square, digit)
    key = f"{dice.getrandbits(96):024x}"
    return EncodedGame.of(SavedGame(key=key, name=key, source=source, game=game))


def long_progress() -> str:
    """Three Dailies for each day of the Week."""
    dice, games = random.Random(1), []
    for number in range(WINS + UNFINISHED, 0, -1):
        source = f"{'daily' if number % 4 else 'week'}:{date.today() - timedelta(number)}"
        games.append(played(source, number % ((WINS + UNFINISHED) // UNFINISHED) > 0, dice))
    return progress_file.write(progress_file.ProgressFile(games, {}, [], {}))


def prepared(browser: Browser, host: Server | site.Site, progress: Path | None) -> Tab:
    page = browser.new_context(**chromium.PHONE).new_page()
    page.set_default_timeout(600_000)
    page.add_init_script(WATCH)
    tab = Tab(page, host).go()
    if progress:
        tab.button("Settings").click()
        since = time.perf_counter()
        page.locator("[type=file]").set_input_files(progress)
        tab.text("5,000 solved games").wait_for()
        print(f"Import on the {type(host).__name__.lower()}: {time.perf_counter() - since:.0f} s")
        tab.press("Escape")
    tab.saved()
    leave(tab)
    return tab


def leave(tab: Tab) -> None:
    """On Home it would search its games for what was learnt, and slow the other tab."""
    tab.stored().page.goto("about:blank")


def one_round(tab: Tab, times: dict[str, list[float]]) -> None:
    times["Home, on arrival"].append(tab.go().page.evaluate("firstHome"))
    tab.saved()
    for _ in range(2):
        tab.open("level:1").saved()
        for key in range(1, MOVES + 1):
            tab.page.wait_for_timeout(200)
            times["A move, until it is saved"].append(tab.page.evaluate(MOVE, str(key)))
        tab.page.wait_for_timeout(200)
        times["Home, from a board"].append(tab.page.evaluate(BACK_HOME))
    leave(tab)


def saved_moves(tab: Tab) -> int:
    tab.server.tab = tab
    tab.go().saved()
    *_, level = json.loads(tab.server.handle({"action": "export"})["text"])["plays"]
    return len(level["paused"]["moves"])


def main() -> None:
    targets, rows = Targets(), []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (progress := Path(scratch, "progress.json")).write_text(long_progress())
        moves = sum(len(each.get("log", ())) for each in json.loads(progress.read_text())["plays"])
        print(f"The export has {progress.stat().st_size / 1e6:.1f} MB, and {moves:,} moves in wins")
        built, browser = site.build(Path(scratch, "site")), chromium.launch(playwright)
        for name in ("kakuro play", "site"):
            with ExitStack() as running:
                tabs = []
                for number, file in enumerate((None, progress)):
                    host = (
                        site.Site(built) if name == "site" else Server(Path(scratch, str(number)))
                    )
                    tabs.append(prepared(browser, running.enter_context(host), file))
                    running.callback(tabs[-1].page.context.close)
                empty, long = (defaultdict[str, list[float]](list) for _ in tabs)
                for _ in range(ROUNDS):
                    for tab, times in zip(tabs, (empty, long), strict=True):
                        one_round(tab, times)
                for tab in tabs:
                    targets.holds("Every move is saved", saved_moves(tab) == ROUNDS * 2 * MOVES)
                if name == "site":
                    spare = tabs[1].page.evaluate("Object.values(localStorage).join('').length")
                    print(f"The spare copy has {spare / 1e6:.2f} million characters")
            for measure in sorted(empty):
                base, taken = median(empty[measure]), median(long[measure])
                rows.append(
                    f"| {name} | {measure} | {base:.0f} | {taken:.0f} | {taken / base:.2f} |"
                )
                targets.at_most(f"{name}: {measure}, times an empty save", taken / base, TARGET)
    print("\n| Host | Measure | Empty save, ms | Long save, ms | Ratio |")
    print("| --- | --- | ---: | ---: | ---: |", *rows, sep="\n")
    targets.exit()


if __name__ == "__main__":
    main()
