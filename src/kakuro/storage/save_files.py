"""The save and the files beside it. Each is written whole or not at all.

See docs/contributors/storage.md.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from kakuro.messages import Message
from kakuro.storage.notices import Outcome, notice

_JOURNALS = ("-journal", "-wal", "-shm")
_LOCK_SECONDS = 10
"""Long enough for another server to finish a rescue."""


class SaveFiles:
    """Use it while `locked`."""

    def __init__(self, path: Path) -> None:
        # SQLite keeps its journal beside the file that a link leads to.
        self.save = Path(os.path.realpath(path))
        self.backup, self.lock, self.notice, self._next, self._part = (
            Path(f"{self.save}.{ending}") for ending in ("backup", "lock", "notice", "next", "part")
        )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other servers out. The save's own lock cannot, while it is damaged or replaced."""
        self.save.parent.mkdir(parents=True, exist_ok=True)
        # An empty database is a lock that works on every system and ends with its process.
        if has_content(self.lock):
            self.lock.write_bytes(b"")
        with closing(sqlite3.connect(self.lock, timeout=_LOCK_SECONDS)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
            self._finish_replacing()
            yield

    def back_up(self, save: sqlite3.Connection) -> None:
        self._write_database(self.backup, save)

    def replace(self, save: sqlite3.Connection) -> None:
        """Put this in the place of the save, which must be closed."""
        self._write_database(self._next, save)
        self._finish_replacing()

    def set_aside(self, why: str) -> Path:
        """Copy the save, its journal and its backup to a new name, which is returned.

        A rescue that is tried again finds the copies that it made before.
        """
        paths = {end: Path(f"{self.save}{end}") for end in ("", "-journal", "-wal", ".backup")}
        files = {end: path.read_bytes() for end, path in paths.items() if path.exists()}
        for number in count(1):
            aside = self.save.with_name(f"{why}-{number}-{self.save.name}")
            copies = {end: copy for end in paths if (copy := Path(f"{aside}{end}")).exists()}
            if all(copy.read_bytes() == files.get(end) for end, copy in copies.items()):
                break
        for end in files.keys() - copies.keys():
            with self._writing(Path(f"{aside}{end}")) as part:
                part.write_bytes(files[end])
        return aside

    def leave_notice(self, outcome: Outcome, kept: Path) -> None:
        """Write the notice to disk, since the process may be killed before the page shows it."""
        with self._writing(self.notice) as part:
            part.write_text(f"{outcome} {kept}", "utf-8", "backslashreplace")

    def waiting_notice(self) -> Message:
        outcome, _, kept = self.notice.read_text("utf-8", "replace").partition(" ")
        return notice(outcome, kept, str(self.save))

    def _write_database(self, path: Path, source: sqlite3.Connection) -> None:
        with self._writing(path) as part, closing(sqlite3.connect(part)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            source.backup(copy)

    @contextmanager
    def _writing(self, path: Path) -> Iterator[Path]:
        self._part.unlink(missing_ok=True)
        try:
            yield self._part
            with self._part.open("r+b") as written:
                os.fsync(written.fileno())
            self._part.replace(path)
        finally:
            self._part.unlink(missing_ok=True)

    def _finish_replacing(self) -> None:
        # This takes several steps, so whoever comes next finishes it if we are killed.
        if self._next.exists():
            for end in _JOURNALS:
                # SQLite would play the old file's journal into the new one.
                Path(f"{self.save}{end}").unlink(missing_ok=True)
            self._next.replace(self.save)


def has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def stated_version(path: Path) -> int:
    """The `user_version` in a file's header, read even where SQLite refuses the file; or 0."""
    if not path.exists():
        return 0
    with path.open("rb") as file:
        header = file.read(64)
    is_database = header.startswith(b"SQLite format 3\0")
    return int.from_bytes(header[60:], signed=True) if is_database else 0
