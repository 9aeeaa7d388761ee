"""A whole solve, step by step, as Hint would lead a player."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from math import inf

from kakuro.messages import Message, msg, sentences
from kakuro.messages.message import ENGLISH
from kakuro.puzzle.digits import DIGITS
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Direction
from kakuro.reasoning.ladder import LADDER, Technique, Tier, TierName
from kakuro.reasoning.position import PROOF_BUDGET, Position, WorkError
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.quick_grade import DIFFICULTIES, rate
from kakuro.reasoning.step import Step
from kakuro.reasoning.wording import told

CONTRADICTION = msg("The clues contradict each other, so there is no solution to explain.")
STUCK = msg("Logic goes no further: no technique, nor a short trial, decides another square.")
RAN_OUT = msg("No technique decides another square, and the budget for trials ran out.")
SPENT = msg("The budget for reasoning ran out before another square was decided.")
CAUSES = {
    "multiple": msg("This puzzle has more than one solution."),
    "undecided": msg("The search ran out before it could tell how many solutions this puzzle has."),
}
WHOLE_BUDGET, EARNED = 300_000, 100
"""The work allowed for a puzzle without exactly one solution, and the extra that each digit earns.
So a large board with one ambiguous corner is still explained up to that corner."""
STATUS_BUDGET = 200_000
"""The nodes to spend on the `status` that `explain` and `grade` are given."""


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
    candidates: tuple[tuple[int, int, tuple[int, ...]], ...] = ()
    """Row, column and the candidates before the step, of the squares that the text speaks of."""


@dataclass(frozen=True, slots=True)
class Explanation:
    grade: TierName | None
    """The lowest tier that finishes the puzzle; None when none does."""
    solved: bool
    steps: tuple[ExplainedStep, ...]
    stopped: str | None = None
    """Why the steps end before the board is full."""


@dataclass(frozen=True, slots=True)
class Grading:
    grade: TierName | None
    """As in `Explanation`."""
    effort: int | None
    """For each step of each proof, its technique's cost and the extra combinations to weigh."""
    techniques: tuple[tuple[str, int], ...]
    """Each technique used and its number of steps, simplest first."""
    stopped: str | None = None
    difficulty: int | None = None
    """From 1 to 10, comparable across sizes. None without a grade, and 10 if it takes a trial."""


class Walkthrough:
    """One proof after another, each digit then entered in `position`, until it is stuck or full.

    `status` is the solver's verdict. It affects no step, only the closing message and whether the
    work is limited, in which case `budget` covers the whole walk. `blame` says why there is no
    solution, where that is not the clues' fault.
    """

    def __init__(
        self,
        position: Position,
        near: int = 0,
        status: str = "unique",
        budget: float = inf,
        blame: Message | None = None,
    ) -> None:
        self.position, self.near = position, near
        self._status, self._budget, self._blame = status, budget, blame
        self.stopped: Message | None = None

    def __iter__(self) -> Iterator[list[Step]]:
        position, prover = self.position, Prover(self.position)
        if self._status == "none":
            self.stopped = self._blame or CONTRADICTION
            return
        try:
            for _ in range(position.digits.count(0)):
                if self._status != "unique":
                    self._budget += EARNED
                    position.limit = min(self._budget, position.work + PROOF_BUDGET)
                if not (proof := prover.next_proof(self.near)):
                    self.stopped = sentences(CAUSES.get(self._status), STUCK)
                    return
                yield proof
                self.near = prover.take(proof)
        except BudgetError as error:
            self.stopped = sentences(CAUSES.get(self._status), why_ran_out(error))


def why_ran_out(error: BudgetError) -> Message:
    return SPENT if isinstance(error, WorkError) else RAN_OUT


def explain(
    puzzle: Puzzle,
    status: str,
    blame: Message | None,
    progress: Callable[[int], None],
    language: NullTranslations = ENGLISH,
) -> Explanation:
    """Reason as far as the techniques go. `progress` is told the squares filled so far."""
    walk, steps, used = Walkthrough(Position(puzzle), 0, status, WHOLE_BUDGET, blame), [], set()
    starts = run_starts(puzzle)
    for filled, proof in enumerate(walk, 1):
        progress(filled)
        for step in proof:
            used.add(step.technique)
            steps.append(explained(walk.position, step, starts, language))
    stopped = walk.stopped.worded(language) if walk.stopped else None
    return Explanation(_grade(walk, used), not stopped, tuple(steps), stopped)


def grade(
    puzzle: Puzzle,
    status: str,
    blame: Message | None,
    progress: Callable[[int], None],
    language: NullTranslations = ENGLISH,
) -> Grading:
    """How hard a person would find the puzzle, from the steps that Hint would show."""
    walk = Walkthrough(Position(puzzle), 0, status, WHOLE_BUDGET, blame)
    effort, used = 0, dict.fromkeys(LADDER, 0)
    for filled, proof in enumerate(walk, 1):
        progress(filled)
        for step in proof:
            effort += step.effort
            used[step.technique] += 1
    used = {technique: steps for technique, steps in used.items() if steps}
    techniques = tuple((technique.name, steps) for technique, steps in used.items())
    if walk.stopped:
        return Grading(None, None, techniques, walk.stopped.worded(language))
    rating = rate(puzzle)
    difficulty = rating.difficulty if rating else DIFFICULTIES[-1]
    return Grading(_grade(walk, used), effort, techniques, difficulty=difficulty)


def _grade(walk: Walkthrough, used: Iterable[Technique]) -> TierName | None:
    tier = max((each.tier for each in used), default=Tier.EASY)
    return None if walk.stopped else tier.key


def run_starts(puzzle: Puzzle) -> list[tuple[int, int, Direction]]:
    return [(*puzzle.whites[run.squares[0]], run.direction) for run in puzzle.runs]


def explained(
    position: Position,
    step: Step,
    starts: Sequence[tuple[int, int, str]],
    language: NullTranslations,
) -> ExplainedStep:
    whites, words = position.puzzle.whites, told(position, step)
    narrowed = () if step.placed else step.result.items()
    return ExplainedStep(
        technique=step.technique.name,
        text=words.text.worded(language),
        placed=((*whites[step.placed[0]], step.placed[1]),) if step.placed else (),
        removed=tuple([(*whites[s], DIGITS[step.premises[s] & ~left]) for s, left in narrowed]),
        runs=tuple([starts[run] for run in step.runs]),
        ringed=tuple([(whites[s].row, whites[s].col) for s in words.ringed]),
        candidates=tuple([(*whites[s], DIGITS[mask]) for s, mask in sorted(words.shown.items())]),
    )
