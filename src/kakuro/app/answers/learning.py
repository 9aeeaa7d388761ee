"""The answers that teach: the walkthrough, the lessons and a game's review."""

from typing import TypedDict

from kakuro.app.answers.common import (
    CandidatesData,
    PuzzleData,
    ShownHintData,
    StepData,
    TechniqueData,
)
from kakuro.game.review import Cause, FindingKind
from kakuro.messages import Message


class NextSliceData(TypedDict):
    """The fields of the request for the next slice."""

    digits: str
    near: int


class WalkthroughData(TypedDict):
    puzzle: PuzzleData | None
    """Only the first slice has it."""
    digits: list[int]
    """The givens."""
    steps: list[StepData]
    stopped: Message | None
    next: NextSliceData | None


class GistData(TechniqueData):
    gist: Message


class LessonsData(TypedDict):
    lessons: list[GistData]


class ExerciseData(TypedDict):
    puzzle: PuzzleData
    digits: list[int]
    notes: list[CandidatesData]
    square: int
    answers: list[int]
    step: ShownHintData


class LessonData(GistData):
    idea: Message
    look_for: Message
    positions: list[ExerciseData]


class LearntData(TypedDict):
    learnt: dict[str, int]
    """For each technique, the digits that the player has found with it unaided."""
    is_examined: bool
    """Whether every game has been searched for those digits."""


class ChangeData(TypedDict):
    square: int
    digit: int
    notes: str


class TimedMoveData(TypedDict):
    milliseconds: int
    changes: list[ChangeData]


class HintPressData(TypedDict):
    at: int
    """Here and below, the number of moves that had been made."""
    milliseconds: int


class WaitData(TypedDict):
    """For a right digit, the time since the one before it."""

    at: int
    square: int
    milliseconds: int


class ReplayData(TypedDict):
    puzzle: PuzzleData
    digits: list[int]
    """The givens."""
    moves: list[TimedMoveData]
    hints: list[HintPressData]
    waits: list[WaitData]


class FindingData(TypedDict):
    kind: FindingKind
    at: int
    until: int
    milliseconds: int
    square: int | None
    """For a stall, the easiest square that could have been filled, if there was one."""
    digit: int | None
    technique: TechniqueData | None
    steps: list[StepData]
    """The proof, from the right digits then on the board."""


class SuggestionData(TypedDict):
    technique: TechniqueData
    cause: Cause


class ReviewSliceData(TypedDict):
    findings: list[FindingData]
    suggestion: SuggestionData | None
    """None until the last slice."""
