"""What tells one game or draft from another in a list: a title, and when it last changed."""

from datetime import datetime
from typing import NamedTuple

from kakuro.formats.titles import tidied


class Label(NamedTuple):
    title: str = ""
    time: str = ""
    """By the player's own clock, as 2026-12-25T18:30. Empty if it is not known."""

    @classmethod
    def read(cls, title: str, time: str) -> "Label":
        """A title is tidied to one short line. Raises ValueError or TypeError."""
        if not isinstance(title, str):
            raise TypeError
        tidy = tidied(title)
        if time == "":
            return cls(tidy)
        return cls(
            tidy, datetime.fromisoformat(time).replace(tzinfo=None).isoformat("T", "minutes")
        )

    @property
    def fields(self) -> dict[str, str]:
        """The title and the time, without either that is empty."""
        return {name: value for name, value in self._asdict().items() if value}
