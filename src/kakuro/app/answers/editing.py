"""The answers for the editor: its drafts, what is worked out of one, and scanned boards."""

from typing import Literal, NotRequired, TypedDict

from kakuro.app.answers.common import PlaceData, PuzzleData, StepData, TechniqueData
from kakuro.checking.verdicts import DraftStatus
from kakuro.formats.draft import DraftData
from kakuro.formats.programs.document import SquareValue
from kakuro.messages import Message
from kakuro.puzzle.squares import Direction
from kakuro.storage.drafts import CreditData


class SavedDraftData(DraftData, CreditData):
    name: str
    version: str


class OpenedDraftData(SavedDraftData):
    sums: dict[str, tuple[int, int]]
    """The lowest and highest for each length, so that typing knows when a sum is complete."""


class ListedDraftData(CreditData):
    name: str
    shape: list[str]
    sums: int
    runs: int


class ReadyShapeData(DraftData):
    title: Message
    shape: list[str]


class DraftsData(TypedDict):
    drafts: list[ListedDraftData]
    outlines: list[ReadyShapeData]


class RenamedData(TypedDict):
    title: str
    author: str


class SumPlaceData(PlaceData):
    direction: Direction


class MarkedClueData(SumPlaceData):
    suggested: int | None
    """The sum that would leave one solution."""


class DraftCheckData(TypedDict):
    """`Verdict` says what the fields mean."""

    status: DraftStatus
    text: Message
    grade: str | None
    difficulty: int | None
    missing: int
    clues: list[MarkedClueData]
    squares: list[PlaceData]
    final: bool


class SumChangeData(SumPlaceData):
    total: int | None
    suggested: int


class SuggestedData(TypedDict):
    changes: list[list[SumChangeData]]
    """Each list of changes would leave one solution."""
    ran_out: bool
    final: bool


class LetteredData(TechniqueData):
    letter: str


class MappedData(TypedDict):
    square: int
    round: int
    shade: int
    """From 0 to 4, by how late it is filled."""
    bottleneck: bool
    technique: LetteredData
    steps: list[StepData]


class SolveMapData(TypedDict):
    puzzle: PuzzleData
    digits: list[int]
    """The givens."""
    squares: list[MappedData]
    key: dict[str, Message]
    stopped: Message | None
    """Why it does not reach every square."""


class MappingData(TypedDict):
    map: SolveMapData | None
    final: bool


class FillingData(TypedDict):
    progress: float
    filled: DraftData | None
    """None until the last slice."""


class DoubtData(PlaceData):
    direction: Direction | None


class WrittenData(PlaceData):
    digit: int
    grey: NotRequired[str]
    """For a doubtful digit, its square cut out of the picture, encoded like `ScannedData.grey`."""


class ScannedData(TypedDict):
    grid: list[list[SquareValue]]
    shape: list[str]
    digest: str
    """Of the grid."""
    doubts: list[DoubtData]
    cause: Literal["misprint", "cut-off", "unreadable"] | None
    """The cause of the doubts, if it is known."""
    written: list[WrittenData]
    grey: str
    """The straightened board, a byte for each pixel, in Base64."""
    side: int
    """The side of one square in `grey`, in pixels."""


class ScanData(TypedDict):
    boards: list[ScannedData]
    pages: int
