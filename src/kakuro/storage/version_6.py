"""The step from a save of version 5, which kept a game in up to nine tables, to a row for each."""

import json
from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from kakuro.content.origins import stored
from kakuro.game.game import Game
from kakuro.game.moments import Moment, fits, replayed
from kakuro.storage import codec, spelt_out
from kakuro.storage.labels import Label
from kakuro.storage.saved_games import EncodedGame, SavedGame, Stage, fresh_key, is_key

_TABLE = """CREATE TABLE games (
    turn INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    key TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    rows INTEGER NOT NULL,
    cols INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    stage TEXT NOT NULL,
    title TEXT NOT NULL,
    time TEXT NOT NULL,
    work TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    state TEXT NOT NULL,
    bookmarks TEXT NOT NULL,
    log TEXT NOT NULL)"""
_INDEXES = ("games_by_turn ON games (turn)", "games_by_stage ON games (stage, source)")
_OLD_TABLES = "moves bookmarks labels glances recent extras slots identities plays"
# The game in a slot is the one that Home went on with, so it comes last.
_OLD_GAMES = """
    SELECT id, name, source, rows, cols, milliseconds, solved, id IN (SELECT play FROM glances),
        coalesce(title, ''), coalesce(time, ''), kind, puzzle, state
    FROM plays LEFT JOIN identities ON identities.play = id LEFT JOIN labels ON labels.play = id
    LEFT JOIN (
        SELECT play AS placed, puzzle, state, kind, 1 AS place, id AS departure FROM recent
        UNION ALL SELECT play, puzzle, state, '', 2, 0 FROM extras
        UNION ALL SELECT play, puzzle, state, '', 3, 0 FROM slots
    ) ON placed = id
    ORDER BY place, departure, time, id"""


def gather_games(save: Connection) -> bool:
    """Returns whether every row could be read. A damaged game keeps its readable parts."""
    save.execute(_TABLE)
    for index in _INDEXES:
        save.execute(f"CREATE INDEX {index}")
    old, keys = _OldSave(save), set[str]()
    rows = save.execute(_OLD_GAMES).fetchall()
    for turn, row in reversed([*enumerate(rows, 1)]):
        id, name = row[0], row[1] or fresh_key()
        # Two games may share a name. An entry left in an outbox tells them apart by the id.
        key = name if is_key(name) and name not in keys else f"{name}-{id}"
        key = key if is_key(key) else fresh_key()
        if key not in keys and (encoded := old.encoded(key, name, row)):
            keys.add(key)
            places = ", ".join("?" * len(encoded))
            statement = f"INSERT INTO games VALUES (?, ?, {places})"
            save.execute(statement, (turn, encoded.checksum, *encoded))
    for table in _OLD_TABLES.split():
        save.execute(f"DROP TABLE {table}")
    return old.is_whole


class _OldSave:
    def __init__(self, save: Connection) -> None:
        self.is_whole = True
        self._moves, self._bookmarks = (self._moments(save, t) for t in ("moves", "bookmarks"))

    def encoded(self, key: str, name: str, row: tuple[Any, ...]) -> EncodedGame | None:
        id, _, source, rows, cols, milliseconds, solved, is_only_a_look, *label, kind = row[:-2]
        stage: Stage = "won" if solved else "closed" if is_only_a_look else "dismissed"
        encoded = None
        try:
            stored(source)
            encoded = EncodedGame(key, name, source, rows, cols, milliseconds, stage)
            if row[-2] is None:
                return encoded
            saved = SavedGame(
                key=key,
                name=name,
                source=source,
                game=self._game(id, milliseconds, *row[-2:]),
                label=Label.read(*label),
                is_dismissed=kind == "dismissed",
            )
            return EncodedGame.of(saved)
        except codec.BAD_RECORD:
            self.is_whole = False
            return encoded

    def _game(self, id: int, milliseconds: int, puzzle_text: str, state_text: str) -> Game:
        puzzle, state = codec.decode_puzzle(puzzle_text), json.loads(state_text)
        board = spelt_out.board_of(puzzle, state)
        moves = [move for move in self._moves[id].values() if fits(move, puzzle)]
        if replayed(puzzle, moves) != board:
            # Version 1 kept no moves, so one step stands for all the work.
            moves = [Moment(milliseconds, board.work)]
        marked = {n: each for n, each in self._bookmarks[id].items() if fits(each, puzzle)}
        return codec.game_of(puzzle, state, milliseconds, moves, marked)

    def _moments(self, save: Connection, table: str) -> dict[int, dict[int, Moment]]:
        """By game, and then by their own ids."""
        moments: dict[int, dict[int, Moment]] = defaultdict(dict)
        for id, game, time, change in save.execute(f"SELECT * FROM {table} ORDER BY id").fetchall():
            try:
                moments[game][id] = spelt_out.moment_of(time, json.loads(change))
            except codec.BAD_RECORD:
                self.is_whole = False
        return moments
