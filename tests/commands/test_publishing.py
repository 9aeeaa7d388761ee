"""`kakuro site --options`, and its preview by `kakuro play`."""

import json
import re
import zipfile
from datetime import timedelta
from html.parser import HTMLParser
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

import kakuro
from kakuro.site import colours
from kakuro.site.appearance import PAGE
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE
from tests.support.player import Player
from tests.support.publisher import BUILT_ON, NAME, START, day
from tests.support.server import Server
from tests.support.site import contents


def everything_in(folder):
    """The bytes of each file, and of each file inside an archive."""
    found = []
    for name, content in contents(folder).items():
        if name.endswith(".zip"):
            with zipfile.ZipFile(BytesIO(content)) as archive:
                found += map(archive.read, archive.namelist())
        elif not name.startswith("pyodide"):
            found.append(content)
    return b"\n".join(found)


def times(folder):
    return {name: (folder / name).stat().st_mtime_ns for name in contents(folder)}


def test_no_file_tells_of_a_puzzle_that_is_not_due(published):
    everything = everything_in(published.site)
    for later in (-20, 0, 2, 3, 4, 7, 344):
        link = published.link(later)
        traces = link.rstrip("/").rpartition("/")[2], kakuro.solve(kakuro.load(link)).solutions[0]
        assert [trace.encode() in everything for trace in traces] == [later <= 2] * 2
    names = " ".join(contents(published.site))
    assert ("level-0" in names, "daily-" in names, "pack-" in names) == (True, False, False)


def test_a_later_build_changes_only_puzzles_and_says_how_far_they_go(publisher):
    before = times(publisher.site)
    publisher.edit("site.toml", "ahead = 2", "ahead = 9").edit(
        "site.toml", '"]\nstart', '", "level:7"]\nstart'
    )
    publisher.edit("year.txt", "Ladder 2\n", "A better title\n")
    done = publisher.build()
    assert done.stderr.splitlines()[-2:] == [
        f"courier is stocked until {BUILT_ON + timedelta(9)}. "
        f"Its sources run out on {START + timedelta(365)}.",
        "extras has 3 puzzles.",
    ]
    changed = {name for name, time in times(publisher.site).items() if time != before.get(name)}
    assert {name.partition("/")[0] for name in changed} == {
        "puzzles",
        "solutions",
        "kakuro-site.json",
    }
    assert len(changed) < 10


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("site.toml", "colour", "color", "there is no key 'color'; did you mean colour?"),
        ("site.toml", "start", "begins", "there is no key 'begins'"),
        ("site.toml", 'title = "Extras"', "ahead = 1", "move it above the first [[collection]]"),
        ("site.toml", '"extras"', '"Courier"', "two collections have the id 'courier'"),
        ("site.toml", '"extras"', '"daily"', "the id 'daily' clashes"),
        ("site.toml", '"extras"', '"../up"', "must start with a letter"),
        ("site.toml", "logo.png", "lost.png", "lost.png is missing"),
        ("site.toml", "logo.png", "year.txt", "save it as PNG or JPEG"),
        ("site.toml", "#8a1538", "red;}", "the colour 'red;}' is not known"),
        ("site.toml", '["level"]', '["levels"]', "built_in has 'levels'; choose from level, daily"),
        ("site.toml", "ahead = 2", "ahead = -1", "0 or more"),
        ("site.toml", "ahead = 2", "ahead = ", "is not TOML"),
        ("site.toml", f"= {START}", '= "4 January"', "start must be a date"),
        ("site.toml", "year.txt", "lost.txt", "lost.txt: cannot be read"),
        ("site.toml", "year.txt", "public/puzzles/courier-0.txt", "where anyone could read it"),
        ("year.txt", "Ladder 300", f"{AMBIGUOUS}\nLadder 300", "it has more than one solution"),
        ("year.txt", "Ladder 300", f"{IMPOSSIBLE}\nLadder 300", "it has no solution"),
        ("site.toml", '["year', '["level:9", "year', f"courier:{START} is published, and would be"),
        ("site.toml", f"= {START}", f"= {START + timedelta(1)}", "20 more would change or go"),
        ("site.toml", ', "pack:giant:1"', "", "extras:3 is published, and would go"),
    ],
)
def test_a_fault_is_named_and_leaves_the_old_site(publisher, name, old, new, cause):
    before = times(publisher.site)
    done = publisher.edit(name, old, new).build()
    assert done.returncode in (1, 2)
    assert cause in done.stderr
    assert times(publisher.site) == before


