"""The kinds of square, and the place of one on a board."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kakuro.messages import Message, msg, msg_in

Direction = Literal["across", "down"]
DIRECTIONS = {
    "across": msg_in("direction", "across"),
    "down": msg_in("direction", "down"),
}


class Place(NamedTuple):
    """A row and a column, counted from 1 with the clue border."""

    row: int
    col: int

    @property
    def name(self) -> Message:
        return msg("row {row}, column {col}", row=self.row, col=self.col)

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True, slots=True)
class White:
    """A square that takes a digit. The setter may have given it."""

    given: int | None = None


@dataclass(frozen=True, slots=True)
class Clue:
    """A dark square. With neither sum it is a plain block."""

    across: int | None = None
    down: int | None = None


Square = White | Clue
BLOCK = Clue()
EMPTY = White()
