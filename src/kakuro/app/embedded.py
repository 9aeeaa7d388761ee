"""The app for a host whose disk is only memory, and which stores the files itself."""

import json
import sys
from collections.abc import Mapping
from io import BytesIO
from itertools import count, takewhile
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from kakuro.app import App
from kakuro.app.request import language_of
from kakuro.content.editions import edition_of
from kakuro.messages import languages, msg
from kakuro.storage.database import StorageError

Parts = Mapping[str, Any]
"""The files as the host stores them, so that a move rewrites little of a large save. `files` has
the start of each by its name, and `NAME 1`, `NAME 2` and so on have the rest."""
PART_BYTES = 32_768

NEWER = msg(
    "A newer release has saved your progress. Close the game's other tabs, and open it again."
)


class Embedded:
    def __init__(self, folder: Path, summary: str = "") -> None:
        """`summary` is that of a publisher's edition, as JSON."""
        self._folder = folder
        self._edition = edition_of(json.loads(summary)) if summary else None
        self._app: App | None = None
        self._is_open = False
        self._stored: Parts = {}
        self._offered: dict[str, Any] = {}
        self._left_over: str | None = None
        """Progress that was never stored, to be merged into what took its place."""

    def load(self, parts: Parts) -> None:
        """Load the stored files, which another tab may have written. Unstored work is merged in."""
        if self._app and self.unstored():
            self._left_over = self._app.handle({"action": "export", "copy": True}).get("text")
        self._is_open = False
        self._folder.mkdir(exist_ok=True)
        for path in self._folder.iterdir():
            path.unlink()
        starts = {name: bytes(start) for name, start in parts["files"].items()}
        rest = {name: bytes(part) for name, part in parts.items() if name != "files"}
        self._stored = {"files": starts, **rest}
        for name, start in starts.items():
            later = takewhile(bool, (rest.get(f"{name} {number}", b"") for number in count(1)))
            (self._folder / name).write_bytes(b"".join([start, *later]))

    def handle(self, request: str) -> str:
        fields = json.loads(request)
        try:
            app = self._opened()
        except StorageError:
            # Files in memory cannot fill or fail, so the save must be from a newer release.
            message = NEWER.worded(language_of(fields))
            return json.dumps({"error": {"code": "storage", "message": message}})
        return json.dumps(app.handle(fields))

    def add_language(self, tag: str, archive: bytes) -> None:
        with ZipFile(BytesIO(archive)) as files:
            languages.add(tag, files.read(f"{tag}.mo"))

    def unstored(self) -> Parts | None:
        """The parts that differ from those last stored. One that has gone is empty."""
        if not (self._app and self._is_open):
            return None
        lock = self._app.database.files.lock
        paths = [path for path in self._folder.iterdir() if path.name != lock.name]
        starts = {path.name: _start(path) for path in paths}
        # SQLite counts its commits in a file's header, so equal starts mean that nothing changed.
        if starts == self._stored.get("files"):
            return None
        self._offered = {"files": starts}
        for path in paths:
            self._offered |= _rest(path)
        gone = dict.fromkeys(self._stored.keys() - self._offered.keys(), b"")
        stored = self._stored
        return gone | {
            name: part for name, part in self._offered.items() if part != stored.get(name)
        }

    def mark_stored(self) -> None:
        """The host has stored what `unstored` gave it last."""
        self._stored = self._offered

    def forget_stored(self) -> None:
        """The host has lost what it stored, and needs every part again."""
        self._stored = {}

    def _opened(self) -> App:
        # One App throughout, so that undo history outlives another tab's writes.
        if not self._app:
            # The host stores all the files at once, so a backup would double each move's write.
            self._app = App(self._folder, keeps_backup=False, edition=self._edition)
        elif not self._is_open:
            self._app.database.recover()
        self._is_open = True
        if self._left_over:
            self._app.handle({"action": "import", "text": self._left_over})
            self._left_over = None
        return self._app


def add_modules(folder: Path) -> None:
    """Make the folder's modules importable, even those of a package that is already imported."""
    sys.path.append(str(folder))
    for package in folder.iterdir():
        if package.name in sys.modules and package.is_dir():
            sys.modules[package.name].__path__.append(str(package))


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(PART_BYTES)


def _rest(path: Path) -> dict[str, bytes]:
    with path.open("rb", buffering=0) as file:
        file.seek(PART_BYTES)
        parts = iter(lambda: file.read(PART_BYTES), b"")
        return {f"{path.name} {number}": part for number, part in enumerate(parts, 1)}
