"""The digits that show each technique to be learnt, and how far the games have been searched."""

from collections.abc import Mapping, Sequence

from kakuro.content.course import DIGITS_TO_LEARN
from kakuro.storage.database import Database

Digits = Mapping[str, Sequence[str]]
"""By the name of a technique, the names of digits that needed it."""


class Learnt:
    """Call it inside one of the database's transactions. Nothing that is learnt is taken back."""

    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def digits(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for technique, digit in self._execute("SELECT * FROM learnt ORDER BY 1, 2").fetchall():
            found.setdefault(technique, []).append(digit)
        return found

    def counts(self) -> dict[str, int]:
        return {technique: len(digits) for technique, digits in self.digits().items()}

    def add(self, digits: Digits) -> None:
        """A technique keeps no more than it takes to learn it."""
        held = self.digits()
        for technique, names in digits.items():
            own = held.get(technique, [])
            fresh = [name for name in dict.fromkeys(names) if name not in own]
            for name in fresh[: max(0, DIGITS_TO_LEARN - len(own))]:
                self._execute("INSERT INTO learnt VALUES (?, ?)", technique, name)

    @property
    def examined(self) -> int:
        """The turn of the last game that has been searched for such digits."""
        return int(self._execute("SELECT coalesce(max(turn), 0) FROM examined").fetchone()[0])

    def note_examined(self, turn: int) -> None:
        self._execute("REPLACE INTO examined (rowid, turn) VALUES (1, ?)", turn)
