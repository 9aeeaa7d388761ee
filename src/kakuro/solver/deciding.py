"""Whether a board has no solution, one or several: inference first, then region by region.

`deciding.pxd` gives the C types.
"""

from kakuro.solver.candidates import Candidates
from kakuro.solver.progress import Progress, unwatched
from kakuro.solver.search import EXHAUSTED, PAUSED, Search

PATIENCE = 30
"""The failures before a search first starts again."""
SLICE = 1000
"""Compiled code takes no notice of Ctrl-C, so it reports its progress after this many nodes."""
MasksBySlot = dict[int, int]


class Decision:
    def __init__(self, solutions: tuple[str, ...], nodes: int, ran_out: bool, failed: int) -> None:
        self.solutions, self.nodes, self.ran_out = solutions, nodes, ran_out
        self.failed = failed
        """With no solution, the slot of a run near the cause."""

    @property
    def is_impossible(self) -> bool:
        return not self.solutions and not self.ran_out


def decide(
    lines: bytes, rows: int, cols: int, budget: int, enough: int, progress: Progress = unwatched
) -> Decision:
    """Up to `enough` solutions, which is 1 or 2."""
    candidates = Candidates(lines, rows, cols)
    if (failed := candidates.propagate()) >= 0:
        return Decision((), 0, False, failed)
    if "0" not in (digits := candidates.digits()):
        return Decision((digits,), 0, False, -1)
    search = Search(candidates)
    if search.failed >= 0:
        return Decision((), 0, False, search.failed)
    found, ran_out = fill(search, budget, enough, progress)
    solutions = tuple([candidates.digits_with(filling) for filling in found])
    return Decision(solutions, search.nodes, ran_out, -1 if found else search.failed)


def fill(
    search: Search, budget: int, enough: int, progress: Progress
) -> tuple[list[MasksBySlot], bool]:
    """Up to `enough` fillings of all the open squares, and whether the budget ran out."""
    first: MasksBySlot = {}
    second: MasksBySlot = {}
    ran_out = False
    for start, end in search.regions.split(0, search.regions.size):
        # One region with two fillings is enough for two solutions.
        found, stopped = _fillings(search, start, end, budget, 1 if second else enough, progress)
        ran_out |= stopped
        if not found:
            return [], stopped
        first |= found[0]
        second = found[1] if found[1:] else second
    return [first, first | second] if second else [first], ran_out


def _fillings(
    search: Search, start: int, end: int, budget: int, enough: int, progress: Progress
) -> tuple[list[MasksBySlot], bool]:
    """Fillings of one region, and whether the budget ran out."""
    found: list[MasksBySlot] = []
    changes, ran_out = search.candidates.changes, False
    search.enter(start, end, PATIENCE)
    while len(found) < enough and not ran_out:
        outcome = search.advance(min(budget, search.nodes + SLICE))
        if outcome == EXHAUSTED:
            break
        if outcome == PAUSED:
            ran_out = search.nodes >= budget
            progress(search.nodes)
        elif (filling := search.regions.masks(start, end)) not in found:
            found.append(filling)
    search.candidates.undo(changes)
    return found, ran_out
