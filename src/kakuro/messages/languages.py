"""The catalogues that `make catalogue` has compiled."""

import re
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

from kakuro.messages.message import ENGLISH

_catalogues = {"en": ENGLISH}


def language(tag: str) -> NullTranslations:
    """The catalogue for a tag such as 'pt-BR', or English if there is none."""
    found = nearest(tag) or "en"
    if found not in _catalogues and (file := _folder() / f"{found}.mo").is_file():
        add(found, file.read_bytes())
    return _catalogues.get(found, ENGLISH)


def add(tag: str, compiled: bytes) -> None:
    """The site's Python comes without catalogues, and is given the one in use."""
    _catalogues[tag] = GNUTranslations(BytesIO(compiled))


@lru_cache(maxsize=64)
def nearest(tag: str) -> str | None:
    """The closest of `tags` to this tag, or None. The page's `ui/translation.js` does the same."""
    spoken, *details = re.split("[-_]", re.split("[,;.]", tag[:100].strip().lower())[0])
    if spoken == "zh" and "hans" not in details:
        details = ["hant" if {"hant", "tw", "hk", "mo"} & {*details} else "hans"]
    family = [each for each in tags() if each.partition("-")[0] == spoken]
    closest = (each for each in family if each.partition("-")[2].lower() in details)
    return next(closest, family[0] if family else None)


@cache
def tags() -> list[str]:
    return (_folder() / "tags.txt").read_text("utf-8").split()


@cache
def _folder() -> Traversable:
    return files("kakuro.messages") / "locales"
