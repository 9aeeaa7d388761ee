"""What the generator aims at for each difficulty, and where it starts from."""

from math import isqrt
from typing import NamedTuple

from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.quick_grade import DIFFICULTIES, LOWEST_SCORES

HARDEST = DIFFICULTIES[-1]
HARDEST_SCORES = (4200, 9000)
"""Well inside the hardest difficulty, where the median of atksolutions' hard puzzles is 3,900."""
ROOM_TO_BE_HARD = 30
"""With fewer empty squares, the hardest difficulty asks for its score alone."""


class Start(NamedTuple):
    """The kind of board to start from: quick to settle, and few changes from the difficulty."""

    tier: Tier
    white: int
    """The percentage of white squares, unless the setter gives one."""
    keenness: int
    """How much the filler favours clues that leave few candidates."""
    left_to_medium: int = 0
    """The doubt, for ten squares, at which the medium tier takes over from the easy one."""


USUAL_SHARE = 72
STARTS = {
    1: Start(Tier.EASY, 62, 2),
    2: Start(Tier.EASY, 68, 1),
    3: Start(Tier.EASY, 70, 1, 12),
    4: Start(Tier.EASY, USUAL_SHARE, 1, 20),
    5: Start(Tier.MEDIUM, USUAL_SHARE, 2),
}
USUAL_START = Start(Tier.MEDIUM, USUAL_SHARE, 1)


class Aim(NamedTuple):
    lowest: int
    highest: int
    """`lowest` and `highest` bound the score."""
    tier: int
    """The highest tier that the puzzle may need."""
    openings: int
    """The fewest digits that must be findable at once on the empty board."""
    hard_waves: int
    """The fewest waves above medium. They must reach from near the start to past the middle."""

    @classmethod
    def of(cls, difficulty: int, empty: int) -> "Aim":
        if difficulty == HARDEST and empty < ROOM_TO_BE_HARD:
            return cls(LOWEST_SCORES[-1], HARDEST_SCORES[1], Tier.HARD, 0, 0)
        if difficulty == HARDEST:
            return cls(*HARDEST_SCORES, Tier.HARD, 0, isqrt(min(empty, 200)) * 3 // 4)
        lowest, above = LOWEST_SCORES[difficulty - 1 : difficulty + 1]
        # Aim away from the ends of the range, or neighbouring difficulties would feel alike.
        margin = (above - lowest) // 8 if lowest else 1
        tier = Tier.EASY if difficulty <= 2 else Tier.MEDIUM if difficulty <= 6 else Tier.HARD
        openings = min(3, 1 + empty // 12) if difficulty == 1 else 0
        return cls(lowest + margin, above - margin, tier, openings, 0)
