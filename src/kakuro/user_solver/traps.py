r"""Small boards that show the usual faults of a solver, as `down\across` grids.

Every run has a sum and at least two squares, as a solver written for a course may assume. A fault
that allows too much gets a board that it alone can fill, since a solver that stops at its first
answer might otherwise meet the right one first. The sums round a long run leave few choices, so
that a plain backtracker is quick.
"""

from dataclasses import dataclass

from kakuro import formats
from kakuro.puzzle.model import Puzzle


@dataclass(frozen=True, slots=True)
class Trap:
    name: str
    boards: tuple[Puzzle, ...]


def _trap(name: str, *grids: str) -> Trap:
    """Each grid is also transposed, for the solver whose fault is in one direction only."""
    boards = [formats.read_one(grid).puzzle for grid in grids]
    both_ways = (turned for board in boards for turned in (board, board.transposed()))
    return Trap(name, tuple(dict.fromkeys(both_ways)))


TWICE_IN_A_ROW = _trap(
    "A digit twice in a row, in different runs",
    r"""
    \    7\   14\  \      22\  10\
    \14  .    .    12\14  .    .
    \27  .    .    .      .    .
    \    \10  .    .      .    \
    """,
)
TRAPS = (
    _trap(
        "The smallest board",
        r"""
        \    16\  6\
        \14  .    .
        \8   .    .
        """,
    ),
    _trap(
        "Across and down sums in one square",
        r"""
        \    \    17\  16\
        \    3\8  .    .
        \17  .    .    .
        \11  .    .    \
        """,
    ),
    _trap(
        "A board that is not square",
        r"""
        \    8\   17\  \    \
        \16  .    .    16\  8\
        \25  .    .    .    .
        \    \    \8   .    .
        """,
    ),
    _trap(
        "An impossible board",
        # The across and down sums have different totals.
        r"""
        \    9\   12\
        \10  .    .
        \7   .    .
        """,
        # They have the same total, but 3 across and 17 down share a square.
        r"""
        \    17\  3\
        \3   .    .
        \17  .    .
        """,
    ),
    _trap(
        "A zero would fit",
        r"""
        \    4\   11\
        \3   .    .
        \12  .    .
        """,
        r"""
        \    3\   14\
        \12  .    .
        \5   .    .
        """,
    ),
    _trap(
        "A repeat would fit, next door",
        r"""
        \    7\   11\
        \14  .    .
        \4   .    .
        """,
        r"""
        \    15\  17\
        \16  .    .
        \16  .    .
        """,
    ),
    _trap(
        "A repeat would fit, far apart",
        r"""
        \    9\   16\  7\
        \9   .    .    .
        \23  .    .    .
        """,
        # This board can be filled only with the same digit at both ends of 37 across. The run has
        # eight squares, since in a run of nine a single repeat would change the total.
        r"""
        \    4\   14\  \    \      14\  3\   \    \
        \9   .    .    17\  17\10  .    .    4\   4\
        \37  .    .    .    .      .    .    .    .
        \    \    \17  .    .      \    \4   .    .
        """,
    ),
    TWICE_IN_A_ROW,
    _trap(
        "Runs of six to nine",
        # Runs of up to five squares are tested by the solvable boards above.
        r"""
        \    9\   14\  \    \     4\  8\
        \16  .    .    5\   12\3  .   .
        \21  .    .    .    .     .   .
        \    \    \12  .    .     \   \
        """,
        r"""
        \    17\  10\  \    \     8\  13\  16\
        \16  .    .    12\  5\23  .   .    .
        \30  .    .    .    .     .   .    .
        \    \    \12  .    .     \   \    \
        """,
        r"""
        \    17\  10\  \    \    9\   3\  \    \
        \16  .    .    17\  7\3  .    .   6\   11\
        \44  .    .    .    .    .    .   .    .
        \    \    \10  .    .    \    \7  .    .
        """,
        r"""
        \    13\  3\   \    \      3\   17\  \    \    \
        \9   .    .    17\  16\11  .    .    4\   11\  15\
        \45  .    .    .    .      .    .    .    .    .
        \    \    \17  .    .      \    \17  .    .    .
        """,
    ),
    _trap(
        "Given digits",
        # The same sums twice: only the given says which solution is meant.
        r"""
        \    17\  17\
        \17  8    .
        \17  .    .
        """,
        r"""
        \    17\  17\
        \17  9    .
        \17  .    .
        """,
        # The givens themselves break a rule: a repeat, and then a total.
        r"""
        \    12\  11\
        \8   4    4
        \15  .    .
        """,
        r"""
        \    16\  6\
        \14  9    5
        \8   7    2
        """,
    ),
    _trap(
        "Several solutions",
        r"""
        \    17\  17\
        \17  .    .
        \17  .    .
        """,
        r"""
        \    7\   7\   7\
        \7   .    .    .
        \7   .    .    .
        \7   .    .    .
        """,
    ),
)
