from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

import kakuro
from kakuro.site import stock
from tests.support import judge
from tests.support.printed import ink
from tests.support.server import run
from tests.support.site_tab import NO_PYTHON, come_back
from tests.support.transfer import exported

LOW_BATTERY = "navigator.getBattery = async () => ({charging: false, level: 0.1})"
ONE_SEED = """{
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(7) : real(numbers));
}"""
SUPPLY = """recipe => new Promise(done => {
  indexedDB.open(`kakuro ${location.pathname} stock`).onsuccess = ({target: {result}}) => {
    const store = result.transaction("stock").objectStore("stock");
    store.get(`supply ${recipe}`).onsuccess = ({target}) => done(target.result);
    result.close();
  };
})"""


def ask_for(tab, size, hardness):
    tab.go().button("Free play").click()
    tab.page.get_by_label("Size").select_option(size)
    tab.page.get_by_label("Difficulty").select_option(hardness)


def shared_link(tab):
    tab.choose("Share")
    link = tab.page.get_by_role("textbox").input_value()
    tab.press("Escape")
    return link


def free_puzzle(tab, size="6×6", hardness="1"):
    ask_for(tab, size, hardness)
    tab.button("Play").click()
    tab.selected.wait_for()
    return kakuro.loads(shared_link(tab))


def shipped(recipe):
    return stock.files()[f"stock/{recipe}.txt"].decode().split()


def ship(tab, links):
    """Puts these in the place of the release's stock."""
    tab.page.context.route("**/stock/*", lambda route: route.fulfill(body="\n".join(links)))


def puzzles(links):
    return {kakuro.loads(f"https://puzz.link/p?{link}") for link in links}


@pytest.mark.hosts("site")
def test_a_slow_recipe_comes_from_the_stock_which_needs_no_python(tab, server):
    assert free_puzzle(tab, "14×14", "10") in puzzles(links := shipped("14x14-10"))
    assert [name.rpartition("/")[2] for name in server.asked if "stock" in name] == ["14x14-10.txt"]
    tab.saved()
    assert len(tab.page.workers) == 1, "a full stock was refilled"
    server.missing = NO_PYTHON
    ask_for(come_back(tab), "14×14", "10")
    tab.button("Play").click()
    expect(tab.heading("Free play · Difficulty 10")).to_be_visible()
    assert tab.page.evaluate(SUPPLY, "14x14-10")["shipped"] == len(links) - 2


@pytest.mark.hosts("site")
def test_no_puzzle_comes_twice_in_two_tabs_or_after_a_release(new_tab):
    first, links = new_tab(), shipped("6x6-1")
    first.page.context.add_init_script(f"{LOW_BATTERY}; {ONE_SEED}")
    second = new_tab(beside=first)
    ship(first, links[:2])
    served = {free_puzzle(first), free_puzzle(second)}
    assert served == puzzles(links[:2])
    ship(first, [links[1], links[2], links[0]])
    served.add(free_puzzle(first))
    assert served == puzzles(links[:3])
    # With the stock used up they are made on the spot, and here twice from the same seed.
    assert len(served | {free_puzzle(first), free_puzzle(second)}) == 5
    assert len(first.page.workers) == 1, "the stock was refilled on a low battery"


@pytest.mark.hosts("site")
def test_a_puzzle_that_was_played_on_another_device_is_not_served_after_an_import(tab, player):
    *played, left = shipped("6x6-1")
    for link in played:
        player.open(f"https://puzz.link/p?{link}", difficulty=1).enter("1")
    tab.go().button("Settings").click()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": exported(player).encode()}
    tab.page.get_by_role("group", name="Progress").locator("[type=file]").set_input_files(file)
    expect(tab.text(f"Added {len(played)} paused games.")).to_be_visible()
    tab.button("Close").click()
    assert {free_puzzle(tab)} == puzzles([left])
    assert tab.page.evaluate(SUPPLY, "6x6-1")["shipped"] == 0


@pytest.mark.hosts("site")
def test_a_low_stock_is_refilled_in_the_background(tab):
    ship(tab, shipped("6x6-1")[:10])
    free_puzzle(tab)
    tab.until(lambda: tab.page.evaluate(SUPPLY, "6x6-1")["made"])
    (made,) = tab.page.evaluate(SUPPLY, "6x6-1")["made"]
    ship(tab, ["<html>A network's own page</html>"])
    assert free_puzzle(tab) == kakuro.loads(made)


@pytest.mark.hosts("server", "site")
def test_choose_solve_and_see_the_statistics(tab):
    ask_for(tab, "6×6", "7")
    tab.button("Play").click()
    expect(tab.heading("Free play · Difficulty 7")).to_be_visible()
    link = shared_link(tab)
    assert kakuro.grade(kakuro.loads(link)).difficulty == 7
    tab.solve(link)
    expect(tab.text("New best time for 6×6 at difficulty 7")).to_be_visible()
    tab.button("Another").click()
    expect(tab.page.get_by_label("Difficulty")).to_have_value("7")
    tab.go("#/statistics")
    expect(tab.page.get_by_role("row", name="6×6 difficulty 7 1 1")).to_be_visible()


def test_a_grade_can_be_chosen_instead(tab):
    ask_for(tab, "6×6", "hard")
    tab.button("Play").click()
    expect(tab.heading("Free play · Hard")).to_be_visible()
    link = shared_link(tab)
    assert kakuro.grade(kakuro.loads(link)).grade == "hard"
    tab.solve(link)
    expect(tab.text("New best time for 6×6 hard")).to_be_visible()


def test_a_long_wait_shows_progress_and_can_be_cancelled(tab):
    ask_for(tab, "6×6", "1")
    held = tab.hold("**/api")
    tab.button("Play").click()
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    held().fulfill(json={"progress": 0.5, "link": None})
    expect(tab.page.get_by_role("progressbar")).to_have_attribute("value", "0.5")
    last = held()
    tab.button("Cancel").click()
    sent = []
    tab.page.on("request", lambda request: sent.append(request.url))
    with tab.page.expect_request_finished():
        last.continue_()
    tab.page.wait_for_timeout(200)
    expect(tab.button("Play")).to_be_visible()
    assert sent == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_page_prints_the_empty_puzzle_on_one_white_sheet(new_tab, theme):
    tab = new_tab(color_scheme=theme).open("level:1")
    tab.press("1")
    (page,) = pypdfium2.PdfDocument(tab.page.pdf(print_background=True))
    words = page.get_textpage().get_text_range().split("differ.")[1].split()
    runs = judge.runs_in(kakuro.load("level:1").grid)
    assert sorted(words) == sorted(str(total) for total, _ in runs)
    picture = page.render(scale=0.2, grayscale=True).to_pil()
    assert picture.getpixel((picture.width // 2, picture.height - 3)) == 255


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_wide_board_is_turned_and_fills_the_sheet(tab, paper):
    tab.open(kakuro.dumps(kakuro.generate(31, 46, seed=1), "link"))
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "10mm")
    (page,) = pypdfium2.PdfDocument(tab.page.pdf(format=paper, margin=margin))
    left, top, right, bottom = ink(page, 1).crop((0, 90, 595, 792)).getbbox()
    assert (right - left > 440, bottom - top > 640) == (True, True)


def test_an_exported_svg_shows_its_puzzle(browser, tmp_path):
    run("export", "level:70", "--format", "svg", "--width", 150, "-o", tmp_path)
    with closing(browser.new_page()) as page:
        page.goto((tmp_path / "001.svg").as_uri())
        page.screenshot(path=tmp_path / "shown.png")
    assert kakuro.load(tmp_path / "shown.png") == kakuro.load("level:70")
