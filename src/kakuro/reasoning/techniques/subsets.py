"""Naked and hidden pairs, triples and quads: as many squares of a run as there are digits."""

from dataclasses import dataclass
from itertools import combinations

from kakuro.messages import msg
from kakuro.puzzle.digits import ALL, DIGITS, SIZE, mask_of, union
from kakuro.reasoning import ladder as t
from kakuro.reasoning.argument import Argument, Reason
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.phrases import SPELLED, all_of, called, one_of, subject
from kakuro.reasoning.position import Position

SIZES = {
    2: (t.NAKED_PAIR, t.HIDDEN_PAIR),
    3: (t.NAKED_TRIPLE, t.HIDDEN_TRIPLE),
    4: (t.NAKED_QUAD, t.HIDDEN_QUAD),
}


@dataclass(frozen=True)
class _Subset(Argument):
    members: tuple[int, ...]
    digits: int

    @property
    def others(self) -> list[int]:
        return [square for square in self.squares if square not in self.members]


class Naked(_Subset):
    """The members can take only these digits, so they use them up."""

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        return {square: known[square] & ~self.digits for square in self.others}

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        text = msg(
            "The {number} ringed squares of {run} can only take {digits}, and so use them up.",
            run=called(self.position, self.runs[0]),
            number=SPELLED[len(self.members)],
            digits=all_of(self.digits),
        )
        conclusion = msg("So no other square of it is {digits}.", digits=one_of(self.digits))
        return Reason(text, ALL & ~self.digits, self.members, self.members, conclusion=conclusion)


class Hidden(_Subset):
    """The run needs these digits and only the members can take them, so nothing else fits there."""

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        return {square: known[square] & self.digits for square in self.members}

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        text = msg(
            "Every way to make {run} needs {digits}, and only the {number} ringed squares can "
            "take them.",
            run=subject(self.position, self.runs[0]),
            digits=all_of(self.digits),
            number=SPELLED[len(self.members)],
        )
        conclusion = msg("So each of those is {digits}.", digits=one_of(self.digits))
        return Reason(text, self.digits, self.others, self.members, conclusion=conclusion)


def ruling_out(
    position: Position, run: int, known: MasksBySquare, square: int, lost: int
) -> Argument | None:
    """The smallest subset that takes the `lost` digits from the square."""
    gap = position.gap(run)
    others = [each for each in gap.squares if each != square]
    needed = gap.needed((gap.options,) * len(gap.squares)) & ~lost
    for size in range(2, min(5, len(gap.squares))):
        naked, hidden = SIZES[size]
        for members in combinations(others, size):
            digits = union(known[each] for each in members)
            if SIZE[digits] == size and not lost & ~digits:
                return Naked(position, naked, (run,), members, digits)
        for digits in map(mask_of, combinations(DIGITS[needed], size)):
            members = tuple(each for each in gap.squares if known[each] & digits)
            if len(members) == size and square in members:
                return Hidden(position, hidden, (run,), members, digits)
    return None
