"""A board in mid-solve: what each run still needs, and what earlier steps have established.

`position.pxd` gives the C types. Squares and runs are numbered as in `Puzzle`.
"""

from collections.abc import Sequence
from math import inf

from kakuro.messages import Message
from kakuro.puzzle import digits as digit_sets
from kakuro.puzzle import model, tables
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.tables import zeros
from kakuro.reasoning.area_sum import AreaSum
from kakuro.reasoning.gap import Gap

BIT, SIZE, WHITE = digit_sets.BIT, digit_sets.SIZE, model.WHITE
CLUE, LOW, HIGH, SPREAD = tables.CLUE, tables.LOW, tables.HIGH, tables.SPREAD
NEARBY = 10
"""A distance in squares. Within it the easiest ready square is chosen; beyond it, the nearest."""
MOST_WAYS = 5
"""More combinations than this add no effort."""
RESTS_ON = (1, 2, 4)
ACROSS, DOWN, REMEMBERED = RESTS_ON
"""What a ready square rests on: either run, and the candidates that earlier steps left it."""
FILLED_BY = (0, 8, 16)
BY_LAST_SQUARE, BY_NO_REPEATS, BY_CROSSING = FILLED_BY
"""The technique that fills a ready square. A *reason* is one of these, plus RESTS_ON bits."""
PROOF_BUDGET = 150_000
"""The work for one digit of a puzzle that is not known to have one solution.

Logic cannot finish such a puzzle, and on a large one it takes minutes to find out where it ends.
A unit is about what a medium technique spends on one run.
"""


class WorkError(BudgetError):
    """The reasoning on a position has reached its `limit`."""


