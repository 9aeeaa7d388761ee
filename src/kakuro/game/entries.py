"""The digits that a game's log shows the player to have entered, and what help they had."""

from collections.abc import Iterator
from typing import NamedTuple

from kakuro.game.game import Game
from kakuro.game.moments import Moment
from kakuro.reasoning.reviewing import RightDigits


class Entry(NamedTuple):
    """A mistake, or the first time that a square got its right digit."""

    at: int
    """Its place in the log."""
    milliseconds: int
    square: int
    digit: int
    is_right: bool
    is_unaided: bool
    """No Hint came since the right digit before it, and its square had no Hint and no mistake."""
    hinted: frozenset[int]
    """The squares that Hints had been about."""


def answer_of(game: Game) -> tuple[int, ...]:
    """The digits that count as right. There are none while an ambiguous puzzle is unfinished."""
    return game.board.digits if game.is_won else tuple(map(int, game.solution or ""))


def entries(game: Game, board: RightDigits) -> Iterator[Entry]:
    """At each yield, `board` holds the right digits that the other squares had at that moment."""
    answer, position = answer_of(game), board.position
    # A game saved before version 6 of the save has neither Hints nor mistakes in its log.
    has_all_hints = game.hints <= sum(bool(moment.hint) for moment in game.log)
    has_all_mistakes = game.mistakes <= sum(moment.is_mistake for moment in game.log)
    held, reached, mistaken = list(game.board.puzzle.givens), set[int](), set[int]()
    hinted, is_after_hint = frozenset[int](), False
    for at, moment in enumerate(game.log if answer else ()):
        if moment.hint:
            hinted, is_after_hint = hinted.union(moment.hint.squares), True
        changed = _changed(moment, held)
        for square, digit in changed.items():
            held[square], is_right = digit, digit == answer[square]
            if position.digit_at(square):
                position.place(square, 0)
            is_mistake = moment.is_mistake if has_all_mistakes else bool(digit) and not is_right
            # A move that changes several digits, such as Undo, restores them and shows no
            # reasoning.
            if len(changed) == 1 and (is_mistake or (is_right and square not in reached)):
                had_help = is_after_hint or square in hinted or square in mistaken
                is_unaided = is_right and has_all_hints and not had_help
                yield Entry(at, moment.milliseconds, square, digit, is_right, is_unaided, hinted)
                is_after_hint &= not is_right
            if is_right:
                position.place(square, digit)
                reached.add(square)
            elif digit:
                mistaken.add(square)


def _changed(moment: Moment, held: list[int]) -> dict[int, int]:
    marks = moment.change.marks.items()
    return {square: digit for square, (digit, _) in marks if digit != held[square]}
