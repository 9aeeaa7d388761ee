"""A whole solve, step by step, as Hint would lead a player who writes down its notes."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakuro.puzzle.digits import ALL, BIT, DIGITS
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.reasoning.position import Position
from kakuro.reasoning.proof import next_proof
from kakuro.reasoning.settle import candidates_from, settle
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import Tier


@dataclass(frozen=True, slots=True)
class ExplainedStep:
    technique: str
    text: str
    placed: tuple[tuple[int, int, int], ...]
    """Row, column and digit."""
    removed: tuple[tuple[int, int, tuple[int, ...]], ...]
    """Row, column and the candidates ruled out."""


@dataclass(frozen=True, slots=True)
class Explanation:
    grade: str | None
    """The lowest tier that finishes the puzzle; None when none does."""
    solved: bool
    steps: tuple[ExplainedStep, ...]


def explain(puzzle: Puzzle) -> Explanation:
    """Reason as far as the techniques go. Clues that they show to contradict get no steps."""
    position = Position(puzzle, puzzle.givens)
    notes = [0] * len(puzzle.whites)
    steps, tier = [], Tier.EASY
    for proof in proofs(position):
        for step in proof:
            tier = max(tier, step.technique.tier)
            if not step.is_shown_by(notes):
                steps.append(_write_down(puzzle, step, notes))
    solved = is_solved(puzzle, position.digits)
    return Explanation(tier.name.lower() if solved else None, solved, tuple(steps))


def effort(puzzle: Puzzle) -> int:
    """The work in Hint's steps: each technique's cost, plus the extra combinations to weigh."""
    position = Position(puzzle, puzzle.givens)
    total = 0
    for proof in proofs(position):
        for step in proof:
            ways = (len(position.gap(run).combinations) for run in step.runs)
            total += step.technique.cost + sum(min(count, 5) - 1 for count in ways)
    return total


def proofs(position: Position) -> Iterator[list[Step]]:
    """One proof after another, each digit then entered in `position`, until it is stuck or full."""
    puzzle, near = position.puzzle, 0
    if settle(puzzle, candidates_from(position.digits), Tier.HARD) is not None:
        return
    while proof := next_proof(position, near):
        yield proof
        assert proof[-1].placed
        near, digit = proof[-1].placed
        position.place(near, digit)


def _write_down(puzzle: Puzzle, step: Step, notes: list[int]) -> ExplainedStep:
    if step.placed:
        square, digit = step.placed
        for run in puzzle.runs_of[square]:
            for other in puzzle.runs[run].squares:
                notes[other] &= ~BIT[digit]
        return ExplainedStep(step.technique.name, step.text, ((*puzzle.whites[square], digit),), ())
    removed = []
    for square, left in step.result.items():
        before = notes[square] or ALL
        notes[square] = before & left
        if before & ~left:
            removed.append((*puzzle.whites[square], DIGITS[before & ~left]))
    return ExplainedStep(step.technique.name, step.text, (), tuple(removed))
