"""The collections as the page gets them from either host: a description, and files of links."""

from collections.abc import Iterable
from typing import TypedDict

from kakuro import formats
from kakuro.content.collections import COURSE, Collection
from kakuro.content.course import DIGITS_TO_LEARN, TAUGHT
from kakuro.content.editions import Edition
from kakuro.content.keys import Calendar

AT_HAND = "level-0.txt"
"""This file is sent with the description, so that a first board needs no further request."""
ENDING = 5
"""The page matches a printed link to a publisher's puzzle by this many of its last characters."""


class TaughtData(TypedDict):
    name: str
    title: str


class CollectionData(TypedDict):
    """`Collection` says what most fields mean. The texts are the catalogue's English."""

    name: str
    address: str
    title: str
    menu_title: str
    puzzle_title: str
    values: dict[str, str]
    """For the titles."""
    about: str | None
    onward: str
    is_in_order: bool
    is_main: bool
    is_publishers: bool
    on_demand: bool
    count: int | None
    """None for a calendar, which has `first` and `past_days` instead."""
    first: str
    past_days: int | None
    lines: int
    lines_a_file: int
    endings: list[str]
    difficulties: list[int]
    sizes: list[str]
    """`difficulties` and `sizes` have an entry for each line of the file, and repeat if shorter."""
    teaches: list[TaughtData]
    digits_to_learn: int


class EditionData(TypedDict):
    name: str
    address: str
    has_logo: bool
    collections: list[CollectionData]
    at_hand: dict[str, str]
    """Files of links, by their names."""


def link_files(collections: Iterable[Collection]) -> dict[str, list[str]]:
    """The links, by the name of their file."""
    return {
        f"{file_stem(each)}{number}.txt": each.links[start : start + each.lines_a_file]
        for each in collections
        for number, start in enumerate(range(0, len(each.links), each.lines_a_file))
    }


def file_stem(collection: Collection) -> str:
    """What stands before the number in the names of its files."""
    return f"{collection.name.replace(':', '-')}-"


def file_text(links: list[str]) -> str:
    return "\n".join(link.rpartition("?")[2] for link in links)


def description(edition: Edition) -> EditionData:
    first = link_files(edition.collections.values()).get(AT_HAND)
    return {
        "name": edition.name,
        "address": edition.address,
        "has_logo": edition.has_logo,
        "collections": [described(each) for each in edition.collections.values()],
        "at_hand": {f"puzzles/{AT_HAND}": file_text(first)} if first else {},
    }


def described(collection: Collection) -> CollectionData:
    keys, links = collection.keys, collection.links
    if isinstance(keys, Calendar):
        count, first, past_days = None, str(keys.first), keys.past_days
        # In our calendars the sizes repeat with the difficulties, so one cycle is enough.
        sized = len(links) if collection.is_publishers else len(collection.difficulties) or 1
    else:
        count, first, past_days, sized = keys.count, "", None, keys.count
    puzzles = (formats.read_one(link).puzzle for link in links[:sized])
    taught = TAUGHT if collection is COURSE else ()
    return {
        "count": count,
        "first": first,
        "past_days": past_days,
        "name": collection.name,
        "address": collection.address,
        "title": collection.title.english,
        "menu_title": (collection.menu_title or collection.title).english,
        "puzzle_title": collection.puzzle_title.english,
        "values": {name: str(value) for name, value in collection.title.values.items()},
        "about": collection.about.english if collection.about else None,
        "onward": collection.onward.english,
        "is_in_order": collection.is_in_order,
        "is_main": collection.is_main,
        "is_publishers": collection.is_publishers,
        "difficulties": list(collection.difficulties),
        "teaches": [{"name": t.name, "title": t.title.english} for t in taught],
        "digits_to_learn": DIGITS_TO_LEARN,
        "sizes": [f"{puzzle.rows}×{puzzle.cols}" for puzzle in puzzles],
        "on_demand": collection.is_on_demand,
        "lines": len(links),
        "endings": [link[-ENDING:] for link in collection.publishers_links],
        "lines_a_file": collection.lines_a_file,
    }
