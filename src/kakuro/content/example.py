"""The puzzles that a printed book, and a worksheet, show with their rules."""

from kakuro import formats

EXAMPLE = formats.read_one(
    r"""
    \    4\  11\  \    \
    \3   .   .    23\  \
    \14  .   .    .    16\
    \    \20 .    .    .
    \    \   \17  .    .
    """
).puzzle
CHILDS_EXAMPLE = formats.read_one(
    r"""
    \    8\  3\
    \4   3   1
    \7   5   2
    """
).puzzle
