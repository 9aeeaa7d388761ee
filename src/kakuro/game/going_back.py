"""The way out of a dead end: the last position that could still be completed."""

from collections.abc import Iterator, Sequence

from kakuro.game.board import Board, Change, Writing
from kakuro.game.game import OPENING_BUDGET, Game
from kakuro.game.moments import Moment
from kakuro.messages import msg
from kakuro.puzzle.errors import BudgetError, KakuroError
from kakuro.solver import complete


def can_go_back(game: Game) -> bool:
    """Only while a Hint shows trouble. Otherwise it would reveal mistakes at no cost in Hints."""
    is_stuck = game.hint is not None and game.hint.kind in ("dead-end", "violation")
    return is_stuck and game.status != "none"


def last_sound(game: Game) -> Board:
    """Raises BudgetError if the search for it runs out, and KakuroError if there is none."""
    finisher, hopeless = _Finisher(game), None
    for board in _backwards(game.board, game.moves):
        if board.digits != hopeless and finisher.solution(board.digits):
            return board
        hopeless = board.digits
    # In an old save, one first move may stand for all the work. So keep what is sound of it.
    return _sound_part(board, finisher)


class _Finisher:
    """Completes positions of one game, on one budget."""

    def __init__(self, game: Game) -> None:
        self._puzzle, self._only = game.board.puzzle, game.solution
        self._budget = OPENING_BUDGET

    def solution(self, digits: Sequence[int]) -> str | None:
        if self._only:
            pairs = zip(digits, map(int, self._only), strict=True)
            return self._only if all(digit in (0, right) for digit, right in pairs) else None
        if self._budget > 0:
            result = complete(self._puzzle, digits, self._budget)
            self._budget -= result.nodes + 1
            if result.solutions or not result.ran_out:
                return next(iter(result.solutions), None)
        raise BudgetError(msg("the search for a position that can be completed ran out"))


def _sound_part(board: Board, finisher: _Finisher) -> Board:
    """Each digit stays, in reading order, if the board can be completed with it."""
    kept, dropped = list(board.puzzle.givens), []
    solution = finisher.solution(kept)
    if not solution:
        raise KakuroError(msg("no position can be completed: this puzzle has no solution"))
    for square, digit in enumerate(board.digits):
        kept[square] = digit
        if digit and digit != int(solution[square]):
            if other := finisher.solution(kept):
                solution = other
            else:
                kept[square] = 0
                dropped.append(square)
    return board.erase(dropped)


def _backwards(board: Board, moves: Sequence[Moment]) -> Iterator[Board]:
    """The board, then each one before it, as far as the one that the first move made."""
    marks, colours, ways_back = dict[int, Writing](), dict[int, str](), []
    for change in (move.change for move in moves):
        old_marks = {square: marks.get(square, (0, 0)) for square in change.marks}
        old_colours = {square: colours.get(square, "") for square in change.colours}
        ways_back.append(Change(old_marks, change.strikes, old_colours))
        colours.update(change.colours)
        marks.update(change.marks)
    yield board
    for change in reversed(ways_back[1:]):
        yield (board := board.changed(change))
