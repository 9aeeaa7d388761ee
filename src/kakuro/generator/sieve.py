"""The tiers up to hard, on a board whose sums keep changing.

Its sums always come from a filling, so nothing here can fail. A *cell* is as in `shaper`. A run
goes by twice its clue's cell, plus one if it runs down. So `run & 1` is 1 for a down run, and
`~run & 1` is 1 if the runs that cross it go down. The queue and the trail work as in
`solver/candidates.py`.
"""

from kakuro.puzzle import digits, tables
from kakuro.puzzle.tables import zeros
from kakuro.reasoning import one_run
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.one_run import OneRun

BIT, SIZE, CLUE, USABLE = digits.BIT, digits.SIZE, tables.CLUE, tables.USABLE
DOUBT = [(0, 0, 4, 6, 7, 8, 9, 10, 11, 12)[size] for size in digits.SIZE]
"""[mask]: how far a square is from decided."""
EASY = Tier.EASY.value
_, SAME, NARROWED, _ = one_run.OUTCOMES


class Sieve:
    def __init__(self, shape: list[int], cols: int, tier: int) -> None:
        cells = len(shape)
        self.cells, self.cols, self.tier = cells, cols, tier
        self.masks, self.trail = zeros(cells), zeros(8 * cells + 1)
        self.run_of, self.length, self.total = zeros(2 * cells), zeros(2 * cells), zeros(2 * cells)
        self.queued, self.queue = zeros(2 * cells), zeros(4 * cells)
        self.pinned, self.hidden, self.given = zeros(2 * cells), zeros(2 * cells), zeros(cells)
        """The runs whose sums must stay, those whose sums are not shown, and the given cells."""
        self.has_pins = False
        self.one = OneRun()
        self.wrap = 1
        while self.wrap < 2 * cells:
            self.wrap += self.wrap + 1
        self.head = self.tail = self.changes = self.doubt = 0
        self._find_runs(shape)

    def _find_runs(self, shape: list[int]) -> None:
        for cell in range(self.cells):
            for down in range(2 * shape[cell]):
                before = cell - (self.cols if down else 1)
                run = self.run_of[2 * before + down] if shape[before] else 2 * before + down
                self.run_of[2 * cell + down] = run
                self.length[run] += 1
            self.masks[cell] = 511 * shape[cell]
            self.doubt += DOUBT[self.masks[cell]]

    def pin(self, run: int) -> None:
        self.pinned[run], self.has_pins = 1, True

    def give(self, cell: int, digit: int) -> None:
        """Make the cell a given. Call this before any propagation."""
        self.doubt -= DOUBT[self.masks[cell]]
        self.masks[cell], self.given[cell], self.has_pins = BIT[digit], 1, True

    def hide(self, run: int, is_hidden: bool) -> int:
        """Hide or show a run's sum. Returns the doubt that the tier then leaves."""
        self.hidden[run] = is_hidden
        self.propagate_afresh()
        return self.doubt

    def hideable(self) -> list[int]:
        runs = range(2 * self.cells)
        return [r for r in runs if self.length[r] > 1 and not (self.pinned[r] or self.hidden[r])]

    def shown(self, run: int) -> int:
        """Its sum, or 0 if that is hidden."""
        return self.total[run] * (1 - self.hidden[run])

    def totals(self) -> list[int]:
        return [self.shown(run) for run in range(2 * self.cells)]

    def undecided(self) -> list[int]:
        return [cell for cell in range(self.cells) if SIZE[self.masks[cell]] > 1]

    def doubt_at(self, tier: int) -> int:
        """Switch to a tier, and propagate with it."""
        self.tier = tier
        self.propagate_afresh()
        return self.doubt

    def cell_of(self, run: int, at: int) -> int:
        return (run >> 1) + (at + 1) * (self.cols if run & 1 else 1)

    def usable(self, run: int) -> int:
        return USABLE[CLUE[self.shown(run) * 10 + self.length[run]]]

    def hold(self, run: int) -> None:
        """Leave a run out of all reasoning until it is released."""
        self.queued[run] = 1

    def release(self, run: int) -> None:
        self.queued[run] = 0
        self._enqueue(run, 1)

    def propagate_afresh(self) -> None:
        self.undo(0)
        for run in range(2 * self.cells):
            self._enqueue(run, self.length[run] > 0)
        self.propagate()

    def propagate(self) -> None:
        while self.head != self.tail:
            run = self.queue[self.head & self.wrap]
            self.head += 1
            self.queued[run] = 0
            self._narrow(run)
        self.head = self.tail = 0

    def undo(self, changes: int) -> None:
        while self.changes > changes:
            self.changes -= 1
            cell, mask = self.trail[self.changes] >> 9, self.trail[self.changes] & 511
            self.doubt += DOUBT[mask] - DOUBT[self.masks[cell]]
            self.masks[cell] = mask

    def _enqueue(self, run: int, wanted: int) -> None:
        self.queue[self.tail & self.wrap] = run
        self.tail += wanted & ~self.queued[run]
        self.queued[run] |= wanted

    def _keep(self, run: int, cell: int, mask: int) -> int:
        """Set a square's candidates. If that is news to the tier, queue the crossing run."""
        before = self.masks[cell]
        changed = mask != before
        self.masks[cell] = mask
        self.doubt += DOUBT[mask] - DOUBT[before]
        self.trail[self.changes] = (cell << 9) | before
        self.changes += changed
        changed &= (self.tier > EASY) | (SIZE[mask] == 1)
        self._enqueue(self.run_of[2 * cell + (~run & 1)], changed)
        return changed

    def _narrow(self, run: int) -> None:
        one, step = self.one, self.cols if run & 1 else 1
        one.total, one.length, first = self.shown(run), self.length[run], (run >> 1) + step
        undecided = 0
        for at in range(one.length):
            mask = one.masks[at] = self.masks[first + at * step]
            undecided |= mask & (mask - 1)  # All but its lowest digit.
        outcome = one.narrow(self.tier) if undecided else SAME
        if outcome == SAME:
            return
        again = undecided = 0
        for at in range(one.length):
            mask = one.kept[at]
            again |= self._keep(run, first + at * step, mask)
            undecided |= mask & (mask - 1)
        self._enqueue(run, again & (outcome == NARROWED) & (undecided != 0))
