"""The path through a puzzle: where it opens, in what order it falls, and where it narrows.

The board is solved in *rounds*. A round fills, all at once, every square that the simplest
techniques can prove from the digits of the rounds before it.
"""

from collections.abc import Iterator
from math import inf
from string import ascii_uppercase
from typing import NamedTuple

from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.digits import SIZE
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import CAUSES, CONTRADICTION, EARNED, why_ran_out
from kakuro.reasoning.ladder import LADDER, LAST_SQUARE, Technique, Tier
from kakuro.reasoning.position import PROOF_BUDGET, Position
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.propagation import candidates_from, propagate
from kakuro.reasoning.step import Step

LETTERS = dict(zip(LADDER, ascii_uppercase, strict=False))
"""What stands for each technique on the map. A later letter is a harder one."""
SHADES = 5
"""The map has this many shades. Each covers an equal share of the squares, in solving order."""
STUCK = msg("No technique decides another square.")
KEY = {
    "start": msg("It can be started here"),
    "bottleneck": msg("Bottleneck: the only step that is open"),
    "round": msg("The order of solving, and not the digit"),
    "unreached": msg("Logic does not reach it"),
}


class Mapped(NamedTuple):
    square: int
    round: int
    """Counted from 1. The squares of round 1 are where the puzzle can be started."""
    shade: int
    is_bottleneck: bool
    proof: list[Step]

    @property
    def technique(self) -> Technique:
        """The hardest of its proof."""
        return max((step.technique for step in self.proof), key=LADDER.index)


class SolveMap:
    """Yields the rounds. A round's digits are entered only afterwards, so that it can be worded.

    `status` is the solver's. Without one solution no trial is made, and the work is limited,
    as in an explanation.
    """

    def __init__(self, puzzle: Puzzle, status: str) -> None:
        self.position, self._status = Position(puzzle), status
        self.stopped: Message | None = None
        """Why the rounds ended before the board was full."""
        self._tier = Tier.EASY
        """The highest so far."""

    def __iter__(self) -> Iterator[list[Mapped]]:
        if self._status == "none":
            self.stopped = CONTRADICTION
            return
        position, prover, is_unique = self.position, Prover(self.position), self._status == "unique"
        empty, filled, number = position.digits.count(0), 0, 0
        while filled < empty:
            position.limit = inf if is_unique else PROOF_BUDGET + EARNED * filled
            try:
                proofs = _shortest(prover.open_proofs(is_unique))
            except BudgetError as error:
                self.stopped = sentences(CAUSES.get(self._status), why_ran_out(error))
                return
            if not proofs:
                self.stopped = sentences(CAUSES.get(self._status), STUCK)
                return
            position.limit, number = inf, number + 1
            tiers = (step.technique.tier for proof in proofs.values() for step in proof)
            self._tier = max(self._tier, *tiers)
            shade, is_narrow = SHADES * filled // empty, self._is_bottleneck(proofs)
            yield [Mapped(square, number, shade, is_narrow, proofs[square]) for square in proofs]
            for proof in proofs.values():
                prover.take(proof)
            filled += len(proofs)

    def _is_bottleneck(self, proofs: dict[int, list[Step]]) -> bool:
        """Whether the round has one digit, and the other runs give none by the tiers used so far.

        Tiers above hard are not tried. A run's last square never counts, as it is too easy.
        """
        position, ((square, proof), *others) = self.position, proofs.items()
        if others or proof[-1].technique is LAST_SQUARE:
            return False
        digits, elsewhere = position.digits, {*range(position.run_count)}
        candidates = candidates_from(digits)
        elsewhere -= {*position.runs_of(square)}
        propagate(position, candidates, min(self._tier, Tier.HARD), elsewhere)
        return all(digit or SIZE[mask] > 1 for digit, mask in zip(digits, candidates, strict=True))


def _shortest(proofs: list[list[Step]]) -> dict[int, list[Step]]:
    """The shortest proof of each square."""
    by_square: dict[int, list[Step]] = {}
    for proof in sorted(proofs, key=len):
        if placed := proof and proof[-1].placed:
            by_square.setdefault(placed[0], proof)
    return dict(sorted(by_square.items()))
