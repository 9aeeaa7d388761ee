"""What a solver is asked to do, and the limits that it has. Ours have the same."""

from dataclasses import dataclass

from kakuro import formats
from kakuro.lab.comparison import DEFAULT_BUDGET
from kakuro.puzzle.model import Puzzle


@dataclass(frozen=True, slots=True)
class SolverOptions:
    send: str = "json"
    """The format of the puzzle on standard input."""
    first: bool = False
    """Whether one solution is enough."""
    seconds: float = 10
    megabytes: float = 10
    """For standard output, and again for standard error."""
    budget: int = DEFAULT_BUDGET
    """In nodes, which only our solvers count."""

    @property
    def most_bytes(self) -> int:
        return int(self.megabytes * 1_000_000)

    def text_of(self, puzzle: Puzzle) -> str:
        return formats.write(puzzle, self.send) + "\n"

    def can_send(self, puzzle: Puzzle) -> bool:
        """Only lost givens matter. Nothing else that a format leaves out changes a solution."""
        return self.send != "link" or not any(puzzle.givens)


CANNOT_SEND = "a link cannot hold given digits"
