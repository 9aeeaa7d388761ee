"""Where a game's puzzle came from, and the `source` text for that. It is parsed only here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kakuro import formats
from kakuro.content.collections import COLLECTIONS, Collection
from kakuro.formats.reading import Reading
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle

SHARED = "shared:position"
"""The source of a game that began at someone else's position. No statistics count it."""
_NOT_DOWNLOADED = msg("this puzzle has not been downloaded; go online and try again")
_NOT_PUBLISHED = msg("This puzzle is not here yet. Check that you are online, or come back later.")


@dataclass(frozen=True, slots=True)
class ListedPuzzle:
    """A puzzle of a collection."""

    collection: Collection
    key: int

    def __str__(self) -> str:
        return f"{self.collection.name}:{self.collection.keys.write(self.key)}"

    @property
    def title(self) -> Message:
        return self.collection.puzzle_title.filled(key=self.collection.keys.write(self.key))

    def reading(self, brought: str = "") -> Reading:
        """`brought` is the link that the page sent. It is used if the collection lacks the line."""
        collection = self.collection
        links, line = collection.links, collection.keys.line(self.key)
        if links and not collection.is_publishers:
            line %= len(links)
        if link := links[line] if 0 <= line < len(links) else brought:
            return formats.read_one(link)
        raise KakuroError(_NOT_PUBLISHED if collection.is_publishers else _NOT_DOWNLOADED)

    def puzzle(self) -> Puzzle:
        return self.reading().puzzle


@dataclass(frozen=True, slots=True)
class Free:
    """A generated puzzle. Unlike a level, this does not say which one."""

    asked: str
    """A grade, or a difficulty in digits."""

    def __str__(self) -> str:
        return f"free:{self.asked}"

    @property
    def difficulty(self) -> int | None:
        return int(self.asked) if self.asked.isdecimal() else None


@dataclass(frozen=True, slots=True)
class Unknown:
    """A puzzle of a publisher's collection, or of a later release's. Its games are kept as such."""

    collection: str
    key: str

    def __str__(self) -> str:
        return f"{self.collection}:{self.key}"


Origin = ListedPuzzle | Free | Unknown | None
"""None is for the player's own puzzle."""


def named(source: str, collections: Mapping[str, Collection] = COLLECTIONS) -> ListedPuzzle | None:
    """The puzzle that a name such as 'level:43' or 'pack:tough:2' stands for; else None."""
    match = re.fullmatch(r"([\w:-]{1,40}): ?([^\s:]{0,20})", source.strip().lower())
    if not match or match[1] not in collections:
        return None
    collection = collections[match[1]]
    return ListedPuzzle(collection, collection.keys.read(match[2], collection.name))


def stored(source: str) -> Origin:
    """The inverse of `str`. Raises KakuroError for a key that a known collection lacks."""
    if source.startswith("free:"):
        return Free(source.removeprefix("free:"))
    if listed := named(source):
        return listed
    match = re.fullmatch(r"([a-z][\w:-]{0,39}):([\w.-]{1,40})", source, re.ASCII)
    return Unknown(match[1], match[2]) if match else None
