"""What earlier Hints have shown, so that a later one need not prove it again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.area_sum import AreaSum
from kakuro.reasoning.position import Position
from kakuro.reasoning.step import Step


class Established(NamedTuple):
    digits: Sequence[int] = ()
    """The board's digits, on which the candidates and areas rest."""
    candidates: Mapping[int, int] = {}
    areas: tuple[AreaSum, ...] = ()

    def on(self, digits: Sequence[int]) -> "Established":
        """The part that still applies on these digits. All is lost if an earlier digit changed."""
        if any(old and old != new for old, new in zip(self.digits, digits, strict=False)):
            return Established(digits)
        return Established(
            digits,
            {square: mask for square, mask in self.candidates.items() if not digits[square]},
            tuple(area for area in self.areas if not all(digits[each] for each in area.joins)),
        )

    def after(self, step: Step) -> "Established":
        return Established(
            self.digits,
            self.candidates if step.placed else {**self.candidates, **step.result},
            (*self.areas, *step.argument.added_up) if step.argument else self.areas,
        )

    def position(self, puzzle: Puzzle) -> Position:
        position = Position(puzzle, self.digits)
        position.areas.extend(self.areas)
        for square, mask in self.candidates.items():
            position.establish(square, mask)
        return position
