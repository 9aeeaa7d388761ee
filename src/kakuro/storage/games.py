"""The player's games, as they are stored."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NotRequired, TypedDict, cast

from kakuro.content.collections import Collection
from kakuro.content.origins import SHARED, ListedPuzzle, named
from kakuro.game.game import Visit
from kakuro.puzzle.model import Puzzle
from kakuro.storage import codec
from kakuro.storage.database import Database, checked
from kakuro.storage.saved_games import EncodedGame, SavedGame, Stage, author_in, from_row

_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"
# A game keeps its rowid, since a rescue gives up at a long gap between two.
_KEEP = f"""REPLACE INTO games (rowid, turn, checksum, {", ".join(EncodedGame._fields)}) VALUES (
    (SELECT rowid FROM games WHERE key = ?), {_NEXT_TURN}, ?{", ?" * len(EncodedGame._fields)})"""
_OWN_GAME = f"stage = ? AND puzzle = ? AND source != '{SHARED}'"
_FACTS = ("key", "source", "rows", "cols", "milliseconds", "stage", "title", "time", "turn")


class SummaryData(TypedDict):
    """What the page is told of every game."""

    key: str
    source: str
    """Such as "level:3" or "free:7". It is empty for the player's own puzzle."""
    title: str
    """The title of its link, file or draft, or empty."""
    author: NotRequired[str]
    stage: Stage
    rows: int
    cols: int
    milliseconds: int


class WorkData(TypedDict, total=False):
    """What a list shows of a board that is not won. All but the shape are counts."""

    shape: list[str]
    filled: int
    noted: int
    struck: int
    bookmarks: int
    coloured: int


class FactsData(SummaryData, WorkData):
    """A game in a list."""

    time: str
    """The time of its last move, or empty."""
    turn: int
    is_time_only: NotRequired[bool]
    """An earlier release kept only its time, and not its board."""


class Games:
    """Call it inside one of the database's transactions.

    Each write gives its game the next `turn`, so that the highest is of the game played last.
    """

    def __init__(self, database: Database) -> None:
        self._execute = database.execute
        self._last: tuple[EncodedGame, SavedGame] | None = None
        """The game used last, since decoding a long one would slow every move."""

    def get(self, key: str) -> SavedGame | None:
        return self._first("key = ?", key)

    def paused(self, source: ListedPuzzle) -> SavedGame | None:
        return self._first("stage = 'paused' AND source = ?", str(source))

    def paused_on(self, puzzle: Puzzle) -> SavedGame | None:
        return self._first(_OWN_GAME, "paused", codec.encode_puzzle(puzzle))

    def unfinished(self, source: ListedPuzzle | None, puzzle: Puzzle) -> SavedGame | None:
        """The game that opening this puzzle goes on with."""
        text = codec.encode_puzzle(puzzle)
        if source:
            # A game with no move is passed over if the publisher has since changed the puzzle.
            opened = "stage = 'opened' AND source = ? AND puzzle = ?"
            return self.paused(source) or self._first(opened, str(source), text)
        return self.paused_on(puzzle) or self._first(_OWN_GAME, "opened", text)

    def of_puzzle(self, puzzle: Puzzle) -> Iterator[SavedGame]:
        """The one played last comes first."""
        query = "SELECT key FROM games WHERE puzzle = ? ORDER BY +turn DESC"
        keys = self._execute(query, codec.encode_puzzle(puzzle)).fetchall()
        return filter(None, (self.get(key) for (key,) in keys))

    def last_win(self, saved: SavedGame) -> str | None:
        """The key of the last game that solved this one's puzzle."""
        query = "SELECT key, max(turn) FROM games WHERE stage = 'won' AND source = ? AND puzzle = ?"
        puzzle = codec.encode_puzzle(saved.game.board.puzzle)
        key: str | None = self._execute(query, saved.source, puzzle).fetchone()[0]
        return key

    def solved(self, collection: Collection) -> Iterator[ListedPuzzle]:
        query = "SELECT DISTINCT source FROM games WHERE stage = 'won' AND source GLOB ?"
        for (source,) in self._execute(query, f"{collection.name}:*").fetchall():
            if puzzle := checked(named, source):
                yield puzzle

    def free_play_links(self) -> list[str]:
        query = "SELECT DISTINCT puzzle FROM games WHERE source GLOB 'free:*' AND puzzle != ''"
        return [link for (link,) in self._execute(query).fetchall()]

    def facts(self, since: int) -> list[FactsData]:
        """What lists show of the games from that turn on, the one played last coming last."""
        # Few games have an author, and only their states are decoded.
        query = f"""SELECT {", ".join(_FACTS)}, work, iif(instr(state, '"author"'), state, '')
            FROM games WHERE turn >= ? ORDER BY turn"""
        games = []
        for *columns, work, state in self._execute(query, since).fetchall():
            facts = dict(zip(_FACTS, columns, strict=True))
            if state:
                facts["author"] = checked(author_in, checked(json.loads, state))
            games.append(facts if work == "{}" else facts | checked(json.loads, work))
        return cast(list[FactsData], games)

    def after(self, turn: int) -> tuple[int, str] | None:
        """The turn and the key of the first game after that turn, of those that have moves."""
        query = """SELECT turn, key FROM games WHERE turn > ? AND puzzle != ''
            AND +stage NOT IN ('opened', 'closed') ORDER BY turn LIMIT 1"""
        row: tuple[int, str] | None = self._execute(query, turn).fetchone()
        return row

    def sum_of_turns(self) -> int:
        return int(self._execute("SELECT total(turn) FROM games").fetchone()[0])

    def encoded_games(self) -> list[EncodedGame]:
        """The one played last comes last."""
        return [
            checked(from_row, *row) for row in self._execute("SELECT * FROM games ORDER BY turn")
        ]

    def keep(self, saved: SavedGame) -> None:
        encoded = EncodedGame.of(saved, self._extended_log(saved))
        self.keep_encoded(encoded)
        self._last = encoded, replace(saved, game=replace(saved.game, visit=Visit()))

    def keep_encoded(self, encoded: EncodedGame) -> None:
        self._execute(_KEEP, encoded.key, encoded.checksum, *encoded)

    def move_to_the_end(self, keys: Iterable[str]) -> None:
        """As if they had been played just now, in this order."""
        for key in keys:
            self._execute(f"UPDATE games SET turn = {_NEXT_TURN} WHERE key = ?", key)

    def _first(self, condition: str, *values: object) -> SavedGame | None:
        query = f"SELECT * FROM games WHERE {condition} ORDER BY +turn DESC LIMIT 1"
        row = self._execute(query, *values).fetchone()
        encoded = row and checked(from_row, *row)
        if not encoded or not encoded.puzzle:
            return None
        if not self._last or self._last[0] != encoded:
            self._last = encoded, checked(encoded.decoded)
        return self._last[1]

    def _extended_log(self, saved: SavedGame) -> str:
        """The game's log as text, made by extending the cached text. Empty if that cannot be."""
        if not self._last:
            return ""
        text, before, log = self._last[0].log, self._last[1].game.log, saved.game.log
        if not before or log[: len(before)] != before:
            return ""
        added = log[len(before) :]
        return f"{text[:-1]},{codec.encode_moments(added)[1:]}" if added else text
