"""The open squares, grouped into regions that share no run. `regions.pxd` gives the C types.

A region is a slice of one array, and is only ever shuffled within itself. So a region stays whole
while its parts are searched, and going back needs no copy.
"""

from kakuro.puzzle import digits, tables
from kakuro.solver.candidates import Candidates, zeros

SIZE, SUM, SINGLE = digits.SIZE, digits.SUM, tables.SINGLE


class Regions:
    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        slots = self.candidates.across_slots
        self.memory = zeros(2 * slots)
        self.squares = self.memory[:slots]
        self.index = self.memory[slots:]
        self.size = 0
        for slot in range(slots):
            self.squares[self.size], self.index[slot] = slot, self.size
            self.size += SIZE[self.candidates.masks[slot]] > 1

    def swap(self, at: int, other: int) -> None:
        slot, another = self.squares[at], self.squares[other]
        self.squares[at], self.index[another] = another, at
        self.squares[other], self.index[slot] = slot, other

    def split(self, start: int, end: int) -> list[tuple[int, int]]:
        """The regions into which the slice now falls, leaving out the squares that are decided."""
        parts = []
        while start < end:
            reach = start + 1
            if not SINGLE[self.candidates.masks[self.squares[start]]]:
                at = start
                while at < reach:
                    reach = self._gather(self.squares[at], reach)
                    reach = self._gather(self.candidates.twin[self.squares[at]], reach)
                    at += 1
                parts.append((start, reach))
            start = reach
        return parts

    def _gather(self, slot: int, reach: int) -> int:
        """Bring the open squares of the slot's run into the region that ends at `reach`."""
        run = self.candidates.run_of[slot]
        for other in range(run + 1, self.candidates.end[run]):
            at = self.index[min(other, self.candidates.twin[other])]
            if not SINGLE[self.candidates.masks[other]] and at >= reach:
                self.swap(at, reach)
                reach += 1
        return reach

    def masks(self, start: int, end: int) -> dict[int, int]:
        """Each square's mask, by its slot in the rows."""
        masks = {}
        for at in range(start, end):
            masks[self.squares[at]] = self.candidates.masks[self.squares[at]]
        return masks

    def state(self, start: int, end: int) -> list[int]:
        """A key for the region's solution count: its squares, candidates and remaining sums."""
        state = []
        for at in range(start, end):
            slot = self.squares[at]
            # One number per square: its slot, nine bits of candidates, and six bits for the
            # remaining sum of each of its runs.
            number = (slot << 9) | self.candidates.masks[slot]
            number = (number << 6) | self._rest(slot)
            state.append((number << 6) | self._rest(self.candidates.twin[slot]))
        state.sort()
        return state

    def _rest(self, slot: int) -> int:
        run = self.candidates.run_of[slot]
        fixed = 0
        for other in range(run + 1, self.candidates.end[run]):
            fixed |= SINGLE[self.candidates.masks[other]]
        return max(0, self.candidates.lines[run] - SUM[fixed])
