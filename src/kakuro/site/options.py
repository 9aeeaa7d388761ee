"""A publisher's `site.toml`, read and checked. See docs/setters/publishing.md."""

import re
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kakuro.content.collections import COLLECTIONS, Collection
from kakuro.content.editions import kept_of_ours
from kakuro.drawing.colours import Rgb
from kakuro.files import options_file
from kakuro.formats.links.site_link import checked_address
from kakuro.puzzle.errors import KakuroError
from kakuro.site import colours
from kakuro.site.icons import Logo

LONGEST_NAME = 60
KEYS = ("name", "colour", "logo", "address", "built_in", "ahead", "collection")
COLLECTION_KEYS = ("id", "title", "sources", "start")
OURS = [*dict.fromkeys(part for name in COLLECTIONS for part in (name.partition(":")[0], name))]
TAKEN = {name.replace(":", "-") for name in OURS} | {"free", "shared", "http", "https"}
"""A source or a file's name that starts with one of these means something else."""
T = TypeVar("T")


class Listed(NamedTuple):
    """A collection as the options describe it."""

    id: str
    title: str
    sources: list[str]
    start: date | None


@dataclass(frozen=True, kw_only=True)
class SiteOptions:
    name: str = ""
    colour: Rgb | None = None
    logo: Logo | None = None
    address: str = ""
    built_in: dict[str, Collection] = field(default_factory=COLLECTIONS.copy)
    ahead: int = 2
    collections: tuple[Listed, ...] = ()


def read(path: Path | None) -> SiteOptions:
    if path is None:
        return SiteOptions()
    table = options_file.table(path)
    try:
        return _options(_with_keys(table, KEYS), path)
    except KakuroError as error:
        raise KakuroError(f"{path}: {error}") from None


def _options(table: dict[str, Any], path: Path) -> SiteOptions:
    name = _line(table, "name")
    colour, logo, address = (_text(table, key) for key in ("colour", "logo", "address"))
    ahead = table.get("ahead", SiteOptions.ahead)
    if type(ahead) is not int or ahead < 0:
        raise KakuroError("ahead must be a number of days, 0 or more")
    kept = [each.lower() for each in _list(table, "built_in", str, OURS)]
    if unknown := next((each for each in kept if each not in OURS), None):
        raise KakuroError(f"built_in has {unknown!r}; choose from {', '.join(OURS)}")
    collections = tuple(_listed(each, name, path) for each in _list(table, "collection", dict, []))
    ids = [each.id for each in collections]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise KakuroError(f"two collections have the id {twice!r}; give each its own")
    return SiteOptions(
        name=name,
        colour=colours.read(colour) if colour else None,
        logo=Logo(path.parent / logo) if logo else None,
        address=address and checked_address(address),
        built_in=kept_of_ours(kept),
        ahead=ahead,
        collections=collections,
    )


def _listed(table: dict[str, Any], site_name: str, path: Path) -> Listed:
    if late := next((key for key in table if options_file.option_name(key) in KEYS), None):
        raise KakuroError(f"{late} is for the whole site; move it above the first [[collection]]")
    table = _with_keys(table, COLLECTION_KEYS)
    id = _text(table, "id").lower() or "kakuro"
    if not re.fullmatch("[a-z][a-z0-9_-]{0,31}", id):
        raise KakuroError(
            f"the id {id!r} must start with a letter, and have up to 32 of a to z, 0 to 9, - and _"
        )
    if id in TAKEN:
        raise KakuroError(f"the id {id!r} clashes with one of the game's own; choose another")
    sources = [options_file.source_beside(path, each) for each in _list(table, "sources", str, [])]
    if not sources:
        raise KakuroError(f'the collection {id!r} has no puzzles; give it sources = ["FILE"]')
    return Listed(id, _line(table, "title") or site_name or id.title(), sources, _start(table))


def _start(table: dict[str, Any]) -> date | None:
    try:
        start = date.fromisoformat(str(table["start"])) if "start" in table else None
    except ValueError:
        raise KakuroError("start must be a date, such as 2027-01-04") from None
    if start and not 1900 <= start.year <= 2999:
        raise KakuroError("start must be in the years from 1900 to 2999")
    return start


def _with_keys(table: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    named = {options_file.option_name(key): value for key, value in table.items()}
    for key in table:
        if (name := options_file.option_name(key)) not in known:
            near = get_close_matches(name, known, 1)
            advice = f"did you mean {near[0]}?" if near else f"choose from {', '.join(known)}"
            raise KakuroError(f"there is no key {key!r}; {advice}")
    if len(named) < len(table):
        raise KakuroError("a key is given twice, in two spellings; remove one")
    return named


def _text(table: dict[str, Any], key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise KakuroError(f"{key} must be text in quotes")
    return value.strip()


def _line(table: dict[str, Any], key: str) -> str:
    line = " ".join(_text(table, key).split())
    if len(line) > LONGEST_NAME:
        raise KakuroError(f"{key} has {len(line)} characters, and the limit is {LONGEST_NAME}")
    return line


def _list(table: dict[str, Any], key: str, kind: type[T], default: list[T]) -> list[T]:
    """The list under `key`. A single value may be written without brackets."""
    value = table.get(key, default)
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(each, kind) for each in values):
        wanted = "a list of texts in quotes" if kind is str else f"written as [[{key}]]"
        raise KakuroError(f"{key} must be {wanted}")
    return values
