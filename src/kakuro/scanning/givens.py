"""Which of a board's digits belong to the puzzle, and which are the player's."""

from itertools import pairwise

from kakuro.puzzle.draft import Grid
from kakuro.puzzle.squares import Place, White
from kakuro.scanning.digits import WrittenDigit
from kakuro.scanning.readings import status_of

OTHER_INK = 0.12
"""The step in contrast that parts an app's givens from the digits typed into it."""


def with_givens(grid: Grid, digits: dict[Place, WrittenDigit]) -> tuple[Grid, set[Place]]:
    """For sums with several solutions: the grid with printed digits as givens, and the squares in
    doubt. All the printed digits are in doubt if they still leave several solutions.
    """
    digits = {at: each for at, each in digits.items() if grid[at.row - 1][at.col - 1] == White()}
    printed = {at: digit for at, digit in digits.items() if digit.value and digit.printed > 0.5}
    chosen = _in_darkest_ink(printed)
    status = status_of(given := _given(grid, chosen))
    if status != "unique" and chosen != printed:
        chosen = printed
        status = status_of(given := _given(grid, chosen))
    if status == "unique":
        return given, {at for at, each in chosen.items() if not each.is_sure or each.printed < 0.9}
    # Givens cannot be wrong, so these are the player's, unless one was misread.
    if status == "none":
        return grid, {at for at, digit in printed.items() if not digit.is_sure}
    return given, {at for at, digit in digits.items() if digit.value and digit.printed > 0.1}


def _in_darkest_ink(printed: dict[Place, WrittenDigit]) -> dict[Place, WrittenDigit]:
    contrasts = sorted((digit.contrast for digit in printed.values()), reverse=True)
    least = next((one for one, next in pairwise(contrasts) if one - next > OTHER_INK), 0)
    return {at: digit for at, digit in printed.items() if digit.contrast >= least}


def _given(grid: Grid, digits: dict[Place, WrittenDigit]) -> Grid:
    return tuple(
        tuple(
            White(digits[place].value) if (place := Place(row, col)) in digits else square
            for col, square in enumerate(line, 1)
        )
        for row, line in enumerate(grid, 1)
    )
