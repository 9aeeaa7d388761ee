"""Whether a puzzle has no solution because of a digit that it came with, and not its clues."""

from collections.abc import Sequence

from kakuro.messages import Message, every, msg
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.dead_ends import fewest
from kakuro.solver import Status, complete, solve
from kakuro.solver.progress import Progress, unwatched

BUDGET = 20_000
"""The nodes for all the searches together."""
MOST_NAMED = 4


def wrong_givens(puzzle: Puzzle, status: Status) -> Message | None:
    """None unless the puzzle has no solution, and its clues alone are known to have one."""
    givens = puzzle.givens
    if status != "none" or not any(givens):
        return None
    clues = puzzle.emptied()
    searched = complete(clues, clues.givens, BUDGET)
    if not searched.solutions:
        return None
    budget = BUDGET - searched.nodes

    def spoil(kept: Sequence[int]) -> bool:
        nonlocal budget
        digits = [0] * len(givens)
        for square in kept:
            digits[square] = givens[square]
        result = complete(clues, digits, budget)
        budget -= result.nodes + len(puzzle.runs) // 10
        return result.is_impossible

    blamed = fewest([s for s, digit in enumerate(givens) if digit], spoil, lambda: budget <= 0)
    if len(blamed) > MOST_NAMED:
        return msg("The clues have a solution, but none with all the given digits.")
    named = (given_name(puzzle, square) for square in blamed)
    return msg("The clues have a solution, but none with {digits}.", digits=every(named))


def given_name(puzzle: Puzzle, square: int) -> Message:
    (row, col), digit = puzzle.whites[square], puzzle.givens[square]
    return msg("the given {digit} in row {row}, column {col}", digit=digit, row=row, col=col)


def needs_givens(puzzle: Puzzle, progress: Progress = unwatched) -> bool:
    """Whether the puzzle has givens, and its sums alone may allow more than one solution."""
    if not any(puzzle.givens):
        return False
    return solve(puzzle.emptied(), progress=progress).status in ("multiple", "undecided")