@pytest.mark.parametrize(
    ("start", "report"),
    [(3, "so none of its puzzles is on the site yet"), (-400, "warning: courier has no puzzle")],
)
def test_a_calendar_that_has_no_puzzle_for_today_is_reported(publisher, start, report):
    publisher.edit("site.toml", str(START), str(BUILT_ON + timedelta(start)))
    done = publisher.build("--replace")
    assert (done.returncode, report in done.stderr) == (0, True)
    assert len([*publisher.site.glob("*/courier-*")]) == (0 if start > 0 else 106)


def test_the_name_colour_and_logo_reach_the_app_and_link_previews(published):
    tags = {}

    class Head(HTMLParser):
        def handle_starttag(self, tag, attributes):
            named = dict(attributes)
            tags[named.get("property") or named.get("id") or tag] = named.get("content")

    Head().feed((published.site / "index.html").read_text())
    assert (tags["og:title"], tags["light"], "b" in tags) == (NAME, "#8a1538", False)
    assert tags["og:image"] == "https://example.org/kakuro/icon-full-512.png"
    manifest = json.loads((published.site / "manifest.json").read_text())
    assert (manifest["name"], manifest["theme_color"]) == (NAME, "#8a1538")
    for icon in manifest["icons"]:
        with Image.open(published.site / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
            assert picture.convert("RGBA").getpixel((picture.width // 2,) * 2)[:3] == pytest.approx(
                (0, 0xAA, 0x55), abs=2
            )


def contrast(one, other):
    def luminance(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return sum(map(float.__mul__, (0.2126, 0.7152, 0.0722), linear))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_its_contrast_for_any_colour_in_both_themes():
    def themes(css):
        """The first value of each name."""
        found = re.findall(r"--([\w-]+): ?var\(--light, ?(#\w{6})\) var\(--dark, ?(#\w{6})", css)
        return [{each[0]: each[side] for each in reversed(found)} for side in (1, 2)]

    ours = themes((PAGE / "ui" / "base.css").read_text())
    pairs = [("accent", each) for each in ("ground", "surface", "sunken", "on-accent")]
    pairs += [(each, "accent-wash") for each in ("accent", "text", "quiet", "good", "bad")]
    for colour in product((0, 40, 128, 200, 255), repeat=3):
        for usual, own in zip(ours, themes(colours.style(colour)), strict=True):
            shades = usual | own
            assert set(own) == {"accent", "accent-wash"}
            assert min(contrast(shades[a], shades[b]) for a, b in pairs) >= 4.5, colour


def test_play_previews_it_and_still_refuses_to_be_framed(published, folder):
    with Server(folder, day(100), "--options", published.options) as server:
        player = Player(server, str(BUILT_ON))
        assert player.ask("collections")["name"] == NAME
        game = player.open(day()).game
        assert (game["source"], game["title"], game["author"]) == (day(), "Ladder 21", "Ann Lee")
        assert "not open yet" in player.ask("open", source=day(1))["error"]["message"]
        assert "no puzzle of" in player.ask("open", source=day(-21))["error"]["message"]
        assert "error" in player.ask("open", source=f"daily:{BUILT_ON}")
        assert player.open(day(100)).game["title"] == "Ladder 121"
        assert player.open("extras:1").game["digits"] == [1, 0, 0, 0]
        assert b"#8a1538" in server.fetch("style.css")[2]
        assert server.fetch("logo.png")[2] == (published.site / "logo.png").read_bytes()
        assert "frame-ancestors 'none'" in server.fetch()[1]["Content-Security-Policy"]
