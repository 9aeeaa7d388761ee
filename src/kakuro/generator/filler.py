"""Digits whose sums need no guess.

The sums of a random filling almost never have one solution. So digits are annealed, scored by the
*doubt* that a tier leaves, which grows with the candidates of the undecided squares. The work goes
a *window* at a time: a few runs around an open square. What follows without those runs is worked
out once, and each change then costs only what depends on them.
"""

from kakuro.generator.filling import Filling
from kakuro.puzzle import digits
from kakuro.puzzle.tables import zeros

BIT, SIZE = digits.BIT, digits.SIZE
WINDOW_RUNS, WINDOW_CHANGES = 10, 72
WIDEST_WINDOW = 48
"""The most runs in a window, counting pinned ones. WINDOW_RUNS counts only those not pinned."""
PER_DOUBT = 20
"""The loss for one more unit of doubt, in eighths of what `Random.tolerates` takes."""
# These two bring the digits and the one-combination clues near those of published puzzles.
DIGIT_COST = [0, -3, -1, 0, 1, 2, 2, 1, 0, -2]
ONE_COMBINATION = -3
NEVER = 10_000
"""A cost that the annealer does not tolerate."""


class Filler:
    def __init__(self, filling: Filling, keenness: int) -> None:
        self.filling = filling
        self.sieve, self.random = self.filling.sieve, self.filling.random
        self.keenness = keenness
        """How much changes favour clues that leave few candidates."""
        self.window, self.loose = zeros(WIDEST_WINDOW), zeros(WIDEST_WINDOW * 14)
        self.runs = self.unpinned = self.choices = self.stuck = 0

    def sharpen(self, steps: int) -> None:
        """A head start, scored only by the digits that each square's two clues share."""
        for _ in range(steps):
            self.change_one(3 * self.keenness)

    def improve(self, windows: int) -> int:
        """Anneal this many windows, or until no doubt is left. Returns the remaining doubt."""
        sieve = self.sieve
        sieve.propagate_afresh()
        for _ in range(windows):
            if not sieve.doubt:
                break
            self.stuck = self._any_white()
            while SIZE[sieve.masks[self.stuck]] == 1:
                self.stuck = self._any_white()
            self._anneal_window(self.stuck, 0)
        return sieve.doubt

    def wander(self, windows: int) -> None:
        """Change digits here and there, but only so that the tier still finishes the board."""
        for _ in range(windows):
            self._anneal_window(self._any_white(), 1)

    def stump(self, steps: int) -> bool:
        """Make single moves until the tier no longer finishes the board."""
        for _ in range(steps):
            self.change_one(0)
            self.sieve.propagate_afresh()
            if self.sieve.doubt:
                return True
        return False

    def take_back(self) -> None:
        """Undo the last single move, if it stayed."""
        self.filling.flip()
        self.filling.changes = 0

    def change_one(self, keenness: int) -> bool:
        """Try another digit in one square, judged by `_looks` alone. Returns whether it stays."""
        filling, cell = self.filling, self._any_white()
        filling.changes = 0
        # Among pinned sums, two digits may have to change places.
        barred = BIT[filling.digits[cell]] if self.sieve.has_pins else filling.taken(cell)
        free = filling.allowed & ~barred
        return free != 0 and self._try(cell, filling.pick(free), keenness)

    def _any_white(self) -> int:
        return self.filling.whites[self.random.below(self.filling.count)]

    def _try(self, cell: int, digit: int, keenness: int) -> bool:
        """Make the move if it is possible, and if the annealer tolerates its cost in `_looks`."""
        filling = self.filling
        if not filling.move(cell, digit):
            return False
        after = self._looks(keenness)
        filling.flip()
        if self.random.tolerates(after - self._looks(keenness)):
            filling.flip()
            return True
        filling.changes = 0
        return False

    def _anneal_window(self, middle: int, is_strict: int) -> None:
        sieve, filling = self.sieve, self.filling
        doubt = sieve.doubt
        self._open_window(middle)
        sieve.propagate_afresh()
        base = sieve.changes
        for _ in range(WINDOW_CHANGES):
            cell = self.loose[self.random.below(self.choices)]
            digit = filling.pick(filling.allowed & ~BIT[filling.digits[cell]])
            if not self._try(cell, digit, self.keenness):
                continue
            self._propagate_window()
            loss = ((sieve.doubt - doubt) * PER_DOUBT) >> 3
            if not sieve.doubt or (not is_strict and self.random.tolerates(loss)):
                doubt = sieve.doubt
            else:
                self.take_back()
            sieve.undo(base)
            if not doubt and not is_strict:
                break
        self._propagate_window()
        filling.has_window = False
        for at in range(self.runs):
            filling.in_window[self.window[at]] = 0

    def _open_window(self, middle: int) -> None:
        """Hold the nearest runs, and list the squares whose runs are both among them.

        An open square is listed three times, so that it is changed more often.
        """
        sieve = self.sieve
        self.runs = self.unpinned = self.choices = 0
        self.filling.has_window = True
        turn = self.random.below(2)
        self._add(sieve.run_of[2 * middle + turn])
        self._add(sieve.run_of[2 * middle + 1 - turn])
        done = 0
        while done < self.runs:
            run = self.window[done]
            done += 1
            for at in range(sieve.length[run]):
                cell = sieve.cell_of(run, at)
                crossing = sieve.run_of[2 * cell + (~run & 1)]
                if (self.unpinned < WINDOW_RUNS and self.runs < WIDEST_WINDOW) or done <= 2:
                    self._add(crossing)
                if self.filling.in_window[crossing] > done:
                    for _ in range(3 if SIZE[sieve.masks[cell]] > 1 else 1):
                        self.loose[self.choices] = cell
                        self.choices += 1

    def _add(self, run: int) -> None:
        if not self.filling.in_window[run]:
            self.window[self.runs] = run
            self.runs += 1
            self.unpinned += 1 - self.sieve.pinned[run]
            self.filling.in_window[run] = self.runs
            self.sieve.hold(run)

    def _propagate_window(self) -> None:
        for at in range(self.runs):
            self.sieve.release(self.window[at])
        self.sieve.propagate()

    def _looks(self, keenness: int) -> int:
        """A cost for the last move that takes no reasoning to work out.

        It counts the limits on digits and sums, the mix of digits, and how many candidates the
        sums alone leave in the runs of the move's first square.
        """
        sieve, filling, cost = self.sieve, self.filling, 0
        for at in range(filling.changes):
            cell = filling.moved[at]
            cost += DIGIT_COST[filling.digits[cell]]
            if filling.may_exceed:
                cost += NEVER * filling.excess(cell)
        for down in range(2):
            run = sieve.run_of[2 * filling.moved[0] + down]
            usable = sieve.usable(run)
            if SIZE[usable] == sieve.length[run]:
                cost += ONE_COMBINATION * self.keenness * self.keenness
            for at in range(sieve.length[run] if keenness else 0):
                crossing = sieve.run_of[2 * sieve.cell_of(run, at) + 1 - down]
                cost += keenness * SIZE[usable & sieve.usable(crossing)]
        return cost
