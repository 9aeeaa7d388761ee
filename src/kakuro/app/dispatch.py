"""From a request to the module that answers it, and from the answer's messages to text."""

import time
from collections.abc import Callable, Mapping
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from kakuro.app import (
    aids,
    coaching,
    draft_checks,
    draft_filling,
    editing,
    free_play,
    lab,
    moves,
    opening,
    overview,
    scans,
    sharing,
    teaching,
    transfer,
)
from kakuro.app.answers.refusals import RefusalData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request, language_of
from kakuro.content.editions import Edition
from kakuro.messages import Message
from kakuro.puzzle.errors import KakuroError
from kakuro.storage.codec import LARGEST
from kakuro.storage.database import DamageError, Database, StorageError

SAVE_FILE = "kakuro.sqlite3"
FEATURES = (
    overview,
    opening,
    moves,
    aids,
    sharing,
    free_play,
    teaching,
    coaching,
    editing,
    draft_checks,
    draft_filling,
    scans,
    transfer,
    lab,
)


def _gathered(table: str) -> dict[str, Action]:
    return {name: act for each in FEATURES for name, act in getattr(each, table, {}).items()}


ACTIONS = _gathered("ACTIONS")
"""Each runs in one transaction of the save."""
UNSAVED_ACTIONS = _gathered("UNSAVED_ACTIONS")
"""These do not touch the save, and so wait for no lock."""


class App:
    """One player's game, stored in `folder`. Raises StorageError if it cannot be stored there.

    `featured` is a source for the page to open on, in place of the home screen. `clock`, in
    seconds, only cuts long jobs into slices.
    """

    def __init__(
        self,
        folder: Path,
        featured: str | None = None,
        clock: Callable[[], float] = time.monotonic,
        *,
        keeps_backup: bool = True,
        edition: Edition | None = None,
    ) -> None:
        self.database = Database(folder / SAVE_FILE, keeps_backup=keeps_backup)
        self.edition = edition or Edition()
        self._context = Context(self.database, featured, clock, self.edition)

    def close(self) -> None:
        self.database.close()

    def handle(self, fields: object) -> dict[str, Any]:
        """The answer as JSON values, once any change is on disk.

        After a refusal it is `{"error": ...}`, and nothing has changed.
        """
        visits = self._context.visits
        try:
            answer = self._answer(Request(fields))
        except KakuroError as error:
            self._context.visits = visits
            answer = {"error": _refusal(error)}
        told: dict[str, Any] = worded(answer, language_of(fields))
        return told

    def _answer(self, request: Request) -> Mapping[str, object]:
        name = request.choice("action", [*ACTIONS, *UNSAVED_ACTIONS])
        if name in UNSAVED_ACTIONS:
            return UNSAVED_ACTIONS[name](self._context, request)
        try:
            answer = self._saving(name, request)
        except DamageError:
            self.database.recover()
            self._context.visits = {}
            answer = self._saving(name, request)
        notice, self.database.notice = self.database.notice, None
        return {**answer, "notice": notice} if notice else answer

    def _saving(self, name: str, request: Request) -> Mapping[str, object]:
        context, outbox = self._context, request.outbox
        with self.database.transaction():
            if outbox and not context.outboxes.take(outbox, request.number("serial", 1, LARGEST)):
                if name in moves.ACTIONS:
                    return moves.unmoved(context, request) | {"repeated": True}
                return {"repeated": True}
            return ACTIONS[name](context, request)


def worded(answer: Any, language: NullTranslations) -> Any:
    """With text in the place of every message."""
    kind = type(answer)
    if kind is dict:
        return {
            name: value if type(value) in (int, str) else worded(value, language)
            for name, value in answer.items()
        }
    if kind is list or kind is tuple:
        return [each if type(each) in (int, str) else worded(each, language) for each in answer]
    return answer.worded(language) if kind is Message else answer


def _refusal(error: KakuroError) -> RefusalData:
    if isinstance(error, Refusal):
        return {"code": error.code, "message": error.message, **error.details}
    code = "storage" if isinstance(error, StorageError) else "puzzle"
    return {"code": code, "message": error.message}
