"""The technique that a digit needs: the first on the ladder without which it cannot be worked out.

A proof cannot tell which that is, since it may use a harder technique as a short cut. Here each
technique is used over the whole board, with all those before it, until nothing changes.
"""

from collections.abc import Iterator, Sequence

from kakuro.puzzle import digits as digit_sets
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning import ladder
from kakuro.reasoning.argument import Finder
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import LADDER, Technique, Tier
from kakuro.reasoning.position import PROOF_BUDGET, Position
from kakuro.reasoning.propagation import candidates_from, narrow_without_striking, propagate
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import areas, dealing, rectangles, subsets, x_wings

SIZE = digit_sets.SIZE
RUNGS = LADDER[LADDER.index(ladder.CROSSING) : LADDER.index(ladder.TRIAL)]
"""The techniques to try, in order. The first, Crossing, stands for the whole easy tier."""
FINDERS: dict[Technique, tuple[Finder, ...]] = {
    ladder.AREA_SUM: (areas.find, areas.find_threes),
    ladder.X_WING: (x_wings.find,),
    ladder.RECTANGLE: (rectangles.find_corners, rectangles.find_sides),
}


def easy_need(position: Position, step: Step) -> Technique:
    """The technique behind an easy step. No repeats on a long run counts as Combinations."""
    if step.technique is ladder.NO_REPEATS:
        across, down = [position.gap(run) for run in (step.runs * 2)[:2]]
        offering = across if SIZE[across.options & ~down.used] == 1 else down
        if len(offering.squares) > 2 and offering.rest:
            return ladder.COMBINATIONS
    return step.technique


class Needs:
    """Follows one board as its digits come. They must all belong to one solution."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.untouched = puzzle, Position(puzzle)
        self.digits: Sequence[int] = puzzle.givens
        self.reached: list[list[int]] = []
        """For each rung tried so far, the candidates that it leaves, starting from `digits`."""

    def of(self, digits: Sequence[int], square: int) -> Technique | None:
        """None if the ladder never decides it. Raises WorkError if the budget runs out first."""
        self._follow(digits)
        for at, technique in enumerate(RUNGS):
            if at == len(self.reached):
                candidates = [*self.reached[at - 1]] if at else candidates_from(digits)
                self._exhaust(candidates, technique)
                self.reached.append(candidates)
            if SIZE[self.reached[at][square]] == 1:
                return technique
        return None

    def _follow(self, digits: Sequence[int]) -> None:
        """Move on to these digits. `reached` is kept if its first rung had found every new one."""
        for square, (old, new) in enumerate(zip(self.digits, digits, strict=True)):
            if old != new and self.reached and (old or SIZE[self.reached[0][square]] > 1):
                self.reached = []
        self.digits = digits
        self.untouched.limit = self.untouched.work + PROOF_BUDGET

    def _exhaust(self, candidates: list[int], highest: Technique) -> None:
        """Narrow the candidates in place, with the ladder up to `highest`."""
        while True:
            self.untouched.spend(self.untouched.run_count)
            if highest in (ladder.NEEDED, ladder.BOUNDS):
                propagate(self.untouched, candidates, Tier.EASY)
                is_narrowed = narrow_without_striking(
                    self.untouched, candidates, highest is ladder.BOUNDS
                )
            elif highest.tier <= Tier.MEDIUM or highest is ladder.ORDERINGS:
                propagate(self.untouched, candidates, highest.tier)
                is_narrowed = False
            else:
                propagate(self.untouched, candidates, highest.tier - 1)
                is_narrowed = self._narrow_beyond(candidates, highest)
            if not is_narrowed:
                return

    def _narrow_beyond(self, candidates: list[int], highest: Technique) -> bool:
        digits = [mask.bit_length() if SIZE[mask] == 1 else 0 for mask in candidates]
        position = Position(self.puzzle, digits)
        position.work, position.limit = self.untouched.work, self.untouched.limit
        known = {square: mask for square, mask in enumerate(candidates) if SIZE[mask] > 1}
        narrowings = _of_patterns if highest.tier == Tier.HARD else _of_several_runs
        is_narrowed = False
        for narrowing in narrowings(position, known, highest):
            for square, left in narrowing.items():
                is_narrowed |= (candidates[square] & ~left) != 0
                candidates[square] &= left
        self.untouched.work = position.work
        return is_narrowed


def _of_patterns(
    position: Position, known: MasksBySquare, highest: Technique
) -> Iterator[MasksBySquare]:
    """Orderings removes all that a pattern can, so only the digits that it removes are tried."""
    for run in range(position.run_count):
        gap = position.gap(run)
        if len(gap.squares) < 3:
            continue
        for square, left in zip(gap.squares, gap.fillable(gap.masks(known)), strict=True):
            for digit in digit_sets.DIGITS[known[square] & ~left]:
                position.spend(len(gap.squares))
                bit = digit_sets.BIT[digit]
                found = subsets.ruling_out(position, run, known, square, bit)
                if not found and highest is ladder.DEALING:
                    found = dealing.ruling_out(position, run, known, bit)
                if found and found.technique.cost <= highest.cost:
                    yield {square: ~bit}


def _of_several_runs(
    position: Position, known: MasksBySquare, highest: Technique
) -> Iterator[MasksBySquare]:
    for technique, finders in FINDERS.items():
        for finder in finders if technique.cost <= highest.cost and known else ():
            for argument in finder(position, known, range(position.run_count)):
                yield argument.narrow(known)
