"""The positions of Learn. Only the board is data: the engine finds the step each time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kakuro import formats
from kakuro.content.lessons import practice_positions
from kakuro.game.hints import ShownHint, of_proof
from kakuro.puzzle.digits import ALL, SIZE
from kakuro.reasoning.ladder import COMBINATIONS, Technique, Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.step import Step


@dataclass(frozen=True)
class Exercise:
    """A position in which Hint, given these notes, shows `step` next."""

    position: Position
    notes: dict[int, int]
    step: Step
    hint: ShownHint
    """The step as it is shown once the player has answered."""

    @classmethod
    def of(cls, position: Position, proof: Sequence[Step], technique: Technique) -> "Exercise":
        """The proof's first use of the technique, with the steps before it written as notes."""
        if technique is COMBINATIONS:
            proof = [_combinations(position, proof[-1])]
        at = [step.technique for step in proof].index(technique)
        step, notes = proof[at], dict[int, int]()
        if technique.tier > Tier.EASY:
            notes = {square: position.crossing(square) for square in step.premises}
            for earlier in proof[:at]:
                for square, left in earlier.result.items():
                    notes[square] = notes.get(square, position.crossing(square)) & left
        return cls(position, notes, step, of_proof(position, proof)[-1 if step.placed else at])

    @property
    def square(self) -> int:
        """The square that the player is asked about."""
        return self.step.placed[0] if self.step.placed else next(iter(self.step.result))

    @property
    def answers(self) -> int:
        """Its digit or, where the step only narrows it, the candidates that go."""
        left = self.step.result[self.square]
        return left if self.step.placed else self.notes.get(self.square, ALL) & ~left


def _combinations(position: Position, crossing: Step) -> Step:
    """A Combinations step for a lesson. Hint has none, as it folds them into the crossing."""
    run = min(crossing.runs, key=lambda run: SIZE[position.gap(run).options])
    gap = position.gap(run)
    before, after = dict.fromkeys(gap.squares, ALL), dict.fromkeys(gap.squares, gap.options)
    return Step(COMBINATIONS, (run,), before, after)


def exercises(technique: Technique) -> list[Exercise]:
    return [_exercise(*each, technique) for each in _positions(technique)]


def smallest_exercise(technique: Technique) -> Exercise:
    """The first exercise on the smallest board, which takes least room on paper."""
    smallest = min(
        _positions(technique), key=lambda each: each[0].puzzle.rows * each[0].puzzle.cols
    )
    return _exercise(*smallest, technique)


def _positions(technique: Technique) -> Iterator[tuple[Position, int]]:
    """The technique's practice positions, each with the square that was filled last."""
    for name, link, digits, near in practice_positions():
        if name == technique.name:
            yield Position(formats.read_one(link).puzzle, [*map(int, digits)]), int(near)


def _exercise(position: Position, near: int, technique: Technique) -> Exercise:
    return Exercise.of(position, Prover(position).next_proof(near), technique)
