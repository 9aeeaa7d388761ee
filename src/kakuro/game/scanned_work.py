"""Work from paper: whether it is right, and Hints that give its mistakes away by small steps."""

from typing import Literal

from kakuro.game.board import Board
from kakuro.game.hints import Hint
from kakuro.messages import counted, msg
from kakuro.reasoning.phrases import called
from kakuro.reasoning.position import Position
from kakuro.solver import complete

Check = Literal["right", "wrong", "undecided"]


def check(board: Board, budget: int) -> Check:
    """Whether it can be completed."""
    result = complete(board.puzzle, board.digits, budget)
    return "right" if result.solutions else "undecided" if result.ran_out else "wrong"


def in_stages(hints: list[Hint], board: Board, wrong: list[int]) -> list[Hint]:
    """Where the trouble shows, then the Hints' reasons, and last every `wrong` digit."""
    first, last = hints[0], hints[-1]
    if first.kind not in ("violation", "dead-end") or not first.runs:
        return hints
    run = first.runs[0]
    where = msg("The trouble shows in {run}.", run=called(Position(board.puzzle), run))
    which = counted(
        "{count} of your digits is wrong, and is marked.",
        "{count} of your digits are wrong, and are marked.",
        len(wrong),
    )
    is_news = bool(wrong) and set(wrong) != set(last.blamed)
    return [
        Hint("look", where, (run,)),
        *hints,
        *[Hint("dead-end", which, blamed=(*wrong,))] * is_news,
    ]
