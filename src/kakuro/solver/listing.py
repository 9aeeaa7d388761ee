"""Every solution in turn.

The remaining solutions are grouped by the first square in which they differ from the last one
found, and each group gets a search of its own. A single search for them all could not restart when
it stalls, because it would then list some solutions twice.
"""

from collections.abc import Iterator

from kakuro.puzzle.digits import ALL
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.candidates import Candidates
from kakuro.solver.deciding import fill
from kakuro.solver.progress import Progress, unwatched
from kakuro.solver.search import Search


def all_solutions(puzzle: Puzzle, budget: int, progress: Progress = unwatched) -> Iterator[str]:
    """Raises BudgetError. Moving on to the next group also costs a node."""
    candidates = Candidates(puzzle.lines, puzzle.rows, puzzle.cols)
    if candidates.propagate() >= 0:
        return
    search = Search(candidates)
    # Each entry is a square fixed to a solution's digit: slot, mask, and the trail's length before.
    held: list[tuple[int, int, int]] = []
    is_alive, turns, listed = search.failed < 0, 0, 0
    while True:
        found, ran_out = fill(search, budget - turns, 1, progress) if is_alive else ([], False)
        for filling in found:
            yield candidates.digits_with(filling)
            listed += 1
            for slot, digit in filling.items():
                changes = candidates.changes
                search.attempt(slot, digit)
                if candidates.changes > changes:
                    held.append((slot, digit, changes))
        if ran_out or (held and search.nodes + turns >= budget):
            raise BudgetError(
                f"the budget of {budget:,} nodes ran out; solutions so far: {listed:,}"
            )
        if not held:
            return
        slot, digit, changes = held.pop()
        candidates.undo(changes)
        is_alive, turns = search.attempt(slot, ALL ^ digit), turns + 1
