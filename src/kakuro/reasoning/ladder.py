"""The ladder of techniques, simplest first.

Every technique is monotone: knowing more never makes it conclude less. So a puzzle that a tier
finishes from empty is finished in any order, and any wrong digit meets a contradiction. None
assumes that the puzzle has one solution.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, cast

from kakuro.messages import Message, msg, msg_in

Grade = Literal["easy", "medium", "hard", "expert"]
"""The tiers that a puzzle can be made to."""
TierName = Literal[Grade, "trial"]


class Tier(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    TRIAL = 5

    def __str__(self) -> str:
        return self.key

    @property
    def key(self) -> TierName:
        """Its name in JSON and in options."""
        return cast(TierName, self.name.lower())

    @property
    def word(self) -> Message:
        """As it stands inside a sentence."""
        return {
            Tier.EASY: msg_in("grade", "easy"),
            Tier.MEDIUM: msg_in("grade", "medium"),
            Tier.HARD: msg_in("grade", "hard"),
            Tier.EXPERT: msg_in("grade", "expert"),
            Tier.TRIAL: msg_in("grade", "trial"),
        }[self]


@dataclass(frozen=True, eq=False)
class Technique:
    name: str
    """Its key in JSON and in the practice positions, which never changes."""
    title: Message
    tier: Tier
    cost: int
    """Roughly how hard its step is to find and to check. A puzzle's effort adds these up."""


EASY, MEDIUM, HARD, EXPERT = Tier.EASY, Tier.MEDIUM, Tier.HARD, Tier.EXPERT
TIER_COSTS = {EASY: 1, MEDIUM: 6, HARD: 14, EXPERT: 28}
"""What a step adds to the score behind the difficulty. The score is taken a tier at a time, and
never finds out which of the tier's techniques made the step."""
LADDER = (
    LAST_SQUARE := Technique("last-square", msg("Last square"), EASY, 1),
    NO_REPEATS := Technique("no-repeats", msg("No repeats"), EASY, 2),
    COMBINATIONS := Technique("combinations", msg("Combinations"), EASY, 3),
    CROSSING := Technique("crossing", msg("Crossing"), EASY, 3),
    NEEDED := Technique("needed-digit", msg("Needed digit"), MEDIUM, 5),
    BOUNDS := Technique("bounds", msg("Bounds"), MEDIUM, 6),
    STRUCK := Technique("struck-combinations", msg("Struck combinations"), MEDIUM, 7),
    NAKED_PAIR := Technique("naked-pair", msg("Naked pair"), HARD, 8),
    HIDDEN_PAIR := Technique("hidden-pair", msg("Hidden pair"), HARD, 9),
    NAKED_TRIPLE := Technique("naked-triple", msg("Naked triple"), HARD, 10),
    HIDDEN_TRIPLE := Technique("hidden-triple", msg("Hidden triple"), HARD, 11),
    NAKED_QUAD := Technique("naked-quad", msg("Naked quad"), HARD, 12),
    HIDDEN_QUAD := Technique("hidden-quad", msg("Hidden quad"), HARD, 13),
    DEALING := Technique("dealing", msg("Dealing"), HARD, 14),
    ORDERINGS := Technique("orderings", msg("Orderings"), HARD, 15),
    AREA_SUM := Technique("area-sum", msg("Area sum"), EXPERT, 25),
    X_WING := Technique("x-wing", msg("X-wing"), EXPERT, 28),
    RECTANGLE := Technique("rectangle", msg("Rectangle"), EXPERT, 32),
    TRIAL := Technique("trial", msg("Trial"), Tier.TRIAL, 50),
)
