"""What the Course teaches, and when a technique counts as learnt."""

from kakuro.reasoning.ladder import LADDER, Tier

TAUGHT = tuple(technique for technique in LADDER if technique.tier < Tier.TRIAL)
"""`data/course.txt` has an equal number of puzzles for each in turn."""
DIGITS_TO_LEARN = 2
"""A technique is learnt after this many unaided digits that need it, since one might be luck. Each
of a technique's puzzles has at least one digit that needs it."""
