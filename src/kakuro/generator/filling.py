"""Digits whose sums need no guess.

The sums of a random filling almost never have one solution. So digits are changed one at a time,
keeping the changes after which the techniques leave fewer candidates, until they leave one each.
"""

from collections.abc import Sequence

from kakuro.generator.dice import Dice
from kakuro.puzzle.digits import ALL, DIGITS, SIZE, mask_of
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import BLOCK, EMPTY, Clue, Place, Puzzle
from kakuro.reasoning.settle import settle
from kakuro.reasoning.techniques import Tier

FILL_BUDGET = 20_000


def fill(layout: Puzzle, tier: Tier, dice: Dice, *, budget: int = FILL_BUDGET) -> Puzzle:
    """The layout with sums that `tier` finishes. Raises BudgetError after `budget` changes."""
    digits = [0] * len(layout.whites)
    undecided = list(range(len(digits)))
    fault = 10**9
    for _ in range(budget):
        if not all(digits):
            digits = _random_digits(layout, dice)
            continue
        # Mostly work where the techniques stall; a neighbour's digit is sometimes the cause.
        square = dice.pick(undecided)
        if not dice.below(3):
            square = dice.pick(layout.runs[dice.pick(layout.runs_of[square])].squares)
        changed = digits.copy()
        changed[square] = dice.pick(free_digits(layout, digits, square) or [digits[square]])
        totals = [sum(changed[square] for square in run.squares) for run in layout.runs]
        candidates = [ALL] * len(digits)
        settle(layout, candidates, tier, totals=totals)
        new_fault = sum(SIZE[mask] for mask in candidates) - len(digits)
        if not new_fault:
            return with_sums(layout, totals)
        if dice.tolerates(new_fault - fault, 82):
            digits, fault = changed, new_fault
            undecided = [square for square, mask in enumerate(candidates) if SIZE[mask] > 1]
    raise BudgetError(f"no filling that needs no guess was found in {budget:,} changes")


def free_digits(layout: Puzzle, digits: Sequence[int], square: int) -> Sequence[int]:
    taken = mask_of(digits[s] for run in layout.runs_of[square] for s in layout.runs[run].squares)
    return DIGITS[ALL & ~taken]


def _random_digits(layout: Puzzle, dice: Dice) -> list[int]:
    """No repeats in any run. Where long runs cross, a square can be left 0."""
    digits = [0] * len(layout.whites)
    for square in range(len(digits)):
        digits[square] = dice.pick(free_digits(layout, digits, square) or [0])
    return digits


def with_sums(layout: Puzzle, totals: Sequence[int]) -> Puzzle:
    sums: dict[Place | None, dict[str, int]] = {}
    for run, total in zip(layout.runs, totals, strict=True):
        sums.setdefault(run.clue, {})[run.direction] = total
    squares = [
        Clue(**sums.get(place, {})) if square == BLOCK else EMPTY
        for place, square in layout.squares()
    ]
    return Puzzle([squares[at : at + layout.cols] for at in range(0, len(squares), layout.cols)])
