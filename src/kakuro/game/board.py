"""The player's digits and notes. A move returns a new board."""

from dataclasses import dataclass, replace

from kakuro.puzzle.digits import BIT
from kakuro.puzzle.model import Puzzle

Mark = tuple[int, int]
"""What a square holds: its digit or 0, and the mask of its notes."""


@dataclass(frozen=True, slots=True)
class Board:
    puzzle: Puzzle
    digits: tuple[int, ...]
    notes: tuple[int, ...]

    @classmethod
    def untouched(cls, puzzle: Puzzle) -> "Board":
        return cls(puzzle, puzzle.givens, (0,) * len(puzzle.whites))

    def enter(self, square: int, digit: int) -> "Board":
        if self.puzzle.givens[square] or self.digits[square] == digit:
            return self
        marks = {
            other: (self.digits[other], self.notes[other] & ~BIT[digit])
            for run in self.puzzle.runs_of[square]
            for other in self.puzzle.runs[run].squares
        }
        return self.marked(marks | {square: (digit, 0)})

    def toggle_note(self, square: int, digit: int) -> "Board":
        if self.digits[square]:
            return self
        return self.marked({square: (0, self.notes[square] ^ BIT[digit])})

    def erase(self, square: int) -> "Board":
        return self.marked({square: (self.puzzle.givens[square], 0)})

    def marked(self, marks: dict[int, Mark]) -> "Board":
        digits, notes = list(self.digits), list(self.notes)
        for square, (digit, mask) in marks.items():
            digits[square], notes[square] = digit, mask
        return replace(self, digits=tuple(digits), notes=tuple(notes))

    def way_back_from(self, later: "Board") -> dict[int, Mark]:
        """The marks that turn `later` into this board."""
        mine = zip(self.digits, self.notes, strict=True)
        theirs = zip(later.digits, later.notes, strict=True)
        pairs = enumerate(zip(mine, theirs, strict=True))
        return {square: mark for square, (mark, other) in pairs if mark != other}
