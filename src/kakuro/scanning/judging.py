"""Which reading of a board to give, and which of its squares a person should check."""

from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.draft import Grid
from kakuro.puzzle.squares import Place
from kakuro.scanning.digits import WrittenDigit
from kakuro.scanning.givens import with_givens
from kakuro.scanning.network import ACROSS, DOWN
from kakuro.scanning.picture import Array
from kakuro.scanning.readings import COLOUR, Half, Interpretation, Readings, place_of, sumless
from kakuro.scanning.shape import under_glare
from kakuro.scanning.survey import Squares

SURELY_MENDABLE, CLEAR_LEAD = 4.5, 3.5
"""The most that a sure reading's changes may cost, and how much more any rival must cost."""
AS_PRINTED = 0.99
"""With every suspect this likely, a puzzle without a solution is taken for a misprint."""
Doubts = dict[Place, Literal["across", "down"] | None]
"""In reading order. A clue square has the direction of the sum that is most in doubt."""


class Judgement(NamedTuple):
    grid: Grid
    doubts: Doubts
    """Empty if the reading is sure."""
    is_solvable: bool
    cause: Literal["misprint", "cut-off", "unreadable"] | None = None
    """The cause of the doubts, if more is known than that those squares are unclear."""


class Judge:
    def __init__(self, squares: Squares, whites: Array, margins: Array) -> None:
        self._readings, self._whites = Readings(squares, whites, margins), whites
        self._squares = squares

    def is_kakuro(self, least_share: float) -> bool:
        """Whether in both directions that share of the runs have a sum."""
        readings = self._readings
        runs = [half for half, length in readings.lengths.items() if length > 1]
        read = [half[2] for half in runs if readings.sums[half] and readings.chance(half) > 0.5]
        # A run whose clue square is cut off by the picture's edge may have a sum, so it counts.
        ways = read + [way for *_, way in self._lost_clues() if len(read) > 2]
        return min(ways.count(ACROSS), ways.count(DOWN)) >= max(2, least_share * len(runs) / 2)

    def verdict(self, digits: dict[Place, WrittenDigit]) -> Judgement:
        solvable = list(islice(self._readings.solvable(), 2))
        if not solvable:
            return self._unsolvable()
        best, *rivals = solvable
        grid, doubts = best.grid, self._doubts(best, rivals) | self._dividers()
        if doubts:
            doubts = self._widened(doubts | self._readings.unclear(0.7, 2))
        if best.status != "unique":
            grid, of_digits = with_givens(grid, digits)
            doubts |= {(row - 1, col - 1, COLOUR) for row, col in of_digits}
        return Judgement(grid, self._named(doubts), True, "cut-off" if self._lost_clues() else None)

    def _doubts(self, best: Interpretation, rivals: list[Interpretation]) -> set[Half]:
        # A missing sum is a doubt: a setter seldom leaves one out, but a thumb often covers one.
        doubts, changed = sumless(best.grid), {each.half for each in best.changes}
        if doubts or best.status != "unique" or best.cost > SURELY_MENDABLE:
            doubts |= changed
        for rival in rivals:
            if rival.cost < best.cost + CLEAR_LEAD:
                doubts |= {each.half for each in set(best.changes) ^ set(rival.changes)}
        if not self._readings.has_totals:
            doubts |= changed | self._readings.unclear(0.9)
        # One misread sum unbalances the totals, but two may cancel out and still be solvable.
        unclear = changed | self._readings.unclear(0.3 if best.status == "unique" else 0.6)
        return doubts | unclear if len(set(map(place_of, unclear))) > 1 else doubts

    def _dividers(self) -> set[Half]:
        """A line with no white square may be the border of a second board that touches this one."""
        rows, cols = (np.flatnonzero(~self._whites.any(axis))[1:].tolist() for axis in (1, 0))
        return {(row, 0, COLOUR) for row in rows} | {(0, col, COLOUR) for col in cols}

    def _widened(self, doubts: set[Half]) -> set[Half]:
        """Add the squares under glare, and the sums needed if a doubted square proves white."""
        glared = np.argwhere(under_glare(self._squares, self._whites)).tolist()
        doubts = doubts | {(row, col, COLOUR) for row, col in glared}
        # A dark square that proves to be white may bring back a run, whose sum was not read.
        for row, col, way in list(doubts):
            if way == COLOUR and row and col and not self._whites[row, col]:
                lost = {(row, col - 1, ACROSS), (row - 1, col, DOWN)}
                doubts |= {half for half in lost if not self._whites[half[:2]]}
        return doubts

    def _unsolvable(self) -> Judgement:
        readings = self._readings
        grid, doubts = readings.grid(), readings.unclear(0.9, 3)
        doubts |= sumless(grid)
        suspects = set(readings.suspects() if len(set(map(place_of, doubts))) < 4 else ())
        if ends := self._lost_clues() or self._lost_ends(suspects):
            return Judgement(grid, self._named(doubts | ends), False, "cut-off")
        for half, total in readings.sums.items():
            lowest, highest = sum_range(min(readings.lengths[half], 9))
            if (total and not lowest <= total <= highest) or readings.lengths[half] > 9:
                doubts.add(half)
        if suspects and not doubts and not suspects & readings.unclear(AS_PRINTED):
            return Judgement(grid, self._named(suspects), False, "misprint")
        weakest = {min(readings.sums, key=readings.chance)}
        return Judgement(grid, self._named(self._widened(doubts | suspects or weakest)), False)

    def _lost_clues(self) -> set[Half]:
        """The runs without a sum whose clue square is partly outside the picture."""
        return {half for half in sumless(self._readings.grid()) if self._squares.is_cut[half[:2]]}

    def _lost_ends(self, suspects: set[Half]) -> set[Half]:
        """The last squares of runs that reach the picture's edge, if their sums are too great."""
        readings, ends = self._readings, {}
        for half, length in readings.lengths.items():
            row, col, way = half
            last = (row, col + length) if way == ACROSS else (row + length, col)
            if self._squares.is_last[last][way]:
                ends[half] = (*last, COLOUR)
        greater = ACROSS if readings.excess > 0 else DOWN if readings.excess else None
        too_great = {half: last for half, last in ends.items() if half[2] == greater}
        ends = too_great if too_great or readings.has_totals else ends
        # A picture may end where its board does, and have one wrong sum. Its margin is then plain.
        tones = self._squares.next_tones
        beyond = tones[:, -1, ACROSS] if greater == ACROSS else tones[-1, :, DOWN]
        is_plain = np.ptp(beyond) < 0.15 * (beyond.max() + 20)
        return set() if is_plain and suspects - ends.keys() else set(ends.values())

    def _named(self, halves: set[Half]) -> Doubts:
        def likelihood(half: Half) -> float:
            if half[2] == COLOUR:
                return 2
            return self._readings.chance(half) if self._readings.sums.get(half) else 0

        # A square's least likely half is sorted last, so that it is the one left in the dict.
        ordered = sorted(halves, key=lambda half: (half[:2], -likelihood(half), half[2]))
        return {place_of(half): ("across", "down", None)[half[2]] for half in ordered}
