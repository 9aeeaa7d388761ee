"""Keeping the editor's drafts. The page sends its whole draft each time."""

from functools import cache

from kakuro.app import lookup
from kakuro.app.answers.common import DoneData
from kakuro.app.answers.editing import (
    DraftsData,
    ListedDraftData,
    OpenedDraftData,
    ReadyShapeData,
    RenamedData,
    SavedDraftData,
)
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.formats.draft import draft_fields
from kakuro.formats.outlines import OUTLINES, outline
from kakuro.formats.titles import tidied
from kakuro.messages import msg
from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.text import shape
from kakuro.storage.drafts import Drafts, SavedDraft


def _list(context: Context, _: Request) -> DraftsData:
    def summary(kept: SavedDraft) -> ListedDraftData:
        runs = [each for each in kept.draft.stretches() if each.total or each.length > 1]
        return {
            "name": kept.name,
            "shape": shape(kept.draft.grid),
            "sums": sum(not each.is_missing for each in runs),
            "runs": len(runs),
            **kept.credit,
        }

    return {"drafts": [summary(kept) for kept in context.drafts.all()], "outlines": _outlines()}


@cache
def _outlines() -> list[ReadyShapeData]:
    """The ready shapes, from which a draft can start."""
    drafts = [Draft.of(outline(name)) for name in OUTLINES]
    return [
        {"title": each.title, "shape": shape(draft.grid), **draft_fields(draft)}
        for each, draft in zip(OUTLINES.values(), drafts, strict=True)
    ]


def _open(context: Context, request: Request) -> OpenedDraftData:
    sums = {str(length): sum_range(length) for length in range(1, 10)}
    return {**_view(_kept(context.drafts, request)), "sums": sums}


def _copy(context: Context, request: Request) -> SavedDraftData:
    """Start a draft from a puzzle, unless one holds it already."""
    reading, name = lookup.credited(context, request), _name(request)
    copy = SavedDraft(name, "", Draft.of(reading.puzzle), request.titled(), author=reading.author)
    twins = (
        kept
        for kept in context.drafts.all()
        if kept.draft.unpinned() == copy.draft or kept.name == name
    )
    context.drafts.keep(kept := next(twins, copy))
    return _view(kept)


def _save(context: Context, request: Request) -> DoneData:
    kept = SavedDraft(_name(request), request.label("version"), request.draft(), request.titled())
    for held in context.drafts.all(kept.name):
        is_resent = (held.version, held.draft) == (kept.version, kept.draft)
        if held.version == request.label("after") or is_resent:
            kept = held.changed_to(kept)
        elif request.get("keep_both", bool, False):
            # The tab that made the change has closed, so nobody can be asked.
            beside = f"{kept.name[:32]}-{request.outbox[:31]}"
            kept = held.changed_to(kept)._replace(name=beside, earlier=())
        else:
            raise Refusal("stale", msg("This draft was changed in another tab."), draft=_view(held))
    context.drafts.keep(kept)
    return {}


def _rename(context: Context, request: Request) -> RenamedData:
    kept, title = _kept(context.drafts, request), request.titled().title
    author = tidied(request.get("author", str, kept.author))
    context.drafts.keep(kept._replace(label=kept.label._replace(title=title), author=author))
    return {"title": title, "author": author}


def _remove(context: Context, request: Request) -> DoneData:
    context.drafts.remove(_name(request))
    return {}


def _kept(drafts: Drafts, request: Request) -> SavedDraft:
    for kept in drafts.all(_name(request)):
        return kept
    raise Refusal("gone", msg("That draft has been deleted."))


def _name(request: Request) -> str:
    if name := request.label("draft"):
        return name
    raise Refusal("malformed", "the request's 'draft' must be a draft's name")


def _view(kept: SavedDraft) -> SavedDraftData:
    return {
        "name": kept.name,
        "version": kept.version,
        **draft_fields(kept.draft),
        **kept.credit,
    }


ACTIONS: dict[str, Action] = {
    "drafts": _list,
    "draft": _open,
    "draft-copy": _copy,
    "draft-save": _save,
    "draft-rename": _rename,
    "draft-remove": _remove,
}
