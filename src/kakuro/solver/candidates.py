"""The candidates of every square, narrowed run by run, with a trail to take changes back.

`candidates.pxd` gives the C types. This module shares no inference with `reasoning`, so that each
can check the other.

A *slot* is a position in `Puzzle.lines`. Each square has two, its *twins*: one in its row and one
in its column. Keeping its candidates in both makes a run a slice. A run goes by its clue's slot.

A mispredicted branch costs more than narrowing a square, so the hot loops write whether or not
they need to, and then add a comparison to the pointer. For the same reason `(mask - 1) >> 9`, which
has every bit for an empty mask and otherwise none, stands in for an `if`. Such steps are written
out and not given functions, since a call is slow where this runs interpreted, as on the site.
"""

from array import array

from kakuro.puzzle import digits, tables

# Cython copies a table into its C array on assignment, but not on import.
SIZE, SUM, SINGLE, TALLY = digits.SIZE, digits.SUM, tables.SINGLE, tables.TALLY
CLUE, USABLE, SPREAD = tables.CLUE, tables.USABLE, tables.SPREAD
LOW, HIGH = tables.LOW, tables.HIGH
BELOW, PARTNERS, SHOWN, START = tables.BELOW, tables.PARTNERS, tables.SHOWN, tables.START
_ZERO = array("i", [0])


def zeros(count: int) -> "array[int]":
    """One zeroed array to slice up. In compiled code that is far cheaper than many arrays."""
    return _ZERO * count


