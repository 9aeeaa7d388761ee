"""Applying the techniques in waves, and recording why each candidate went.

A *rung* is the medium tier, the hard tier, or one finder. A wave applies the lowest rung that
narrows anything to all runs, and sees only what earlier waves found. So a rung is used only when
those below it are stuck, and a grade is exact.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kakuro.puzzle import digits
from kakuro.puzzle.tables import zeros
from kakuro.reasoning.argument import Argument, Finder
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.one_run import OneRun
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques.areas import recalled

if TYPE_CHECKING:
    from array import array

SIZE, MEDIUM = digits.SIZE, Tier.MEDIUM.value
KINDS = range(7)
NEEDED, BOUNDS, STRUCK, PAIR, ORDERINGS, ARGUMENT, FILL = KINDS
"""The kinds of link. A pair is all three medium techniques, on a run with two empty squares.
A fill enters the one candidate of a square, which only the proof of a chosen square does."""


class Link:
    """One use of a technique, and the candidates (`lost`) that it removes from one square."""

    def __init__(
        self, kind: int, run: int, square: int, wave: int, lost: int, argument: Argument | None
    ) -> None:
        self.kind, self.run, self.argument = kind, run, argument
        self.square, self.wave, self.lost = square, wave, lost
        self.duty = 0
        """The digits that the chain relies on this link to remove."""

    def copy(self) -> "Link":
        link = Link(self.kind, self.run, self.square, self.wave, self.lost, self.argument)
        link.duty = self.duty
        return link


class Waves:
    def __init__(self, position: Position) -> None:
        self.position, self.one, self.wave = position, OneRun(), 0
        self.candidates = zeros(position.square_count)
        self.changed = zeros(position.run_count)
        """For each run, the last wave that narrowed it."""
        self.begin([], [])

    def begin(self, runs: list[int], finders: list[Finder]) -> None:
        """Start from the position. With no `finders`, only the medium tier is used."""
        self.runs, self.finders = runs, finders
        areas = self.position.areas
        areas[:] = [area for area in areas if recalled(self.position, area).squares]
        self.candidates[:] = self.position.candidates
        self.links: dict[int, list[Link]] = {}
        """For each square, the links that narrowed it, earliest first."""
        self.fresh: list[Link] = []
        self.scanned = [0] * (2 + len(finders) if finders else 1)
        """For each rung, the last wave in which it was applied."""
        self.highest, self.is_eager = 0, False

    def begin_eagerly(self) -> None:
        """Start again, with every rung that has been needed in each wave."""
        rungs = self.highest + 1
        self.begin(self.runs, self.finders)
        self.use_at_once(rungs)

    def use_at_once(self, rungs: int) -> None:
        """Apply the first `rungs` rungs in every wave: medium, hard, and then each finder."""
        self.scanned, self.is_eager = [0] * rungs, True

    def advance(self) -> list[int] | None:
        """Run a wave, and return the squares it decides. None if stuck or at a contradiction."""
        self.wave += 1
        self.fresh, is_stuck = [], False
        for rung in range(len(self.scanned)):
            since, self.scanned[rung] = self.scanned[rung], self.wave
            runs = []
            for run in self.runs:
                if self.changed[run] >= since and self.position.left[run] > 1:
                    runs.append(run)
            self.position.spend(2 * len(runs))
            for run in runs if rung < 2 else ():
                is_stuck |= not (self._narrow(ORDERINGS, run) if rung else self._narrow_medium(run))
            if rung == 0 and self.position.areas:
                self._argue([recalled(self.position, area) for area in self.position.areas])
            if rung >= 2 and runs:
                self._argue(self.finders[rung - 2](self.position, self._known(), runs))
            self.highest = max(self.highest, rung)
            if is_stuck or (self.fresh and not self.is_eager):
                break
        decided = []
        for link in self.fresh:
            square = link.square
            self.links.setdefault(square, []).append(link)
            self.candidates[square] &= ~link.lost
            self.changed[self.position.run_of[2 * square]] = self.wave
            self.changed[self.position.run_of[2 * square + 1]] = self.wave
            is_stuck |= not self.candidates[square]
            if SIZE[self.candidates[square]] == 1 and square not in decided:
                decided.append(square)
        return None if is_stuck or not self.fresh else decided

    def apply(self, kind: int, run: int, candidates: "array[int]") -> bool:
        """Leave in `one.kept` what this kind keeps of the run. False if it cannot be completed."""
        one, position = self.one, self.position
        first = position.start[run]
        one.total, one.length = position.total[run], position.start[run + 1] - first
        for at in range(one.length):
            one.masks[at] = candidates[position.members[first + at]]
        if kind == PAIR:
            return one.settle(MEDIUM)
        if kind == ORDERINGS:
            return one.deal()
        if not one.look(False):
            return False
        for at in range(one.length):
            if kind == NEEDED:
                one.kept[at] = one.needed(at)
            else:
                one.kept[at] = one.bounded(at) if kind == BOUNDS else one.struck(at)
        return True

    def _narrow_medium(self, run: int) -> bool:
        if self.position.left[run] == 2:
            return self._narrow(PAIR, run)
        return self._narrow(NEEDED, run) and self._narrow(BOUNDS, run) and self._narrow(STRUCK, run)

    def _narrow(self, kind: int, run: int) -> bool:
        if not self.apply(kind, run, self.candidates):
            return False
        first = self.position.start[run]
        for at in range(self.one.length):
            square = self.position.members[first + at]
            if lost := self.candidates[square] & ~self.one.kept[at]:
                self.fresh.append(Link(kind, run, square, self.wave, lost, None))
        return True

    def _argue(self, arguments: Iterable[Argument]) -> None:
        for argument in arguments:
            known = {square: self.candidates[square] for square in argument.squares}
            for square, left in argument.narrow(known).items():
                if lost := known[square] & ~left:
                    self.fresh.append(Link(ARGUMENT, -1, square, self.wave, lost, argument))

    def _known(self) -> dict[int, int]:
        squares = range(self.position.square_count)
        return {s: self.candidates[s] for s in squares if not self.position.digit[s]}
