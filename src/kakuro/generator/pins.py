"""What a setter has pinned: whether it can be met, and digits that meet it."""

from itertools import product

from kakuro.checking.pins import Pins, conflicting, why_not_met
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.generator.sieve import Sieve
from kakuro.messages import Message, msg
from kakuro.puzzle.digits import between, combinations
from kakuro.puzzle.errors import KakuroError, PuzzleError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import DIRECTIONS, Place
from kakuro.reasoning.phrases import name_with_place
from kakuro.solver import complete

RANDOM_DIGITS = 6
"""The solver always finds the same filling, so it is first given a few digits at random."""
NODES, NODES_A_SQUARE = 2000, 4
ALL_PINNED = msg("Every sum is pinned. Unpin those that may change.")


class PinsError(PuzzleError):
    """No puzzle can be made round the pins. `pins` are those at fault, if some are."""

    pins = Pins()

    @classmethod
    def of(cls, message: Message, pins: Pins) -> "PinsError":
        error = cls(message)
        error.pins = pins
        return error


def check_pins(puzzle: Puzzle, recipe: Recipe) -> None:
    """Raises KakuroError if no puzzle of the recipe can meet the pins."""
    clues = {(run.clue, str(run.direction)) for run in puzzle.runs}
    for (place, square), way in product(puzzle.squares(), DIRECTIONS):
        if (total := getattr(square, way, None)) and (place, way) not in clues:
            raise PuzzleError(f"{place}: the {way} sum {total} has no run, so it cannot be kept")
    too_high = between(recipe.max_digit + 1, 9)
    for number, run in enumerate(puzzle.runs):
        total, length = run.total, len(run.squares)
        if total and (total > recipe.max_sum or not combinations(total, length, too_high)):
            raise KakuroError(f"{name_with_place(puzzle, number)} needs a larger digit or sum")
    for place, digit in zip(puzzle.whites, puzzle.givens, strict=True):
        if digit > recipe.max_digit:
            raise KakuroError(f"{place}: the given {digit} is above the largest digit")
    if pins := conflicting(puzzle):
        raise PinsError.of(why_not_met(puzzle, pins), pins)


def leaves_nothing_to_fill(puzzle: Puzzle) -> bool:
    return all(run.total for run in puzzle.runs)


def pin(sieve: Sieve, puzzle: Puzzle) -> None:
    for number, run in enumerate(puzzle.runs):
        if run.total:
            sieve.pin(in_sieve(puzzle, number))
    for cell, digit in given_cells(puzzle).items():
        sieve.give(cell, digit)


def in_sieve(puzzle: Puzzle, number: int) -> int:
    """The number that the sieve has for a run of the puzzle."""
    run = puzzle.runs[number]
    assert run.clue
    return 2 * _cell(puzzle, run.clue) + (run.direction == "down")


def given_cells(puzzle: Puzzle) -> dict[int, int]:
    squares = zip(puzzle.whites, puzzle.givens, strict=True)
    return {_cell(puzzle, place): digit for place, digit in squares if digit}


def completed(puzzle: Puzzle, digits: list[int], random: Random, most: int) -> list[int] | None:
    """The digits, by cell, with every empty square filled. None if the search ran out.

    The digits that are chosen at random are no larger than `most`.
    """
    cells = [_cell(puzzle, place) for place in puzzle.whites]
    kept = [given or digits[cell] for given, cell in zip(puzzle.givens, cells, strict=True)]
    empty = [square for square, digit in enumerate(kept) if not digit]
    budget = NODES + NODES_A_SQUARE * len(empty)
    solutions = complete(puzzle, kept, budget).solutions
    for _ in range(min(RANDOM_DIGITS, len(empty))):
        square = empty.pop(random.below(len(empty)))
        kept[square] = 1 + random.below(most)
        if found := complete(puzzle, kept, budget).solutions:
            solutions = found
        else:
            kept[square] = 0
    if not solutions:
        return None
    by_cell = dict(zip(cells, map(int, solutions[0]), strict=True))
    return [by_cell.get(cell, 0) for cell in range(len(digits))]


def _cell(puzzle: Puzzle, place: Place) -> int:
    return (place.row - 1) * puzzle.cols + place.col - 1
