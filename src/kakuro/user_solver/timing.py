"""The cost of starting a command, and its times without that cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from kakuro.user_solver.execution import execute
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.reference import Tick
from kakuro.user_solver.traps import TRAPS

STARTS = 5
LEAST_SPREAD = 0.1
"""The least spread, as a share of the start-up time. Closer agreement is taken for luck."""


@dataclass(frozen=True, slots=True)
class StartUp:
    """What a command takes on the smallest board, where solving takes next to no time."""

    seconds: float
    spread: float
    """By how much one start differs from another."""

    def solving_seconds(self, seconds: Sequence[float]) -> float | None:
        """The total of these times without their starts, or None if it is within the spread."""
        left = sum(seconds) - len(seconds) * self.seconds
        return left if left > len(seconds) * self.spread else None


def start_of(command: str, options: SolverOptions, tick: Tick) -> StartUp | None:
    """None if it crashes or does not finish."""
    text, seconds = options.text_of(TRAPS[0].boards[0]), []
    for _ in range(1 + STARTS):
        execution = execute(command, text, options, tick)
        if not execution.ended_well:
            return None
        seconds.append(execution.seconds)
    del seconds[0]  # The first start is slower, since it fills the disk's cache.
    middle = median(seconds)
    return StartUp(middle, max(max(seconds) - min(seconds), LEAST_SPREAD * middle))
