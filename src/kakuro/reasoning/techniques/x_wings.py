"""The X-wing: two runs need a digit, and can put it only in the same two crossing runs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from kakuro.messages import msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE
from kakuro.reasoning.argument import Argument, Reason, fullest
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import X_WING
from kakuro.reasoning.phrases import called, some
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import grounds


@dataclass(frozen=True)
class XWing(Argument):
    """The first two runs need the digit, and the last two cross them."""

    is_one_sentence = True
    digit: int

    @property
    def corners(self) -> list[int]:
        return sorted(s for s in self.squares if set(self.position.runs_of(s)) <= set(self.runs))

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        corners, bit = self.corners, BIT[self.digit]
        first, second, *crossing = map(self.position.gap, self.runs)
        for gap in (first, second):
            sides = (square for square in gap.squares if square not in corners)
            if not gap.needed(gap.masks(known)) & bit or any(known[s] & bit for s in sides):
                return {}
        crossed = (square for gap in crossing for square in gap.squares)
        return {square: known[square] & ~bit for square in crossed if square not in corners}

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        gaps, bit = [self.position.gap(run) for run in self.runs[:2]], BIT[self.digit]

        def holds(masks: MasksBySquare) -> bool:
            return all(gap.needed(gap.masks(masks)) & bit for gap in gaps)

        text = msg(
            "{first} and {second} each need {digit}, which fits only the ringed corners.",
            first=called(self.position, self.runs[0]),
            second=called(self.position, self.runs[1]),
            digit=some(bit),
        )
        conclusion = msg("So each crossing run has its only {digit} there.", digit=self.digit)
        fills = any(SIZE[left] == 1 for left in result.values())
        return fullest(
            Reason(
                sentences(each.text, text, conclusion if fills else None),
                ALL & ~bit,
                [square for gap in gaps for square in gap.squares],
                self.corners,
                conclusion=conclusion,
            )
            for each in grounds(self.position, self.runs[:2], known, holds)
        )


def find(position: Position, known: MasksBySquare, _: Sequence[int]) -> Iterator[Argument]:
    wings = defaultdict(list)
    position.spend(position.run_count)
    for run in sorted({run for square in known for run in position.runs_of(square)}):
        gap = position.gap(run)
        for digit in DIGITS[gap.needed(gap.masks(known))]:
            homes = [square for square in gap.squares if known[square] & BIT[digit]]
            if len(homes) == 2:
                wings[digit, *(sum(position.runs_of(each)) - run for each in homes)].append(run)
    for (digit, *crossing), runs in wings.items():
        for pair in combinations(runs, 2):
            yield XWing(position, X_WING, (*pair, *crossing), digit)
