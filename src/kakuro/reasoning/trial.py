"""The last resort, for imported puzzles on which the other techniques stall: what if?"""

from kakuro.puzzle.digits import BIT, DIGITS, SIZE
from kakuro.reasoning import sentences
from kakuro.reasoning.position import Position
from kakuro.reasoning.settle import candidates_from, settle
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import TRIAL, Tier

TRIAL_BUDGET = 300
"""The most squares tried for one step."""


def trial_step(position: Position) -> Step | None:
    """A square in which every candidate but one leads to a dead end."""
    puzzle = position.puzzle
    candidates = candidates_from(position.digits)
    if settle(puzzle, candidates, Tier.HARD) is not None:
        return None
    undecided = [square for square, mask in enumerate(candidates) if SIZE[mask] > 1]
    undecided.sort(key=lambda square: SIZE[candidates[square]])
    for square in undecided[:TRIAL_BUDGET]:
        survivors = []
        for digit in DIGITS[candidates[square]]:
            supposed = candidates.copy()
            supposed[square] = BIT[digit]
            if settle(puzzle, supposed, Tier.HARD, changed=puzzle.runs_of[square]) is None:
                survivors.append(digit)
                if len(survivors) > 1:
                    break
        if len(survivors) == 1:
            (digit,) = survivors
            return Step(
                TRIAL,
                sentences.trial(candidates[square]),
                puzzle.runs_of[square],
                {square: candidates[square]},
                {square: BIT[digit]},
                (square, digit),
            )
    return None


def is_beyond_budget(position: Position) -> bool:
    """Whether a failed `trial_step` may have left squares untried."""
    return position.digits.count(0) > TRIAL_BUDGET
