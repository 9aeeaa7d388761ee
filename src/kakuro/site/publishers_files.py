"""A publisher's collections as files outside the release, so new puzzles need no new release."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from kakuro import formats
from kakuro.content import published
from kakuro.content.collections import Collection
from kakuro.content.keys import Calendar, Numbers
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.site import built_in, digests

DESCRIPTIONS, KEPT_OFFLINE = "puzzles/collections.json", "puzzles/offline.json"
DAYS_KEPT_OFFLINE = 30
"""How many days of puzzles before the day of the build are kept for playing offline."""
MOST_NAMED = 3


def files(collections: Sequence[Collection], today: date, ahead: int) -> dict[str, bytes]:
    """By path, in the order to write them. Nothing in them tells of a puzzle that is not due."""
    if not collections:
        return {}
    due = [_with_lines(each, _lines_due(each, today, ahead)) for each in collections]
    made = built_in.files(due)
    kept = {name: digests.of_file(made[name]) for each in due for name in _kept(each, today)}
    descriptions = _json([published.described(each) for each in due])
    kept[DESCRIPTIONS] = digests.of_file(descriptions)
    return made | {DESCRIPTIONS: descriptions, KEPT_OFFLINE: _json(kept)}


def without_puzzles(collection: Collection) -> Collection:
    """The collection as the release holds it. The page reads the rest from `DESCRIPTIONS`."""
    keys = Numbers(1) if isinstance(collection.keys, Numbers) else collection.keys
    return replace(collection, keys=keys, publishers_links=())


def stock_report(collection: Collection, today: date, ahead: int) -> str:
    name, keys, count = collection.name, collection.keys, len(collection.links)
    if isinstance(keys, Numbers):
        return f"{name} has {count:,} {'puzzle' if count == 1 else 'puzzles'}."
    due, last = _lines_due(collection, today, ahead), keys.first + timedelta(count - 1)
    if last < today:
        return f"warning: {name} has no puzzle for today. Its sources ran out on {last}."
    stocked = f"is stocked until {keys.first + timedelta(due - 1)}"
    waiting = f"starts on {keys.first}, so none of its puzzles is on the site yet"
    return f"{name} {stocked if due else waiting}. Its sources run out on {last}."


def changes(folder: Path, collections: Sequence[Collection]) -> list[str]:
    """A line for each of the first few puzzles in the folder that would change or go."""
    links = {source: link for each in collections for source, link in _by_source(each)}
    changed = [
        f"{source} is published, and would {'be another puzzle' if source in links else 'go'}"
        for source, link in _published(folder)
        if source not in links
        or (link != links[source] and _puzzle(link) != _puzzle(links[source]))
    ]
    rest = len(changed[MOST_NAMED:])
    return changed[:MOST_NAMED] + [f"{rest:,} more would change or go"] * bool(rest)


def _published(folder: Path) -> Iterator[tuple[str, str]]:
    """The source and the link of each puzzle that is already published in the folder."""
    if not (folder / DESCRIPTIONS).exists():
        return
    try:
        for each in json.loads((folder / DESCRIPTIONS).read_bytes()):
            name, lines, first = each["name"], each["lines"], each.get("first")
            keys = Calendar(date.fromisoformat(first)) if first else Numbers(lines)
            numbers = range(-(-lines // each["lines_a_file"]))
            paths = (folder / "puzzles" / f"{name}-{number}.txt" for number in numbers)
            links = [link for path in paths for link in path.read_text("ascii").split()]
            yield from _sources(name, keys, links)
    except (OSError, ValueError, TypeError, KeyError):
        raise KakuroError(
            f"the puzzles in {folder} cannot be compared with yours, as a file there is missing "
            "or damaged; give --replace to write them anew"
        ) from None


def _by_source(collection: Collection) -> Iterator[tuple[str, str]]:
    return _sources(collection.name, collection.keys, collection.links)


def _sources(name: str, keys: Calendar | Numbers, links: list[str]) -> Iterator[tuple[str, str]]:
    first_key = -keys.line(0)
    return ((f"{name}:{keys.write(key)}", link) for key, link in enumerate(links, first_key))


def _puzzle(link: str) -> Puzzle | None:
    """The puzzle alone, so that a new title or author does not count as a change."""
    try:
        return formats.read_one(link).puzzle
    except KakuroError:
        return None


def _lines_due(collection: Collection, today: date, ahead: int) -> int:
    keys, count = collection.keys, len(collection.links)
    if isinstance(keys, Numbers):
        return count
    return max(0, min(count, keys.line(today.toordinal() + ahead) + 1))


def _with_lines(collection: Collection, count: int) -> Collection:
    return replace(collection, publishers_links=collection.publishers_links[:count])


def _kept(collection: Collection, today: date) -> list[str]:
    """The files of a whole pack, or of a calendar's latest days."""
    names, keys = (
        [f"puzzles/{name}" for name in published.link_files([collection])],
        collection.keys,
    )
    if isinstance(keys, Numbers):
        return names
    latest = min(keys.line(today.toordinal()), len(collection.links))
    return names[max(0, latest - DAYS_KEPT_OFFLINE) // collection.lines_a_file :]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
