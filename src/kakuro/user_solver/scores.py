"""One command on board after board: its results, its times, and the failures worth shrinking."""

from collections import Counter
from dataclasses import dataclass, replace

from kakuro.user_solver.faults import SolverStatus, blamed_on_a_line
from kakuro.user_solver.judging import Result, result_of
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.reference import Reference, Tick, reference_for
from kakuro.user_solver.shrinking import Shrunk, shrunk
from kakuro.user_solver.timing import StartUp
from kakuro.user_solver.traps import TWICE_IN_A_ROW, Trap


@dataclass(frozen=True, slots=True)
class Scored:
    result: Result
    shrunk: Shrunk | None
    """Only for the command's first fault of each kind, as the rest tend to share its cause."""
    start: StartUp | None
    solving_seconds: float | None
    ratio: float | None
    """`solving_seconds` over the kernel's time. Both are None unless right and measurable."""


class Scorecard:
    """One command's totals. No output is kept, so that many boards take little memory."""

    def __init__(self, command: str, options: SolverOptions) -> None:
        self.command, self._options = command, options
        self.start: StartUp | None = None
        self.statuses: Counter[SolverStatus] = Counter()
        # Both are for the boards where it was right and the kernel finished.
        self.seconds: list[float] = []
        self.kernel_seconds = 0.0
        self._shrunk_kinds: set[str] = set()

    def add(self, reference: Reference, tick: Tick) -> Scored:
        """Run the command on one more board."""
        result = result_of(self.command, reference, self._options, tick)
        self.statuses[result.status] += 1
        small = seconds = ratio = None
        if result.fault and result.fault.kind not in self._shrunk_kinds:
            self._shrunk_kinds.add(result.fault.kind)
            small = self._shrunk(result, tick)
        if self.start and not result.fault:
            seconds = self.start.solving_seconds([result.execution.seconds])
            if reference.kernel.finished:
                ratio = seconds and seconds / reference.kernel.seconds
                self.seconds.append(result.execution.seconds)
                self.kernel_seconds += reference.kernel.seconds
        return Scored(result, small, self.start, seconds, ratio)

    def _shrunk(self, failure: Result, tick: Tick) -> Shrunk:
        """Shrink a failure. Most solutions have a digit twice in some row, so a miss is blamed on
        that only if the solver also fails the trap for it.
        """
        result, ran_out = shrunk(failure, self._options, tick)
        if result.fault and result.fault.kind == "missed" and self._fails(TWICE_IN_A_ROW, tick):
            result = replace(result, fault=blamed_on_a_line(result.puzzle, result.fault))
        return Shrunk(result, ran_out)

    def _fails(self, trap: Trap, tick: Tick) -> bool:
        references = (reference_for(board, self._options, tick) for board in trap.boards)
        return any(result_of(self.command, each, self._options, tick).fault for each in references)
