"""A site of the release with save 5 is played, and this one is published over it."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import site
from tests.support.boards import WIDE
from tests.support.player import TODAY, Player, solution_of
from tests.support.site_tab import NO_PYTHON, come_back, digits

RELEASE = "a344163"
BUILD = """
import sys
from pathlib import Path
from kakuro.site import built_in, folder, release

(new,), old, pyodide = Path(sys.argv[1]).glob("release-*"), Path(sys.argv[2]), Path(sys.argv[3])
# A collection never changes, and solving them all again without the compiled kernel is slow.
files = {path.relative_to(new).as_posix(): path.read_bytes() for path in new.glob("*/*.txt")}
built_in.files, release.scanner = lambda: files, lambda *_: None
folder.write(old, release.files(pyodide, sys.exit))
"""


@pytest.fixture(scope="module")
def old_site(site_folder, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("old")
    command = ["git", "archive", RELEASE, "src"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy of the project lacks the commit {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    command = [sys.executable, "-c", BUILD, site_folder, tmp_path / "site", site.PYODIDE]
    subprocess.run(command, cwd=tmp_path / "src", check=True)
    return tmp_path / "site"


@pytest.mark.hosts("site")
def test_a_player_whose_python_never_started_plays_on(tab, server, site_folder, old_site):
    server.folder, server.missing = old_site, NO_PYTHON
    tab.open("level:1").solve("level:1")
    tab.open("level:2").press("5")
    expect(digits(tab)).to_have_count(1)
    server.folder = site_folder
    come_back(tab, "#/").link("Your games 1 paused").click()
    tab.button("Level 2", exact=False).click()
    expect(digits(tab)).to_have_text(["5"])
    tab.press("Enter 6")
    server.missing = ()
    tab.saved()
    assert (Player(server).counts(), Player(server).filled()) == ((2, 1), [("level:2", 2)])


@pytest.mark.hosts("site")
def test_its_save_and_what_waits_in_its_outbox_open_whole(tab, server, site_folder, old_site):
    server.folder = old_site
    tab.page.clock.set_fixed_time("2026-12-25T12:00")
    tab.open("level:1").solve("level:1")
    tab.open("daily:2026-12-24").press("5 Enter Shift+Digit7")
    tab.go("#open=daily:2026-12-25").button("Replace it").click()
    expect(tab.heading("Daily · 25 December")).to_be_visible()
    tab.press("4")
    tab.open(WIDE).press("1")
    tab.saved()
    overview = server.handle({"action": "overview", "today": TODAY})
    assert "levels" in overview, "this is not the old release"

    server.missing = NO_PYTHON
    come_back(tab).selected.wait_for()
    tab.press("Enter 2 Enter 9 Control+z")
    tab.open("level:2").press(solution_of("level:2")[0])
    expect(digits(tab)).to_have_count(1)

    tab.stored().page.goto("about:blank")
    server.folder, server.missing = site_folder, ()
    tab.go().link("Your games 4 paused").click()
    tab.button("Daily 24 December", exact=False).click()
    expect(tab.page.locator(".digit, .notes")).to_have_text(["5", "7"])
    player = Player(server)
    assert sorted(player.filled()) == [
        ("", 2),
        ("daily:2026-12-24", 1),
        ("daily:2026-12-25", 1),
        ("level:2", 1),
    ]
    (win,) = player.games("won")
    assert len(player.ask("replay", key=win["key"])["moves"]) == len(solution_of("level:1"))
    assert player.open(WIDE).game["mistakes"] == 1
    assert tab.page.locator("#notices p").count() == 0
