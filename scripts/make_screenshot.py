"""Takes the README's picture of three phone screens: python -m scripts.make_screenshot"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.player import Player, solution_of
from tests.support.server import Server
from tests.support.tab import Tab

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
LEVEL = 43


def screenshot(tab: Tab) -> Image.Image:
    return Image.open(BytesIO(tab.drawn().page.screenshot(animations="disabled")))


def screens(tab: Tab) -> list[Image.Image]:
    player = Player(tab.server)
    for number in range(1, LEVEL):
        player.win(f"level:{number}")
    player.open(f"level:{LEVEL}").enter(solution_of(f"level:{LEVEL}")[:7])

    expect(tab.go().text("Continue")).to_be_visible()
    home = screenshot(tab)

    tab.open(f"level:{LEVEL}").press("h h")
    tab.saved()
    hint = screenshot(tab)

    tab.page.emulate_media(color_scheme="dark")
    tab.open("pack:giant:1").turn_on("Combinations").press("ArrowDown ArrowDown ArrowRight")
    expect(tab.page.locator(".fitting button").first).to_be_visible()
    return [home, hint, screenshot(tab)]


with (
    TemporaryDirectory() as folder,
    Server(Path(folder, "data")) as server,
    sync_playwright() as playwright,
):
    page = chromium.launch(playwright).new_page(**chromium.PHONE, device_scale_factor=1.2)
    taken = screens(Tab(page, server))
    width, height = taken[0].size
    row = Image.new("RGB", (width * len(taken), height))
    for place, screen in enumerate(taken):
        row.paste(screen, (width * place, 0))
    row.save(PICTURE, optimize=True)
