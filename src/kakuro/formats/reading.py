"""What a reader hands back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kakuro.formats.lines import Lines
from kakuro.formats.titles import title_and_author, title_from
from kakuro.messages import Message, Value, counted, msg
from kakuro.puzzle.arguments import digits_of
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Place

Rows = list[list[str]]
ANSWER_LEFT_OUT = msg("the answer that stands with the puzzle was left out")


class Seen(NamedTuple):
    """What is known of the entries that were read from a picture."""

    unsure: tuple[Place, ...]
    printed: tuple[Place, ...]
    """The digits that look printed or typed. They may be givens that the sums do not need."""


class Score(NamedTuple):
    """What a game has taken so far."""

    seconds: int = 0
    hints: int = 0
    mistakes: int = 0


class Played(NamedTuple):
    """What a link to a position holds besides the entries."""

    notes: tuple[int, ...]
    score: Score | None
    """Only in a link with which a player takes their own game along."""


@dataclass(frozen=True, slots=True)
class Reading:
    puzzle: Puzzle
    warnings: tuple[Message, ...] = ()
    title: str = ""
    entries: tuple[int, ...] = ()
    """For each white square, where the format keeps a player's digits apart from the puzzle."""
    seen: Seen | None = None
    author: str = ""
    source: str = ""
    """Where a link says that the puzzle stands in a collection, such as `level:3`."""
    played: Played | None = None
    answer: str = ""
    """From a filled grid that stands with the puzzle, or JSON's "solution". It may be wrong."""

    @property
    def warnings_without_entries(self) -> tuple[Message, ...]:
        """The warnings for a caller that uses the puzzle and ignores the player's entries."""
        if not (self.seen and self.seen.printed):
            return self.warnings
        left_out = counted(
            "{count} printed digit was left out, as it was taken for the player's",
            "{count} printed digits were left out, as they were taken for the player's",
            len(self.seen.printed),
        )
        return (*self.warnings, left_out)

    def with_answer_entered(self) -> "Reading":
        """Raises KakuroError if the answer does not fit the board."""
        if not self.answer:
            return self
        warnings = tuple(each for each in self.warnings if each != ANSWER_LEFT_OUT)
        return replace(self, entries=digits_of(self.puzzle, self.answer), warnings=warnings)

    def warned(self, *warnings: Message) -> "Reading":
        return replace(self, warnings=(*self.warnings, *warnings))

    def titled(self, heading: str) -> "Reading":
        """Take a title and an author from `heading`, unless the reading has its own."""
        if not heading:
            return self
        title, author = title_and_author(heading)
        return replace(self, title=self.title or title, author=self.author or author)

    def answered(self, rows: Rows) -> "Reading":
        """Take a player's digits from `rows`, which include the border. A wrong size is ignored."""
        if [len(row) for row in rows[: self.puzzle.rows]] != [self.puzzle.cols] * self.puzzle.rows:
            return self
        digits = (re.match("[1-9](?![0-9])", rows[r - 1][c - 1]) for r, c in self.puzzle.whites)
        return replace(self, entries=tuple(int(digit[0]) if digit else 0 for digit in digits))


class Found(NamedTuple):
    """A block that looks like a puzzle: what was read, or why it could not be."""

    where: Message | str
    outcome: Reading | KakuroError
    lines: Sequence[int] = ()
    columns: range = range(1)
    """Together with `lines`, these locate the block's cells in a spreadsheet."""
    is_link: bool = False

    @property
    def puzzle(self) -> Puzzle | None:
        return self.outcome.puzzle if isinstance(self.outcome, Reading) else None

    def read(self) -> Reading:
        if isinstance(self.outcome, KakuroError):
            raise self.outcome
        return self.outcome

    def titled(self, heading: str) -> "Found":
        return self._replace(outcome=self.read().titled(heading)) if self.puzzle else self


class NoPuzzle(NamedTuple):
    """A block that is passed over. Its `reason` is given only if the whole text has no puzzle."""

    reason: Message | str = ""


def attempt(read: Callable[..., Reading], *details: object) -> Reading | KakuroError:
    try:
        return read(*details)
    except KakuroError as error:
        return error.with_traceback(None)


def line_name(number: int) -> Message:
    return msg("line {line}", line=number)


def block_at(lines: Lines, outcome: Reading | KakuroError) -> Found:
    """The block that starts at the current line, with the title that stands above it."""
    found = Found(line_name(lines.number), outcome, [lines.number])
    return found.titled(title_from(lines.nearest()))


def fault(english: str, /, **values: Value) -> FormatError:
    """An error that a player may meet. `make catalogue` collects its text, as that of `msg`."""
    return FormatError(Message(english, values))


def cut_off(row: int) -> FormatError:
    return fault("row {row}: the file is cut off here", row=row)


NO_GRID = msg(
    "no puzzle found: expected a grid of squares, row by row, with the sums in their squares; "
    "a list of runs cannot be read"
)