class Position:
    """`digits` must break no rule. If they are left out, the position has only the givens."""

    def __init__(self, puzzle: Puzzle, digits: Sequence[int] | None = None) -> None:
        self.puzzle, self.work, self.limit = puzzle, 0.0, inf
        self.areas: list[AreaSum] = []
        """What area sums have established."""
        self.names: list[Message] = []
        """The names of the runs, filled in when a sentence first needs one."""
        self._find_runs(puzzle.lines, puzzle.rows, puzzle.cols)
        squares, runs = self.square_count, self.run_count
        for square, digit in enumerate(digits or ()):
            self.digit[square] = digit
        self.used, self.rest, self.left = zeros(runs), zeros(runs), zeros(runs)
        self.options, self.ways = zeros(runs), zeros(runs)
        self.gaps: list[Gap | None] = [None] * runs
        self.candidates = zeros(squares)
        """For each square, the established digits that both of its runs still allow."""
        self.ready, self.ready_at, self.ease = zeros(squares), zeros(squares), zeros(squares)
        """`ready` lists the empty squares with one candidate. `ready_at` has each square's place in
        that list, from 1, or else 0. A lower `ease` means a simpler step."""
        self.ready_count = 0
        for run in range(runs):
            self._measure(run)
        for square in range(squares):
            self._look_at(square)

    def _find_runs(self, lines: bytes, rows: int, cols: int) -> None:
        slots, across_slots = len(lines), rows * (cols + 1)
        self.start, self.total, self.members = zeros(slots), zeros(slots), zeros(slots)
        """A run's squares are `members[start[run] : start[run + 1]]`."""
        self.run_of, self.row, self.col = zeros(slots), zeros(slots), zeros(slots)
        self.digit, self.known, index = zeros(slots), zeros(slots), zeros(rows * cols)
        run = member = before = self.square_count = 0
        for slot in range(slots):
            byte, is_down = lines[slot], slot >= across_slots
            if byte >= WHITE:
                if is_down:
                    col, row = divmod(slot - across_slots - 1, rows + 1)
                else:
                    row, col = divmod(slot - 1, cols + 1)
                    index[row * cols + col] = self.square_count
                    self.square_count += 1
                if before < WHITE:
                    self.start[run], self.total[run] = member, before
                    run += 1
                square = index[row * cols + col]
                self.members[member], self.run_of[2 * square + is_down] = square, run - 1
                self.row[square], self.col[square] = row, col
                self.digit[square], self.known[square] = byte - WHITE, 511
                member += 1
            before = byte
        self.start[run], self.run_count = member, run

    @property
    def digits(self) -> list[int]:
        return [self.digit[square] for square in range(self.square_count)]

    def digit_at(self, square: int) -> int:
        return self.digit[square]

    def runs_of(self, square: int) -> tuple[int, int]:
        return self.run_of[2 * square], self.run_of[2 * square + 1]

    def spend(self, work: float) -> int:
        """Count work that is about to be done. Raises WorkError if that is more than is left."""
        self.work += work
        if self.work > self.limit:
            raise WorkError("the budget for reasoning ran out")
        return 0

    def place(self, square: int, digit: int) -> None:
        self.digit[square] = digit
        for half in range(2):
            self._measure(self.run_of[2 * square + half])
        for half in range(2):
            run = self.run_of[2 * square + half]
            for at in range(self.start[run], self.start[run + 1]):
                self._look_at(self.members[at])

    def establish(self, square: int, mask: int) -> None:
        self.known[square] &= mask
        self._look_at(square)

    def put_back(self, square: int, known: int = 511) -> None:
        """Empty the square, and reset its established candidates to `known`."""
        self.known[square] = known
        if self.digit[square]:
            self.place(square, 0)
        self._look_at(square)

    def crossing(self, square: int) -> int:
        """The digits that both of an empty square's runs allow."""
        return self.options[self.run_of[2 * square]] & self.options[self.run_of[2 * square + 1]]

    def gap(self, run: int) -> Gap:
        gap = self.gaps[run]
        if gap is None:
            empty = []
            for at in range(self.start[run], self.start[run + 1]):
                if not self.digit[self.members[at]]:
                    empty.append(self.members[at])
            rest = self.rest[run] if self.total[run] else None
            gap = self.gaps[run] = Gap(rest, self.used[run], tuple(empty), self.options[run])
        return gap

    @property
    def ready_squares(self) -> list[int]:
        return sorted([self.ready[at] for at in range(self.ready_count)])

    def is_ready(self, square: int) -> bool:
        """Whether the square is empty and has just one candidate."""
        return self.ready_at[square] != 0

    def distance(self, one: int, other: int) -> int:
        return abs(self.row[one] - self.row[other]) + abs(self.col[one] - self.col[other])

    def weighing(self, runs: tuple[int, ...]) -> int:
        """The effort of the combinations beyond each run's first."""
        effort = 0
        for run in runs[:4]:
            effort += min(self.ways[run], MOST_WAYS) - 1
        return effort

    def nearest_ready(self, near: int) -> int:
        """The easiest square nearby that needs no narrowing, or -1."""
        self.spend(self.ready_count // 10)
        reach = 1 << 20
        for at in range(self.ready_count):
            reach = min(reach, self.distance(self.ready[at], near))
        best, lowest = -1, 1 << 60
        for at in range(self.ready_count):
            square = self.ready[at]
            far = self.distance(square, near)
            # One number that sorts by ease, then by distance, then by square.
            score = (self.ease[square] << 9) | far
            score = (score << 16) | square
            if far <= max(reach, NEARBY) and score < lowest:
                best, lowest = square, score
        return best

    def reason(self, square: int) -> int:
        """The simplest reason why a ready square has one candidate."""
        across, down = self.run_of[2 * square], self.run_of[2 * square + 1]
        if SIZE[self.options[across]] == 1:
            return ACROSS | (BY_LAST_SQUARE if self.total[across] else BY_NO_REPEATS)
        if SIZE[self.options[down]] == 1:
            return DOWN | (BY_LAST_SQUARE if self.total[down] else BY_NO_REPEATS)
        if SIZE[self.options[across] & ~self.used[down]] == 1:
            return ACROSS | DOWN | BY_NO_REPEATS
        if SIZE[self.options[down] & ~self.used[across]] == 1:
            return ACROSS | DOWN | BY_NO_REPEATS
        if SIZE[self.crossing(square)] == 1:
            return ACROSS | DOWN | BY_CROSSING
        known = self.known[square]
        if SIZE[known & ~self.used[across]] == 1:
            return REMEMBERED | ACROSS | BY_NO_REPEATS
        if SIZE[known & ~self.used[down]] == 1:
            return REMEMBERED | DOWN | BY_NO_REPEATS
        if SIZE[known & self.options[across]] == 1:
            return REMEMBERED | ACROSS | BY_CROSSING
        if SIZE[known & self.options[down]] == 1:
            return REMEMBERED | DOWN | BY_CROSSING
        return REMEMBERED | ACROSS | DOWN | BY_CROSSING

    def _measure(self, run: int) -> None:
        """Work out what the run still needs, from the digits in it."""
        used = left = 0
        rest = self.total[run]
        for at in range(self.start[run], self.start[run + 1]):
            square = self.members[at]
            used |= BIT[self.digit[square]]
            rest -= self.digit[square]
            left += not self.digit[square]
        self.used[run], self.rest[run], self.left[run] = used, rest, left
        self.gaps[run] = None
        if not self.total[run]:
            self.options[run], self.ways[run] = (511 & ~used) if left else 0, MOST_WAYS
            return
        # `puzzle/tables.py` explains these tables, and why each is read in two halves.
        clue = CLUE[rest * 10 + left] if rest > 0 else 0
        ways = LOW[clue * 32 + 31] | HIGH[clue * 16 + 15]
        ways &= ~(LOW[clue * 32 + (used & 31)] | HIGH[clue * 16 + (used >> 5)])
        self.ways[run] = SIZE[ways & 511] + SIZE[ways >> 9]
        self.options[run] = 511 & (
            SPREAD[clue * 128 + (ways & 63)] | SPREAD[clue * 128 + 64 + (ways >> 6)]
        )

    def _look_at(self, square: int) -> None:
        """Work out the square's candidates, and whether it belongs among the `ready` squares."""
        mask = BIT[self.digit[square]] or (self.known[square] & self.crossing(square))
        self.candidates[square], at = mask, self.ready_at[square]
        if not self.digit[square] and SIZE[mask] == 1:
            reason = self.reason(square)
            choices = SIZE[self.options[self.run_of[2 * square]]] if reason & ACROSS else 0
            choices += SIZE[self.options[self.run_of[2 * square + 1]]] if reason & DOWN else 0
            # It sorts by technique, then by whether it rests on memory, then by the choices.
            self.ease[square] = ((reason >> 2) << 5) | choices
            if not at:
                self.ready[self.ready_count] = square
                self.ready_count += 1
                self.ready_at[square] = self.ready_count
        elif at:
            self.ready_count -= 1
            last = self.ready[self.ready_count]
            self.ready[at - 1], self.ready_at[last] = last, at
            self.ready_at[square] = 0


def runs_outward(puzzle: Puzzle, start: Sequence[int], limit: int) -> list[int]:
    """Up to `limit` runs: those in `start`, then those that cross them, and so on."""
    found, seen = list(start), set(start)
    for run in found:
        if len(found) >= limit:
            break
        for square in puzzle.runs[run].squares:
            fresh = [other for other in puzzle.runs_of[square] if other not in seen]
            found += fresh
            seen.update(fresh)
    return found[:limit]
