"""A puzzle's grade and difficulty without its steps, which is much quicker."""

from bisect import bisect
from typing import NamedTuple

from kakuro.puzzle.digits import SIZE, SUM
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.scoring import Scorer
from kakuro.reasoning.techniques.finders import SEVERAL_RUNS

DIFFICULTIES = range(1, 11)
LOWEST_SCORES = (0, 360, 470, 600, 800, 1100, 1450, 1900, 2400, 3600)
"""The lowest score of each difficulty. docs/contributors/reasoning.md compares them with
publishers' labels."""


class Rating(NamedTuple):
    tier: Tier
    score: int

    @property
    def difficulty(self) -> int:
        return bisect(LOWEST_SCORES, self.score)


def rate(puzzle: Puzzle, highest: Tier = Tier.EXPERT) -> Rating | None:
    """For a puzzle that has a solution. None unless the tiers up to `highest` finish it."""
    scorer = Scorer(Position(puzzle), highest)
    while not scorer.finish():
        candidates = scorer.candidates()
        if highest < Tier.EXPERT or not _narrow_across_runs(puzzle, candidates):
            return None
        scorer.take_expert_wave(candidates)
    return Rating(Tier(scorer.tier), scorer.score())


def _narrow_across_runs(puzzle: Puzzle, candidates: list[int]) -> bool:
    position = Position(puzzle, [SUM[mask] if SIZE[mask] == 1 else 0 for mask in candidates])
    known = {square: mask for square, mask in enumerate(candidates) if SIZE[mask] > 1}
    for finder in SEVERAL_RUNS:
        for argument in finder(position, known, range(position.run_count)):
            for square, left in argument.narrow(known).items():
                candidates[square] &= left
        if any(candidates[square] != mask for square, mask in known.items()):
            return all(candidates)
    return False
