"""What the player has stored: three slots, every game played, and the settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kakuro.game import saved
from kakuro.game.content import Daily, Free, Level, Source, stored
from kakuro.game.database import Database, checked
from kakuro.game.game import Game
from kakuro.game.trail import Trail

Slot = Literal["level", "daily", "other"]
SETTINGS: dict[str, tuple[str, ...]] = {
    "mistakes": ("show", "hide"),
    "theme": ("system", "light", "dark"),
}
"""The values of each setting, default first."""
AIDS = dict.fromkeys(("combinations", "note_tools", "bookmarks", "timer"), ("off", "on"))
CHOICES = SETTINGS | AIDS
_NEW_NAME = "lower(hex(randomblob(12)))"
_GRADE = "CASE WHEN source LIKE 'free:%' THEN substr(source, 6) ELSE '' END"


@dataclass(frozen=True, slots=True)
class Play:
    """A game in its slot. A won game stays there, for its results, until another starts."""

    id: int
    source: Source
    game: Game
    revision: int = 0
    last_move: str = ""
    """The front end's name for the move that made this revision, so that a resend is harmless."""
    is_extra: bool = False
    """Imported while its slot was taken. It stays beside the slot until it is won or cleared."""

    @property
    def slot(self) -> Slot:
        return slot_for(self.source)


class Record(NamedTuple):
    """What is kept of every game ever started."""

    name: str
    """The same on every device. Two records share one if the game went on differently on each."""
    source: str
    rows: int
    cols: int
    milliseconds: int = 0
    solved: bool = False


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
        self.trail = Trail(database)

    def plays(self, only: int | None = None) -> list[Play]:
        """The games in the slots, the one started last first; then the extras."""
        rows = self._execute(
            """SELECT id, source, revision, last_move, extra, puzzle, state, milliseconds FROM (
                SELECT play, revision, last_move, puzzle, state, 0 AS extra FROM slots
                UNION ALL SELECT *, 1 FROM extras
            ) JOIN plays ON play = id WHERE coalesce(?, id) = id ORDER BY extra, id DESC""",
            only,
        )
        plays = []
        for id, name, revision, move, extra, *record in rows.fetchall():
            source, game = checked(stored, name), checked(saved.decode_game, *record)
            plays.append(Play(id, source, game, revision, move, bool(extra)))
        return plays

    def start(self, source: Source, game: Game) -> Play:
        """Put a new game in its slot, in place of what was there."""
        for play in self.plays():
            if play.is_extra and not self.is_worth_keeping(play):
                self.discard(play)
        puzzle = game.board.puzzle
        id = self.add(Record("", str(source or ""), puzzle.rows, puzzle.cols))
        self.seat(play := Play(id, source, game))
        return play

    def is_worth_keeping(self, play: Play) -> bool:
        """Whether it is unfinished, with work on its board or in a bookmark."""
        game = play.game
        return game.holds_work or (not game.is_won and bool(self.trail.bookmarks(play.id, game)))

    def seat(self, play: Play) -> None:
        """Keep a game whose record is here already."""
        row = (play.id, play.revision, saved.encode_puzzle(play.game.board.puzzle))
        if play.is_extra:
            self._execute("INSERT INTO extras VALUES (?, ?, '', ?, '')", *row)
        else:
            if held := self._execute("SELECT play FROM slots WHERE name = ?", play.slot).fetchone():
                self.trail.forget(held[0])
            self._execute("REPLACE INTO slots VALUES (?, ?, ?, '', ?, '')", play.slot, *row)
        self.save(play)

    def discard(self, play: Play) -> None:
        """Its record stays."""
        self._execute(f"DELETE FROM {_table(play)} WHERE play = ?", play.id)
        self.trail.forget(play.id)

    def save(self, play: Play) -> None:
        self._execute(
            f"UPDATE {_table(play)} SET revision = ?, last_move = ?, state = ? WHERE play = ?",
            *(play.revision, play.last_move, saved.encode_state(play.game), play.id),
        )
        self.set_outcome(play.id, play.game.milliseconds, play.game.is_won)

    def set_outcome(self, id: int, milliseconds: int, solved: bool) -> None:
        self._execute(
            "UPDATE plays SET milliseconds = ?, solved = ? WHERE id = ?", milliseconds, solved, id
        )

    def add(self, record: Record) -> int:
        """Returns its id. A record with no name is given one."""
        id = self._execute("INSERT INTO plays VALUES (NULL, ?, ?, ?, ?, ?)", *record[1:]).lastrowid
        assert id is not None
        self._execute(
            f"INSERT INTO identities VALUES (?, coalesce(?, {_NEW_NAME}))", id, record.name or None
        )
        return id

    def records(self) -> dict[int, Record]:
        # A recovery from damage may have lost names.
        self._execute(f"INSERT OR IGNORE INTO identities SELECT id, {_NEW_NAME} FROM plays")
        rows = self._execute(
            """SELECT id, name, source, rows, cols, milliseconds, solved
            FROM plays JOIN identities ON play = id ORDER BY id"""
        )
        return {
            id: Record(name, source, height, width, time, bool(solved))
            for id, name, source, height, width, time, solved in rows
        }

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

    def settings(self, offered: Mapping[str, Sequence[str]] = SETTINGS) -> dict[str, str]:
        chosen = self.chosen()
        return {name: chosen.get(name, values[0]) for name, values in offered.items()}

    def chosen(self) -> dict[str, str]:
        """The settings and aids that the player has set."""
        rows = self._execute("SELECT name, value FROM settings ORDER BY name")
        return {name: value for name, value in rows if value in CHOICES.get(name, ())}

    def change_setting(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO settings VALUES (?, ?)", name, value)


def _table(play: Play) -> str:
    return "extras" if play.is_extra else "slots"
