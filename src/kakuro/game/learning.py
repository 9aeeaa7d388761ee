"""Which technique a player needed for a digit that they placed without help."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from kakuro.game.entries import Entry, entries
from kakuro.game.game import Game
from kakuro.puzzle.errors import BudgetError
from kakuro.reasoning.ladder import COMBINATIONS, CROSSING, Technique, Tier
from kakuro.reasoning.needs import RUNGS, Needs, easy_need
from kakuro.reasoning.reviewing import RightDigits
from kakuro.reasoning.step import Step


class WorkedOut(NamedTuple):
    technique: Technique
    proof: list[Step]


def worked_out(
    entry: Entry, board: RightDigits, needs: Needs, wanted: Collection[Technique]
) -> WorkedOut | None:
    """The technique that the entry needed, if it is `wanted`. Finding out can be slow.

    A digit with no short proof counts for nothing, as nobody is likely to have proved it.
    """
    proof, position = board.proof_of(entry.square).steps if entry.is_unaided else [], board.position
    if not proof or any(entry.hinted.intersection(step.result) for step in proof):
        return None
    if position.is_ready(entry.square):
        technique: Technique | None = easy_need(position, proof[0])
    else:
        hardest = max(step.technique.cost for step in proof)
        if not any(each.cost <= hardest and each in wanted for each in RUNGS[1:]):
            return None
        try:
            technique = needs.of(position.digits, entry.square)
        except BudgetError:
            return None
        # Easy steps reach this digit through other squares, so no one technique gets the credit.
        if technique and technique.tier == Tier.EASY:
            return None
    return WorkedOut(technique, proof) if technique and technique in wanted else None


def techniques_shown(
    game: Game, wanted: Collection[Technique]
) -> Iterator[tuple[int, Technique | None]]:
    """The square of each digit entered, with the technique that it shows the player to know."""
    board, needs = RightDigits(game.board.puzzle), Needs(game.board.puzzle)
    for entry in entries(game, board):
        found = worked_out(entry, board, needs, wanted)
        yield entry.square, found.technique if found else None
        # A crossing takes the combinations of both its runs.
        if found and found.technique is CROSSING:
            yield entry.square, COMBINATIONS
