"""Shapes: one connected white region, with runs of 2 to 9, centred and spread over the grid.

A shape is one integer with a bit for each square, border included, row after row. The dark
border keeps a shift by one from wrapping into the next row.
"""

from kakuro.generator.dice import Dice
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import BLOCK, EMPTY, Puzzle

LAYOUT_BUDGET = 200_000


def make_layout(
    rows: int,
    cols: int,
    clue_squares: int,
    dice: Dice,
    *,
    symmetric: bool = False,
    budget: int = LAYOUT_BUDGET,
) -> Puzzle:
    """A puzzle without sums that has exactly `clue_squares` dark squares inside the border.

    A walk among legal shapes, drawn towards the right count and balance. Raises BudgetError after
    `budget` steps.
    """
    frame = _Frame(rows, cols, (rows - 1) * (cols - 1) - clue_squares)
    shape, fault = 0, 10**9
    for _ in range(budget):
        patch = dice.pick(frame.patches)
        if symmetric:
            patch |= frame.half_turn(patch)
        changed = shape | patch if dice.below(2) else shape & ~patch
        if changed == shape or not frame.is_legal(changed):
            continue
        new_fault = frame.fault(changed)
        if dice.tolerates(new_fault - fault, 45):
            shape, fault = changed, new_fault
        if not fault:
            squares = [EMPTY if shape >> bit & 1 else BLOCK for bit in range(rows * cols)]
            return Puzzle([squares[row * cols : (row + 1) * cols] for row in range(rows)])
    raise BudgetError(
        f"no {rows}x{cols} layout with {clue_squares} clue squares was found in {budget:,} steps"
    )


class _Frame:
    def __init__(self, rows: int, cols: int, whites: int) -> None:
        self.rows, self.cols, self.whites = rows, cols, whites
        inner_rows, inner_cols = range(1, rows), range(1, cols)
        self.lines = (
            [sum(1 << row * cols + col for col in inner_cols) for row in inner_rows],
            [sum(1 << row * cols + col for row in inner_rows) for col in inner_cols],
        )
        inside = sum(self.lines[0])
        # A lone square is seldom a legal change, so dominoes and 2x2 blocks are tried too.
        stamps = (0b1, 0b11, 1 | 1 << cols, 0b11 | 0b11 << cols)
        placed = (stamp << bit for stamp in stamps for bit in range(rows * cols))
        self.patches = [patch for patch in placed if not patch & ~inside]

    def half_turn(self, shape: int) -> int:
        return int(f"{shape:0{self.rows * self.cols}b}"[::-1], 2) << self.cols + 1

    def is_legal(self, shape: int) -> bool:
        for step in (1, self.cols):
            if shape & ~(shape << step | shape >> step):
                return False
            tenth = shape
            for _ in range(9):
                tenth &= tenth >> step
            if tenth:
                return False
        region, grown = 0, shape & -shape
        while grown != region:
            region = grown
            grown |= shape & (grown << 1 | grown >> 1 | grown << self.cols | grown >> self.cols)
        return bool(shape) and region == shape

    def fault(self, shape: int) -> int:
        """How far the shape is from acceptable; 0 when it is."""
        count = shape.bit_count()
        fault = abs(count - self.whites)
        for lines in self.lines:
            counts = [(shape & line).bit_count() for line in lines]
            fault += 3 * counts.count(0)
            # The centre of mass may stray 0.4 of a square from the middle.
            lean = sum(n * (2 * at + 1 - len(lines)) for at, n in enumerate(counts))
            fault += max(0, 5 * abs(lean) - 4 * count + count - 1) // count
        return fault
