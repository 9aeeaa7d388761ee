"""A puzzle with all that is printed about it."""

from typing import TYPE_CHECKING, NamedTuple

from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.quick_grade import Rating, rate
from kakuro.solver import SolveResult, Status

if TYPE_CHECKING:
    from kakuro.printing.codes import Code

FAULTS = {
    "multiple": msg("more than one solution"),
    "none": msg("no solution"),
    "undecided": msg("solutions that the search ran out before counting"),
}
BEYOND_EXPERT = Rating(Tier.TRIAL, 10**9)


class BookEntry(NamedTuple):
    puzzle: Puzzle
    status: Status
    solution: str
    rating: Rating | None
    title: str
    author: str = ""
    link: str = ""
    code: "Code | None" = None
    """The link and its QR code lead to the setter's site, if there is one."""

    @classmethod
    def of(
        cls, puzzle: Puzzle, result: SolveResult, title: str = "", author: str = ""
    ) -> "BookEntry":
        rating = (rate(puzzle) or BEYOND_EXPERT) if result.status == "unique" else None
        return cls(puzzle, result.status, "".join(result.solutions[:1]), rating, title, author)

    @property
    def grade(self) -> Message:
        if not self.rating:
            return msg("not graded")
        return msg("beyond expert") if self.rating.tier == Tier.TRIAL else self.rating.tier.word

    @property
    def digits(self) -> list[int]:
        return [*map(int, self.solution)]

    @property
    def rank(self) -> tuple[int, int, int]:
        """A key that sorts the easiest puzzles first."""
        rating = self.rating or Rating(Tier.TRIAL, 2 * 10**9)
        return rating.difficulty, len(self.puzzle.whites), rating.score