class Candidates:
    """Takes the `lines`, `rows` and `cols` of a `Puzzle`, and relies on that class's checks."""

    def __init__(self, lines: bytes, rows: int, cols: int) -> None:
        self.slots = slots = len(lines)
        self._held = lines
        self.lines = self._held  # Compiled, this is a pointer.
        self.across_slots = rows * (cols + 1)
        self.memory = zeros(12 * slots)
        self.masks = self.memory[:slots]
        self.twin = self.memory[slots : 2 * slots]
        self.run_of = self.memory[2 * slots : 3 * slots]
        self.end = self.memory[3 * slots : 4 * slots]
        self.clue = self.memory[4 * slots : 5 * slots]
        self.is_due = self.memory[5 * slots : 6 * slots]
        # A ring whose size is a power of two, so that `& wrap` goes round it.
        self.queue = self.memory[6 * slots : 8 * slots]
        self.wrap = 1
        while self.wrap < slots:
            self.wrap += self.wrap + 1
        # An entry is a slot, then nine bits for its earlier mask. A square can lose eight digits.
        self.trail = self.memory[8 * slots :]
        self.head = self.tail = self.changes = 0
        self._find_runs(slots)
        self._cross_runs(rows, cols)

    def _find_runs(self, slots: int) -> None:
        run = runs = 0
        for slot in range(slots):
            mask = START[self.lines[slot]]
            self.masks[slot] = mask
            run = max(run, slot * (mask == 0))  # A dark square starts the next run.
            self.run_of[slot] = run
            self.end[run] = slot + 1
            self.trail[runs] = run  # The trail is still empty, so it can hold the list of runs.
            runs += slot == run + 1
        # Backwards, so that the pairs end up at the front in reading order.
        for at in range(runs - 1, -1, -1):
            run = self.trail[at]
            length = self.end[run] - run - 1
            self.clue[run] = CLUE[self.lines[run] * 10 + length]
            self._enqueue(run, 1, length == 2)

    def _cross_runs(self, rows: int, cols: int) -> None:
        for row in range(rows):
            for col in range(cols):
                across = row * (cols + 1) + col + 1
                down = self.across_slots + col * (rows + 1) + row + 1
                self.twin[across], self.twin[down] = down, across
                usable = USABLE[self.clue[self.run_of[across]]]
                usable &= USABLE[self.clue[self.run_of[down]]]
                self.masks[across] = self.masks[down] = self.masks[across] & usable

    def propagate(self) -> int:
        """Narrow the queued runs until nothing changes. Returns -1, or a run that has failed."""
        failed = -1
        while self.head != self.tail:
            run = self.queue[self.head & self.wrap]
            self.head += 1
            is_due, self.is_due[run] = self.is_due[run], 0
            if is_due and failed < 0 and not self._narrow(run):
                failed = run
        self.head = self.tail = 0
        return failed

    def restrict(self, slot: int, mask: int) -> None:
        self._keep(slot, mask & self.masks[slot])
        self._enqueue(self.run_of[slot], 1, 0)

    def undo(self, changes: int) -> None:
        while self.changes > changes:
            self.changes -= 1
            slot = self.trail[self.changes] >> 9
            self.masks[slot] = self.masks[self.twin[slot]] = self.trail[self.changes] & 511

    def digits(self) -> str:
        """The digits of the white squares in reading order, with 0 for an open square."""
        text = bytearray(self.across_slots)
        letters = text  # Compiled, this is a pointer.
        length = 0
        for slot in range(self.across_slots):
            letters[length] = SHOWN[self.masks[slot]]
            length += self.masks[slot] != 0
        return letters[:length].decode("ascii")

    def digits_with(self, filling: dict[int, int]) -> str:
        changes = self.changes
        for slot, mask in filling.items():
            self._keep(slot, mask)
        digits = self.digits()
        self.undo(changes)
        return digits

    def _enqueue(self, run: int, wanted: int, urgent: int) -> None:
        """Queue the run if `wanted`, and at the front if `urgent`. Both flags are 1 or 0.

        Urgent runs save a third of all narrowing. One that was already queued is skipped at its old
        place. Only deciding a square adds such a second entry, so the ring cannot overflow.
        """
        self.queue[self.tail & self.wrap] = self.queue[(self.head - 1) & self.wrap] = run
        self.head -= wanted & urgent
        self.tail += wanted & ~urgent & ~self.is_due[run]
        self.is_due[run] |= wanted

    def _keep(self, slot: int, mask: int) -> None:
        """Set a square's candidates. If they changed, queue the crossing run."""
        before, twin = self.masks[slot], self.twin[slot]
        changed = mask != before
        self.masks[slot] = self.masks[twin] = mask
        self.trail[self.changes] = (slot << 9) | before
        self.changes += changed
        beyond_lowest = mask & (mask - 1)
        decided = changed & ((beyond_lowest - 1) >> 9)
        run = self.run_of[twin]
        # A run of two squares is cheap to narrow exactly, so it is urgent too.
        is_pair = self.end[run] == run + 3
        self._enqueue(run, changed, decided | (is_pair & ~self.is_due[run]))

    def _narrow(self, run: int) -> bool:
        """Remove what the run rules out. On a full run this checks both rules."""
        total, end, clue = self.lines[run], self.end[run], self.clue[run]
        # The digits of the filled squares, and those that are candidates once or more, and twice.
        fixed = once = twice = tally = places = 0
        ways = -1
        for slot in range(run + 1, end):
            mask = self.masks[slot]
            fixed |= SINGLE[mask]
            twice |= once & mask
            once |= mask
            tally += TALLY[mask]
            # Where the open squares stand in the run, four bits each.
            is_open = TALLY[mask] >> 16
            places = (places << (4 * is_open)) | ((slot - run) * is_open)
            ways &= LOW[clue * 32 + (mask & 31)] | HIGH[clue * 16 + (mask >> 5)]
        open_squares = tally >> 16
        if SIZE[fixed] + open_squares != end - run - 1:
            return False
        if not total:
            return SIZE[once] >= end - run - 1 and self._trim(run, ~fixed, 0, 9, 9)

        rest, last = total - SUM[fixed], run + (places & 15)
        if open_squares < 2:
            return self._finish(last, ~fixed, rest) if open_squares else not rest
        if open_squares == 2:
            return 0 < rest < 18 and self._pair_off(run + (places >> 4), last, ~fixed, rest)

        lacking = 511 ^ once
        ways &= ~(LOW[clue * 32 + (lacking & 31)] | HIGH[clue * 16 + (lacking >> 5)])
        rise, fall = total - (tally & 255), ((tally >> 8) & 255) - total
        if not ways or rise < 0 or fall < 0:
            return False
        spread = SPREAD[clue * 128 + (ways & 63)] | SPREAD[clue * 128 + 64 + (ways >> 6)]
        allowed, needed = spread & 511 & ~fixed, ~(spread >> 9)
        return self._trim(run, allowed, needed & ~twice, min(rise, 9), min(fall, 9))

    def _finish(self, slot: int, unused: int, rest: int) -> bool:
        """The last open square takes what is left."""
        mask = (self.masks[slot] & unused & (1 << (rest - 1))) if 0 < rest < 10 else 0
        self._keep(slot, mask)
        return mask != 0

    def _pair_off(self, one: int, other: int, unused: int, rest: int) -> bool:
        """Two squares make `rest`, so each digit needs its partner."""
        mask = self.masks[one] & unused & PARTNERS[rest * 512 + (self.masks[other] & unused)]
        self._keep(one, mask)
        self._keep(other, PARTNERS[rest * 512 + mask])
        return mask != 0

    def _trim(self, run: int, allowed: int, lone: int, rise: int, fall: int) -> bool:
        """Narrow each open square. The `lone` digits are needed, and fit one square only.

        No square can `rise` further above its lowest digit, or `fall` further below its highest.
        """
        first = changes = self.changes
        for slot in range(run + 1, self.end[run]):
            mask = self.masks[slot]
            lowest = mask & -mask
            not_too_high, too_low = (lowest << (rise + 1)) - 1, BELOW[mask] >> fall
            after = mask & allowed & not_too_high & ~too_low
            # A square that has a lone digit keeps only that, and a filled one stays as it is.
            if_none_lone = ((after & lone) - 1) >> 9
            after = (after & (lone | if_none_lone)) | SINGLE[mask]
            # Few squares change, so they are first listed where the trail will have them.
            self.trail[changes] = (slot << 9) | after
            changes += after != mask
        for at in range(first, changes):
            slot, after = self.trail[at] >> 9, self.trail[at] & 511
            if not after:
                return False
            self._keep(slot, after)
        self._enqueue(run, changes > first, 0)
        return True
