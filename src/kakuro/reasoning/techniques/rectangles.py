"""The rectangle: two across runs cross two down runs, and the four corners must suit all four.

A rectangle's runs are listed in the order met going round. Run n leads from corner n to the next.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from typing import ClassVar

from kakuro.messages import Message, Value, msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE, SUM, mask_of, union
from kakuro.reasoning.argument import Argument, Reason, fullest
from kakuro.reasoning.gap import Masks, MasksBySquare, orderings
from kakuro.reasoning.ladder import RECTANGLE
from kakuro.reasoning.phrases import CORNER_NAMES, called, in_turn, one_of, one_total_of, sums
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import grounds
from kakuro.reasoning.techniques.cases import still_needed

CORNER_WORK = 30
"""Going round one rectangle from one corner, in the units of `Position.spend`."""
Four = tuple[int, ...]
Turn = tuple[int, ...]
"""For each digit in one corner, the digits that a run then allows in the next."""


def _stuck(digit: Value, run: Message) -> Message:
    return msg("With {digit} here, {run} cannot be completed.", digit=digit, run=run)


def _with(masks: Masks, at: int, mask: int) -> Masks:
    return (*masks[:at], masks[at] & mask, *masks[at + 1 :])


@lru_cache(maxsize=4096)
def _turn(rest: int | None, used: int, masks: Masks, start: int, end: int) -> Turn:
    return tuple(
        orderings(rest, used, _with(masks, start, bit))[end] if masks[start] & bit else 0
        for bit in BIT
    )


def _turns(position: Position, known: MasksBySquare, runs: Four, corners: Four) -> list[Turn]:
    ends = zip(map(position.gap, runs), corners, (*corners[1:], corners[0]), strict=True)
    return [
        _turn(gap.rest, gap.used, gap.masks(known), *map(gap.squares.index, pair))
        for gap, *pair in ends
    ]


def _round(turns: Sequence[Turn], digit: int) -> list[int]:
    """What a digit in the first corner allows in each of the next, and at last in itself."""
    masks = [BIT[digit]]
    for turn in turns:
        masks.append(union([turn[each] for each in DIGITS[masks[-1]]]))
    return masks[1:]


@dataclass(frozen=True)
class _Rectangle(Argument):
    is_trying_bare: ClassVar[bool] = False
    """Whether `_by_trying` gives no reason at all."""
    corners: Four

    def turns(self, known: MasksBySquare) -> list[Turn]:
        return _turns(self.position, known, self.runs, self.corners)

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        ((square, left),) = result.items()
        lost = known[square] & ~left
        found = [*grounds(self.position, self.runs, known, partial(self._rules_out, square, lost))]
        return fullest(
            Reason(
                sentences(each.text, telling(each.masks, square, lost)),
                ALL & ~lost,
                each.rests_on,
                self.corners,
                is_last_resort=telling == self._by_trying and self.is_trying_bare,
            )
            for telling in (self._going_round, self._by_trying)
            for each in found
        )

    def _rules_out(self, square: int, lost: int, known: MasksBySquare) -> bool:
        """Whether `narrow` would remove `lost`. Wording must not spend budget, so this does not."""
        raise NotImplementedError

    def _going_round(self, known: MasksBySquare, square: int, lost: int) -> Message:
        raise NotImplementedError

    def _by_trying(self, known: MasksBySquare, square: int, lost: int) -> Message:
        """A shorter wording, which leaves the reader to find why some cases fail."""
        raise NotImplementedError


@dataclass(frozen=True)
class Corner(_Rectangle):
    """Rules out a digit in the first corner, as following it round the rectangle contradicts it."""

    digit: int

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        square, bit = self.corners[0], BIT[self.digit]
        comes_back = _round(self.turns(known), self.digit)[-1] & bit
        return {} if comes_back else {square: known[square] & ~bit}

    def _rules_out(self, square: int, lost: int, known: MasksBySquare) -> bool:
        return bool(self.narrow(known))

    def _going_round(self, known: MasksBySquare, square: int, lost: int) -> Message:
        return self._told(known, is_full=True)

    def _by_trying(self, known: MasksBySquare, square: int, lost: int) -> Message:
        return self._told(known, is_full=False)

    def _told(self, known: MasksBySquare, *, is_full: bool) -> Message:
        turns = self.turns(known)
        *masks, back = _round(turns, self.digit)
        legs = []
        for at, mask in enumerate(filter(None, masks), 1):
            leg = msg("{corner} is {digits}", digits=one_of(mask))
            onward = mask_of(digit for digit in DIGITS[mask] if turns[at][digit])
            if is_full and onward not in (0, mask):
                leg = msg("{corner} is {digits}, but only {fitting} can go on", digits=one_of(mask))
                leg = leg.filled(fitting=one_of(onward))
            legs.append(leg.filled(corner=self._place(self.corners[at])))
        at = len(legs)
        run = called(self.position, self.runs[at])
        if not legs:
            return _stuck(self.digit, run)
        if masks[-1] == BIT[self.digit]:
            text = msg("With {digit} here, {legs}. Then {run} repeats the {digit}.")
        elif back:
            text = msg("With {digit} here, {legs}. Then {run} needs {other} here.")
            text = text.filled(other=one_of(back))
        elif is_full and (cases := self._still_needed(known, at, masks[at - 1])):
            text = msg("With {digit} here, {legs}. Then {run} still needs {cases}.", cases=cases)
        else:
            text = msg("With {digit} here, {legs}. Then {run} cannot be completed.")
        return text.filled(digit=self.digit, legs=in_turn(legs), run=run)

    def _still_needed(self, known: MasksBySquare, at: int, mask: int) -> "Value | None":
        run, corner = self.runs[at], self.corners[at]
        others = {each: known[each] for each in self.position.gap(run).squares if each != corner}
        return still_needed(self.position, run, others, mask)

    def _place(self, corner: int) -> Message:
        whites = self.position.puzzle.whites
        (row, col), (top, left) = whites[corner], whites[min(self.corners)]
        return CORNER_NAMES[row == top, col == left]


class Side(_Rectangle):
    """The other three runs limit the first run's two corners, and so its other squares."""

    is_trying_bare = True

    def _pairs(self, known: MasksBySquare, other_turns: Sequence[Turn]) -> list[tuple[int, int]]:
        """The digits that going round leaves in the first run's two corners."""
        return [
            (one, other)
            for other in DIGITS[known[self.corners[1]]]
            for one in DIGITS[_round(other_turns, other)[-1]]
        ]

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        gap, (first, *others) = self.position.gap(self.runs[0]), self.turns(known)
        pairs = [(BIT[a], BIT[b]) for a, b in self._pairs(known, others) if first[a] & BIT[b]]
        squares, masks = gap.squares, gap.masks(known)
        start, end = map(squares.index, self.corners[:2])
        self.position.spend(len(pairs) * len(squares))
        ways = [gap.fillable(_with(_with(masks, start, a), end, b)) for a, b in pairs]
        return {
            square: union(way[at] for way in ways)
            for at, square in enumerate(squares)
            if square not in self.corners
        }

    def _given(self, known: MasksBySquare) -> set[int]:
        """The pairs of `_pairs` as masks, without any that repeat a digit."""
        return {BIT[a] | BIT[b] for a, b in self._pairs(known, self.turns(known)[1:]) if a != b}

    def _wanted(self, known: MasksBySquare, square: int, lost: int) -> set[int]:
        """The corner pairs that the first run alone allows, with a `lost` digit in the square."""
        gap = self.position.gap(self.runs[0])
        masks, ends = gap.masks({**known, square: lost}), map(gap.squares.index, self.corners[:2])
        turn = _turn(gap.rest, gap.used, masks, *ends)
        return {bit | BIT[d] for bit, mask in zip(BIT, turn, strict=True) for d in DIGITS[mask]}

    def _rules_out(self, square: int, lost: int, known: MasksBySquare) -> bool:
        return not self._given(known) & self._wanted(known, square, lost)

    def _going_round(self, known: MasksBySquare, square: int, lost: int) -> Message:
        given, wanted = self._given(known), self._wanted(known, square, lost)
        run = called(self.position, self.runs[0])
        if not wanted:
            return _stuck(one_of(lost), run)
        totals = [{SUM[pair] for pair in pairs} for pairs in (given, wanted)]
        if totals[0] & totals[1]:
            text = msg(
                "Going round, the corners of {run} are {given}. "
                "With {digits} here, they must be {wanted}."
            ).filled(given=_listed(given), wanted=_listed(wanted))
        else:
            text = msg(
                "Going round, the corners of {run} total {given}. "
                "With {digits} here, they must total {wanted}."
            ).filled(given=one_total_of(totals[0]), wanted=one_total_of(totals[1]))
        return text.filled(run=run, digits=one_of(lost))

    def _by_trying(self, known: MasksBySquare, square: int, lost: int) -> Message:
        text = msg(
            "With {digits} here, every way round the rectangle repeats a digit in {run} "
            "or misses its sum."
        )
        if self.position.gap(self.runs[0]).rest is None:
            text = msg(
                "With {digits} here, every way round the rectangle repeats a digit in {run}."
            )
        return text.filled(digits=one_of(lost), run=called(self.position, self.runs[0]))


