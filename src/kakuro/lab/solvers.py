"""The five solvers behind one interface."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from kakuro.lab.by_run import ByRun
from kakuro.lab.by_square import BySquare, fits_no_combination, misses_the_total
from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle
from kakuro.solver.candidates import Candidates
from kakuro.solver.search import EXHAUSTED, SOLVED, Search

NODE = msg(
    "A node is one choice that a solver writes on the board: a digit in a square or, for Run at a "
    "time, a whole run. What it refuses beforehand or deduces afterwards is no node."
)
_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


class Stepper(Protocol):
    """One solver on one board, able to stop after any node."""

    def steps(self) -> Iterator[tuple[int, bool]]:
        """The nodes that each step took, 1 or 0, and whether the board is now a solution."""

    def digits(self) -> bytes:
        """The white squares in reading order, 0 for an empty one."""


@dataclass(frozen=True, slots=True, eq=False)
class Solver:
    id: str
    name: Message
    about: Message
    start: Callable[[Puzzle], Stepper]


class _Kernel:
    def __init__(self, puzzle: Puzzle) -> None:
        self._candidates = Candidates(puzzle.lines, puzzle.rows, puzzle.cols)
        self._is_alive = self._candidates.propagate() < 0

    def digits(self) -> bytes:
        return self._candidates.digits().encode().translate(_VALUES)

    def steps(self) -> Iterator[tuple[int, bool]]:
        if not self._is_alive:
            return
        search, nodes = Search(self._candidates), 0
        outcome = search.advance(0)
        while outcome != EXHAUSTED or search.nodes > nodes:
            yield search.nodes - nodes, outcome == SOLVED
            nodes = search.nodes
            outcome = search.advance(nodes + 1)


RULES_ONLY = Solver(
    "rules-only",
    msg("Rules only"),
    msg(
        "Square by square in reading order. It refuses a repeat or an overshoot, "
        "and compares the totals once the board is full."
    ),
    lambda puzzle: BySquare(puzzle, ()),
)
RUN_TOTALS = Solver(
    "run-totals",
    msg("Run totals"),
    msg("The rules, and it compares a run’s total as soon as that run is full."),
    lambda puzzle: BySquare(puzzle, (misses_the_total,)),
)
CANDIDATE_SETS = Solver(
    "candidate-sets",
    msg("Candidate sets"),
    msg("The rules and run totals, and it refuses a digit that fits none of a run’s combinations."),
    lambda puzzle: BySquare(puzzle, (misses_the_total, fits_no_combination)),
)
RUN_AT_A_TIME = Solver(
    "run-at-a-time",
    msg("Run at a time"),
    msg("Places a whole ordering of a combination in each run. It shares no code with the others."),
    lambda puzzle: ByRun(puzzle.grid),
)
KERNEL = Solver(
    "kernel",
    msg("Kernel"),
    msg("The game’s own solver. After each choice it narrows the candidates of every square."),
    _Kernel,
)
SOLVERS = {s.id: s for s in (RULES_ONLY, RUN_TOTALS, CANDIDATE_SETS, RUN_AT_A_TIME, KERNEL)}
