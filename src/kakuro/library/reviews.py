"""A game's moves, each with its proof."""

from collections.abc import Iterable
from dataclasses import dataclass

from kakuro.library.languages import catalogue
from kakuro.puzzle.arguments import check_puzzle, moves_of
from kakuro.puzzle.errors import BudgetError, WrongValueError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import STATUS_BUDGET, ExplainedStep, explained, run_starts
from kakuro.reasoning.reviewing import Proof, RightDigits, while_entering
from kakuro.solver import complete, solve


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    row: int
    col: int
    digit: int
    right: bool
    """False for a mistake. An erasure is never one."""
    steps: tuple[ExplainedStep, ...] = ()
    """The proof of a right digit, from the right digits then on the board. The last places it."""
    stopped: str | None = None
    """Set if there are no steps because the budget for reasoning ran out."""


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]


def review(
    puzzle: Puzzle, moves: Iterable[tuple[int, int, int]], *, language: str = "en"
) -> Review:
    """Judge and prove each `(row, col, digit)`, where 0 erases, from the untouched board on.

    If the puzzle has several solutions, a digit is right when one of them has it together with the
    right digits then on the board.
    """
    check_puzzle(puzzle)
    words, checked = catalogue(language), moves_of(puzzle, moves)
    solved = solve(puzzle, budget=STATUS_BUDGET)
    if solved.status == "none":
        raise WrongValueError("the puzzle has no solution, so no move can be right")
    solution = solved.solutions[0] if solved.solutions else ""
    board, starts, reviewed = RightDigits(puzzle), run_starts(puzzle), []
    position = board.position
    for square, digit in checked:
        if position.digit_at(square):
            position.place(square, 0)
        is_right = not digit or solution[square : square + 1] == str(digit)
        if not is_right and solved.status != "unique":
            other = _solution_with(puzzle, position.digits, square, digit)
            solution, is_right = other or solution, bool(other)
        proof = board.proof_of(square) if digit and is_right else Proof([])
        taken = while_entering(position, proof.steps)
        steps = tuple(explained(position, step, starts, words) for step in taken)
        stopped = proof.stopped.worded(words) if proof.stopped else None
        reviewed.append(ReviewedMove(*puzzle.whites[square], digit, is_right, steps, stopped))
        if digit and is_right:
            position.place(square, digit)
    return Review(tuple(reviewed))


def _solution_with(puzzle: Puzzle, digits: list[int], square: int, digit: int) -> str | None:
    digits[square] = digit
    found = complete(puzzle, digits, STATUS_BUDGET)
    if not (found.solutions or found.is_impossible):
        place = puzzle.whites[square]
        raise BudgetError(f"the search ran out before it could tell if {digit} is right in {place}")
    return found.solutions[0] if found.solutions else None
