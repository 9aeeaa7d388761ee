"""Whether all the sums can be met at once, if digits may repeat. `balance.pxd` gives the C types.

Narrowing sees one run at a time, so it can search for ever in an area whose across and down sums
cannot agree. Taken alone, the sums are a flow: runs are its nodes, and each square is an edge that
carries between its lowest and its highest candidate. One such flow is kept and mended as candidates
go. Taking a choice back only widens the bounds, so the flow needs no trail.
"""

from kakuro.puzzle import tables
from kakuro.solver.candidates import Candidates, zeros

TALLY = tables.TALLY


class Balance:
    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        slots = self.candidates.slots
        self.memory = zeros(7 * slots)
        self.flow = self.memory[:slots]
        self.excess = self.memory[slots : 2 * slots]
        # The runs that may have an excess, and a flag for each.
        self.uneven = self.memory[2 * slots : 3 * slots]
        self.listed = self.memory[3 * slots : 4 * slots]
        # A breadth-first search: the runs that it reached, a flag for each, and the way back.
        self.reached = self.memory[4 * slots : 5 * slots]
        self.seen = self.memory[5 * slots : 6 * slots]
        self.came_by = self.memory[6 * slots :]
        self.pending = self.size = 0
        for slot in range(slots):
            self.excess[slot] = -self.candidates.lines[slot]  # Only a clue's is ever read.
        for slot in range(self.candidates.across_slots):
            tally = TALLY[self.candidates.masks[slot]]
            if tally:
                # Start midway, rounding up and down by turns so that the errors cancel.
                lowest, highest = tally & 255, (tally >> 8) & 255
                self._add(slot, (lowest + highest + (slot & 1)) >> 1)

    def _add(self, slot: int, amount: int) -> None:
        twin = self.candidates.twin[slot]
        self.flow[slot] = self.flow[twin] = self.flow[slot] + amount
        self._tip(self.candidates.run_of[slot], amount)
        self._tip(self.candidates.run_of[twin], amount)

    def _tip(self, run: int, amount: int) -> None:
        # A run without a sum takes any amount.
        if self.candidates.lines[run]:
            self.excess[run] += amount
            self.uneven[self.pending] = run
            self.pending += 1 - self.listed[run]
            self.listed[run] = 1

    def mend(self, changes: int) -> int:
        """Fit the flow to the trail from `changes` on. Returns -1, or a run that can't balance."""
        for at in range(changes, self.candidates.changes):
            slot = self.candidates.trail[at] >> 9
            tally = TALLY[self.candidates.masks[slot]]
            lowest, highest = tally & 255, (tally >> 8) & 255
            amount = min(max(self.flow[slot], lowest), highest) - self.flow[slot]
            if amount:
                self._add(slot, amount)
        while self.pending:
            run = self.uneven[self.pending - 1]
            if not self.excess[run]:
                self.pending -= 1
                self.listed[run] = 0
            elif not self._pass_on(run):
                return run
        return -1

    def _pass_on(self, origin: int) -> bool:
        """Move one unit of a run's excess or shortfall to the nearest run that can absorb it."""
        candidates = self.candidates
        for at in range(self.size):
            self.seen[self.reached[at]] = 0
        self.seen[origin] = 1
        self.reached[0], self.size = origin, 1
        across_step = -1 if (self.excess[origin] > 0) == (origin < candidates.across_slots) else 1
        at = 0
        while at < self.size:
            run = self.reached[at]
            at += 1
            step = across_step if run < candidates.across_slots else -across_step
            for slot in range(run + 1, candidates.end[run]):
                # The square's highest candidate if the flow is to rise, and otherwise its lowest.
                bound = (TALLY[candidates.masks[slot]] >> (8 if step > 0 else 0)) & 255
                other = candidates.run_of[candidates.twin[slot]]
                if self.flow[slot] == bound or self.seen[other]:
                    continue
                self.came_by[other] = slot
                if self.excess[other] * step < 0 or not candidates.lines[other]:
                    while other != origin:
                        self._add(self.came_by[other], step)
                        other, step = candidates.run_of[self.came_by[other]], -step
                    return True
                self.seen[other] = 1
                self.reached[self.size] = other
                self.size += 1
        return False
