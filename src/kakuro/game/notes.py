"""Fill notes: the candidates that the clues and the digits allow, less those ruled out by hand."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kakuro.game.board import Board, Change
from kakuro.game.moments import Moment
from kakuro.puzzle.digits import ALL, union


def with_fresh_notes(board: Board, squares: Iterable[int], *, heeds_strikes: bool) -> Board:
    """A square where no digit fits keeps what it has."""
    allowed = _allowed(board, squares, heeds_strikes)
    return board.changed(Change({s: (0, mask or board.notes[s]) for s, mask in allowed.items()}))


def with_notes(
    board: Board, squares: Iterable[int], moves: Sequence[Moment], *, heeds_strikes: bool
) -> Board:
    """What the player has ruled out stays out, as long as that leaves the square a digit."""
    displaced, marks = _displaced(board, moves, heeds_strikes), {}
    for square, allowed in _allowed(board, squares, heeds_strikes).items():
        noted = board.notes[square]
        standing = noted | displaced[square] if noted else ALL
        marks[square] = (0, allowed & standing or allowed or noted)
    return board.changed(Change(marks))


def _displaced(board: Board, moves: Sequence[Moment], heeds_strikes: bool) -> dict[int, int]:
    """For each square, the digits that left its notes at a time when they did not fit.

    The player did not rule those out by reasoning, so they may return once a wrong digit is erased.
    """
    displaced: dict[int, int] = defaultdict(int)
    before = Board.untouched(board.puzzle)
    for change in (move.change for move in moves):
        after = before.changed(change)
        for square, allowed in _allowed(after, change.marks, heeds_strikes).items():
            displaced[square] |= (before.notes[square] or ALL) & ~allowed
            displaced[square] &= ~after.notes[square]
        before = after
    return displaced


def _allowed(board: Board, squares: Iterable[int], heeds_strikes: bool) -> dict[int, int]:
    """For each empty square among these, the digits in a combination of both its runs."""
    runs_of = {s: board.puzzle.runs_of[s] for s in squares if not board.digits[s]}
    struck = board.struck if heeds_strikes else frozenset()
    options = {
        run: union(way for way in board.combinations(run) if (run, way) not in struck)
        & ~board.entered(run)
        for run in {run for runs in runs_of.values() for run in runs}
    }
    return {square: options[across] & options[down] for square, (across, down) in runs_of.items()}
