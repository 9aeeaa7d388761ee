"""The collections as static data, from which the page plays before Python has started."""

import json
from collections.abc import Iterable
from functools import cache

from kakuro import formats
from kakuro.content import published
from kakuro.content.collections import Collection
from kakuro.content.editions import Edition
from kakuro.game.settings import DEFAULTS
from kakuro.solver import solve


def files(collections: Iterable[Collection]) -> dict[str, bytes]:
    """Solutions have files of their own, which are fetched only while mistakes are shown."""
    return {name: content for each in collections for name, content in _files_of(each).items()}


@cache
def _files_of(collection: Collection) -> dict[str, bytes]:
    made = {}
    for name, links in published.link_files([collection]).items():
        solutions = [solve(formats.read_one(link).puzzle).solutions[0] for link in links]
        made[f"puzzles/{name}"] = published.file_text(links).encode()
        made[f"solutions/{name}"] = "\n".join(solutions).encode()
    return made


def described(edition: Edition) -> str:
    """As JSON that can stand inside a page."""
    data = {**published.description(edition), "settings": DEFAULTS}
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
