"""Whose game it is: ours, or a publisher's with a name and collections of their own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from kakuro.content.collections import COLLECTIONS, COURSE, Collection
from kakuro.content.keys import Calendar, Numbers
from kakuro.messages import Message, msg

MOST_PUZZLES = 10_000
"""In one collection of a publisher's."""
LINES_A_FILE = 7
"""Few, since a first move waits for a whole file, and a publisher's boards may be large."""


@dataclass(frozen=True, kw_only=True)
class Edition:
    collections: Mapping[str, Collection] = field(default_factory=lambda: COLLECTIONS)
    name: str = ""
    address: str = ""
    has_logo: bool = False

    @property
    def ours(self) -> list[Collection]:
        return [each for each in self.collections.values() if not each.is_publishers]

    @property
    def publishers(self) -> list[Collection]:
        return [each for each in self.collections.values() if each.is_publishers]

    def summary(self) -> list[list[str]]:
        """What `edition_of` needs. Adding puzzles to a collection does not change it."""
        return [
            [name, str(each.title), str(getattr(each.keys, "first", ""))]
            if each.is_publishers
            else [name]
            for name, each in self.collections.items()
        ]


def edition_of(summary: Iterable[Sequence[Any]]) -> Edition:
    """The edition for a `summary`, without the publisher's links. The page sends those."""
    collections = {}
    for name, *described in summary:
        if described:
            title, start = described
            keys = Calendar(date.fromisoformat(start)) if start else Numbers(MOST_PUZZLES)
            collections[name] = publishers_collection(name, title, keys)
        else:
            collections[name] = COLLECTIONS[name]
    return Edition(collections=collections)


def publishers_collection(
    name: str, title: str, keys: Numbers | Calendar, links: Sequence[str] = ()
) -> Collection:
    # The title is a value, so that it is never translated or taken for a template.
    named = Message("{title}", {"title": title})
    is_dated = isinstance(keys, Calendar)
    return Collection(
        name=name,
        address=f"collection/{name}",
        title=named,
        puzzle_title=named if is_dated else Message("{title} {key}", named.values),
        onward=msg("More days") if is_dated else msg("Next puzzle"),
        keys=keys,
        too_late=msg("There is no puzzle of {date}."),
        is_publishers=True,
        is_on_demand=True,
        publishers_links=tuple(links),
        lines_a_file=LINES_A_FILE,
    )


def kept_of_ours(names: Iterable[str]) -> dict[str, Collection]:
    """`pack` stands for every pack. The Course is part of Learn, and always stays."""
    wanted = {*names, COURSE.name}
    return {
        name: each for name, each in COLLECTIONS.items() if {name, name.partition(":")[0]} & wanted
    }
