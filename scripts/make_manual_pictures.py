"""Takes the pictures in docs/pictures/: python -m scripts.make_manual_pictures"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from tests.support import chromium
from tests.support.player import Player, solution_of
from tests.support.server import Server
from tests.support.tab import Tab

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GAP, GROUND, PAGE_HEIGHT = 16, "#8b919c", 720
LEVEL = 43
SITE = f"""
name = "The Courier"
colour = "#8a1538"
built_in = ["level"]
[[collection]]
id = "courier"
title = "Courier Kakuro"
sources = ["days.txt"]
start = {date.today()}
"""


def save(name: str, parts: list[Image.Image]) -> None:
    width = sum(part.width + GAP for part in parts) + GAP
    row = Image.new("RGB", (width, max(part.height for part in parts) + 2 * GAP), GROUND)
    left = GAP
    for part in parts:
        row.paste(part, (left, GAP))
        left += part.width + GAP
    # Fewer colours make the file a third of the size.
    row.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)


def screenshot(tab: Tab) -> Image.Image:
    tab.saved()
    tab.page.mouse.move(0, 0)
    return Image.open(BytesIO(tab.drawn().page.screenshot(animations="disabled")))


@contextmanager
def phone(browser: Browser, *options: object) -> Iterator[Tab]:
    with TemporaryDirectory() as folder, Server(Path(folder, "data"), *options) as server:
        page = browser.new_page(**chromium.PHONE)
        yield Tab(page, server)
        page.close()


def game(tab: Tab) -> Iterator[Image.Image]:
    player = Player(tab.server)
    for number in range(1, LEVEL):
        player.win(f"level:{number}")
    player.open(f"level:{LEVEL}").enter(solution_of(f"level:{LEVEL}")[:7])
    expect(tab.go().text("Continue")).to_be_visible()
    yield screenshot(tab)
    tab.open(f"level:{LEVEL}").press("h h")
    yield screenshot(tab)
    tab.page.emulate_media(color_scheme="dark")
    tab.open("pack:giant:1").turn_on("Combinations").press("ArrowDown ArrowDown ArrowRight")
    expect(tab.page.locator(".fitting button").first).to_be_visible()
    yield screenshot(tab)


def solving(tab: Tab) -> Iterator[Image.Image]:
    digit = solution_of("level:1")[0]
    tab.open("level:1").press(f"n {digit} {int(digit) % 9 + 1}")
    yield screenshot(tab)
    tab.press(f"n {digit} Enter {digit}")
    yield screenshot(tab)
    tab.press("0 h")
    yield screenshot(tab)


def learning(tab: Tab) -> Iterator[Image.Image]:
    player, milliseconds = Player(tab.server).open("level:1"), 0
    for square, digit in enumerate(solution_of("level:1")):
        milliseconds += 41_000 if square == 4 else 3_000 + 900 * (square % 4)
        player.move("enter", square, int(digit), milliseconds=milliseconds)
    expect(tab.go(f"#/game/{player.key}").heading("Solved")).to_be_visible()
    yield screenshot(tab)
    tab.button("Review your game").click()
    expect(tab.page.locator(".findings button").first).to_be_visible()
    yield screenshot(tab)
    tab.press("Escape")
    expect(tab.go("#/learn").text("in any order")).to_be_visible()
    yield screenshot(tab)


def editor(tab: Tab) -> Iterator[Image.Image]:
    tab.go("#/editor").button("Diamond").click()
    expect(tab.text("Several solutions")).to_be_visible()
    yield screenshot(tab)
    tab.open("pack:classic:1").choose("Edit a copy")
    expect(tab.text("One solution")).to_be_visible()
    tab.page.get_by_role("radio", name="Sums").check()
    yield screenshot(tab)
    tab.button("Solve map").click()
    expect(tab.text("It can be started here")).to_be_visible()
    yield screenshot(tab)


def site(tab: Tab) -> Iterator[Image.Image]:
    expect(tab.go().text("Courier Kakuro").first).to_be_visible()
    yield screenshot(tab)
    yield screenshot(tab.open("courier"))


def printed(file: Path, number: int) -> Image.Image:
    document = pypdfium2.PdfDocument(file)
    page = document[number % len(document)]
    return page.render(scale=PAGE_HEIGHT / page.get_height()).to_pil()


def main(folder: Path, browser: Browser) -> None:
    def run(arguments: str, *more: str) -> None:
        command = [sys.executable, "-m", "kakuro", *arguments.split(), *more]
        subprocess.run(command, cwd=folder, check=True)

    for screens in (game, solving, learning, editor):
        with phone(browser) as tab:
            save(screens.__name__, list(screens(tab)))

    run("generate --size 10x10 --count 7 --seed 1 -o days.txt")
    (folder / "site.toml").write_text(SITE)
    with phone(browser, "--options", folder / "site.toml") as tab:
        save("site", list(site(tab)))

    run("generate --size 12x10 --difficulty 1-10 --count 200 --seed 1 -o book.txt")
    run("print book.txt -o book.pdf --cover cover.pdf --paper 6x9 --title", "Cross Sums for Winter")
    cover = printed(folder / "cover.pdf", 0)
    front = cover.crop((cover.width - PAGE_HEIGHT * 2 // 3, 0, cover.width, cover.height))
    save("book", [front, *(printed(folder / "book.pdf", page) for page in (40, -5))])

    run("generate --size 5x5 --max-digit 6 --max-sum 12 --difficulty 1 --count 120 --seed 1 -o 4")
    run("print 4 --sheets 30 -o class.pdf --title", "Year 4")
    save("worksheet", [printed(folder / "class.pdf", page) for page in (0, 30)])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        main(Path(scratch), chromium.launch(playwright))
