"""Depth-first search of one region at a time. `search.pxd` gives the C types.

A node is one digit tried in a square that inference left open. If it fails, the square loses that
digit and the search chooses afresh.
"""

from kakuro.puzzle import digits
from kakuro.solver.balance import Balance
from kakuro.solver.candidates import Candidates, zeros
from kakuro.solver.regions import Regions

SIZE = digits.SIZE
SOLVED, PAUSED, EXHAUSTED = 0, 1, 2
WINDOW = 1000
"""The most open squares that `_choose` compares. A region lists its squares outward from the first,
so a large one is filled from one side, and a node costs no more there than in a small one."""


class Search:
    """Starts from propagated candidates. `failed` is -1, or the run that failed last."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        self.balance, self.regions = Balance(candidates), Regions(candidates)
        slots = self.candidates.slots
        self.memory = zeros(slots + 3 * self.regions.size)
        self.failures = self.memory[:slots]
        # Three numbers per choice: its slot with the untried digits, the trail's length, `start`.
        self.choices = self.memory[slots:]
        self.nodes = 0
        self.failed = self.balance.mend(self.candidates.changes)
        self.enter(0, self.regions.size, 0)
        self.alive = self.failed < 0

    def enter(self, start: int, end: int, patience: int) -> None:
        """Begin on a region. The search restarts after `patience` failures, or never if that is 0.

        A search that restarts may find the same solution twice.
        """
        self.start, self.end = start, end
        self.patience = self.lives = patience
        self.depth = 0
        self.suspect = -1
        self.alive = True

    def attempt(self, slot: int, mask: int) -> bool:
        """Keep only these candidates of a square, and say whether the board survives."""
        changes = self.candidates.changes
        self.candidates.restrict(slot, mask)
        failed = self.candidates.propagate()
        if failed < 0:
            failed = self.balance.mend(changes)
        if failed >= 0:
            self.failed = failed
            self.failures[failed] = min(self.failures[failed] + 1, 1 << 24)
        return failed < 0

    def advance(self, limit: int) -> int:
        """Go on to the next solution, to the end of the region's search, or to node `limit`."""
        while True:
            if self.alive:
                slot = self._choose()
                if slot < 0:
                    self.alive = False
                    return SOLVED
                if self.nodes >= limit:
                    return PAUSED
                self.nodes += 1
                mask = self._likeliest(slot)
                self.choices[self.depth] = (slot << 9) | (self.candidates.masks[slot] ^ mask)
                self.choices[self.depth + 1] = self.candidates.changes
                self.choices[self.depth + 2] = self.start
                self.depth += 3
            elif self.depth:
                self._back_to(self.depth - 3)
                slot, mask = self.choices[self.depth] >> 9, self.choices[self.depth] & 511
            else:
                return EXHAUSTED
            self.alive = self.attempt(slot, mask)
            if not self.alive:
                self._learn(slot)

    def _back_to(self, depth: int) -> None:
        self.depth = depth
        self.candidates.undo(self.choices[depth + 1])
        self.start = self.choices[depth + 2]

    def _learn(self, slot: int) -> None:
        if self.suspect < 0:
            self.suspect = slot
        self.lives -= 1
        if self.patience and self.lives <= 0 and self.depth:
            # One bad early choice can stall a loose board. Patience grows, so the search ends.
            self.patience += self.patience // 4
            self.lives = self.patience
            self._back_to(0)
            self.alive = True

    def _choose(self) -> int:
        """The open square with the lowest ratio of candidates to failures of its runs, or -1.

        A square that has just failed comes first, until it is filled: that finds the choice to
        blame without searching all those in between.
        """
        if self.suspect >= 0 and SIZE[self.candidates.masks[self.suspect]] > 1:
            return self.suspect
        self.suspect = -1
        best, best_size, best_weight = -1, 1, 0
        for at in range(self.start, self.end):
            slot = self.regions.squares[at]
            size = SIZE[self.candidates.masks[slot]]
            if size == 1:
                self.regions.swap(at, self.start)
                self.start += 1
                continue
            weight = 2 + self.failures[self.candidates.run_of[slot]]
            weight += self.failures[self.candidates.run_of[self.candidates.twin[slot]]]
            if size * best_weight < best_size * weight:
                best, best_size, best_weight = slot, size, weight
            if at - self.start >= WINDOW:
                break
        return best

    def _likeliest(self, slot: int) -> int:
        """The candidate nearest to the square's flow, which already suits every sum."""
        mask = self.candidates.masks[slot]
        up = down = 1 << (self.balance.flow[slot] - 1)
        while not mask & (up | down):
            up, down = up << 1, down >> 1
        return (mask & up) or down
