"""A draft as JSON: the `grid` of the project's own format."""

import json
from hashlib import blake2b

from kakuro.formats.programs import document
from kakuro.puzzle.draft import Draft


def read_draft(rows: object) -> Draft:
    """Raises FormatError."""
    return Draft(tuple(map(tuple, document.squares(rows))))


def draft_rows(draft: Draft) -> list[list[object]]:
    return document.values(draft.grid)


def draft_digest(draft: Draft) -> str:
    """Progress files hold these, so it must never change."""
    text = json.dumps(draft_rows(draft), sort_keys=True)
    return blake2b(text.encode(), digest_size=6).hexdigest()
