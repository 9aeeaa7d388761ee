"""The page when the system asks for more contrast, or forces its own colours."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.boards import WIDE

BLACK, WHITE = "rgb(0, 0, 0)", "rgb(255, 255, 255)"


def commonest_colour(locator):
    picture = Image.open(BytesIO(locator.screenshot())).convert("RGB")
    return max(picture.getcolors(picture.width * picture.height))[1]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("wish", [{"forced_colors": "active"}, {"contrast": "more"}], ids=str)
def test_the_board_and_the_controls_still_show_their_states(new_tab, wish, theme):
    tab = new_tab(color_scheme=theme, **wish).open(WIDE)
    tab.press("9 ArrowDown")
    expect(tab.page.locator(".violation.wrong")).to_have_count(1)
    assert tab.style(".white:not(.lit)", "backgroundColor") == WHITE
    assert tab.style(".clue", "backgroundColor") == BLACK
    assert WHITE in tab.style(".clue", "backgroundImage")
    assert "repeating" in tab.style(".white.violation", "backgroundImage")
    assert tab.style(".selected", "boxShadow") != tab.style(".white:not(.lit)", "boxShadow")
    assert tab.style("html", "color") == (BLACK if theme == "light" else WHITE)
    assert tab.style(".pad button", "outlineStyle") == "solid"

    notes = tab.button("Notes")
    unpressed = commonest_colour(notes)
    tab.press("n")
    assert commonest_colour(notes) != unpressed
    tab.button("Settings").click()
    on, off = (tab.page.get_by_role("switch", checked=state).first for state in (True, False))
    assert on.screenshot() != off.screenshot()
    assert "radial-gradient" in tab.style("[role=switch]", "backgroundImage")
    chosen, other, _ = tab.page.locator(".segments label").all()
    assert commonest_colour(chosen) != commonest_colour(other)
    tiles = tab.go("#/packs/first").page.locator(".tile")
    assert commonest_colour(tiles.first) != commonest_colour(tiles.nth(1))
