"""The last resort, for imported puzzles beyond the ladder: what if this square were that digit?"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kakuro.messages import Message, every, msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE, SUM
from kakuro.puzzle.errors import BudgetError
from kakuro.reasoning.argument import Argument, Reason, fullest
from kakuro.reasoning.dead_ends import fewest
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import TRIAL
from kakuro.reasoning.phrases import called, in_turn, one_of
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import all_grounds

TRIAL_BUDGET = 60_000
"""The runs that trials may look at for one digit."""
LONGEST = 40
"""A trial is given up once it has narrowed this many runs."""
MOST_SPELLED_OUT = 3


class _Route(NamedTuple):
    narrowed: list[tuple[int, list[int]]]
    """Each run that narrowed, and the candidates that it left in the squares it changed."""
    failed: int | None
    work: int


def _follow(
    position: Position, known: MasksBySquare, square: int, digit: int, within: Sequence[int] | None
) -> _Route:
    """Follow the digit anywhere for a short way, or else through all the runs `within` to the end.

    With `within`, even the runs that the digit does not reach are visited. That keeps the trial
    monotone: knowing more never makes it conclude less.
    """
    runs_of, supposed = position.runs_of, {square: BIT[digit]}
    usable = range(position.run_count) if within is None else within
    queue, work = deque(run for run in runs_of(square) if run in usable), 0
    unvisited = dict.fromkeys(within or ())
    narrowed: list[tuple[int, list[int]]] = []
    while (queue or unvisited) and (within or len(narrowed) < LONGEST):
        run, work = queue.popleft() if queue else next(iter(unvisited)), work + 1
        unvisited.pop(run, None)
        gap = position.gap(run)
        before = {each: supposed.get(each) or known[each] for each in gap.squares}
        position.spend(len(before))
        after = gap.fillable(gap.masks(before))
        if not all(after):
            return _Route(narrowed, run, work)
        changes = {s: left for s, left in zip(before, after, strict=True) if left != before[s]}
        if changes:
            supposed |= changes
            narrowed.append((run, [*changes.values()]))
            crossing = (sum(runs_of(each)) - run for each in changes)
            queue += [other for other in crossing if other in usable and other not in queue]
    return _Route(narrowed, None, work)


@dataclass(frozen=True)
class Trial(Argument):
    square: int
    digit: int

    def _path(self, known: MasksBySquare) -> _Route:
        return _follow(self.position, known, self.square, self.digit, self.runs)

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        if self._path(known).failed is None:
            return {}
        return {self.square: known[self.square] & ~BIT[self.digit]}

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        narrowed, failed, _ = self._path(known)
        assert failed is not None
        events = [_effect(called(self.position, run), masks) for run, masks in narrowed]
        given = all_grounds(self.position, self.runs, known).text
        onward = msg("so it goes on through the marked runs")
        tellings = [events] if len(events) <= MOST_SPELLED_OUT else []
        tellings += [[*events[:count], onward] for count in (2, 1) if count + 1 < len(events)]
        return fullest(
            Reason(
                sentences(given, self._story(each, failed)), ALL & ~BIT[self.digit], self.squares
            )
            for each in tellings
        )

    def _story(self, events: Sequence[Message], failed: int) -> Message:
        if events:
            text = msg("If this were {digit}, {events}; and {run} cannot be completed.")
            text = text.filled(events=in_turn(events))
        else:
            text = msg("With {digit} here, {run} cannot be completed.")
        return text.filled(digit=self.digit, run=called(self.position, failed))


def _effect(run: Message, masks: Sequence[int]) -> Message:
    if forced := [SUM[mask] for mask in masks if SIZE[mask] == 1]:
        return msg("{run} gets {digits}", run=run, digits=every(forced))
    fewest_left = min(masks, key=SIZE.__getitem__)
    return msg("{run} leaves one square {digits}", run=run, digits=one_of(fewest_left))


class Trials:
    """Finds trials for one digit, within one budget. Raises BudgetError when asked beyond it."""

    def __init__(self) -> None:
        self._budget = TRIAL_BUDGET

    def __call__(
        self, position: Position, known: MasksBySquare, _: Sequence[int]
    ) -> Iterator[Argument]:
        paths = {}
        for square in sorted(known, key=lambda square: SIZE[known[square]]):
            if self._budget <= 0:
                break
            for digit in DIGITS[known[square]]:
                path = _follow(position, known, square, digit, None)
                self._budget -= path.work
                if path.failed is not None:
                    paths[square, digit] = [path.failed, *(run for run, _ in path.narrowed)]
        if not paths and self._budget <= 0:
            raise BudgetError("the budget for trials ran out")
        shortest = min(map(len, paths.values()), default=0)
        for (square, digit), runs in paths.items():
            if len(runs) <= 2 * shortest:
                yield self._trimmed(position, known, square, digit, list(dict.fromkeys(runs)))

    def _trimmed(
        self, position: Position, known: MasksBySquare, square: int, digit: int, runs: list[int]
    ) -> Trial:
        def fails(within: Sequence[int]) -> bool:
            return _follow(position, known, square, digit, within).failed is not None

        return Trial(position, TRIAL, tuple(fewest(runs, fails)), square, digit)
