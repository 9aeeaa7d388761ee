"""A game's moves, Hints and bookmarks, as values."""

from collections.abc import Iterable
from typing import NamedTuple

from kakuro.game.board import Board, Change
from kakuro.puzzle.digits import combinations
from kakuro.puzzle.model import Puzzle


class Hinted(NamedTuple):
    """What a Hint was about."""

    kind: str
    squares: tuple[int, ...]
    technique: str = ""


class Moment(NamedTuple):
    milliseconds: int
    change: Change
    """For a move, from the board before it; for a bookmark, from the untouched board."""
    is_mistake: bool = False
    hint: Hinted | None = None
    """A Hint changes nothing."""


def fits(moment: Moment, puzzle: Puzzle) -> bool:
    """Whether it keeps to the board's squares and combinations, and leaves given digits alone."""
    change, givens, runs = moment.change, puzzle.givens, puzzle.runs
    if max(moment.hint.squares if moment.hint else change.colours, default=0) >= len(givens):
        return False
    return all(square < len(givens) and not givens[square] for square in change.marks) and all(
        run < len(runs) and way in combinations(runs[run].total, len(runs[run].squares))
        for run, way in change.strikes
    )


def replayed(puzzle: Puzzle, moves: Iterable[Moment]) -> Board:
    """Where the moves lead, from the untouched board."""
    marks, strikes = dict[int, tuple[int, int]](), set[tuple[int, int]]()
    colours = dict[int, str]()
    for move in moves:
        colours.update(move.change.colours)
        marks.update(move.change.marks)
        strikes ^= move.change.strikes
    return Board.untouched(puzzle).changed(Change(marks, frozenset(strikes), colours))
