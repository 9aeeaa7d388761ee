"""A whole solve, step by step, as Hint would lead a player who writes down its notes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kakuro.puzzle.digits import ALL, BIT, DIGITS
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.reasoning.position import Position
from kakuro.reasoning.proof import next_proof
from kakuro.reasoning.settle import candidates_from, settle
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import LADDER, Tier

CONTRADICTION = "The clues contradict each other, so there is no solution to explain."
STUCK = "Logic goes no further: no technique, nor a short trial, decides another square."
RAN_OUT = "No technique decides another square, and the budget for trials ran out."


@dataclass(frozen=True, slots=True)
class ExplainedStep:
    technique: str
    text: str
    placed: tuple[tuple[int, int, int], ...]
    """Row, column and digit."""
    removed: tuple[tuple[int, int, tuple[int, ...]], ...]
    """Row, column and the candidates ruled out."""
    runs: tuple[tuple[int, int, str], ...] = ()
    """The runs that prove it: the row and column of the first square, and the direction."""
    ringed: tuple[tuple[int, int], ...] = ()
    """The squares that the text points at."""


@dataclass(frozen=True, slots=True)
class Explanation:
    grade: str | None
    """The lowest tier that finishes the puzzle; None when none does."""
    solved: bool
    steps: tuple[ExplainedStep, ...]
    stopped: str | None = None
    """Why the steps end before the board is full."""


@dataclass(frozen=True, slots=True)
class Grading:
    grade: str | None
    """As in `Explanation`."""
    effort: int | None
    """For each step of each proof, its technique's cost and the extra combinations to weigh."""
    techniques: tuple[tuple[str, int], ...]
    """Each technique used and its number of steps, simplest first."""
    stopped: str | None = None


class Walk:
    """One proof after another, each digit then entered in `position`, until it is stuck or full."""

    def __init__(self, position: Position, near: int = 0) -> None:
        self.position, self.near = position, near
        self.tier = Tier.EASY
        self.stopped: str | None = None

    def __iter__(self) -> Iterator[list[Step]]:
        position, puzzle = self.position, self.position.puzzle
        try:
            while proof := next_proof(position, self.near):
                self.tier = max(self.tier, *(step.technique.tier for step in proof))
                yield proof
                assert proof[-1].placed
                self.near, digit = proof[-1].placed
                position.place(self.near, digit)
        except BudgetError:
            self.stopped = RAN_OUT
        else:
            self.stopped = None if is_solved(puzzle, position.digits) else STUCK
        if self.stopped and settle(puzzle, candidates_from(position.digits), Tier.HARD) is not None:
            self.stopped = CONTRADICTION

    @property
    def grade(self) -> str | None:
        return None if self.stopped else str(self.tier)


def explain(puzzle: Puzzle) -> Explanation:
    """Reason as far as the techniques go. Clues found to contradict each other get no steps."""
    walk, notes = Walk(Position(puzzle, puzzle.givens)), [0] * len(puzzle.whites)
    steps = [
        _write_down(puzzle, step, notes)
        for proof in walk
        for step in proof
        if not step.is_shown_by(notes)
    ]
    if walk.stopped == CONTRADICTION:
        steps = []
    return Explanation(walk.grade, not walk.stopped, tuple(steps), walk.stopped)


def grade(puzzle: Puzzle) -> Grading:
    """How hard a person would find the puzzle, from the steps that Hint would show."""
    walk = Walk(Position(puzzle, puzzle.givens))
    effort, used = 0, Counter[object]()
    for proof in walk:
        for step in proof:
            ways = (len(walk.position.gap(run).combinations) for run in step.runs[:4])
            effort += step.technique.cost + sum(min(count, 5) - 1 for count in ways)
            used[step.technique] += 1
    techniques = tuple((each.name, used[each]) for each in LADDER if used[each])
    return Grading(walk.grade, None if walk.stopped else effort, techniques, walk.stopped)


def _write_down(puzzle: Puzzle, step: Step, notes: list[int]) -> ExplainedStep:
    placed, removed = [], []
    if step.placed:
        square, digit = step.placed
        placed.append((*puzzle.whites[square], digit))
        for run in puzzle.runs_of[square]:
            for other in puzzle.runs[run].squares:
                notes[other] &= ~BIT[digit]
    else:
        for square, left in step.result.items():
            before = notes[square] or ALL
            notes[square] = before & left
            if before & ~left:
                removed.append((*puzzle.whites[square], DIGITS[before & ~left]))
    runs = [puzzle.runs[run] for run in step.runs]
    return ExplainedStep(
        step.technique.name,
        step.text,
        tuple(placed),
        tuple(removed),
        tuple([(*puzzle.whites[run.squares[0]], run.direction) for run in runs]),
        tuple([(puzzle.whites[s].row, puzzle.whites[s].col) for s in step.marked]),
    )
