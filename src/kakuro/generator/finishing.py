"""From a settled board to a puzzle of exactly the grade or the difficulty."""

from collections.abc import Iterable, Iterator

from kakuro.generator.aims import HARDEST, ROOM_TO_BE_HARD, Aim
from kakuro.generator.filler import Filler
from kakuro.generator.layouts import puzzle_of, spread_out
from kakuro.generator.pins import given_cells
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.generator.tuner import Tuner
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.quick_grade import Rating, rate
from kakuro.reasoning.step import Step
from kakuro.solver import solve

Round = float | Puzzle
"""How far the present board has got, from 0 to 1; or the puzzle."""
SETTLING = 0.4
"""The share of a board's progress that settling takes, when tuning follows."""
HARDENING = 150
"""The rounds for which one board is pushed towards its grade, before another is started."""
SQUARES_A_ROUND = 4000
"""Tuning scores the whole board after each change, so a larger one gets fewer changes a round."""
PATIENCE = 12
"""The changes for each square, without a new best, after which tuning gives a board up."""
WITH_EXPERT_STEPS, EXPERT_TRIES = 9, 25
"""From difficulty WITH_EXPERT_STEPS up, EXPERT_TRIES changes are tried to force an expert step."""
UNIQUENESS_BUDGET = 20_000
LONGEST_PROOF = 14
"""In steps, for one digit. A longer one is more than anyone can keep in mind."""


class Settled:
    """A settled board. Each puzzle made from it is checked by the solver and the ladder."""

    def __init__(self, recipe: Recipe, filler: Filler, random: Random) -> None:
        self._recipe, self._filler = recipe, filler
        pinned = given_cells(recipe.pins) if recipe.pins else {}
        empty = [
            digit * (cell not in pinned) for cell, digit in enumerate(filler.filling.by_cell())
        ]
        self._given = [*pinned, *spread_out(recipe.givens, empty, recipe.cols, random)]

    def hardened(self) -> Iterator[Round]:
        """Change digits until the tier below the grade fails."""
        tier, filler, sieve = self._recipe.tier, self._filler, self._filler.sieve
        if self._recipe.takes_any_grade:
            yield from self._of_any_grade()
            return
        if tier == Tier.EXPERT:
            sieve.doubt_at(Tier.HARD)  # The tier to stump.
        for _ in range(HARDENING):
            if tier == Tier.EXPERT:
                is_hard_enough = filler.stump(20)
            else:
                is_hard_enough = tier == Tier.EASY or sieve.doubt_at(tier - 1) > 0
            if is_hard_enough:
                yield from self._if_right(tier)
            if tier == Tier.EXPERT:
                filler.take_back()
            else:
                sieve.doubt_at(tier)
                filler.wander(1)
            yield 1.0

    def _of_any_grade(self) -> Iterator[Round]:
        for _ in range(HARDENING):
            yield from self._if_right(Tier.EXPERT)
            self._filler.wander(1)
            yield 1.0

    def tuned(self, difficulty: int) -> Iterator[Round]:
        whites = self._filler.filling.count
        aim, changes = Aim.of(difficulty, whites - len(self._given)), 1 + SQUARES_A_ROUND // whites
        tuner = Tuner(self._filler, Position(_puzzle(self._recipe, self._filler, self._given)), aim)
        start = best = tuner.miss
        stalled, is_hit = 0, not tuner.miss
        while stalled < PATIENCE * max(whites, 100):
            if is_hit and (right := self._if_right(Tier.HARD)):
                if difficulty >= WITH_EXPERT_STEPS:
                    yield from self._with_an_expert_step()
                yield from right
            is_hit = tuner.tune(changes)
            best, stalled = min(best, tuner.miss), stalled + changes if tuner.miss >= best else 0
            yield 1 - (1 - SETTLING) * best / (start or 1)

    def _with_an_expert_step(self) -> Iterator[Round]:
        for _ in range(EXPERT_TRIES):
            if self._filler.change_one(0):
                if self._filler.sieve.doubt_at(Tier.HARD) > 0:
                    yield from self._if_right(Tier.EXPERT)
                self._filler.take_back()
            yield 1.0

    def _if_right(self, highest: Tier) -> list[Puzzle]:
        """A list of the board's puzzle if it is as asked, and otherwise an empty list."""
        puzzle = _puzzle(self._recipe, self._filler, self._given)
        return [puzzle] if is_as_asked(puzzle, self._recipe, highest) else []


def _puzzle(recipe: Recipe, filler: Filler, given: Iterable[int]) -> Puzzle:
    puzzle = puzzle_of(filler.filling.by_cell(), recipe.cols, filler.sieve.totals(), given)
    outside = recipe.layout.outside if recipe.layout else ()
    return puzzle.presented(outside, hides_sums=recipe.hide_sums > 0)


def is_finished_by_experts(recipe: Recipe, filler: Filler) -> bool:
    given = given_cells(recipe.pins) if recipe.pins else {}
    return _rating(_puzzle(recipe, filler, given), Tier.EXPERT) is not None


def is_as_asked(puzzle: Puzzle, recipe: Recipe, highest: Tier = Tier.EXPERT) -> bool:
    """It has one solution, needs no tier above the highest, and has the grade or the difficulty."""
    if not (rating := _rating(puzzle, highest)):
        return False
    if not recipe.difficulty:
        return (recipe.takes_any_grade or rating.tier == recipe.tier) and _plays_well(
            puzzle, rating
        )
    is_hardest = recipe.difficulty == HARDEST and puzzle.givens.count(0) >= ROOM_TO_BE_HARD
    return rating.difficulty == recipe.difficulty and _plays_well(puzzle, rating, is_hardest)


def _rating(puzzle: Puzzle, highest: Tier) -> Rating | None:
    is_unique = solve(puzzle, budget=UNIQUENESS_BUDGET).status == "unique"
    return rate(puzzle, highest) if is_unique else None


def _plays_well(puzzle: Puzzle, rating: Rating, is_hardest: bool = False) -> bool:
    """Whether Hint's proofs are short enough and, if `is_hardest`, hard throughout."""
    if rating.tier < Tier.HARD and not is_hardest:
        return True
    steps: list[Step] = []
    for proof in Walkthrough(Position(puzzle)):
        if len(proof) > LONGEST_PROOF:
            return False
        steps += proof
    return not is_hardest or _is_hard_throughout(steps, puzzle.givens.count(0))


def _is_hard_throughout(steps: list[Step], empty: int) -> bool:
    """Whether the steps match the hardest published 14x14 puzzles, scaled down for small boards."""
    squares = min(empty, 125)
    hard = [at for at, step in enumerate(steps) if step.technique.tier > Tier.MEDIUM]
    return (
        len(hard) > squares / 7.5
        and hard[0] < len(steps) / 5 < len(steps) / 2 < hard[-1]
        and sum(step.effort for step in steps) >= 9 * squares
    )
