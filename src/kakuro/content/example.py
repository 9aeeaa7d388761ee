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
    \    7\  5\
    \4   1   3
    \8   6   2
    """
).puzzle
