"""Reading a request's fields, with a clear refusal for each way that they can be wrong."""

import re
from bisect import bisect_left
from collections.abc import Collection
from datetime import date
from gettext import NullTranslations
from typing import TypeVar, Unpack

from kakuro.app.answers.refusals import RefusalDetails
from kakuro.formats.draft import read_draft
from kakuro.messages import Message
from kakuro.messages.languages import language
from kakuro.puzzle.digits import mask_of
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.storage.labels import Label

T = TypeVar("T")
SLICE_SECONDS = 0.05
"""How long a request works at a longer job, so that a move in another tab does not seem to wait."""
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class Refusal(KakuroError):
    """A request that changed nothing. `code` and `details` are for the front end to act on.

    Its message is plain text only where no player can meet it, as for a malformed request.
    """

    def __init__(
        self, code: str, message: Message | str, **details: Unpack[RefusalDetails]
    ) -> None:
        super().__init__(message)
        self.code, self.details = code, details


class Request:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise Refusal("malformed", "a request must be a JSON object")
        self._fields = fields

    @property
    def outbox(self) -> str:
        """The outbox that it comes from, if any. The player has then seen it take effect."""
        return self.label("outbox")

    def holds(self, name: str, kind: type) -> bool:
        return type(self._fields.get(name)) is kind

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(name, default)
        if type(value) is not kind:
            raise Refusal("malformed", f"the request's '{name}' must be {_KINDS[kind]}")
        return value

    def number(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.get(name, int, default)
        if not low <= value <= high:
            raise Refusal("malformed", f"the request's '{name}' must be from {low} to {high}")
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.get(name, str)
        if value not in choices:
            raise Refusal(
                "malformed", f"the request's '{name}' must be one of {', '.join(choices)}"
            )
        return value

    def choices(self, name: str, choices: Collection[str]) -> list[str]:
        """A list drawn from `choices` and no longer than it. Left out, it is all of them."""
        values = self.get(name, list, [*choices])
        if not 0 < len(values) <= len(choices):
            raise Refusal("malformed", f"the request's '{name}' must list 1 to {len(choices)}")
        return [Request({name: value}).choice(name, choices) for value in values]

    def digits(self, name: str) -> int:
        """An optional list of digits, as a mask."""
        return mask_of(
            Request({name: each}).number(name, 1, 9) for each in self.get(name, list, [])
        )

    def parts(self, name: str) -> list["Request"]:
        """An optional list of objects."""
        return [Request(part) for part in self.get(name, list, [])]

    def label(self, name: str) -> str:
        """An optional name that the front end made up."""
        value = self.get(name, str, "")
        if len(value) > 64 or not value.isascii():
            raise Refusal("malformed", f"the request's '{name}' must be up to 64 ASCII characters")
        return value

    def key(self) -> str:
        if key := self.label("key"):
            return key
        raise Refusal("malformed", "the request's 'key' must name a game")

    def today(self) -> date:
        try:
            today = date.fromisoformat(self.get("today", str))
        except ValueError:
            today = date.min
        if today.year < 1970:
            raise Refusal("malformed", "the request's 'today' must be a date such as 2026-12-25")
        return today

    def titled(self) -> Label:
        """Its optional `title`, with the time `now`."""
        try:
            return Label.read(self.get("title", str, ""), self.get("now", str, ""))
        except ValueError:
            message = "the request's 'now' must be a time such as 2026-12-25T18:30"
            raise Refusal("malformed", message) from None

    def draft(self) -> Draft:
        """Its `grid`, with any `marks`."""
        return read_draft(self.get("grid", list), self._fields.get("marks"))

    def square(self, puzzle: Puzzle, default: int | None = None) -> int:
        if default is not None and "square" not in self._fields:
            return default
        return _white(puzzle, self.get("square", str))

    def squares(self, puzzle: Puzzle) -> list[int]:
        """The list `squares`, or else the one `square`."""
        if "squares" not in self._fields:
            return [self.square(puzzle)]
        return [_white(puzzle, name) for name in self.get("squares", list)]


def language_of(fields: object) -> NullTranslations:
    """The request's language. This never raises, since a refusal must be worded too."""
    tag = fields.get("language") if isinstance(fields, dict) else None
    return language(tag if isinstance(tag, str) else "en")


def _white(puzzle: Puzzle, name: object) -> int:
    if isinstance(name, str) and (
        found := re.fullmatch("r([1-9][0-9]{,2})c([1-9][0-9]{,2})", name)
    ):
        place = int(found[1]), int(found[2])
        square = bisect_left(puzzle.whites, place)
        if puzzle.whites[square : square + 1] == (place,):
            return square
    raise Refusal("malformed", "the request's 'square' must be a white square, such as r3c4")
