"""A draft as JSON: the `grid` of the project's own format, and its `marks` by spot."""

import json
import re
from hashlib import blake2b
from typing import Any, TypedDict, get_args

from kakuro.formats.programs import document
from kakuro.formats.reading import fault
from kakuro.puzzle.draft import Draft, Mark, Spot

_SPOT = re.compile(r"r([1-9][0-9]?)c([1-9][0-9]?)(?: (across|down))?")


class DraftData(TypedDict):
    grid: list[list[document.SquareValue]]
    marks: dict[str, Mark]


def read_draft(rows: object, marks: object = None) -> Draft:
    """Without `marks`, every sum and given is pinned, as if it were typed. Raises FormatError."""
    typed = Draft.typed(tuple(map(tuple, document.squares(rows))))
    if marks is None:
        return typed
    listed = marks.items() if isinstance(marks, dict) else [("", None)]
    return Draft(typed.grid, frozenset(_marked(typed, name, mark) for name, mark in listed))


def _marked(draft: Draft, name: str, mark: Any) -> tuple[Spot, Mark]:
    found: Any = _SPOT.fullmatch(name)
    if found and mark in get_args(Mark):
        spot = Spot(int(found[1]), int(found[2]), found[3])
        if spot.row <= len(draft.grid) and spot.col <= len(draft.grid[0]):
            return spot, mark
    raise fault("a draft's marks are damaged")


def draft_rows(draft: Draft) -> list[list[document.SquareValue]]:
    return document.values(draft.grid)


def draft_marks(draft: Draft) -> dict[str, Mark]:
    """Such as {"r1c2 down": "pinned", "r1c1": "outside"}."""
    names = {f"r{row}c{col} {way or ''}".strip(): mark for (row, col, way), mark in draft.marks}
    return dict(sorted(names.items()))


def draft_fields(draft: Draft) -> DraftData:
    return {"grid": draft_rows(draft), "marks": draft_marks(draft)}


def fewest_fields(draft: Draft) -> dict[str, object]:
    """Leaves the marks out if `read_draft` would give the same marks without them."""
    if draft == Draft.typed(draft.grid):
        return {"grid": draft_rows(draft)}
    return {**draft_fields(draft)}


def draft_digest(draft: Draft) -> str:
    """Progress files store these digests, so the calculation must never change."""
    fields = fewest_fields(draft)
    text = json.dumps(fields if "marks" in fields else fields["grid"], sort_keys=True)
    return blake2b(text.encode(), digest_size=6).hexdigest()
