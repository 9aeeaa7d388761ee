"""The editor's drafts, as they are stored."""

from typing import NamedTuple

from kakuro.editor.draft import Draft
from kakuro.game import saved
from kakuro.game.database import Database, checked


class Kept(NamedTuple):
    name: str
    version: str
    """The front end's name for this state of it, by which a stale tab is told."""
    draft: Draft


class Drafts:
    """Call it inside one of the database's transactions."""

    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def all(self, only: str | None = None) -> list[Kept]:
        """The one changed last comes first."""
        rows = self._execute(
            "SELECT * FROM drafts WHERE coalesce(?, name) = name ORDER BY rowid DESC", only
        )
        return [Kept(name, version, checked(Draft.decode, grid)) for name, version, grid in rows]

    def keep(self, kept: Kept) -> None:
        grid = saved.compact(kept.draft.values)
        self._execute("REPLACE INTO drafts VALUES (?, ?, ?)", kept.name, kept.version, grid)

    def remove(self, name: str) -> None:
        self._execute("DELETE FROM drafts WHERE name = ?", name)
