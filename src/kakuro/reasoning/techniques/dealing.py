"""Combinations that cannot be dealt out: some squares would have too few digits between them."""

from dataclasses import dataclass, replace
from itertools import combinations

from kakuro.messages import msg
from kakuro.puzzle.digits import ALL, SIZE, union
from kakuro.reasoning.argument import Argument, Reason, fullest
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import DEALING
from kakuro.reasoning.phrases import SPELLED, all_of, one_of, subject, sums
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques.one_run_reasons import none_is

MOST_MEMBERS = 4


@dataclass(frozen=True)
class Dealing(Argument):
    members: tuple[int, ...]
    lost: int

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        return {square: known[square] & ~self.lost for square in self.squares}

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        listed = msg(
            "The {number} ringed squares take {number} of {digits}. "
            "With {lost}, {run} is {sums}: too few of those."
        )
        unlisted = msg(
            "The {number} ringed squares take {number} of {digits}. "
            "No way to make {run} with {lost} has {number} of those."
        )
        (run,), members, lost = self.runs, self.members, self.lost
        values = {
            "number": SPELLED[len(members)],
            "digits": all_of(union(known[square] for square in members)),
            "run": subject(self.position, run),
            "lost": one_of(lost),
            "sums": sums(tuple(way for way in self.position.gap(run).combinations if way & lost)),
        }
        reason = Reason(
            listed.filled(**values), ALL & ~lost, members, members, conclusion=none_is(lost)
        )
        briefer = replace(reason, text=unlisted.filled(**values), is_last_resort=True)
        return fullest([reason, briefer])


def ruling_out(position: Position, run: int, known: MasksBySquare, lost: int) -> Argument | None:
    """The fewest squares that keep the `lost` digits out of the whole run."""
    gap = position.gap(run)
    ways = [way for way in gap.combinations if way & lost]
    for size in range(2, min(MOST_MEMBERS, len(gap.squares)) + 1):
        for members in combinations(gap.squares, size):
            shared = union(known[square] for square in members)
            if all(SIZE[way & shared] < size for way in ways):
                return Dealing(position, DEALING, (run,), members, lost)
    return None
