"""The Lab's answers."""

from typing import NotRequired, TypedDict

from kakuro.app.answers.common import PuzzleData
from kakuro.messages import Message


class SolverData(TypedDict):
    id: str
    name: Message
    about: Message


class SampleData(TypedDict):
    name: Message
    about: Message
    source: str
    puzzle: PuzzleData


class SelfCheckData(TypedDict):
    id: str
    claim: Message


class LabData(TypedDict):
    node: Message
    """The text that explains what counts as a node."""
    budget: int
    solvers: list[SolverData]
    boards: list[SampleData]
    checks: list[SelfCheckData]
    demonstration: SelfCheckData


class AttemptData(TypedDict):
    solver: str
    running: bool
    finished: bool
    nodes: int
    solutions: int | None
    """The count, once it has finished."""
    found: int | None
    """The solutions met so far, while it is running."""
    shortfall: Message | None
    """What to say if the budget ran out."""
    digits: NotRequired[list[int]]
    """The board as the solver has it, if that was asked for."""


class SearchData(TypedDict):
    running: bool
    results: list[AttemptData]
    disagreement: Message | None
    verdict: Message | None
    gains: list[Message]


class StartedSearchData(SearchData):
    puzzle: PuzzleData


class FilledBoardData(TypedDict):
    puzzle: PuzzleData
    digits: list[int]
    broken: list[int]


class CheckResultData(TypedDict):
    passed: bool
    text: Message
    shown: list[FilledBoardData]


class SumWaysData(TypedDict):
    sum: int
    ways: int


class CombinationsData(TypedDict):
    combinations: list[list[int]]
    always: list[int]
    never: list[int]
    sums: list[SumWaysData]
