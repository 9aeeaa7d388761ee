"""How a book says how hard its puzzles are.

Grade and difficulty overlap, so puzzles that are sorted by one may be out of order by the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kakuro.messages import Message, msg
from kakuro.printing.entries import BookEntry
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.quick_grade import DIFFICULTIES


class Level(NamedTuple):
    """A place on the scale, such as 3 of 4."""

    reached: int
    steps: int


class Scale(NamedTuple):
    has_grade: bool = True
    has_difficulty: bool = True

    @classmethod
    def of(cls, entries: Sequence[BookEntry]) -> "Scale":
        """Shows both grade and difficulty, unless the puzzles are in order of only one of them."""
        ratings = [entry.rating for entry in entries if entry.rating]
        grades, difficulties = [r.tier for r in ratings], [r.difficulty for r in ratings]
        rising = grades == sorted(grades), difficulties == sorted(difficulties)
        return cls(*rising) if any(rising) else cls()

    def words(self, entry: BookEntry) -> Message:
        if not entry.rating or not self.has_difficulty:
            return entry.grade
        if not self.has_grade:
            return msg("Difficulty {difficulty}", difficulty=entry.rating.difficulty)
        words = msg("{grade}, difficulty {difficulty}", difficulty=entry.rating.difficulty)
        return words.filled(grade=entry.grade)

    def level(self, entry: BookEntry) -> Level:
        """A puzzle with no grade comes after all the others, and has no steps."""
        if not entry.rating:
            return Level(len(DIFFICULTIES) + 1, 0)
        if self.has_difficulty:
            return Level(entry.rating.difficulty, len(DIFFICULTIES))
        return Level(entry.rating.tier, Tier.EXPERT)
