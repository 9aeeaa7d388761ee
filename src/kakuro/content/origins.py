"""Where a game's puzzle came from, and the `source` text for that. It is parsed only here."""

import re
from dataclasses import dataclass

from kakuro import formats
from kakuro.content.collections import COLLECTIONS, Collection
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle


@dataclass(frozen=True, slots=True)
class Builtin:
    """A puzzle of a collection."""

    collection: Collection
    key: int

    def __str__(self) -> str:
        return f"{self.collection.name}:{self.collection.keys.write(self.key)}"

    @property
    def title(self) -> Message:
        return self.collection.puzzle_title.filled(key=self.collection.keys.write(self.key))

    def puzzle(self, brought: str = "") -> Puzzle:
        """`brought` is its link, for where the collection's file is absent."""
        links = self.collection.links
        link = links[self.collection.keys.line(self.key) % len(links)] if links else brought
        if not link:
            raise KakuroError(msg("this puzzle has not been downloaded; go online and try again"))
        return formats.read_one(link).puzzle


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
    """A puzzle of a collection that only a later release has. Its games are kept as they are."""

    collection: str
    key: str

    def __str__(self) -> str:
        return f"{self.collection}:{self.key}"


Origin = Builtin | Free | Unknown | None
"""None is for the player's own puzzle."""


def named(source: str) -> Builtin | None:
    """The puzzle that a name such as 'level:43' or 'pack:tough:2' stands for; else None."""
    match = re.fullmatch(r"([\w:-]{1,40}): ?([^\s:]{0,20})", source.strip().lower())
    if not match or match[1] not in COLLECTIONS:
        return None
    collection = COLLECTIONS[match[1]]
    return Builtin(collection, collection.keys.read(match[2], collection.name))


def stored(source: str) -> Origin:
    """The inverse of `str`. Raises KakuroError for a key that a known collection lacks."""
    if source.startswith("free:"):
        return Free(source.removeprefix("free:"))
    if builtin := named(source):
        return builtin
    match = re.fullmatch(r"([a-z][\w:-]{0,39}):([\w.-]{1,40})", source, re.ASCII)
    return Unknown(match[1], match[2]) if match else None
