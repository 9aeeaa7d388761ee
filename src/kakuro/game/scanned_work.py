"""Work from paper: whether it is right, and Hints that give its mistakes away by small steps."""

from typing import Literal

from kakuro.game.board import Board
from kakuro.game.hints import ShownHint
from kakuro.messages import counted, msg
from kakuro.reasoning.phrases import called
from kakuro.reasoning.position import Position
from kakuro.solver import complete

WorkCheck = Literal["right", "wrong", "undecided"]


def check(board: Board, budget: int) -> WorkCheck:
    """Whether the board can still be completed."""
    result = complete(board.puzzle, board.digits, budget)
    return "right" if result.solutions else "undecided" if result.ran_out else "wrong"


def in_stages(hints: list[ShownHint], board: Board, wrong: list[int]) -> list[ShownHint]:
    """Where the trouble shows, then why, and last every `wrong` digit."""
    why = hints[0]
    if why.kind not in ("violation", "dead-end") or not why.runs:
        return hints
    run = why.runs[0]
    where = msg("The trouble shows in {run}.", run=called(Position(board.puzzle), run))
    if wrong and set(wrong) != set(why.blamed):
        which = counted(
            "{count} of your digits is wrong, and is marked.",
            "{count} of your digits are wrong, and are marked.",
            len(wrong),
        )
        hints = [why, ShownHint("dead-end", which, blamed=(*wrong,))]
    return [ShownHint("look", where, (run,)), *hints]