def _listed(pairs: set[int]) -> Value:
    return sums(tuple(sorted(pairs, key=DIGITS.__getitem__)))


def _rectangles(position: Position, changed: Sequence[int]) -> Iterator[tuple[Four, Four]]:
    """The runs and corners of each rectangle that has a changed run, from each corner."""
    wanted, spans = set(changed), defaultdict(list)
    position.spend(position.run_count)
    for run in range(position.run_count):
        for left, right in combinations(position.gap(run).squares, 2):
            (across, west), (_, east) = position.runs_of(left), position.runs_of(right)
            if across == run:
                spans[west, east].append((run, left, right))
    for (west, east), between in spans.items():
        for (north, a, b), (south, d, c) in combinations(between, 2):
            runs, corners = (north, east, south, west), (a, b, c, d)
            for n in range(4) if wanted.intersection(runs) else ():
                position.spend(CORNER_WORK)
                yield runs[n:] + runs[:n], corners[n:] + corners[:n]


def find_corners(
    position: Position, known: MasksBySquare, runs: Sequence[int]
) -> Iterator[Argument]:
    for sides, corners in _rectangles(position, runs):
        turns = _turns(position, known, sides, corners)
        for digit in DIGITS[known[corners[0]]]:
            if not _round(turns, digit)[-1] & BIT[digit]:
                ways = (
                    Corner(position, RECTANGLE, sides, corners, digit),
                    Corner(position, RECTANGLE, sides[::-1], corners[:1] + corners[:0:-1], digit),
                )
                # Go the way round that has fewer digits to keep in mind.
                yield min(
                    ways, key=lambda way: sum(SIZE[m] for m in _round(way.turns(known), digit)[:3])
                )


def find_sides(position: Position, known: MasksBySquare, runs: Sequence[int]) -> Iterator[Argument]:
    for sides, corners in _rectangles(position, runs):
        if len(position.gap(sides[0]).squares) > 2:
            yield Side(position, RECTANGLE, sides, corners)
