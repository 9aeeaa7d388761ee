"""The SQLite file: its transactions, its backup, and recovery from damage.

See docs/contributors/storage.md.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from kakuro.messages import Message, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.storage import rescue
from kakuro.storage.codec import BAD_RECORD
from kakuro.storage.save_files import SaveFiles, has_content, stated_version
from kakuro.storage.schema import MIGRATIONS

BACKUP_EVERY = 100
"""The most changes, such as moves, by which the backup is behind."""
T = TypeVar("T")


class StorageError(KakuroError):
    """The save cannot be used just now. Nothing in it has changed."""


class DamageError(StorageError):
    """The save is not what the game wrote."""


def checked(read: Callable[..., T], *encoded: object) -> T:
    """Read a stored record, and call any fault in it damage."""
    try:
        return read(*encoded)
    except BAD_RECORD as error:
        raise DamageError(f"a saved record cannot be read: {error}") from error


class Database:
    """The file is open only during a transaction.

    Between transactions the file is complete and closed. So the player, or another server's rescue,
    may copy or replace it, even on Windows.
    """

    def __init__(self, path: Path, *, keeps_backup: bool = True) -> None:
        self.path = path
        self.notice: Message | None = None
        """What the player should be told about a recovery."""
        self.files = SaveFiles(path)
        self._keeps_backup = keeps_backup
        self._connection: sqlite3.Connection | None = None
        self._cursors = WeakSet[sqlite3.Cursor]()
        self._backed_up: object = None
        """The row counts of the save at the last backup."""
        self._changes = 0
        """The changes since the last backup."""
        self.recover()

    def close(self) -> None:
        """Bring the backup up to date."""
        self._disconnect()
        if self._changes:
            with suppress(StorageError):
                self.recover()

    def execute(self, statement: str, *values: object) -> sqlite3.Cursor:
        cursor = self._connected().execute(statement, values)
        self._cursors.add(cursor)
        return cursor

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and alone: a second `kakuro play` may share the file."""
        with self._alone():
            save = self._connected()
            if rescue.version_of(save) != len(MIGRATIONS):
                raise DamageError("the save file was replaced")
            with save:
                save.execute("BEGIN IMMEDIATE")
                yield
                is_changed = self._keeps_backup and save.total_changes > 0
                is_milestone = is_changed and _row_counts(save) != self._backed_up
            # The change is made, so nothing from here on may say that it failed.
            self._changes += is_changed
            with suppress(StorageError), self._explained():
                if is_milestone or self._changes >= BACKUP_EVERY:
                    self._check()
                if self.notice:
                    self.files.notice.unlink(missing_ok=True)

    def recover(self) -> None:
        """Check the file, which another server may have mended, and mend it if need be."""
        with self._explained():
            for path in (self.files.save, self.files.backup):
                _refuse_newer(path, stated_version(path))
        with self._alone():
            self._check()

    def _check(self) -> None:
        """Leave a sound save of the current version, and a backup of it."""
        self._changes = 0
        try:
            with self._explained():
                self._vet()
        except DamageError:
            self._disconnect()
            self._start_anew()
        if self.files.notice.exists():
            self.notice = self.files.waiting_notice()
        if self._keeps_backup:
            # A disk with no room for a backup may still have room for moves.
            with suppress(StorageError), self._explained():
                self._backed_up = _row_counts(self._connected())
                self.files.back_up(self._connected())

    def _vet(self) -> None:
        save = self._connected()
        # Check the version again, since a write-ahead log can leave the file's header out of date.
        _refuse_newer(self.path, rescue.version_of(save))
        if not rescue.is_intact(save):
            raise DamageError("the save file fails its check")
        # Earlier releases kept a write-ahead log. This moves what is left in it to the file.
        save.execute("PRAGMA journal_mode = DELETE")
        # A damaged file is set aside as it was, so its migration is rolled back.
        with save:
            save.execute("BEGIN IMMEDIATE")
            if not rescue.migrate(save) or rescue.bad_records(save):
                raise DamageError("a saved record cannot be read")

    def _start_anew(self) -> None:
        """Replace a damaged or missing save. The old file stays until the new one is complete."""
        files = self.files
        if files.save.exists():
            save, outcome = rescue.rebuild(files.save, files.backup)
            files.leave_notice(outcome, files.set_aside("damaged"))
        else:
            save, aside = rescue.blank(), files.set_aside("deleted")
            if files.backup.exists():
                files.leave_notice("deleted", aside)
        with closing(save):
            files.replace(save)

    def _connected(self) -> sqlite3.Connection:
        if not self._connection:
            # A new save is put in place complete, so an empty file always means damage.
            if not has_content(self.files.save):
                raise DamageError("the save file is missing or empty")
            self._connection = sqlite3.connect(self.files.save, isolation_level=None, timeout=2)
            # With less, a power cut can bring back the journal, which would undo the last move.
            self._connection.execute("PRAGMA synchronous = EXTRA")
            self._connection.execute("PRAGMA foreign_keys = ON")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            # A half-read cursor, alive in a traceback, would keep the file open and locked.
            while self._cursors:
                self._cursors.pop().close()
            self._connection.close()
            self._connection = None

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._explained(), self.files.locked():
            try:
                yield
            finally:
                self._disconnect()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if rescue.is_damage(error):
                raise DamageError(f"the save file is damaged: {error}") from error
            cause = {
                sqlite3.SQLITE_FULL: msg("the disk is full"),
                sqlite3.SQLITE_IOERR: msg("the disk is full or failing"),
                sqlite3.SQLITE_BUSY: msg("another program is using it"),
            }.get(rescue.error_code(error), str(error))
            raise StorageError(
                msg("cannot save to {path}: {cause}", path=str(self.path), cause=cause)
            ) from error
        except OSError as error:
            raise StorageError(
                msg(
                    "cannot save to {path}: {cause}", path=str(self.path), cause=str(error.strerror)
                )
            ) from error


def _refuse_newer(path: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise StorageError(
            msg(
                "{path} was written by a newer release of Kakuro and was left alone; "
                "upgrade, or choose another folder with --data-dir",
                path=str(path),
            )
        )


def _row_counts(save: sqlite3.Connection) -> object:
    """Counts that change when a game is started, won or dismissed, or a draft or setting added."""
    return save.execute(
        """SELECT (SELECT count(*) FROM games WHERE stage = 'paused'),
            (SELECT count(*) FROM games)
                - (SELECT count(*) FROM games WHERE stage IN ('opened', 'closed')),
            (SELECT count(*) FROM drafts), (SELECT count(*) FROM settings)"""
    ).fetchone()
