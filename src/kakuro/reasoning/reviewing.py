"""The right digits of a game, as they come and go, and the proofs that they allow."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from kakuro.messages import Message
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import why_ran_out
from kakuro.reasoning.position import PROOF_BUDGET, Position
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.step import Step, direct_step


class Proof(NamedTuple):
    steps: list[Step]
    stopped: Message | None = None
    """Set if there are no steps because the budget ran out."""


class RightDigits:
    """Nothing is remembered from one proof to the next, so each stands on the digits alone."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.position = Position(puzzle)
        self._prover = Prover(self.position)

    def proof_of(self, square: int, wrong_digit: int = 0) -> Proof:
        """As `Prover.proof_of`."""
        return self._within_budget(lambda: self._prover.proof_of(square, wrong_digit))

    def easiest(self, near: int) -> Proof:
        """The digit that takes the least effort, anywhere on the board."""
        steps = [direct_step(self.position, square) for square in self.position.ready_squares]
        if steps:
            return Proof([min(steps, key=lambda step: step.effort)])
        return self._within_budget(lambda: self._prover.next_proof(near))

    def _within_budget(self, prove: Callable[[], list[Step]]) -> Proof:
        self.position.limit = self.position.work + PROOF_BUDGET
        try:
            return Proof(prove())
        except BudgetError as error:
            return Proof([], why_ran_out(error))
        finally:
            self.position.limit = inf


def while_entering(position: Position, proof: Sequence[Step]) -> Iterator[Step]:
    """Yields each step with the earlier steps' digits entered, as wording it requires."""
    filled = []
    for at, step in enumerate(proof, 1):
        yield step
        if step.placed and at < len(proof):
            position.place(*step.placed)
            filled.append(step.placed[0])
    for square in filled:
        position.place(square, 0)
