"""A game as the save holds it: one row, whether it is paused, won or dismissed."""

import json
import os
import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from zlib import crc32

from kakuro.formats.titles import tidied
from kakuro.game.game import Game
from kakuro.puzzle.text import shape
from kakuro.storage import codec
from kakuro.storage.labels import Label

Stage = Literal["opened", "closed", "paused", "dismissed", "won"]
"""A game is `opened` until its first move, and `closed` if it is dismissed before that."""
UNSTARTED = ("opened", "closed")


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedGame:
    key: str
    """Its name in this save."""
    name: str
    """Its name on every device. If a game went on differently on two, both copies keep the name."""
    source: str
    game: Game
    label: Label = field(default_factory=Label)
    author: str = ""
    """Of the puzzle."""
    is_dismissed: bool = False

    @property
    def credit(self) -> dict[str, str]:
        """What the stored state holds of the author."""
        return {"author": self.author} if self.author else {}

    @property
    def stage(self) -> Stage:
        if self.game.is_won:
            return "won"
        if self.game.is_started:
            return "dismissed" if self.is_dismissed else "paused"
        return "closed" if self.is_dismissed else "opened"


class EncodedGame(NamedTuple):
    """A game that has not been decoded. Earlier releases left some with no puzzle, only a time."""

    key: str
    name: str
    source: str
    rows: int
    cols: int
    milliseconds: int
    stage: Stage
    title: str = ""
    time: str = ""
    work: str = '{"is_time_only":true}'
    """What a list shows of the board, so that none has to be decoded for that."""
    puzzle: str = ""
    state: str = ""
    bookmarks: str = ""
    log: str = ""

    @classmethod
    def of(cls, saved: SavedGame, log: str = "") -> "EncodedGame":
        """`log` is the game's, if that has been encoded already."""
        game, puzzle, stage = saved.game, saved.game.board.puzzle, saved.stage
        bookmarks = {number: codec.entry_of(each) for number, each in game.bookmarks.items()}
        return cls(
            *(saved.key, saved.name, saved.source, puzzle.rows, puzzle.cols),
            milliseconds=game.milliseconds,
            stage=stage,
            title=saved.label.title,
            time=saved.label.time,
            work=codec.compact({} if stage == "won" else _work(game)),
            puzzle=codec.encode_puzzle(puzzle),
            state=codec.compact(codec.state_of(game) | saved.credit),
            bookmarks=codec.compact(bookmarks),
            log=log or codec.encode_moments(game.log),
        )

    def decoded(self) -> SavedGame:
        state, log, bookmarks = map(json.loads, (self.state, self.log, self.bookmarks))
        game = codec.game_of_entries(self.puzzle, state, self.milliseconds, log, bookmarks)
        return SavedGame(
            key=self.key,
            name=self.name,
            source=self.source,
            game=game,
            label=Label(self.title, self.time),
            author=author_in(state),
            is_dismissed=self.stage in ("closed", "dismissed"),
        )

    @property
    def checksum(self) -> int:
        """Damage is found by checksum, which is hundreds of times as fast as decoding the game."""
        return crc32("\n".join(map(str, self)).encode())


def author_in(state: dict[str, Any]) -> str:
    return tidied(state.get("author", ""))


def is_key(name: str) -> bool:
    """Whether a game's name can be its key, which stands in the page's address."""
    return bool(re.fullmatch(r"[\w-]{1,48}", name, re.ASCII)) and not name.isdecimal()


def fresh_key() -> str:
    return f"{os.urandom(6).hex()}-{os.urandom(6).hex()}"


def from_row(turn: int, checksum: int, *columns: object) -> EncodedGame:
    """Raises ValueError for a row of `games` that is not as it was written."""
    encoded = EncodedGame._make(columns)
    if encoded.checksum != checksum or type(turn) is not int:
        raise ValueError("a game does not match its checksum")
    return encoded


def _work(game: Game) -> dict[str, object]:
    board = game.board
    return {
        "shape": shape(board.puzzle.grid),
        "filled": sum(map(bool, board.digits)),
        "noted": sum(map(bool, board.notes)),
        "struck": len(board.struck),
        "bookmarks": len(game.bookmarks),
        # Left out when empty: merging compares whole records, and older ones lack this member.
        **({"coloured": len(board.colours)} if board.colours else {}),
    }
