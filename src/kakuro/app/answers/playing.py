"""The answers about games: listing, opening, playing, sharing and moving them."""

from typing import Literal, NotRequired, TypedDict

from kakuro.app.answers.common import PuzzleData, ShownHintData
from kakuro.app.answers.learning import LearntData
from kakuro.game.scanned_work import WorkCheck
from kakuro.game.settings import SettingsData
from kakuro.messages import Message
from kakuro.puzzle.rules import Breach
from kakuro.storage.games import FactsData, SummaryData


class OverviewData(LearntData):
    settings: SettingsData
    featured: str | None
    """A source to open in place of Home."""
    games: list[FactsData]
    """The games whose turn is at least the request's `since`."""
    sum_of_turns: int
    """The sum over all games, by which the page can tell whether it has the earlier ones."""


class BrokenRuleData(TypedDict):
    kind: Breach
    run: int
    squares: list[int]


class GameStateData(SummaryData):
    digits: list[int]
    notes: list[str]
    struck: list[str]
    """Each is a run and a combination, as "4 179"."""
    colours: dict[str, str]
    """For each square that has any, as `game/colours.py` writes them."""
    announcement: Message | None
    """What to tell the player if the puzzle is not known to have exactly one solution."""
    violations: list[BrokenRuleData]
    wrong: list[int]
    mistakes: int | None
    """None while mistakes are hidden and the game is not won."""
    hints: int
    can_undo: bool
    can_redo: bool
    can_go_back: bool
    hint: ShownHintData | None


class DiagnosisData(TypedDict):
    kind: Literal["multiple", "none"]
    text: Message
    squares: list[int]
    runs: list[int]


class WholeGameData(TypedDict):
    game: GameStateData
    puzzle: PuzzleData
    diagnosis: DiagnosisData | None
    solution: str | None
    """Only while mistakes are shown."""
    last_win: str | None
    """The key of the last game that solved this puzzle."""


class OpenedData(WholeGameData):
    warnings: list[Message]
    check: WorkCheck | None
    """Whether the scanned digits are right. None if none were scanned."""


class MovedData(TypedDict):
    game: GameStateData
    changed: NotRequired[bool]
    repeated: NotRequired[bool]
    """The outbox has sent this move before."""


class CombinationData(TypedDict):
    digits: str
    struck: bool


class WaysData(TypedDict):
    run: int
    combinations: list[CombinationData]
    entered: str
    needed: str


class BothRunsData(TypedDict):
    runs: list[WaysData]


class BookmarkData(TypedDict):
    id: int
    milliseconds: int
    filled: int
    current: bool


class BookmarksData(TypedDict):
    bookmarks: list[BookmarkData]


class GeneratedData(TypedDict):
    progress: float
    link: str | None
    """None until the last slice."""


class LinksData(TypedDict):
    links: list[str]


class DownloadData(TypedDict):
    label: Message
    suffix: str
    text: str


class SharedLinkData(TypedDict):
    link: str
    warnings: list[Message]
    """What the link leaves out."""


class FormatsData(SharedLinkData):
    grid: str
    is_grid_whole: bool
    downloads: list[DownloadData]


class ExportedData(TypedDict):
    text: str


class AddedData(TypedDict):
    solved: int
    paused: int
    advanced: int
    drafts: int
    settings: int


class ImportedData(TypedDict):
    added: AddedData
    others: int
    """The games that were added, and are of none of those kinds."""
