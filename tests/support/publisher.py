"""A newspaper's folder: a year of puzzles, a logo, the options, and the site built from them."""

import json
from datetime import date, timedelta

from PIL import Image, ImageDraw

import kakuro
from tests.support.boards import with_digits
from tests.support.server import run
from tests.support.site import PYODIDE

NAME = 'The <b>Courier</b> & "$name" </script>'
TITLE = "Daily {key} <i>"
"""Neither may be taken for markup, a template or a text of the catalogue."""
BUILT_ON = date.today()
START = BUILT_ON - timedelta(20)
NEEDS_ITS_GIVEN = "\\ 3\\ 3\\\n\\3 1 .\n\\3 . ."
SMALL_ONES = [NEEDS_ITS_GIVEN, with_digits("kakuro/2/2/n493a", "0007")]
OPTIONS = f"""
name = {json.dumps(NAME)}
colour = "#8a1538"
logo = "logo.png"
address = "https://example.org/kakuro"
built_in = ["level"]
ahead = 2

[[collection]]
id = "courier"
title = {json.dumps(TITLE)}
sources = ["year.txt"]
start = {START}

[[collection]]
id = "extras"
title = "Extras"
sources = ["small.txt", "pack:giant:1"]
"""


def day(later=0):
    """The source of the puzzle so many days after the build."""
    return f"courier:{BUILT_ON + timedelta(later)}"


class Publisher:
    def __init__(self, folder):
        self.folder, self.site, self.options = folder, folder / "public", folder / "site.toml"

    def set_up(self):
        puzzles = kakuro.generate_many(365, 10, 10, seed=27)
        texts = (
            f"Ladder {number}\nby Ann Lee\n{kakuro.dumps(puzzle, 'link')}\n"
            for number, puzzle in enumerate(puzzles, 1)
        )
        (self.folder / "year.txt").write_text("\n".join(texts))
        (self.folder / "small.txt").write_text("\n\n".join(SMALL_ONES))
        logo = Image.new("RGBA", (600, 200))
        ImageDraw.Draw(logo).ellipse([20, 20, 580, 180], "#0a5")
        logo.save(self.folder / "logo.png")
        self.options.write_text(OPTIONS)
        return self

    def link(self, later=0):
        """On puzz.link, for the puzzle so many days after the build."""
        return self.links()[(BUILT_ON - START).days + later]

    def links(self):
        return [word for word in (self.folder / "year.txt").read_text().split() if "?" in word]

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        (self.folder / name).write_text(text.replace(old, new, 1))
        return self

    def build(self, *arguments):
        return run("site", self.site, "--options", self.options, "--pyodide", PYODIDE, *arguments)

    def built(self, *arguments):
        done = self.build(*arguments)
        assert done.returncode == 0, done.stderr
        return self.folder
