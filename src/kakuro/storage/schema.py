"""The save's tables, version by version."""

from collections.abc import Callable
from sqlite3 import Connection

from kakuro.formats.titles import tidied
from kakuro.storage import codec, saved_games, version_6
from kakuro.storage.labels import Label

MIGRATIONS: tuple[tuple[str, ...] | Callable[[Connection], bool], ...] = (
    (
        # One row for every game ever started. Progress and statistics are read off it.
        """CREATE TABLE plays (
            id INTEGER PRIMARY KEY,
            source TEXT NOT NULL,
            rows INTEGER NOT NULL CHECK (typeof(rows) = 'integer'),
            cols INTEGER NOT NULL CHECK (typeof(cols) = 'integer'),
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            solved INTEGER NOT NULL CHECK (solved IN (0, 1)))""",
        """CREATE TABLE slots (
            name TEXT PRIMARY KEY CHECK (name IN ('level', 'daily', 'other')),
            play INTEGER NOT NULL REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL)""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # A game's name on every device, by which an import knows the games that are already here.
        """CREATE TABLE identities (
            play INTEGER PRIMARY KEY REFERENCES plays,
            name TEXT NOT NULL CHECK (typeof(name) = 'text'))""",
        # The file may have been copied between devices, so copies of a game get the same name.
        # Its time, to the millisecond, tells it from a game that merely has the same id elsewhere.
        """INSERT INTO identities SELECT id,
            CASE milliseconds WHEN 0 THEN lower(hex(randomblob(12)))
            ELSE id || '-' || milliseconds END FROM plays""",
        # Imported games whose slot was taken.
        """CREATE TABLE extras (
            play INTEGER PRIMARY KEY REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL)""",
        """CREATE TABLE moves (
            id INTEGER PRIMARY KEY,
            play INTEGER NOT NULL REFERENCES plays,
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            change TEXT NOT NULL)""",
        "CREATE INDEX moves_by_play ON moves (play)",
        """CREATE TABLE bookmarks (
            id INTEGER PRIMARY KEY,
            play INTEGER NOT NULL REFERENCES plays,
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            change TEXT NOT NULL)""",
        """CREATE TABLE drafts (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            version TEXT NOT NULL CHECK (typeof(version) = 'text'),
            grid TEXT NOT NULL)""",
    ),
    (
        # Games that have left their slot, in the order in which they left.
        """CREATE TABLE recent (
            id INTEGER PRIMARY KEY,
            play INTEGER NOT NULL UNIQUE REFERENCES plays,
            kind TEXT NOT NULL CHECK (kind IN ('replaced', 'dismissed', 'untouched', 'won')),
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL)""",
        # A solved level or Daily that was opened again. Until its first move it counts for nothing.
        "CREATE TABLE glances (play INTEGER PRIMARY KEY REFERENCES plays)",
        """CREATE TABLE labels (
            play INTEGER PRIMARY KEY REFERENCES plays,
            title TEXT NOT NULL CHECK (typeof(title) = 'text'),
            time TEXT NOT NULL CHECK (typeof(time) = 'text'))""",
        """CREATE TABLE draft_labels (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            title TEXT NOT NULL CHECK (typeof(title) = 'text'),
            time TEXT NOT NULL CHECK (typeof(time) = 'text'),
            earlier TEXT NOT NULL CHECK (typeof(earlier) = 'text'))""",
    ),
    (
        # A slot is named after its collection, of which there may be any number.
        """CREATE TABLE any_slots (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            play INTEGER NOT NULL REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL)""",
        "INSERT INTO any_slots SELECT * FROM slots",
        "DROP TABLE slots",
        "ALTER TABLE any_slots RENAME TO slots",
    ),
    (
        # The last request taken from each of the page's outboxes, so that none is taken twice.
        """CREATE TABLE outboxes (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            serial INTEGER NOT NULL CHECK (typeof(serial) = 'integer'))""",
    ),
    version_6.gather_games,
    (
        # Digits that the player placed unaided, by the technique that each needed.
        """CREATE TABLE learnt (
            technique TEXT NOT NULL CHECK (typeof(technique) = 'text'),
            digit TEXT NOT NULL CHECK (typeof(digit) = 'text'),
            UNIQUE (technique, digit))""",
        # The turn of the last game that has been searched for those.
        "CREATE TABLE examined (turn INTEGER NOT NULL CHECK (typeof(turn) = 'integer'))",
    ),
    (
        # With null for its marks, every sum and given of a draft is pinned, as if it was typed.
        "ALTER TABLE drafts ADD marks TEXT NOT NULL DEFAULT 'null'",
        "ALTER TABLE draft_labels ADD author TEXT NOT NULL DEFAULT ''",
    ),
)
"""What takes a file from each `user_version` to the next. Only ever append.

Each is a list of statements, or a function that says whether it could read every row.
"""
READERS: dict[str, Callable[..., object]] = {
    "games": saved_games.from_row,
    "settings": lambda *row: row,
    "drafts": lambda *row: codec.decode_draft(row[2], row[3]),
    "draft_labels": lambda *row: (Label.read(row[1], row[2]), tidied(row[4])),
    "outboxes": lambda *row: row,
    "learnt": lambda *row: row,
    "examined": lambda *row: row,
}
"""For each table, what vets a row beyond the schema's own checks."""
