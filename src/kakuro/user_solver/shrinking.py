"""From a failure to a small board that still shows it."""

from collections.abc import Iterator
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.listing import all_solutions
from kakuro.user_solver.judging import Result, result_of
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.reference import Tick, reference_for
from kakuro.user_solver.smaller_boards import smaller_boards

SECONDS = 30
MOST_SOLUTIONS, MOST_NODES = 500, 20_000
"""A cut board may have many more solutions. One past either limit is too slow to test on."""


class Shrunk(NamedTuple):
    result: Result
    ran_out: bool
    """Whether time was up while smaller boards were still to be tried."""


def shrunk(failure: Result, options: SolverOptions, tick: Tick) -> Shrunk:
    """A solver that did not finish is left alone: each try would cost the whole time limit."""
    if not failure.fault or failure.status in ("did-not-finish", "unconfirmed"):
        return Shrunk(failure, False)
    deadline, tried = perf_counter() + SECONDS, set()
    boards = _smaller(failure)
    while board := next(boards, None):
        tick()
        if perf_counter() > deadline:
            return Shrunk(failure, True)
        if board not in tried and (options.first or _has_few_solutions(board)):
            result = result_of(failure.command, reference_for(board, options, tick), options, tick)
            if _fails_alike(result, failure):
                failure, boards = result, _smaller(result)
        tried.add(board)
    return Shrunk(failure, False)


def _fails_alike(result: Result, failure: Result) -> bool:
    if not (result.fault and failure.fault and result.fault.kind == failure.fault.kind):
        return False
    # Finding none and finding too few have different causes.
    return result.fault.kind != "missed" or bool(result.solutions) == bool(failure.solutions)


def _smaller(failure: Result) -> Iterator[Puzzle]:
    """Smaller boards whose sums fit the faulty answer or a true solution, or else all 5s."""
    assert failure.fault
    fillings = [failure.fault.digits, min(failure.reference.solutions, default="")]
    fillings = [each for each in fillings if each] or ["5" * len(failure.puzzle.whites)]
    return smaller_boards(failure.puzzle, fillings, failure.fault.squares)


def _has_few_solutions(board: Puzzle) -> bool:
    try:
        return not any(islice(all_solutions(board, MOST_NODES), MOST_SOLUTIONS, None))
    except BudgetError:
        return False
