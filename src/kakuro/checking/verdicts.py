"""What the editor says of a draft: its solutions, what is wrong with it, and its grade."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from kakuro.checking.diagnosis import Diagnosis, diagnosing
from kakuro.messages import Message, Numeral, counted, msg
from kakuro.puzzle.digits import reach, sum_range
from kakuro.puzzle.draft import Draft, Stretch
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import DIRECTIONS, Direction, Place
from kakuro.reasoning.quick_grade import DIFFICULTIES, rate
from kakuro.solver import Status, solve

BUDGET = 20_000
UNFINISHED_BUDGET = 2_000
"""Small, because the setter will type another sum within seconds, which restarts the check."""
DraftStatus = Literal[Status, "shape", "sum"]


class MarkedClue(NamedTuple):
    place: Place
    direction: Direction
    suggested: int | None = None
    """The sum that would leave one solution."""


@dataclass(frozen=True, slots=True)
class Verdict:
    status: DraftStatus
    """'shape' and 'sum' are faults that keep the draft from being a puzzle at all."""
    text: Message
    clues: tuple[MarkedClue, ...] = ()
    """The clues at fault; or those that may be the one mistyped sum; or else those in conflict."""
    squares: tuple[Place, ...] = ()
    """Where two solutions differ."""
    missing: int = 0
    """The runs of two or more that have no sum yet."""
    grade: str | None = None
    difficulty: int | None = None
    is_final: bool = True


def verdicts(draft: Draft) -> Iterator[Verdict]:
    """Yields the verdict so far after each short piece of work. The last one is final."""
    stretches = list(draft.stretches())
    missing = sum(each.is_missing for each in stretches)
    if fault := _fault(stretches):
        yield replace(fault, missing=missing)
        return
    puzzle, budget = draft.puzzle(), budget_for(draft)
    result = solve(puzzle, budget=budget)
    known = Verdict(result.status, msg("Looking for the cause."), missing=missing)
    if result.status == "unique":
        yield replace(known, text=msg("Working out its grade."), is_final=False)
        if rating := rate(puzzle):
            tier, difficulty = rating.tier, rating.difficulty
            text = msg("Graded {grade}, difficulty {difficulty} of 10.")
            text = text.filled(grade=tier.word, difficulty=difficulty)
            yield replace(known, text=text, grade=str(tier), difficulty=difficulty)
        else:
            text = msg("It is beyond expert: solving it takes trial and error.")
            yield replace(known, text=text, grade="trial", difficulty=DIFFICULTIES[-1])
    elif result.status == "undecided":
        text = msg("The check ran out of its budget of {budget} tries.", budget=Numeral(budget))
        yield replace(known, text=text)
    elif result.status == "multiple" and missing:
        if any(each.total for each in stretches):
            yield replace(known, text=msg("The sums so far do not conflict."))
        else:
            yield replace(known, text=msg("When the shape is right, go to Sums."))
    else:
        for stage in diagnosing(puzzle, result, BUDGET, is_unfinished=missing > 0):
            if isinstance(stage, Diagnosis):
                yield _marking(known, puzzle, stage)
            else:
                yield replace(known, is_final=False)


def budget_for(draft: Draft) -> int:
    return UNFINISHED_BUDGET if any(each.is_missing for each in draft.stretches()) else BUDGET


def _marking(known: Verdict, puzzle: Puzzle, found: Diagnosis) -> Verdict:
    runs = ((puzzle.runs[run], suggested) for run, suggested in found.marked)
    return replace(
        known,
        text=found.caption,
        clues=tuple(MarkedClue(run.clue, run.direction, total) for run, total in runs if run.clue),
        squares=tuple(puzzle.whites[square] for square in found.squares),
    )


def why_unfillable(draft: Draft) -> Message | None:
    """Why Fill refuses this shape, or None. A run of one square would give its digit away."""
    stretches = list(draft.stretches())
    if fault := _shape_fault(stretches):
        return fault.text
    for (row, col), direction, length, *_ in stretches:
        if length == 1:
            lone = Place(row + 1, col) if direction == "down" else Place(row, col + 1)
            return msg(
                "The {direction} run at {place} has only one square. Every run needs two or more.",
                direction=DIRECTIONS[direction],
                place=lone.name,
            )
    return None


def _shape_fault(stretches: Sequence[Stretch]) -> Verdict | None:
    if not stretches:
        return Verdict("shape", msg("There is no white square."))
    if long := [each for each in stretches if each.length > 9]:
        text = counted(
            "One run is longer than nine squares.",
            "{count} runs are longer than nine squares.",
            len(long),
        )
        return Verdict("shape", text, _clues(long))
    return None


def _fault(stretches: Sequence[Stretch]) -> Verdict | None:
    if fault := _shape_fault(stretches):
        return fault
    if wrong := [each for each in stretches if not _is_possible(each)]:
        first = wrong[0]
        text = msg(
            "{total} {direction} is impossible: {reach}.",
            total=str(first.total),
            direction=DIRECTIONS[first.direction],
            reach=reach(first.length),
        )
        return Verdict("sum", text, _clues(wrong))
    return None


def _is_possible(stretch: Stretch) -> bool:
    lowest, highest = sum_range(stretch.length)
    return stretch.total is None or lowest <= stretch.total <= highest


def _clues(stretches: Sequence[Stretch]) -> tuple[MarkedClue, ...]:
    return tuple(MarkedClue(each.clue, each.direction) for each in stretches)
