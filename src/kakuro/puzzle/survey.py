"""One pass over `Puzzle.lines` for what is amiss in any run. `survey.pxd` gives the C types."""

from kakuro.puzzle.digits import sum_range

HAS_RUN, UNPAIRED, IMPOSSIBLE = 1, 2, 4
"""UNPAIRED marks a run without a sum, or a sum without a run."""


def _flags(total: int, length: int) -> int:
    if not length:
        return UNPAIRED if total else 0
    if length > 9 or (total and not sum_range(length)[0] <= total <= sum_range(length)[1]):
        return HAS_RUN | IMPOSSIBLE
    return HAS_RUN | (UNPAIRED if length > 1 and not total else 0)


# A run is packed as 64 times its length plus its sum. From 640 on, it has ten squares or more.
FLAGS = [_flags(run % 64, run // 64) for run in range(641)]


def survey(lines: bytes) -> int:
    """The flags of all the runs together."""
    flags = run = 0
    for square in lines:
        # All ones for a dark square, and 0 for a white one. An `if` would often be mispredicted.
        if_dark = (square >> 6) - 1
        flags |= FLAGS[min(run, 640)] & if_dark
        # A white square makes the run one longer, and a dark one starts the next with its sum.
        run = ((run + 64) & ~if_dark) | (square & if_dark)
    return flags | FLAGS[min(run, 640)]
