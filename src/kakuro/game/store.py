"""What the player has stored: three slots, every game played, and the settings."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kakuro.game import saved
from kakuro.game.content import Daily, Free, Level, Source, stored
from kakuro.game.database import Database, checked
from kakuro.game.game import Game

Slot = Literal["level", "daily", "other"]
SETTINGS = {"mistakes": ("show", "hide"), "theme": ("system", "light", "dark")}
"""The values of each setting, default first."""
_GRADE = "CASE WHEN source LIKE 'free:%' THEN substr(source, 6) ELSE '' END"


@dataclass(frozen=True, slots=True)
class Play:
    """A game in its slot. A won game stays there, for its results, until another starts."""

    id: int
    slot: Slot
    source: Source
    game: Game
    revision: int = 0
    last_move: str = ""
    """The front end's name for the move that made this revision, so that a resend is harmless."""


class SizeStatistics(NamedTuple):
    grade: str
    """In Free play, which is counted apart; else empty."""
    rows: int
    cols: int
    started: int
    solved: int
    best_milliseconds: int | None
    total_milliseconds: int


def slot_for(source: Source) -> Slot:
    return (
        "level" if isinstance(source, Level) else "daily" if isinstance(source, Daily) else "other"
    )


class Store:
    """Call it inside one of the database's transactions."""

    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def plays(self, only: int | None = None) -> list[Play]:
        """The games in the slots, the one started last first."""
        rows = self._execute(
            """SELECT id, name, source, revision, last_move, puzzle, state, milliseconds
            FROM slots JOIN plays ON play = id WHERE coalesce(?, id) = id ORDER BY id DESC""",
            only,
        )
        return [
            Play(
                id, slot, checked(stored, source), checked(saved.decode_game, *game), revision, move
            )
            for id, slot, source, revision, move, *game in rows.fetchall()
        ]

    def start(self, source: Source, game: Game) -> Play:
        """Put a new game in its slot, in place of what was there."""
        puzzle, slot = game.board.puzzle, slot_for(source)
        id = self._execute(
            "INSERT INTO plays VALUES (NULL, ?, ?, ?, 0, 0)",
            *(str(source or ""), puzzle.rows, puzzle.cols),
        ).lastrowid
        assert id is not None
        self._execute(
            "REPLACE INTO slots VALUES (?, ?, 0, '', ?, ?)",
            *(slot, id, saved.encode_puzzle(puzzle), saved.encode_state(game)),
        )
        return Play(id, slot, source, game)

    def save(self, play: Play) -> None:
        self._execute(
            "UPDATE slots SET revision = ?, last_move = ?, state = ? WHERE play = ?",
            *(play.revision, play.last_move, saved.encode_state(play.game), play.id),
        )
        self._execute(
            "UPDATE plays SET milliseconds = ?, solved = ? WHERE id = ?",
            *(play.game.milliseconds, play.game.is_won, play.id),
        )

    def best_times(self) -> dict[Level | Daily, int]:
        """The levels and Dailies solved, each with its best time."""
        rows = self._execute(
            "SELECT source, min(milliseconds) FROM plays WHERE solved GROUP BY source"
        )
        times = {checked(stored, name): time for name, time in rows.fetchall()}
        return {source: time for source, time in times.items() if isinstance(source, Level | Daily)}

    def is_best_time(self, play: Play) -> bool:
        """Whether no other solved game of its size, and in Free play of its grade, was as fast."""
        puzzle = play.game.board.puzzle
        grade = play.source.grade if isinstance(play.source, Free) else ""
        return not self._execute(
            f"""SELECT 1 FROM plays WHERE solved
            AND {_GRADE} = ? AND rows = ? AND cols = ? AND milliseconds <= ? AND id != ?""",
            *(grade, puzzle.rows, puzzle.cols, play.game.milliseconds, play.id),
        ).fetchone()

    def statistics(self) -> list[SizeStatistics]:
        rows = self._execute(
            f"""SELECT {_GRADE} AS grade, rows, cols, count(*), sum(solved),
                min(CASE WHEN solved THEN milliseconds END), sum(milliseconds)
            FROM plays GROUP BY grade, rows, cols ORDER BY rows * cols, rows"""
        )
        return [SizeStatistics(*row) for row in rows]

    def settings(self) -> dict[str, str]:
        stored = dict(self._execute("SELECT name, value FROM settings").fetchall())
        return {
            name: stored[name] if stored.get(name) in values else values[0]
            for name, values in SETTINGS.items()
        }

    def change_setting(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO settings VALUES (?, ?)", name, value)
