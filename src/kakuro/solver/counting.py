"""The exact number of solutions, without visiting each.

After every choice the open squares fall into regions whose counts multiply, and a region that is
met again in the same state is not counted again.
"""

from array import array
from collections.abc import Generator
from heapq import heapify, heappop, heappush

from kakuro.puzzle.digits import BIT, DIGITS, SIZE
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.candidates import Candidates
from kakuro.solver.progress import Progress
from kakuro.solver.search import Search

LARGEST_REMEMBERED = 200
"""In squares. A larger region seldom recurs, and keeping its state would take too much memory."""
MEMORY = 60_000_000
"""Bytes of remembered counts, roughly. Beyond this they are dropped."""
WIDEST = 40
"""`_ranks` does not join up more neighbours than this. No order makes such a count feasible."""
SQUARES_A_NODE = 200
"""A choice reads its whole region, so it costs one extra node for every this many squares."""
STRIDE = 500
"""The nodes between two reports of progress."""
Task = Generator[tuple[int, int], int, int]


def count_solutions(puzzle: Puzzle, budget: int, progress: Progress) -> tuple[int | None, int]:
    """The count for a puzzle that has a solution, or None if the budget ran out; and the nodes."""
    counter = _Counter(puzzle, budget)
    # Generators stand in for recursion, since a large board is deeper than Python allows.
    stack = [counter.product(0, counter.search.regions.size)]
    count, due = None, STRIDE
    while stack:
        if counter.nodes >= due:
            progress(counter.nodes)
            due = counter.nodes + STRIDE
        try:
            region = next(stack[-1]) if count is None else stack[-1].send(count)
        except StopIteration as done:
            stack.pop()
            count = done.value
        except BudgetError:
            return None, counter.nodes
        else:
            stack.append(counter.fillings(*region))
            count = None
    return count, counter.nodes


class _Counter:
    def __init__(self, puzzle: Puzzle, budget: int) -> None:
        candidates = Candidates(puzzle.lines, puzzle.rows, puzzle.cols)
        candidates.propagate()
        self.search, self.budget, self.nodes = Search(candidates), budget, 0
        regions = self.search.regions
        self._rank = _ranks(puzzle, regions.masks(0, regions.size))
        self._known: dict[bytes, int] = {}
        self._memory = 0

    def product(self, start: int, end: int) -> Task:
        product = 1
        for region in self.search.regions.split(start, end):
            product *= yield region
            if not product:
                break
        return product

    def fillings(self, start: int, end: int) -> Task:
        search, state = self.search, b""
        if end - start <= LARGEST_REMEMBERED:
            state = array("q", search.regions.state(start, end)).tobytes()
            if state in self._known:
                return self._known[state]
        slot, mask = self._choose(start, end)
        if end - start == 1:
            return SIZE[mask]
        count, changes = 0, search.candidates.changes
        for digit in DIGITS[mask]:
            if self.nodes >= self.budget:
                raise BudgetError
            self.nodes = min(self.budget, self.nodes + 1 + (end - start) // SQUARES_A_NODE)
            if search.attempt(slot, BIT[digit]):
                count += yield from self.product(start, end)
            search.candidates.undo(changes)
        if state:
            self._remember(state, count)
        return count

    def _choose(self, start: int, end: int) -> tuple[int, int]:
        candidates = self.search.regions.masks(start, end)
        slot = max(candidates, key=self._rank.__getitem__)
        return slot, candidates[slot]

    def _remember(self, state: bytes, count: int) -> None:
        self._memory += len(state) + 150
        if self._memory > MEMORY:
            self._known.clear()
            self._memory = 0
        self._known[state] = count


def _ranks(puzzle: Puzzle, candidates: dict[int, int]) -> dict[int, int]:
    """A rank for each open square. Those that best cut the board apart rank highest.

    The square with the fewest neighbours is removed, its neighbours are joined to each other, and
    so on. The squares that are removed last are the ones that hold the rest together.
    """
    slots = [puzzle.slot(place, "across") for place in puzzle.whites]
    near: dict[int, set[int]] = {slot: set() for slot in candidates}
    for run in puzzle.runs:
        members = {slots[square] for square in run.squares if slots[square] in near}
        for slot in members:
            near[slot] |= members - {slot}
    waiting = [(len(others), slot) for slot, others in near.items()]
    heapify(waiting)
    ranks: dict[int, int] = {}
    while waiting:
        degree, slot = heappop(waiting)
        if slot in ranks or degree != len(near[slot]):
            continue
        ranks[slot] = len(ranks)
        others = near.pop(slot)
        for other in others:
            if degree <= WIDEST:
                near[other] |= others
            near[other] -= {slot, other}
            heappush(waiting, (len(near[other]), other))
    return ranks
