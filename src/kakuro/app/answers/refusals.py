"""What stands under `error`, in the place of an answer."""

from typing import TypedDict

from kakuro.app.answers.common import PlaceData
from kakuro.app.answers.editing import SavedDraftData, SumPlaceData
from kakuro.app.answers.playing import GameStateData
from kakuro.messages import Message


class RefusalDetails(TypedDict, total=False):
    game: GameStateData
    draft: SavedDraftData
    """With the code `stale`: the game or the draft in its current state."""
    count: int
    unread: list[Message]
    """With `several`: how many puzzles the text holds, and which cannot be read."""
    clues: list[SumPlaceData]
    squares: list[PlaceData]
    """With `pins` or `unsettled`, what the editor should mark."""


class RefusalData(RefusalDetails):
    code: str
    message: Message | str
