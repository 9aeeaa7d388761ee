"""An app with no file, for tests of the game's reasoning that send thousands of requests."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from kakuro.app import App, dispatch
from kakuro.storage import rescue


class _Database:
    def __init__(self, *_, **__):
        self.notice, self._save = None, rescue.blank()
        self.close = self._save.close

    def execute(self, statement, *values):
        return self._save.execute(statement, values)

    @contextmanager
    def transaction(self):
        with self._save:
            self._save.execute("BEGIN")
            yield


def app_in_memory():
    with patch.object(dispatch, "Database", _Database):
        return App(Path())
