"""From a recipe to its puzzle, in short rounds that a caller can pace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from kakuro.generator.finishing import Round, Settled, is_as_asked
from kakuro.generator.layouts import shaped
from kakuro.generator.pins import ALL_PINNED, PinsError, check_pins, leaves_nothing_to_fill
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.generator.settling import Settling
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Place

MOST_NAMED = 12


class UnfinishedError(BudgetError):
    """`unsettled` has the squares of a drawn shape that the best try left undecided, if any."""

    unsettled: Sequence[Place] = ()


def make(recipe: Recipe, seed: int) -> Puzzle:
    return next(done for done in rounds(recipe, seed) if isinstance(done, Puzzle))


def rounds(recipe: Recipe, seed: int) -> Iterator[Round]:
    """Stop at the first puzzle that will do.

    Raises PinsError at once, or UnfinishedError when the recipe's rounds run out.
    """
    if pins := recipe.pins:
        check_pins(pins, recipe)
        if leaves_nothing_to_fill(pins) and not recipe.givens:
            yield from [pins] if is_as_asked(pins, recipe) else []
            raise PinsError(ALL_PINNED)
    # Mix the grade or difficulty into the seed. Otherwise one seed would give nearly the same
    # puzzle for two of them.
    kind = 8 + recipe.difficulty if recipe.difficulty else recipe.tier
    random, budget = Random(seed + (kind << 56)), max(0, recipe.rounds)
    shares = {recipe: budget}
    if recipe.is_for_children:
        # The tightest limits leave no easy puzzle.
        shares = {recipe: budget // 2, replace(recipe, grade="medium"): budget - budget // 2}
    for each, share in shares.items():
        settling = Settling(each, random)
        yield from islice(_boards(each, settling, random), share)
    raise _unfinished(recipe, settling.unsettled)


def _boards(recipe: Recipe, settling: Settling, random: Random) -> Iterator[Round]:
    rows, cols, shaper = recipe.rows, recipe.cols, None
    while True:
        if not recipe.layout:
            shaper = shaped(rows, cols, recipe.whites, recipe.symmetry, random, recipe.longest)
        filler = (yield from settling.board(shaper)) if recipe.layout or shaper else None
        if filler and filler.filling.count > recipe.givens:
            board = Settled(recipe, filler, random)
            yield from board.tuned(recipe.difficulty) if recipe.difficulty else board.hardened()
        # A failed board is as much work as many rounds.
        yield from [0.0] * (1 + (rows - 1) * (cols - 1) // 10)


def _unfinished(recipe: Recipe, unsettled: Sequence[Place]) -> UnfinishedError:
    text = f"no {recipe} was found within the budget of {recipe.rounds:,} rounds"
    if unsettled:
        text += "; it would not settle at "
        text += " ".join(f"r{row}c{col}" for row, col in unsettled[:MOST_NAMED])
        text += f" and {len(unsettled) - MOST_NAMED} more" * (len(unsettled) > MOST_NAMED)
    error = UnfinishedError(text)
    error.unsettled = unsettled
    return error
