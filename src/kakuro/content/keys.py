"""What tells the puzzles of a collection apart: a number, or a date. Inside, a key is an int."""

from dataclasses import dataclass
from datetime import date

from kakuro.messages import msg
from kakuro.puzzle.errors import KakuroError


@dataclass(frozen=True, slots=True)
class Numbers:
    """From 1, a line of the file each."""

    count: int

    def read(self, text: str, collection: str) -> int:
        if text.isdecimal() and 1 <= int(text) <= self.count:
            return int(text)
        raise KakuroError(
            msg(
                "there is no such {name}: they run from {name}:1 to {name}:{last}",
                name=collection,
                last=self.count,
            )
        )

    def write(self, key: int) -> str:
        return str(key)

    def line(self, key: int) -> int:
        return key - 1

    def listed(self, today: date) -> range:
        return range(1, self.count + 1)


@dataclass(frozen=True, slots=True)
class Calendar:
    """A line of the file for each day from `first`. A key is an ordinal."""

    first: date
    past_days: int | None = None
    """How many are listed before today's, if not all since the first."""

    def read(self, text: str, collection: str) -> int:
        try:
            return date.fromisoformat(text).toordinal()
        except ValueError:
            advice = msg("there is no such date: write it as {name}:2026-12-25", name=collection)
            raise KakuroError(advice) from None

    def write(self, key: int) -> str:
        return str(date.fromordinal(key))

    def line(self, key: int) -> int:
        return key - self.first.toordinal()

    def listed(self, today: date) -> range:
        last = today.toordinal()
        first = self.first.toordinal() if self.past_days is None else last - self.past_days
        return range(first, last + 1)
