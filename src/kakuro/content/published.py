"""The collections as the page gets them from either host: a description, and files of links."""

from kakuro import formats
from kakuro.content.collections import COLLECTIONS, COURSE, Collection
from kakuro.content.course import DIGITS_TO_LEARN, TAUGHT
from kakuro.content.keys import Calendar

LINES_A_FILE = 100
AT_HAND = "level-0.txt"
"""It comes with the description, so that a first board needs no further request."""


def link_files() -> dict[str, list[str]]:
    """The links, by the name of their file."""
    return {
        f"{file_stem(each)}{number}.txt": each.links[start : start + LINES_A_FILE]
        for each in COLLECTIONS.values()
        for number, start in enumerate(range(0, len(each.links), LINES_A_FILE))
    }


def file_stem(collection: Collection) -> str:
    """What stands before the number in the names of its files."""
    return f"{collection.name.replace(':', '-')}-"


def file_text(links: list[str]) -> str:
    return "\n".join(link.partition("?")[2] for link in links)


def description() -> dict[str, object]:
    """Its texts are the catalogue's English, which the page translates."""
    return {
        "collections": [_described(each) for each in COLLECTIONS.values()],
        "lines_a_file": LINES_A_FILE,
        "at_hand": {f"puzzles/{AT_HAND}": file_text(link_files()[AT_HAND])},
    }


def _described(collection: Collection) -> dict[str, object]:
    keys = collection.keys
    if isinstance(keys, Calendar):
        listing = {"count": None, "first": str(keys.first), "past_days": keys.past_days}
        # A calendar's sizes go round with its difficulties.
        sized = len(collection.difficulties) or 1
    else:
        listing, sized = {"count": keys.count}, keys.count
    puzzles = (formats.read_one(link).puzzle for link in collection.links[:sized])
    taught = TAUGHT if collection is COURSE else ()
    return listing | {
        "name": collection.name,
        "address": collection.address,
        "title": collection.title.english,
        "menu_title": (collection.menu_title or collection.title).english,
        "puzzle_title": collection.puzzle_title.english,
        "about": collection.about and collection.about.english,
        "onward": collection.onward.english,
        "is_in_order": collection.is_in_order,
        "is_main": collection.is_main,
        "difficulties": collection.difficulties,
        "teaches": [{"name": t.name, "title": t.title.english} for t in taught],
        "digits_to_learn": DIGITS_TO_LEARN,
        "sizes": [f"{puzzle.rows}×{puzzle.cols}" for puzzle in puzzles],
        "on_demand": collection.is_on_demand,
        "lines": len(collection.links),
    }
