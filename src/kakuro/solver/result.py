"""What `solve` hands back."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import White

Status = Literal["unique", "multiple", "none", "undecided"]


@dataclass(frozen=True, init=False)
class SolveResult:
    status: Status
    """'undecided' means that the budget ran out before the question was settled."""
    solutions: tuple[str, ...]
    """Up to two solutions, each the white squares' digits in reading order."""
    nodes: int
    """The digits that the search had to try, beyond those that inference placed."""
    count: int | None
    """The exact number of solutions, if it is known."""

    def __init__(
        self,
        status: Status,
        solutions: tuple[str, ...],
        nodes: int,
        count: int | None,
        _puzzle: Puzzle | None = None,
    ) -> None:
        # The puzzle is not a dataclass field, so that `asdict` gives only what JSON can hold.
        self._puzzle: Puzzle | None
        # The class is frozen. Writing to `__dict__` is twice as fast as `object.__setattr__`.
        fields = self.__dict__
        fields["status"], fields["solutions"], fields["nodes"] = status, solutions, nodes
        fields["count"], fields["_puzzle"] = count, _puzzle

    @property
    def grid(self) -> tuple[tuple[int | None, ...], ...] | None:
        """The first solution, if any, in the shape of `Puzzle.grid`. A dark square is None."""
        if not (self._puzzle and self.solutions):
            return None
        digits = map(int, self.solutions[0])
        return tuple(
            tuple(next(digits) if isinstance(square, White) else None for square in row)
            for row in self._puzzle.grid
        )

    def __str__(self) -> str:
        if not (self._puzzle and self.solutions):
            return f"# {verdict(self)}"
        return f"# {verdict(self)}\n{self._puzzle.as_text(both_solutions(self))}"

    def _repr_svg_(self) -> str | None:
        from kakuro.drawing.notebook import as_svg

        if not self._puzzle:
            return None
        digits = [*map(int, self.solutions[0])] if self.solutions else self._puzzle.givens
        return as_svg(self._puzzle, digits, verdict(self))


def verdict(result: SolveResult) -> str:
    if result.status == "undecided":
        ran_out = f"undecided: the budget of {result.nodes:,} nodes ran out"
        return ran_out + (" after one solution" if result.solutions else "")
    if result.status != "multiple":
        return "one solution" if result.solutions else "no solution"
    # Python refuses to format an int of thousands of digits, but it formats a Decimal.
    return f"{Decimal(result.count):,} solutions" if result.count else "more than one solution"


def both_solutions(result: SolveResult) -> list[str]:
    """Each white square's digit, or `[1/2]` where two solutions differ."""
    pairs = zip(result.solutions[0], result.solutions[-1], strict=True)
    return [a if a == b else f"[{a}/{b}]" for a, b in pairs]
