"""The parts that many answers share."""

from typing import NotRequired, TypedDict

from kakuro.game.hints import HintKind
from kakuro.messages import Message
from kakuro.puzzle.squares import Direction
from kakuro.reasoning.ladder import TierName


class DoneData(TypedDict):
    """The answer to a request that has nothing to tell."""


class PlaceData(TypedDict):
    row: int
    col: int


class ClueData(PlaceData):
    across: int | None
    down: int | None


class WhiteData(PlaceData):
    given: bool
    runs: tuple[int, int]
    """Across, then down."""


class RunData(TypedDict):
    direction: Direction
    total: int | None
    clue: PlaceData | None
    squares: list[int]
    hidden: NotRequired[bool]
    """It has no sum on purpose."""


class PuzzleData(TypedDict):
    """The part of a board that no move changes. The given digits come with the other digits."""

    rows: int
    cols: int
    clues: list[ClueData]
    whites: list[WhiteData]
    runs: list[RunData]
    outside: NotRequired[list[PlaceData]]
    """The squares that are not drawn."""


class CandidatesData(TypedDict):
    square: int
    digits: str


class TechniqueData(TypedDict):
    name: str
    title: Message
    tier: TierName


class ReasoningData(TypedDict):
    """A sentence, and what the board shows with it. `ShownHint` says what the fields mean."""

    kind: HintKind
    text: Message
    runs: list[int]
    squares: list[int]
    ringed: list[int]
    area: list[int]
    blamed: list[int]
    via: list[int]
    candidates: list[CandidatesData]
    struck: list[CandidatesData]
    digit: int | None


class StepData(ReasoningData):
    technique: TechniqueData


class ShownHintData(ReasoningData):
    technique: TechniqueData | None
    more: int
    """How many further presses have something to add."""
