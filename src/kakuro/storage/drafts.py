"""The editor's drafts, as they are stored."""

from typing import NamedTuple, TypedDict, cast

from kakuro.formats.draft import draft_digest, draft_marks, draft_rows
from kakuro.formats.titles import tidied
from kakuro.puzzle.draft import Draft
from kakuro.storage import codec
from kakuro.storage.database import Database, checked
from kakuro.storage.labels import Label

MOST_EARLIER = 1000


class CreditData(TypedDict, total=False):
    """A draft's title, time and author, where they are known."""

    title: str
    time: str
    author: str


class SavedDraft(NamedTuple):
    name: str
    version: str
    """The page's name for this state of the draft. It reveals a tab that is out of date."""
    draft: Draft
    label: Label = Label()
    earlier: tuple[str, ...] = ()
    """The digests of the draft's earlier grids, by which an import recognises an old copy."""
    author: str = ""

    @property
    def credit(self) -> CreditData:
        author = {"author": self.author} if self.author else {}
        return cast(CreditData, self.label.fields | author)

    def changed_to(self, later: "SavedDraft") -> "SavedDraft":
        """`later` as this draft's next state. It inherits the title and author if it has none."""
        digests = dict.fromkeys([*self.earlier, draft_digest(self.draft), *later.earlier])
        digests.pop(draft_digest(later.draft), None)
        label = later.label._replace(title=later.label.title or self.label.title)
        earlier, author = (*digests,)[-MOST_EARLIER:], later.author or self.author
        return later._replace(name=self.name, label=label, earlier=earlier, author=author)


class Drafts:
    """Call it inside one of the database's transactions."""

    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def all(self, only: str | None = None) -> list[SavedDraft]:
        """The one changed last comes first."""
        rows = self._execute(
            """SELECT name, version, grid, marks, coalesce(title, ''), coalesce(time, ''),
                coalesce(earlier, ''), coalesce(author, '')
            FROM drafts LEFT JOIN draft_labels USING (name)
            WHERE coalesce(?, name) = name ORDER BY drafts.rowid DESC""",
            only,
        )
        return [
            SavedDraft(
                name=name,
                version=version,
                draft=checked(codec.decode_draft, grid, marks),
                label=checked(Label.read, title, time),
                earlier=tuple(earlier.split()),
                author=checked(tidied, author),
            )
            for name, version, grid, marks, title, time, earlier, author in rows
        ]

    def keep(self, kept: SavedDraft) -> None:
        grid, marks = (codec.compact(part(kept.draft)) for part in (draft_rows, draft_marks))
        label = *kept.label, " ".join(kept.earlier), kept.author
        self._execute("REPLACE INTO drafts VALUES (?, ?, ?, ?)", *kept[:2], grid, marks)
        self._execute("REPLACE INTO draft_labels VALUES (?, ?, ?, ?, ?)", kept.name, *label)

    def remove(self, name: str) -> None:
        for table in ("drafts", "draft_labels"):
            self._execute(f"DELETE FROM {table} WHERE name = ?", name)
