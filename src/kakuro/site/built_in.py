"""The collections as static data, from which the page plays before Python has started."""

import json
from functools import cache

from kakuro import formats
from kakuro.content import published
from kakuro.game.settings import DEFAULTS
from kakuro.solver import solve


@cache
def files() -> dict[str, bytes]:
    """Solutions have files of their own, which are fetched only while mistakes are shown."""
    made = {}
    for name, links in published.link_files().items():
        solutions = [solve(formats.read_one(link).puzzle).solutions[0] for link in links]
        made[f"puzzles/{name}"] = published.file_text(links).encode()
        made[f"solutions/{name}"] = "\n".join(solutions).encode()
    return made


def described() -> str:
    """As JSON that can stand inside a page."""
    data = published.description() | {"settings": DEFAULTS}
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
