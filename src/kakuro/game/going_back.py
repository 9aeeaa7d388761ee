"""The way out of a dead end: the last position that could still be completed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kakuro.game.board import Board, Change
from kakuro.game.game import OPENING_BUDGET, Game
from kakuro.game.trail import Moment
from kakuro.puzzle.errors import BudgetError, KakuroError
from kakuro.solver import complete


def last_sound(game: Game, moves: Sequence[Moment]) -> Board:
    """Raises BudgetError if the search for it runs out, and KakuroError if there is none."""
    hopeless, budget = None, OPENING_BUDGET
    for board in _backwards(game.board, moves):
        if board.digits == hopeless:
            continue
        if game.solution:
            if not replace(game, board=board).wrong:
                return _keeping_right_digits(game, board, moves)
        else:
            result = complete(board.puzzle, board.digits, budget)
            budget -= result.nodes + 1
            if result.solutions:
                return board
            if result.ran_out or budget <= 0:
                raise BudgetError("the search for a position that can be completed ran out")
        hopeless = board.digits
    raise KakuroError("no position can be completed: this puzzle has no solution")


def _keeping_right_digits(game: Game, sound: Board, moves: Sequence[Moment]) -> Board:
    """Going back past the step that stands for an older save's work would drop all of it."""
    if not moves or sound != Board.untouched(sound.puzzle):
        return sound
    first = sound.changed(moves[0].change)
    return first.erase(replace(game, board=first).wrong)


def _backwards(board: Board, moves: Sequence[Moment]) -> Iterator[Board]:
    """The board, then each one before it."""
    marks, ways_back = dict[int, tuple[int, int]](), []
    for _, change in moves:
        ways_back.append(Change({s: marks.get(s, (0, 0)) for s in change.marks}, change.strikes))
        marks.update(change.marks)
    yield board
    for change in reversed(ways_back):
        yield (board := board.changed(change))
