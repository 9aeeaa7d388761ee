"""Getting a legal shape out of a `Shaper`, and a puzzle out of a shape."""

from collections.abc import Iterable, Sequence
from functools import cache

from kakuro.generator.random_numbers import Random
from kakuro.generator.shaper import Shaper
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import EMPTY, Clue, Square, White

CHILLS = (4,) * 3 + (6,) * 4 + (8,) * 5
FINAL_CHILLS = (10,) * 50 + (13,) * 40 + (16,) * 40 + (22,) * 40
"""These are used in turn until the shape is legal. A large shape needs the colder ones."""


def shaped(
    rows: int, cols: int, whites: range, symmetry: str, random: Random, longest: int = 9
) -> Shaper | None:
    """One try at a shape whose number of white squares is in the range."""
    images = list(range(rows * cols))
    for row in range(1, rows) if symmetry != "none" else ():
        for col in range(1, cols):
            opposite = row if symmetry == "mirror" else rows - row
            images[row * cols + col] = opposite * cols + cols - col
    shaper = Shaper(cols, whites, longest, images, random)
    # A step changes a square and its image.
    steps = rows * cols // (1 if symmetry == "none" else 2)
    for chill in CHILLS:
        shaper.anneal(steps, chill)
    is_legal = any(shaper.anneal(steps, chill) for chill in FINAL_CHILLS)
    return shaper if is_legal else None


def shape_of(puzzle: Puzzle) -> list[int]:
    return [int(isinstance(square, White)) for row in puzzle.grid for square in row]


def puzzle_of(
    digits: Sequence[int], cols: int, totals: Sequence[int] = (), given: Iterable[int] = ()
) -> Puzzle:
    """`digits` are by cell, with 0 for dark. `totals` are by run, as `Sieve` numbers them."""
    totals = totals or [0] * 2 * len(digits)
    squares: list[Square] = [
        EMPTY if digit else _clue(totals[2 * cell], totals[2 * cell + 1])
        for cell, digit in enumerate(digits)
    ]
    for cell in given:
        squares[cell] = White(digits[cell])
    return Puzzle([squares[at : at + cols] for at in range(0, len(squares), cols)])


@cache
def _clue(across: int, down: int) -> Clue:
    return Clue(across or None, down or None)


def spread_out(count: int, digits: Sequence[int], cols: int, random: Random) -> list[int]:
    """Choose `count` white cells, each in the row and column with the fewest chosen so far."""
    rest = [cell for cell, digit in enumerate(digits) if digit] if count else []
    rest.sort(key=lambda _: random.word())
    chosen, in_row, in_col = [], [0] * len(digits), [0] * cols
    for _ in range(count):
        cell = min(rest, key=lambda each: in_row[each // cols] + in_col[each % cols])
        rest.remove(cell)
        chosen.append(cell)
        in_row[cell // cols] += 1
        in_col[cell % cols] += 1
    return chosen
