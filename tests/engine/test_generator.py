import pytest

import kakuro
from kakuro.generator.dice import Dice
from kakuro.generator.filling import fill
from kakuro.generator.layouts import make_layout
from kakuro.puzzle.errors import BudgetError
from kakuro.reasoning.techniques import Tier
from tests.support import judge
from tests.support.shapes import assert_well_shaped, clue_squares


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("rows", "cols", "clues", "tier"),
    [(6, 6, 10, Tier.EASY), (8, 8, 27, Tier.MEDIUM), (7, 11, 32, Tier.MEDIUM)],
)
def test_a_generated_board_needs_no_guess(rows, cols, clues, tier, seed):
    dice = Dice(seed)
    puzzle = fill(make_layout(rows, cols, clues, dice), tier, dice)
    assert (puzzle.rows, puzzle.cols, clue_squares(puzzle)) == (rows, cols, clues)
    assert_well_shaped(puzzle)
    assert kakuro.explain(puzzle).grade in ("easy", tier.name.lower())
    assert len(judge.solutions(puzzle)) == 1


def test_a_symmetric_layout_looks_the_same_upside_down():
    whites = set(make_layout(10, 12, 40, Dice(1), symmetric=True).whites)
    assert whites == {(12 - row, 14 - col) for row, col in whites}


def test_the_dice_are_splitmix64():
    dice = Dice(1234567)
    assert [dice.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_what_cannot_be_made_runs_out_of_budget():
    with pytest.raises(BudgetError, match="in 2,000 steps"):
        make_layout(8, 8, 45, Dice(1), budget=2000)
    with pytest.raises(BudgetError, match="in 50 changes"):
        fill(make_layout(8, 8, 0, Dice(1)), Tier.EASY, Dice(1), budget=50)
