"""Exact search: how many solutions a puzzle has, within a budget."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kakuro.puzzle.model import Puzzle
from kakuro.solver.kernel import Search

DEFAULT_BUDGET = 1_000_000
Status = Literal["unique", "multiple", "none", "undecided"]


@dataclass(frozen=True, slots=True)
class SolveResult:
    status: Status
    """'undecided' means that the budget ran out before the question was settled."""
    solutions: tuple[str, ...]
    """Up to two solutions, each the white squares' digits in reading order."""
    nodes: int
    """The digits that the search had to try, beyond those that inference placed."""
    count: int | None
    """The exact number of solutions; None unless the search saw them all."""


def solve(puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET, count: bool = False) -> SolveResult:
    """Solve with at most `budget` nodes. Stops at a second solution unless `count` is set."""
    return solve_from(puzzle, puzzle.givens, budget, None if count else 2)


def solve_from(
    puzzle: Puzzle, digits: Sequence[int], budget: int, enough: int | None
) -> SolveResult:
    """Complete a partly filled board, and stop once `enough` solutions are found."""
    search = Search(puzzle, digits)
    exhausted = search.run(budget, enough)
    status: Status = "undecided"
    if search.found > 1:
        status = "multiple"
    elif exhausted:
        status = "unique" if search.found else "none"
    return SolveResult(
        status, tuple(search.solutions), search.nodes, search.found if exhausted else None
    )
