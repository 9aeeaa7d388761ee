"""The player's digits, notes, colours and struck-out combinations. A move returns a new board."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kakuro.game.colours import SQUARE, colour_at, for_notes, with_colour
from kakuro.puzzle.digits import BIT, SUM, combinations, mask_of
from kakuro.puzzle.model import Puzzle

Writing = tuple[int, int]
"""What a square holds: its digit or 0, and the mask of its notes."""
Strike = tuple[int, int]
"""A run, and the mask of a combination that the player has ruled out for it."""


class Change(NamedTuple):
    """What turns one board into another."""

    marks: Mapping[int, Writing]
    strikes: frozenset[Strike] = frozenset()
    """Each is struck out if it stood, and restored if it was struck out."""
    colours: Mapping[int, str] = {}
    """All the colours of each square in which any changes."""

    @property
    def frozen(self) -> Hashable:
        return frozenset(self.marks.items()), self.strikes, frozenset(self.colours.items())


@dataclass(frozen=True, slots=True)
class Board:
    puzzle: Puzzle
    digits: tuple[int, ...]
    notes: tuple[int, ...]
    struck: frozenset[Strike] = frozenset()
    colours: Mapping[int, str] = field(default_factory=dict, hash=False)
    """For the squares that have any, as `colours.py` writes them."""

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
        return self.changed(Change(marks | {square: (digit, 0)}))

    def toggle_note(self, squares: Iterable[int], digit: int) -> "Board":
        """Note the digit in all the empty ones, or take it out if they all have it."""
        notes = {square: self.notes[square] for square in squares if not self.digits[square]}
        bit = 0 if all(mask & BIT[digit] for mask in notes.values()) else BIT[digit]
        return self.changed(
            Change({s: (0, (mask & ~BIT[digit]) | bit) for s, mask in notes.items()})
        )

    def toggle_coloured_note(self, squares: Iterable[int], digit: int, colour: int) -> "Board":
        """As `toggle_note`, but a note that is there in another colour, or none, takes this one."""
        empty = [square for square in squares if not self.digits[square]]
        if all(self._colour(square, digit) == colour for square in empty):
            return self.toggle_note(empty, digit)
        marks = {square: (0, self.notes[square] | BIT[digit]) for square in empty}
        return self.changed(Change(marks, colours=self._coloured(empty, digit, colour)))

    def toggle_colour(self, squares: Sequence[int], colour: int) -> "Board":
        """Give them all the colour, or take it away if they all have it. 0 is no colour."""
        if all(self._colour(square, SQUARE) == colour for square in squares):
            colour = 0
        return self.changed(Change({}, colours=self._coloured(squares, SQUARE, colour)))

    def _colour(self, square: int, place: int) -> int:
        return colour_at(self.colours.get(square, ""), place)

    def _coloured(self, squares: Iterable[int], place: int, colour: int) -> dict[int, str]:
        return {s: with_colour(self.colours.get(s, ""), place, colour) for s in squares}

    def erase(self, squares: Iterable[int]) -> "Board":
        return self.changed(Change({square: (self.puzzle.givens[square], 0) for square in squares}))

    def toggle_strike(self, run: int, combination: int) -> "Board":
        return self.changed(Change({}, frozenset([(run, combination)])))

    def entered(self, run: int) -> int:
        return mask_of(self.digits[square] for square in self.puzzle.runs[run].squares)

    def combinations(self, run: int) -> list[int]:
        """The combinations of the run's clue that contain every digit entered in the run."""
        total, squares = self.puzzle.runs[run].total, self.puzzle.runs[run].squares
        used, empty = self.entered(run), sum(not self.digits[square] for square in squares)
        if used.bit_count() + empty < len(squares):
            return []  # A digit is there twice.
        rest = None if total is None else total - SUM[used]
        return [way | used for way in combinations(rest, empty, used)]

    def covers(self, other: "Board") -> bool:
        """Whether this board has a digit for each digit of `other`, and writing for its notes.

        Correcting a digit, narrowing notes and changing a square's colour rub nothing out.
        """
        if any(other._colour(s, SQUARE) and not self._colour(s, SQUARE) for s in other.colours):
            return False
        squares = zip(self.digits, self.notes, other.digits, other.notes, strict=True)
        return self.struck >= other.struck and all(
            digit or (not other_digit and (notes or not other_notes))
            for digit, notes, other_digit, other_notes in squares
        )

    def changed(self, change: Change) -> "Board":
        digits, notes = list(self.digits), list(self.notes)
        for square, (digit, mask) in change.marks.items():
            digits[square], notes[square] = digit, mask
        colours = dict(self.colours)
        # A note's colour goes when the note does.
        for square in (colours.keys() & change.marks.keys()) | change.colours.keys():
            text = change.colours.get(square, colours.pop(square, ""))
            if kept := for_notes(text, notes[square]):
                colours[square] = kept
        struck = self.struck ^ change.strikes
        return Board(self.puzzle, tuple(digits), tuple(notes), struck, colours)

    def change_to(self, other: "Board") -> Change:
        mine = zip(self.digits, self.notes, strict=True)
        theirs = zip(other.digits, other.notes, strict=True)
        pairs = enumerate(zip(mine, theirs, strict=True))
        marks = {square: new for square, (old, new) in pairs if old != new}
        recoloured = self.colours.items() ^ other.colours.items()
        colours = {square: other.colours.get(square, "") for square, _ in recoloured}
        return Change(marks, self.struck ^ other.struck, colours)

    @property
    def work(self) -> Change:
        """All that the player has written."""
        return Board.untouched(self.puzzle).change_to(self)
